"""Words, rows and known letters as a player writes them. `boards_of` holds them to a game."""

import re
from collections.abc import Iterable, Sequence

from clutch.errors import InputError, WrongGameError
from clutch.letters import Word, capitals, in_order, is_letters, lowered, why_not_letters
from clutch.phrases import counted, quoted
from clutch.wordle.clues import BLANK, Placed
from clutch.wordle.rules import BETWEEN_BOARDS, GREEN, GREY, SOLVED_EARLIER, YELLOW, Row, rows_on_boards
from clutch.wordle.variant import LENGTHS, MOST_BOARDS, MOST_TRIES, Variant


def parse_letters(text: str, what: str) -> str:
    """The text in lower case, if it is all letters. `what` names it in the message if not."""
    letters = lowered(text)
    if letters and not is_letters(letters):
        stray = next(char for char in letters if not is_letters(char))
        raise InputError(f"{what} may hold only letters, not {quoted(stray)}.{why_not_letters(stray)}")
    return letters


def parse_word(text: str) -> Word:
    word = parse_letters(text, f"The word {quoted(text)}")
    if len(word) not in LENGTHS:
        needed = f"{LENGTHS[0]} to {LENGTHS[-1]}"
        raise InputError(f"The word {quoted(text)} has {counted(len(word), 'letter')}; it needs {needed}.")
    return word


def parse_row(text: str) -> Row:
    """Read `slate:bbybb`, or `slate:bbybb/-/gbbbb` for several boards, in any letter case."""
    word, colon, marks = text.strip().partition(":")
    return row_of(word, marks if colon else None)


def row_of(given_word: str, given_marks: str | None) -> Row:
    """A word and its marks, checked against each other and put in lower case."""
    if given_marks is None:
        raise InputError(
            f"The row {quoted(given_word)} needs a word, a colon and its marks, as in slate:bbybb."
        )
    word = parse_word(given_word)
    marks = given_marks.lower()
    what = f"The row {quoted(f'{given_word}:{given_marks}')}"
    parts = [part for part in marks.split(BETWEEN_BOARDS) if part != SOLVED_EARLIER or part == marks]
    for mark in "".join(parts):
        if mark not in (GREY, YELLOW, GREEN):
            raise InputError(f"{what} has the mark {quoted(mark)}; use b (grey), y (yellow) or g (green).")
    for part in parts:
        if len(part) != len(word):
            raise InputError(f"{what} has {len(word)} letters but {counted(len(part), 'mark')}.")
    return Row(word, marks)


def parse_rows(texts: Iterable[str]) -> tuple[Row, ...]:
    given = list(texts)
    check_row_count(len(given))
    return tuple(map(parse_row, given))


def coloured_from(answers: Sequence[str], guesses: Sequence[str]) -> tuple[Row, ...]:
    """The rows that bare guesses get against the answer of each board."""
    check_row_count(len(guesses))
    secrets, words = list(map(parse_word, answers)), list(map(parse_word, guesses))
    if not 1 <= len(secrets) <= MOST_BOARDS:
        raise InputError(f"Give the answer, or one for each of up to {MOST_BOARDS} boards.")
    for word in words + secrets:
        if len(word) != len(secrets[0]):
            first = f"{capitals(secrets[0])} has {len(secrets[0])}"
            raise InputError(f"{capitals(word)} has {len(word)} letters, but {first}.")
    if set(secrets) <= set(words[:-1]):
        last = max(map(words.index, secrets))
        raise InputError(f"If {capitals(words[last])} was the answer, the game ended at row {last + 1}.")
    return rows_on_boards(words, secrets)


def check_row_count(count: int) -> None:
    if count > MOST_TRIES:
        raise InputError(f"A board has at most {MOST_TRIES} rows, and this one has {count:,}.")


def with_blanks(pattern: str) -> str:
    """A dot, a dash, a star or a question mark is a blank too."""
    return re.sub(r"[.?*-]", BLANK, pattern)


def parse_pencil(text: str, variant: Variant) -> str:
    """Read `_o__a`."""
    pencil, what = with_blanks(lowered(variant.spelled(text))), f"The pencilled {quoted(text)}"
    variant.check_letters(parse_letters(pencil.replace(BLANK, ""), what), what)
    if len(pencil) != variant.length:
        raise InputError(
            f"{what} has {counted(len(pencil), 'slot')}; it needs {variant.length}, as blanks or letters."
        )
    return pencil


def placed(letter: str, slot: int, length: int, first_slot: int = 1) -> Placed:
    """Check a letter and a slot as a player writes them."""
    single = parse_letters(letter, "A known letter")
    if len(single) != 1:
        raise InputError(f"A known letter is a single letter, not {quoted(letter)}.")
    index = slot - first_slot
    if not 0 <= index < length:
        slots = f"{first_slot} to {first_slot + length - 1}"
        cause = f"{capitals(single)} is given slot {slot}, but slots run from {slots}."
        raise WrongGameError(cause, "length", index + 1) if index + 1 in LENGTHS else InputError(cause)
    return single, index


def parse_unguessed(text: str) -> str:
    return in_order(parse_letters(re.sub(r"[,\s]", "", text), "The unguessed letters"))
