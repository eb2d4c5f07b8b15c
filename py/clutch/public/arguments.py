"""A programmer's arguments, in each form that they may take. A wrong type gets a sentence."""

import math
import sys
import warnings
from collections.abc import Iterable, Mapping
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

GivenWords: TypeAlias = str | Iterable[str] | Mapping[str, float] | PathLike[str] | WordList | Reading
"""Words, words with their weights, or a file of either."""
GivenPast: TypeAlias = GivenWords | bytes
"""Words; or the text, the bytes or the file of a fan site's list."""

_ANY_WORD = ("guesses", "refused")
"""The arguments that take every list of a file, and not only that of its answers."""


def warn(*notes: str) -> None:
    """What the command would print on standard error."""
    for note in notes:
        warnings.warn(note, stacklevel=4)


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


def time_limit(value: Any) -> float:
    if not isinstance(value, Real) or not float(value) >= 0:
        refuse("The time limit", "a number of seconds from 0 up", value)
    return float(value)


def time_limit_if_any(value: object) -> float | None:
    return None if value is None else time_limit(value)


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


def word_list(given: GivenWords, name: str, spelling: Variant = PLAIN) -> WordList:
    """In small letters. `as_played` folds its accents."""
    if isinstance(given, PathLike):
        from clutch.reading.files import file_bytes, list_in
        from clutch.reading.text.plain import MOST_LIST_BYTES

        data = file_bytes(Path(given), MOST_LIST_BYTES)
        return list_in(
            data, str(given), "guesses" if name in _ANY_WORD else "answers", spelling.alphabet, warn
        )
    if isinstance(given, WordList | Reading):
        return WordList(given.words, given.weights)
    entries = items(given, name, "a list of words, a mapping of their weights or a Path")
    weights: list[float] = []
    if entries and all(isinstance(each, list | tuple) and len(each) == 2 for each in entries):
        for word, weight in entries:
            if not isinstance(weight, int | float | Real):
                refuse(f"The weight of {quoted(str(word))}", "a number", weight)
            weights.append(
                math.inf if isinstance(weight, int) and weight > sys.float_info.max else float(weight)
            )
        entries = [word for word, _ in entries]
    written = [text(word, f"Each of {name}").strip() for word in entries]
    if DOTLESS_I in spelling.alphabet or shows_dotless_i("".join(written)):
        written = list(map(with_dotless_i, written))
    words = [parse_letters(word, f"The word {quoted(word)}") for word in written]
    return WordList(tuple(words), tuple(weights)) if weights else WordList(tuple(filter(None, words)))


def language_in(value: object) -> str:
    return Variant(language=text(value, "language").lower()).checked().language
