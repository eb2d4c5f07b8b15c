"""Why clues cannot all be true: a sentence, and the tiles that clash."""

from collections.abc import Iterator, Mapping
from itertools import chain, combinations
from typing import NamedTuple, TypeAlias, TypeVar

from clutch.letters import capitals
from clutch.phrases import counted, listed
from clutch.wordle.clues import BLANK, Clues, Constraint, KnownLetters, constraint_of, misordered_letter
from clutch.wordle.rules import GREEN, GREY, YELLOW, Row
from clutch.wordle.variant import Variant
from clutch.wordle.wording import MARK_NAMES, numbered, times

Taker = TypeVar("Taker", int, str)
Source = TypeVar("Source", int, str)

Place: TypeAlias = tuple[int, int]
"""A tile's row and slot, from 0. For known letters, row 0 is the greens and row 1 the yellows."""


class Conflict(NamedTuple):
    message: str
    tiles: tuple[Place, ...]


class _Tile(NamedTuple):
    row: int
    slot: int
    letter: str
    mark: str


def conflict_in(clues: Clues, variant: Variant) -> Conflict | None:
    """None exactly when some arrangement fits. Otherwise a clash among rows of which none can be spared."""
    if isinstance(clues, KnownLetters):
        tiles = [_Tile(0, slot, letter, GREEN) for letter, slot in clues.greens]
        tiles += [_Tile(1, slot, letter, YELLOW) for letter, slot in clues.yellows]
        return next(_Clashes(tiles, constraint_of(clues, variant), on_board=False).all(), None)
    rows = list(enumerate(clues))
    if not _conflict_among(rows, variant):
        return None
    for few in chain(combinations(rows, 1), combinations(rows, 2)):
        if conflict := _conflict_among(list(few), variant):
            return conflict
    # Trying every larger set would take exponential time on a long board.
    for row in rows[::-1]:
        if _conflict_among(others := [other for other in rows if other != row], variant):
            rows = others
    return _conflict_among(rows, variant)


def is_consistent(rows: tuple[Row, ...], variant: Variant) -> bool:
    return _conflict_among(list(enumerate(rows)), variant) is None


