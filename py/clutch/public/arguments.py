"""A programmer's arguments, in each form that they may take. A wrong type gets a sentence."""

import math
import re
import sys
import warnings
from collections.abc import Callable, Iterable, Mapping
from numbers import Integral, Real
from os import PathLike
from pathlib import Path
from typing import Any, NoReturn, TypeAlias

from clutch.errors import InputError
from clutch.letters import DOTLESS_I, shows_dotless_i, with_dotless_i
from clutch.phrases import quoted
from clutch.reading.reading import Reading
from clutch.wordle.notation import parse_letters
from clutch.wordle.variant import PLAIN, Variant, WordList

GivenWords: TypeAlias = str | bytes | Iterable[str] | Mapping[str, float] | PathLike[str] | WordList | Reading
"""Words, words with their weights, or the path or bytes of a file of either."""
Tell: TypeAlias = Callable[..., None]
"""Is given the notes on what was left out of a list."""
FILE_NAME = re.compile(r"[^\n\0]{1,999}\.(?:png|jpe?g|gif|webp|bmp|tiff?|txt|json|[ct]sv)", re.IGNORECASE)
_ANY_WORD = ("guesses", "refused")
"""The arguments that take every list of a file, and not only that of its answers."""


def warn(*notes: str) -> None:
    """What the command would print on standard error."""
    for note in notes:
        warnings.warn(note, stacklevel=5)


def refuse(name: str, wanted: str, value: object) -> NoReturn:
    raise InputError(f"{name} must be {wanted}, not the {type(value).__name__} {quoted(str(value))}.")


def text(value: object, name: str) -> str:
    return value if isinstance(value, str) else refuse(name, "a string", value)


def whole(value: object, name: str) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral):
        refuse(name, "a whole number", value)
    return int(value)


def flag(value: object, name: str) -> bool:
    return refuse(name, "True or False", value) if isinstance(value, str) else bool(value)


def time_limit(value: Any) -> float | None:
    if value is not None and not (isinstance(value, Real) and float(value) >= 0):
        refuse("The time limit", "a number of seconds from 0 up", value)
    return None if value is None else float(value)


def items(value: Any, name: str, wanted: str) -> list[Any]:
    """A string holds its items between commas or spaces, and a mapping holds pairs."""
    if isinstance(value, str):
        return value.replace(",", " ").split()
    if isinstance(value, bytes) or not isinstance(value, Iterable):
        refuse(name, wanted, value)
    return list(value.items() if isinstance(value, Mapping) else value)


def pair(value: Any, name: str, example: str) -> tuple[Any, Any]:
    if not (isinstance(value, list | tuple) and len(value) == 2):
        refuse(name, f"like {example}", value)
    return value[0], value[1]


def word_list(given: GivenWords, name: str, spelling: Variant = PLAIN, tell: Tell = warn) -> WordList:
    """In small letters. `as_played` folds its accents."""
    if isinstance(given, PathLike | bytes):
        from clutch.reading.files import file_bytes, list_in
        from clutch.reading.text.plain import MOST_LIST_BYTES

        source = f"the {name}" if isinstance(given, bytes) else str(given)
        data = given if isinstance(given, bytes) else file_bytes(Path(given), MOST_LIST_BYTES)
        return list_in(data, source, "guesses" if name in _ANY_WORD else "answers", spelling.alphabet, tell)
    if isinstance(given, WordList | Reading):
        return WordList(given.words, given.weights)
    entries = items(given, name, "a list of words, a mapping of their weights or a Path")
    weights: list[float] = []
    if entries and all(isinstance(each, list | tuple) and len(each) == 2 for each in entries):
        for word, weight in entries:
            if not isinstance(weight, int | float | Real):
                refuse(f"The weight of {quoted(str(word))}", "a number", weight)
            overflows = isinstance(weight, int) and weight > sys.float_info.max
            weights.append(math.inf if overflows else float(weight))
        entries = [word for word, _ in entries]
    written = [text(word, f"Each of {name}").strip() for word in entries]
    if DOTLESS_I in spelling.alphabet or shows_dotless_i("".join(written)):
        written = list(map(with_dotless_i, written))
    words = [parse_letters(word, f"The word {quoted(word)}") for word in written]
    return WordList(tuple(words), tuple(weights)) if weights else WordList(tuple(filter(None, words)))


def language_in(value: object) -> str:
    return Variant(language=text(value, "language").lower()).checked().language
