"""The rules of Wordle, written plainly. Everything faster is tested against these."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from clutch.errors import InputError
from clutch.phrases import counted, quoted

Word: TypeAlias = str
"""Five lower-case letters."""
Marks: TypeAlias = str
"""Five of `b` (grey), `y` (yellow) and `g` (green)."""

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
LENGTH = 5
SLOTS = range(LENGTH)
MAX_ROWS = 6
GREY, YELLOW, GREEN = "b", "y", "g"
SOLVED = GREEN * LENGTH


class Row(NamedTuple):
    """A guess and the marks it was given."""

    word: Word
    marks: Marks

    def __str__(self) -> str:
        return f"{self.word}:{self.marks}"


def score(guess: Word, answer: Word) -> Marks:
    """Greens first; then, from the left, a yellow for each letter the answer still has to spare."""
    spare = [actual for letter, actual in zip(guess, answer, strict=True) if letter != actual]
    marks = ""
    for letter, actual in zip(guess, answer, strict=True):
        if letter == actual:
            marks += GREEN
        elif letter in spare:
            spare.remove(letter)
            marks += YELLOW
        else:
            marks += GREY
    return marks


def fits(word: Word, rows: Iterable[Row]) -> bool:
    """Whether the word, as the answer, would have given every row its marks."""
    return all(score(row.word, word) == row.marks for row in rows)


def revealed(row: Row) -> Counter[str]:
    """How many times the row shows each letter to be in the answer."""
    return Counter(letter for letter, mark in zip(*row, strict=True) if mark != GREY)


def legal_in_hard_mode(word: Word, rows: Iterable[Row]) -> bool:
    """Greens stay in place, and revealed letters are reused as many times as shown."""
    return all(
        all(word[slot] == row.word[slot] for slot in SLOTS if row.marks[slot] == GREEN)
        and revealed(row) <= Counter(word)
        for row in rows
    )


def is_solved(rows: Sequence[Row]) -> bool:
    return any(row.marks == SOLVED for row in rows)


def parse_letters(text: str, what: str) -> str:
    """The text in lower case, if it is all letters. `what` names it in the message if not."""
    for char in text:
        if not (char.isascii() and char.isalpha()):
            raise InputError(f"{what} may hold only the letters A to Z, not {quoted(char)}.")
    return text.lower()


def parse_word(text: str) -> Word:
    word = parse_letters(text, f"The word {quoted(text)}")
    if len(word) != LENGTH:
        raise InputError(f"The word {quoted(text)} has {counted(len(word), 'letter')}; it needs {LENGTH}.")
    return word


def parse_row(text: str) -> Row:
    """Read `slate:bbybb`, in any letter case."""
    word_text, colon, marks_text = text.strip().partition(":")
    if not colon:
        raise InputError(f"The row {quoted(text)} needs a word, a colon and its marks, as in slate:bbybb.")
    word, marks = parse_word(word_text), marks_text.lower()
    for mark in marks:
        if mark not in (GREY, YELLOW, GREEN):
            raise InputError(
                f"The row {quoted(text)} has the mark {quoted(mark)}; use b (grey), y (yellow) or g (green)."
            )
    if len(marks) != LENGTH:
        raise InputError(f"The row {quoted(text)} has {counted(len(marks), 'mark')}; it needs {LENGTH}.")
    return Row(word, marks)


def parse_rows(texts: Iterable[str]) -> tuple[Row, ...]:
    rows = tuple(map(parse_row, texts))
    if len(rows) > MAX_ROWS:
        raise InputError(f"A board has at most {MAX_ROWS} rows, and this one has {len(rows)}.")
    return rows
