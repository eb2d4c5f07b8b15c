"""Why clues cannot all be true: a sentence, and the tiles that clash."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple, TypeAlias

from clutch.phrases import counted, listed
from clutch.wordle.clues import BLANK, Clues, Constraint, KnownLetters, constraint_of, misordered_letter
from clutch.wordle.rules import GREEN, GREY, LENGTH, SLOTS, YELLOW, Row
from clutch.wordle.wording import MARK_NAMES, numbered, times

Position: TypeAlias = tuple[int, int]
"""A tile's row and slot, from 0. For known letters, row 0 is the greens and row 1 the yellows."""


class Conflict(NamedTuple):
    message: str
    tiles: tuple[Position, ...]


class _Tile(NamedTuple):
    row: int
    slot: int
    letter: str
    mark: str


def conflict_in(clues: Clues) -> Conflict | None:
    """None exactly when some arrangement fits. Otherwise a clash among as few rows as possible."""
    if isinstance(clues, KnownLetters):
        tiles = [_Tile(0, slot, letter, GREEN) for letter, slot in clues.green]
        tiles += [_Tile(1, slot, letter, YELLOW) for letter, slot in clues.yellow]
        return next(_Clashes(tiles, constraint_of(clues), on_board=False).all(), None)
    indexed = list(enumerate(clues))
    if not _conflict_among(indexed):
        return None
    subsets = (rows for size in range(len(clues)) for rows in combinations(indexed, size + 1))
    return next(filter(None, (_conflict_among(list(rows)) for rows in subsets)))


def is_consistent(rows: tuple[Row, ...]) -> bool:
    return _conflict_among(list(enumerate(rows))) is None


def _conflict_among(rows: list[tuple[int, Row]]) -> Conflict | None:
    tiles = [_Tile(index, slot, row.word[slot], row.marks[slot]) for index, row in rows for slot in SLOTS]
    for index, row in rows:
        if letter := misordered_letter(row):
            name = letter.upper()
            return _conflict(
                f"Row {index + 1} has a grey {name} before a yellow {name}, "
                f"but the game always gives the yellow to the earlier one.",
                [tile for tile in tiles if (tile.row, tile.letter) == (index, letter) and tile.mark != GREEN],
            )
    constraint = constraint_of(tuple(row for _, row in rows))
    return next(_Clashes(tiles, constraint, on_board=True).all(), None)