def _conflict_among(rows: list[tuple[int, Row]], variant: Variant) -> Conflict | None:
    tiles = [
        _Tile(index, slot, *tile) for index, row in rows for slot, tile in enumerate(zip(*row, strict=True))
    ]
    for index, row in rows:
        if letter := misordered_letter(row):
            name = capitals(letter)
            return _conflict(
                f"Row {index + 1} has a grey {name} before a yellow {name}, "
                f"but the game always gives the yellow to the earlier one.",
                [tile for tile in tiles if (tile.row, tile.letter) == (index, letter) and tile.mark != GREEN],
            )
    constraint = constraint_of(tuple(row for _, row in rows), variant)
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
        self.length = len(constraint.greens)
        self.open_slots = [slot for slot, green in enumerate(constraint.greens) if green == BLANK]

    def all(self) -> Iterator[Conflict]:
        yield from self._in_one_slot()
        yield from self._in_a_letters_count()
        yield from self._too_many_letters()
        yield from self._too_few_slots()
        yield from self._too_few_letters()

    def _in_one_slot(self) -> Iterator[Conflict]:
        for green in self.greens:
            letter, slot = capitals(green.letter), green.slot + 1
            for other in self.tiles:
                if other.slot != green.slot or (other.letter == green.letter) == (other.mark == GREEN):
                    continue
                here, there = self._in_rows([green]), self._in_rows([other])
                if other.mark == GREEN:
                    both = f"{letter}{here} and {capitals(other.letter)}{there}"
                    yield _conflict(f"Slot {slot} is green for both {both}.", [green, other])
                else:
                    in_rows = f"green{here} but {MARK_NAMES[other.mark]}{there}"
                    marks = in_rows if here else "both green and yellow"
                    yield _conflict(f"{letter} in slot {slot} is {marks}.", [green, other])

    def _in_a_letters_count(self) -> Iterator[Conflict]:
        for letter, least in self.constraint.least.items():
            most = self.constraint.most.get(letter, self.length)
            if least > most:
                tiles = [tile for tile in self.tiles if tile.letter == letter]
                limiting = {tile.row for tile in tiles if tile.mark == GREY}
                shown = [tile for tile in tiles if tile.mark != GREY]
                row = min(limiting, key=lambda row: sum(tile.row == row for tile in shown))
                often = f" at least {times(least)}" if most else ""
                limit = f"it appears only {times(most)}" if most else "it is not"
                sources = [tile for tile in shown if tile.row != row] or shown
                yield _conflict(
                    f"{capitals(letter)} is in the word{often} according to {_rows(sources)}, "
                    f"but the grey {capitals(letter)} in row {row + 1} says {limit}.",
                    tiles,
                )

    def _too_many_letters(self) -> Iterator[Conflict]:
        letters = [letter for letter, least in sorted(self.constraint.least.items()) for _ in range(least)]
        if len(letters) > self.length:
            shown = [tile for tile in self.tiles if tile.mark != GREY]
            yield _conflict(
                f"The greens and yellows{self._in_rows(shown)} need {len(letters)} letters "
                f"({_names(letters)}), but the word has only {self.length}.",
                shown,
            )

    def _too_few_slots(self) -> Iterator[Conflict]:
        allowed, least, _, greens = self.constraint
        owed = {letter: count for letter in sorted(least) if (count := least[letter] - greens.count(letter))}
        rooms = {letter: {slot for slot in self.open_slots if letter in allowed[slot]} for letter in owed}
        for letters, room in _short_of_supply(owed, rooms, dict.fromkeys(self.open_slots, 1)):
            yield self._no_room([letter for letter in letters for _ in range(owed[letter])], room)

    def _no_room(self, needed: list[str], room: list[int]) -> Conflict:
        tiles = self.greens + [tile for tile in self.tiles if tile.letter in needed and tile.mark != GREEN]
        where = self._in_rows(tiles)
        if room:
            message = f"The yellow {_names(needed)} need {len(needed)} slots, but the clues{where} leave "
            return _conflict(f"{message}only {_slots(room)}.", tiles)
        why = "is green or already rules it out" if self.greens else "rules it out"
        return _conflict(
            f"The yellow {capitals(needed[0])} has nowhere to go: every slot{where} {why}.", tiles
        )

    def _too_few_letters(self) -> Iterator[Conflict]:
        allowed, _, most, greens = self.constraint
        tight = {slot: set(allowed[slot]) for slot in self.open_slots if set(allowed[slot]) <= most.keys()}
        spare = {letter: limit - greens.count(letter) for letter, limit in most.items()}
        for slots, letters in _short_of_supply(dict.fromkeys(tight, 1), tight, spare):
            yield self._nothing_to_fill(slots, [letter for letter in letters for _ in range(spare[letter])])

    def _nothing_to_fill(self, slots: list[int], spare: list[str]) -> Conflict:
        tiles = [tile for tile in self.tiles if tile.slot in slots or tile.mark == GREY]
        if spare:
            left = f"only {counted(len(spare), 'letter')} ({_names(spare)})"
            return _conflict(f"The clues{self._in_rows(tiles)} leave {left} for {_slots(slots)}.", tiles)
        if self.on_board:
            return _conflict(f"The clues in {_rows(tiles)} rule out every letter for {_slots(slots)}.", tiles)
        yellows = sorted({tile.letter for tile in tiles})
        why = f"{_names(yellows)} cannot go there and no other letter" if yellows else "no letter"
        return _conflict(f"Nothing can fill {_slots(slots)}: {why} is left to try.", tiles)

    def _in_rows(self, tiles: list[_Tile]) -> str:
        return f" in {_rows(tiles)}" if self.on_board else ""


def _short_of_supply(
    needs: Mapping[Taker, int], sources: Mapping[Taker, set[Source]], supply: Mapping[Source, int]
) -> Iterator[tuple[list[Taker], list[Source]]]:
    """Takers that together need more than their sources hold, fewest first, each with those sources."""

    def held(among: set[Source]) -> int:
        return sum(map(supply.__getitem__, among))

    # One whose own sources could serve everyone is in no such set. That usually leaves nothing to try.
    suspects = [taker for taker in needs if held(sources[taker]) < sum(needs.values())]
    scarcest = min((held(sources[taker]) for taker in suspects), default=0)
    for size in range(len(suspects)):
        if sum(sorted(map(needs.__getitem__, suspects))[-size - 1 :]) <= scarcest:
            continue
        for takers in combinations(suspects, size + 1):
            shared = set[Source]().union(*map(sources.__getitem__, takers))
            if held(shared) < sum(map(needs.__getitem__, takers)):
                yield list(takers), sorted(shared)


def _conflict(message: str, tiles: list[_Tile]) -> Conflict:
    return Conflict(message, tuple(sorted({(tile.row, tile.slot) for tile in tiles})))


def _rows(tiles: list[_Tile]) -> str:
    return numbered("row", {tile.row for tile in tiles})


def _slots(slots: list[int]) -> str:
    return numbered("slot", slots)


def _names(letters: list[str]) -> str:
    return listed((capitals(letter) for letter in letters), most=12)
