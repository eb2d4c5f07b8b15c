"""The smallest changes that mend a board, ranked by the chance that each is the board the game showed."""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import combinations, groupby
from operator import and_
from typing import NamedTuple, TypeAlias

from clutch.bitset import Bitset
from clutch.budget import Pausing
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.answer_sets import AnswerSets
from clutch.wordle.conflicts import Position, is_consistent
from clutch.wordle.rules import SLOTS, SOLVED, Marks, Row, fits
from clutch.wordle.wording import MARK_NAMES, numbered, tile_name

MOST_REPAIRS = 10

_GUESSES_THAT_FIT = 0.6
"""How often a player's guess is taken to be one that could be the answer."""
_PLAYING_ON_AFTER_A_WIN = 1e-9
_BOARDS_BETWEEN_PAUSES = 100

Colouring: TypeAlias = tuple[Marks | None, ...]
"""Marks for each of the board's rows, or None for a row that is removed."""


class Repair(NamedTuple):
    rows: tuple[Row, ...]
    """The whole corrected board."""
    tiles: tuple[Position, ...]
    """The tiles recoloured or removed, by their place on the board as it was."""
    description: str
    leaves_word: bool


def repairs(rows: tuple[Row, ...], lexicon: Lexicon) -> Pausing[list[Repair]]:
    """The fixes, best first; none if a word fits already.

    They change one tile if that can leave a word, else two, else they remove rows. One-tile fixes that
    end a contradiction but leave no word come last: the answer may be missing from the lexicon.
    """
    odds = _Odds(lexicon)
    for row in rows:
        odds.add(row)
        yield None
    if odds.answers_left(tuple(row.marks for row in rows)):
        return []
    chances: dict[Colouring, float] = {}
    for colourings in _smallest_first(rows):
        for tried, colouring in enumerate(colourings):
            if found := odds.answers_left(colouring):
                chances[colouring] = odds.of(colouring)
            if found or tried % _BOARDS_BETWEEN_PAUSES == 0:
                yield None
        if chances:
            break
    best = sorted(chances, key=lambda colouring: -chances[colouring])[:MOST_REPAIRS]
    fixes = [_repair(rows, colouring, leaves_word=True) for colouring in best]
    if not is_consistent(rows):
        for colouring in _recoloured(rows, 1):
            if len(fixes) < MOST_REPAIRS and colouring not in chances:
                if is_consistent(_board(rows, colouring)):
                    fixes.append(_repair(rows, colouring, leaves_word=False))
                yield None
    return fixes


class _Odds:
    """Bayes' rule for a board: the weight of the words it leaves, times the chance of its guesses."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._rows: tuple[Row, ...] = ()
        self._weights = lexicon.weights
        self._sets = AnswerSets(lexicon)
        self._by_mark: list[list[dict[str, Bitset]]] = []
        self._weight_after: dict[Colouring, float] = {}

    def add(self, row: Row) -> None:
        self._rows += (row,)
        self._by_mark.append(self._sets.by_mark(row.word))

    def answers_left(self, colouring: Colouring) -> Bitset:
        """The colouring may stop short of the last row."""
        tiles = (
            by_mark[slot][marks[slot]]
            for by_mark, marks in zip(self._by_mark, colouring, strict=False)
            if marks
            for slot in SLOTS
        )
        return reduce(and_, tiles, self._sets.everything)

    def of(self, colouring: Colouring) -> float:
        odds = self._weight_left(colouring)
        for turn in range(1, len(colouring)):
            odds *= self._chance_of_guess(colouring[:turn])
        return odds

    def _chance_of_guess(self, earlier: Colouring) -> float:
        """The player saw the true colours, and tends to guess words that fit them."""
        if SOLVED in earlier:
            return _PLAYING_ON_AFTER_A_WIN
        guess = self._rows[len(earlier)].word
        chance = (1 - _GUESSES_THAT_FIT) / self._weight_left(())
        if guess in self._weights and fits(guess, _board(self._rows, earlier)):
            chance += _GUESSES_THAT_FIT / self._weight_left(earlier)
        return chance

    def _weight_left(self, colouring: Colouring) -> float:
        if colouring not in self._weight_after:
            self._weight_after[colouring] = self._sets.weight(self.answers_left(colouring))
        return self._weight_after[colouring]


def _smallest_first(rows: tuple[Row, ...]) -> Iterator[Iterable[Colouring]]:
    yield _recoloured(rows, 1)
    yield _recoloured(rows, 2)
    for count in range(len(rows)):
        yield [
            tuple(None if index in removed else row.marks for index, row in enumerate(rows))
            for removed in combinations(range(len(rows)), count + 1)
        ]


def _recoloured(rows: tuple[Row, ...], tiles: int) -> Iterator[Colouring]:
    changes = [
        (index, slot, mark)
        for index, row in enumerate(rows)
        for slot in SLOTS
        for mark in MARK_NAMES
        if mark != row.marks[slot]
    ]
    for chosen in combinations(changes, tiles):
        if len({change[:2] for change in chosen}) == tiles:
            colouring = [row.marks for row in rows]
            for index, slot, mark in chosen:
                colouring[index] = colouring[index][:slot] + mark + colouring[index][slot + 1 :]
            yield tuple(colouring)


def _board(rows: tuple[Row, ...], colouring: Colouring) -> tuple[Row, ...]:
    return tuple(Row(row.word, marks) for row, marks in zip(rows, colouring, strict=False) if marks)


def _repair(rows: tuple[Row, ...], colouring: Colouring, *, leaves_word: bool) -> Repair:
    board = _board(rows, colouring)
    tiles = tuple(
        (index, slot)
        for index, marks in enumerate(colouring)
        for slot in SLOTS
        if not marks or marks[slot] != rows[index].marks[slot]
    )
    if len(board) < len(rows):
        return Repair(board, tiles, f"Remove {numbered('row', (index for index, _ in tiles))}", leaves_word)
    parts = []
    for index, changed in groupby(tiles, key=lambda tile: tile[0]):
        word, marks = board[index]
        names = [f"{tile_name(word, slot)} {MARK_NAMES[marks[slot]]}" for _, slot in changed]
        parts.append(f"Row {index + 1}: make {' and '.join(names)}")
    return Repair(board, tiles, ". ".join(parts), leaves_word)