class _Clashes:
    """Each way that tiles can clash. Every check relies on the earlier ones having found nothing.

    Once the greens stand, what is left is to match open slots with letters. By Hall's theorem the
    letters owed can be placed unless some of them share too few slots, and the slots can be filled
    unless some of them share too few letters. By Mendelsohn and Dulmage, one matching then does both.
    """

    def __init__(self, tiles: list[_Tile], constraint: Constraint, *, on_board: bool) -> None:
        self.tiles = tiles
        self.constraint = constraint
        self.on_board = on_board
        self.greens = [tile for tile in tiles if tile.mark == GREEN]
        self.open_slots = [slot for slot in SLOTS if constraint.greens[slot] == BLANK]

    def all(self) -> Iterator[Conflict]:
        yield from self._in_one_slot()
        yield from self._in_a_letters_count()
        yield from self._too_many_letters()
        yield from self._too_few_slots()
        yield from self._too_few_letters()

    def _in_one_slot(self) -> Iterator[Conflict]:
        for green in self.greens:
            letter, slot = green.letter.upper(), green.slot + 1
            for other in self.tiles:
                if other.slot != green.slot or (other.letter == green.letter) == (other.mark == GREEN):
                    continue
                here, there = self._in_rows([green]), self._in_rows([other])
                if other.mark == GREEN:
                    message = (
                        f"Slot {slot} is green for both {letter}{here} and {other.letter.upper()}{there}."
                    )
                    yield _conflict(message, [green, other])
                else:
                    marks = (
                        f"green{here} but {MARK_NAMES[other.mark]}{there}"
                        if here
                        else "both green and yellow"
                    )
                    yield _conflict(f"{letter} in slot {slot} is {marks}.", [green, other])

    def _in_a_letters_count(self) -> Iterator[Conflict]:
        for letter, least in self.constraint.least.items():
            most = self.constraint.most.get(letter, LENGTH)
            if least > most:
                tiles = [tile for tile in self.tiles if tile.letter == letter]
                limiting = {tile.row for tile in tiles if tile.mark == GREY}
                shown = [tile for tile in tiles if tile.mark != GREY]
                row = min(limiting, key=lambda row: sum(tile.row == row for tile in shown))
                often = f" at least {times(least)}" if most else ""
                limit = f"it appears only {times(most)}" if most else "it is not"
                sources = [tile for tile in shown if tile.row != row] or shown
                yield _conflict(
                    f"{letter.upper()} is in the word{often} according to {_rows(sources)}, "
                    f"but the grey {letter.upper()} in row {row + 1} says {limit}.",
                    tiles,
                )

    def _too_many_letters(self) -> Iterator[Conflict]:
        letters = [letter for letter, least in sorted(self.constraint.least.items()) for _ in range(least)]
        if len(letters) > LENGTH:
            shown = [tile for tile in self.tiles if tile.mark != GREY]
            yield _conflict(
                f"The greens and yellows{self._in_rows(shown)} need {len(letters)} letters "
                f"({_names(letters)}), but the word has only {LENGTH}.",
                shown,
            )

    def _too_few_slots(self) -> Iterator[Conflict]:
        allowed, least, _, greens = self.constraint
        owed = {letter: count for letter in sorted(least) if (count := least[letter] - greens.count(letter))}
        for size in range(len(owed)):
            for letters in combinations(owed, size + 1):
                room = [slot for slot in self.open_slots if any(each in allowed[slot] for each in letters)]
                needed = [letter for letter in letters for _ in range(owed[letter])]
                if len(room) < len(needed):
                    yield self._no_room(needed, room)

    def _no_room(self, needed: list[str], room: list[int]) -> Conflict:
        tiles = self.greens + [tile for tile in self.tiles if tile.letter in needed and tile.mark != GREEN]
        where = self._in_rows(tiles)
        if room:
            message = f"The yellow {_names(needed)} need {len(needed)} slots, but the clues{where} leave "
            return _conflict(f"{message}only {_slots(room)}.", tiles)
        why = "is green or already rules it out" if self.greens else "rules it out"
        return _conflict(f"The yellow {needed[0].upper()} has nowhere to go: every slot{where} {why}.", tiles)

    def _too_few_letters(self) -> Iterator[Conflict]:
        allowed, _, most, greens = self.constraint
        tight = [slot for slot in self.open_slots if all(letter in most for letter in allowed[slot])]
        for size in range(len(tight)):
            for slots in combinations(tight, size + 1):
                letters = sorted({letter for slot in slots for letter in allowed[slot]})
                spare = [letter for letter in letters for _ in range(most[letter] - greens.count(letter))]
                if len(spare) < len(slots):
                    yield self._nothing_to_fill(list(slots), spare)

    def _nothing_to_fill(self, slots: list[int], spare: list[str]) -> Conflict:
        tiles = [tile for tile in self.tiles if tile.slot in slots or tile.mark == GREY]
        if spare:
            left = f"only {counted(len(spare), 'letter')} ({_names(spare)})"
            return _conflict(f"The clues{self._in_rows(tiles)} leave {left} for {_slots(slots)}.", tiles)
        if self.on_board:
            return _conflict(f"The clues in {_rows(tiles)} rule out every letter for {_slots(slots)}.", tiles)
        yellows = sorted({tile.letter for tile in tiles})
        why = f"{_names(yellows)} cannot go there and no other letter" if yellows else "no letter"
        return _conflict(f"Nothing can fill {_slots(slots)}: {why} is switched on as unguessed.", tiles)

    def _in_rows(self, tiles: list[_Tile]) -> str:
        return f" in {_rows(tiles)}" if self.on_board else ""


def _conflict(message: str, tiles: list[_Tile]) -> Conflict:
    return Conflict(message, tuple(sorted({(tile.row, tile.slot) for tile in tiles})))


def _rows(tiles: list[_Tile]) -> str:
    return numbered("row", {tile.row for tile in tiles})


def _slots(slots: list[int]) -> str:
    return numbered("slot", slots)


def _names(letters: list[str]) -> str:
    return listed((letter.upper() for letter in letters), most=10)
