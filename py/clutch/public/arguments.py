"""A programmer's arguments, in each form that they may take. A wrong type gets a sentence."""

import math
import re
import sys
import warnings
from collections.abc import Iterable, Mapping
from numbers import Integral, Real
from os import PathLike
from pathlib import Path
from typing import Any, NoReturn, TypeAlias

from clutch.errors import InputError
from clutch.languages import why_longer
from clutch.letters import DOTLESS_I, shows_dotless_i, with_dotless_i
from clutch.phrases import quoted
from clutch.reading.reading import Reading
from clutch.wordle.clues import Clues, KnownLetters, Placed
from clutch.wordle.notation import coloured_from, parse_letters, parse_placed, parse_row, parse_rows, placed
from clutch.wordle.rules import Row
from clutch.wordle.variant import PLAIN, Variant, WordList

GivenClues: TypeAlias = str | Iterable[str | Iterable[str]] | Mapping[str, str] | KnownLetters | Reading
"""Rows as `"slate:bbybb"` or `("slate", "bbybb")`, or the result of `known_letters` or `read`."""
GivenWords: TypeAlias = str | Iterable[str] | Mapping[str, float] | PathLike[str] | WordList | Reading
"""Words, words with their weights, or a file of either."""
GivenPast: TypeAlias = GivenWords | bytes
"""Words; or the text, the bytes or the file of a fan site's list."""
GivenLetters: TypeAlias = str | Iterable[str | Iterable[str | int]]
"""`"o2,e4"` or `[["O", 2], ["E", 4]]`."""

_ANY_WORD = ("guesses", "refused")
"""The arguments that take every list of a file, and not only that of its answers."""


def warn(note: str) -> None:
    """What the command would print on standard error."""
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


def letters_placed(given: GivenLetters, name: str, length: int) -> list[Placed]:
    pairs = []
    for item in items(given, name, "letters with their slots"):
        if isinstance(item, str):
            pairs += parse_placed(item, length)
        else:
            letter, slot = pair(item, f"Each of {name}", '"o2" or ["O", 2]')
            pairs.append(placed(text(letter, "A known letter"), whole(slot, "A slot"), length))
    return pairs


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


def clues_in(given: GivenClues, spelling: Variant) -> Clues:
    if isinstance(given, Reading):
        given = given.clues_of_a_board()
    if isinstance(given, KnownLetters):
        green, yellow = (tuple(spelling.spelled(each) for each in slots) for slots in given[:2])
        return KnownLetters(green, yellow, given.unguessed and spelling.spelled(given.unguessed))
    rows = items(given, "clues", 'rows such as "slate:bbybb"')
    # One row alone, as a word and its marks.
    if (
        len(rows) == 2
        and all(isinstance(each, str) for each in rows)
        and re.fullmatch("[bygBYG/-]+", rows[1])
    ):
        rows = [rows]
    texts = list(map(_row_text, rows))
    try:
        return parse_rows(spelling.spelled(row) for row in texts)
    except InputError as error:
        raise InputError(f"{error}{why_longer(' '.join(texts), spelling.language)}") from None


def rows_against(answer: str | Iterable[str], guesses: GivenClues, spelling: Variant) -> list[Row]:
    """Bare guesses take their marks from the answer. Marks that are given must be the ones that it gives."""
    given = guesses.clues_of_a_board() if isinstance(guesses, Reading) else guesses
    if isinstance(given, KnownLetters):
        raise InputError("A review needs the guesses, not just the known letters.")
    texts = [spelling.spelled(_row_text(each)) for each in items(given, "clues", "guesses")]
    answers = [spelling.spelled(text(each, "The answer")) for each in items(answer, "answer", "a word")]
    rows = coloured_from(answers, [each.partition(":")[0] for each in texts])
    for row, each in zip(rows, texts, strict=True):
        if ":" in each and parse_row(each) != row:
            raise InputError(f"Against that answer the marks are {row}, not {each}.")
    return list(rows)


def _row_text(row: object) -> str:
    if isinstance(row, str):
        return row
    word, marks = pair(row, "A row", '"slate:bbybb" or ("slate", "bbybb")')
    return f"{text(word, 'The word of a row')}:{text(marks, 'The marks of a row')}"
