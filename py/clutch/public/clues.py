"""A programmer's clues, as rows or as known letters, in each form that they may take."""

import re
from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import Any, TypeAlias

from clutch.errors import InputError, WrongGameError
from clutch.languages import why_longer
from clutch.letters import Word, in_order, lowered
from clutch.phrases import quoted
from clutch.public.arguments import items, pair, refuse, text, whole
from clutch.reading.reading import Reading
from clutch.wordle import notation
from clutch.wordle.clues import BLANK, Clues, KnownLetters, Placed
from clutch.wordle.position import Boards
from clutch.wordle.rules import BETWEEN_BOARDS, Row
from clutch.wordle.variant import LENGTHS, PLAIN, Variant

GivenClues: TypeAlias = str | Iterable[str | Iterable[Any]] | Mapping[str, Any] | KnownLetters | Reading
"""Rows as `"slate:bbybb"` or `("slate", [0, 0, 1, 0, 0])`, or the result of `known_letters` or `read`."""
GivenLetters: TypeAlias = str | Iterable[str | Iterable[str | int] | None] | Mapping[Any, Any]
"""`"_o_e_"`, `"o2,e4"`, `[["O", 2], ["E", 4]]` or `{"o": 2, "e": 4}`."""

_MARKS_ALONE = re.compile("[bygBYG012⬛⬜🟨🟩\ufe0f/-]+")
_MARK_SPELLINGS = str.maketrans("012⬛⬜🟨🟩", "bygbbyg", "\ufe0f")
_MARK_NAMES = {"grey": "b", "gray": "b", "black": "b", "absent": "b"}
_MARK_NAMES |= {"yellow": "y", "present": "y", "green": "g", "correct": "g"}


def clues_in(given: GivenClues, spelling: Variant) -> Clues:
    if isinstance(given, Reading):
        given = given.clues_of_a_board()
    if isinstance(given, KnownLetters):
        green, yellow = (tuple(map(spelling.spelled, slots)) for slots in given[:2])
        unguessed = given.unguessed and spelling.spelled(given.unguessed)
        return KnownLetters(green, yellow, unguessed, *map(spelling.spelled, (given.grey, given.unplaced)))
    return tuple(_row(word, marks, spelling) for word, marks in _words_and_marks(given))


def rows_against(answers: Iterable[str], guesses: GivenClues, spelling: Variant) -> tuple[Row, ...]:
    """Bare guesses take their marks from the answer. Marks that are given must be the ones that it gives."""
    given = guesses.clues_of_a_board() if isinstance(guesses, Reading) else guesses
    if isinstance(given, KnownLetters):
        raise InputError("A review needs the guesses, not just the known letters.")
    written = _words_and_marks(given)
    secrets = [spelling.spelled(text(each, "The answer")) for each in items(answers, "answer", "a word")]
    rows = notation.coloured_from(secrets, [spelling.spelled(word) for word, _ in written])
    for row, (word, marks) in zip(rows, written, strict=True):
        if marks is not None and _row(word, marks, spelling) != row:
            raise InputError(f"Against that answer the marks are {row}, not {word}:{marks}.")
    return rows


def answers_in(answers: Iterable[str] | None, game: Boards, board: int | None) -> tuple[Word, ...]:
    """As the game spells them, once `rows_against` has checked them. With a `board`, just that one's."""
    words = tuple(map(game.positions[0].guess, items(answers or (), "answer", "a word")))
    return words[board - 1 : board] if board else words


def _row(word: str, marks: str | None, spelling: Variant) -> Row:
    if marks is None and BLANK in word:
        raise InputError(f"{quoted(word)} is a pattern, not a row. Give it as the green known letters.")
    try:
        return notation.row_of(spelling.spelled(word), marks and marks.translate(_MARK_SPELLINGS))
    except InputError as error:
        raise InputError(f"{error}{why_longer(word, spelling.language)}") from None


def _words_and_marks(given: object) -> list[tuple[str, str | None]]:
    """A word's marks come after a colon, in a pair with it, or as the next item. A bare word has None."""
    rows: list[tuple[str, str | None]] = []
    for item in items(given, "clues", 'rows such as "slate:bbybb"'):
        if rows and rows[-1][1] is None and _is_marks(item):
            rows[-1] = rows[-1][0], _marks(item)
        elif isinstance(item, str):
            word, colon, marks = item.strip().partition(":")
            rows.append((word, marks if colon else None))
        else:
            word, marks = pair(item, "A row", '"slate:bbybb" or ("slate", "bbybb")')
            rows.append((text(word, "The word of a row"), _marks(marks)))
    notation.check_row_count(len(rows))
    return rows


def _is_marks(item: object) -> bool:
    if isinstance(item, str):
        return bool(_MARKS_ALONE.fullmatch(item))
    return isinstance(item, list | tuple) and len(item) in LENGTHS


def _marks(given: object) -> str:
    """As one string. They may be a list of letters, colours or numbers, or hold one such for each board."""
    if isinstance(given, str):
        return given
    marks = items(given, "The marks of a row", 'like "bbybb" or [0, 0, 1, 0, 0]')
    if not all(isinstance(each, str | Integral) for each in marks):
        return BETWEEN_BOARDS.join(map(_marks, marks))
    named = [_MARK_NAMES.get(str(each).lower(), str(each)) for each in marks]
    if strays := [each for each in named if len(each) != 1]:
        refuse("A mark", "b, y or g, a colour, or 0, 1 or 2", strays[0])
    return "".join(named)


def known_in(
    green: GivenLetters,
    yellow: GivenLetters,
    unguessed: Iterable[str] | None,
    grey: Iterable[str],
    length: int | None,
) -> KnownLetters:
    """Without a `length`, it is that of a pattern, or else the plain game's."""
    greens, yellows = _items_of(green, "green"), _items_of(yellow, "yellow")
    bare = [each for each in yellows if isinstance(each, str) and each.isalpha()]
    yellows = [each for each in yellows if each not in bare]
    if length is None:
        length = next((len(each) for each in greens + yellows if _is_pattern(each)), PLAIN.length)
    known = KnownLetters.placing(
        [letter for each in greens for letter in _placed(each, "green", length)],
        [letter for each in yellows for letter in _placed(each, "yellow", length)],
        None if unguessed is None else notation.parse_unguessed(_joined(unguessed, "unguessed")),
        length,
    )
    return known._replace(
        grey=in_order(notation.parse_letters(_joined(grey, "grey"), "The grey letters")),
        unplaced=in_order(notation.parse_letters("".join(bare), "The yellow letters")),
    )


def _joined(letters: Iterable[str], name: str) -> str:
    return "".join(text(each, f"Each of {name}") for each in items(letters, name, "letters"))


def _items_of(given: GivenLetters, name: str) -> list[Any]:
    """A list with an item for each slot, such as `[None, "o", None, "e", "n"]`, becomes one pattern."""
    found = items(given, name, "letters with their slots")
    slots = [notation.with_blanks(each or BLANK) for each in found if each is None or isinstance(each, str)]
    is_by_slot = len(slots) == len(found) and all(len(each) == 1 for each in slots)
    is_a_pattern = is_by_slot and len(slots) in LENGTHS and (BLANK in slots or name == "green")
    return ["".join(slots)] if is_a_pattern else [each for each in found if each != ""]


def _is_pattern(item: object) -> bool:
    return isinstance(item, str) and len(item) in LENGTHS and not re.search(r"[\d:]", item)


def _placed(item: object, name: str, length: int) -> list[Placed]:
    if not isinstance(item, str):
        letter, slots = pair(item, f"Each of {name}", '"o2" or ["O", 2]')
        if isinstance(letter, Integral):
            letter, slots = slots, letter
        slots = slots if isinstance(slots, list | tuple | set) else [slots]
        return [
            notation.placed(text(letter, "A known letter"), whole(slot, "A slot"), length) for slot in slots
        ]
    if _is_pattern(item):
        if len(item) != length:
            cause = f"The {name} {quoted(item)} has {len(item)} slots, but the word has {length}."
            raise WrongGameError(cause, "length", len(item))
        return [
            notation.placed(each, slot, length)
            for slot, each in enumerate(notation.with_blanks(item), 1)
            if each != BLANK
        ]
    if match := re.fullmatch(r"([^\W\d_])(-?[0-9]{1,9})", lowered(item)):
        return [notation.placed(match[1], int(match[2]), length)]
    raise InputError(f"{quoted(item)} should be a letter and its slot, as in o2, or a pattern, as in _o_en.")
