"""The smallest changes that mend a board, ranked by the chance that each is the board the game showed."""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import islice
from operator import and_
from typing import NamedTuple

from clutch import bitset
from clutch.bitset import Bitset
from clutch.budget import Pausing
from clutch.letters import Word, capitals
from clutch.wordle.conflicts import Place, is_consistent
from clutch.wordle.mending.odds import Mended, Odds
from clutch.wordle.mending.typos import ANY_KEY, meant_for
from clutch.wordle.position import Position
from clutch.wordle.rules import Row, score
from clutch.wordle.wording import MARK_NAMES, numbered, tile_name

MOST_REPAIRS = 10

_WRONG_COLOURS = {1: 1.0, 2: 0.02}
_WRONG_ROW, _WRONG_LETTER = 1e-5, 0.3
"""How likely each mistake is, beside one wrong colour. A wrong letter is on the key next to the right one."""
_WRONG_COLOUR_BESIDE_A_TYPO = 0.005
"""Any higher, and a board with only the typo is recoloured because that leaves a commoner word."""
_MOST_BOARDS_WEIGHED, _MOST_FOR_EACH_SPELLING = 200, 5


class Repair(NamedTuple):
    rows: tuple[Row, ...]
    """The whole corrected board."""
    tiles: tuple[Place, ...]
    """The tiles changed or removed, by their place on the board as it was."""
    description: str
    leaves_word: bool = True
    respelt: Word | None = None
    """The word that takes the place of one that is not in the list."""


def repairs(position: Position) -> Pausing[list[Repair]]:
    """The fixes, best first; none if a word fits already.

    They correct one guess's spelling, with or without one tile's colour; or one tile's colour if that can
    leave a word, else two, else they remove rows. One-tile fixes that end a contradiction but leave no
    word come last: the answer may be missing from the lexicon.
    """
    rows = position.rows
    if not rows or position.words:
        return []
    odds = Odds(position.lexicon)
    mistakes = dict(islice(_nearest_colourings(rows, odds), _MOST_BOARDS_WEIGHED))
    if position.variant.boards > 1:  # A row is the other boards' too, so none is removed.
        mistakes = {board: each for board, each in mistakes.items() if all(board)}
    for respelt, typo in _respellings(position, odds):
        mistakes[respelt] = typo
        # A common word is far likelier to be right than to be one of two mistakes.
        if not any(odds.is_common(row.word) for row in set(rows) - set(respelt)):
            recoloured = islice(_one_colour_away(respelt, odds), _MOST_FOR_EACH_SPELLING)
            mistakes |= dict.fromkeys(recoloured, typo * _WRONG_COLOUR_BESIDE_A_TYPO)
        yield None
    best = yield from _likeliest(mistakes, rows, odds)
    fixes = [_repair(position, board, odds) for board in best[:MOST_REPAIRS]]
    if position.conflict:
        for board in _with_one_tile_changed(rows):
            if len(fixes) < MOST_REPAIRS and board not in mistakes:
                if is_consistent(board, position.variant):
                    fixes.append(_repair(position, board, odds)._replace(leaves_word=False))
                yield None
    return fixes


def misspelling(position: Position) -> Pausing[Repair | None]:
    """On a board that words still fit, a guess that is not in the list but a likely typo for one that is.

    A word that may still be the answer is never offered, since nobody has asked to be told one.
    """
    odds = Odds(position.lexicon)
    typos: dict[Mended, float] = {
        board: each for board, each in _respellings(position, odds) if each > _WRONG_LETTER * ANY_KEY
    }
    fixes = (_repair(position, board, odds) for board in (yield from _likeliest(typos, position.rows, odds)))
    return next((fix for fix in fixes if fix.respelt and fix.respelt not in position.words), None)


def _likeliest(mistakes: dict[Mended, float], rows: tuple[Row, ...], odds: Odds) -> Pausing[list[Mended]]:
    """Those of the boards that leave a word, given how likely the mistake is that each would mean."""
    chances = {}
    for board, mistake in mistakes.items():
        if odds.answers_left(board):
            chances[board] = mistake * odds.of(board, rows)
        yield None
    return sorted(chances, key=lambda board: -chances[board])


def _nearest_colourings(rows: tuple[Row, ...], odds: Odds) -> Iterator[tuple[Mended, float]]:
    """The colourings that leave a word and change least, those that leave the likeliest word first.

    Each belongs to the answers that agree with most tiles as they stand or, failing that, most rows.
    """
    tiles = [tile for row in rows for tile in odds.agreeing(row)]
    right, nearest = _in_most(tiles, odds.sets.everything)
    mistake = _WRONG_COLOURS.get(len(tiles) - right)
    if not mistake:
        _, nearest = _in_most((reduce(and_, odds.agreeing(row)) for row in rows), odds.sets.everything)
    while nearest:
        true = _coloured_by_likeliest(rows, nearest, odds)
        board = tuple(row if mistake or row == given else None for row, given in zip(true, rows, strict=True))
        yield board, mistake or _WRONG_ROW
        nearest &= ~odds.answers_left(board)


def _one_colour_away(rows: tuple[Row, ...], odds: Odds) -> Iterator[Mended]:
    """The boards that differ in one tile and leave a word, those that leave the likeliest word first."""
    tiles = [tile for row in rows for tile in odds.agreeing(row)]
    others = odds.sets.everything ^ odds.answers_left(rows)
    right, nearest = _in_most(tiles, others) if others else (0, 0)
    while nearest and right == len(tiles) - 1:
        yield (board := _coloured_by_likeliest(rows, nearest, odds))
        nearest &= ~odds.answers_left(board)


def _coloured_by_likeliest(rows: tuple[Row, ...], answers: Bitset, odds: Odds) -> tuple[Row, ...]:
    answer = odds.sets.words[bitset.lowest(answers)]
    return tuple(Row(word, score(word, answer)) for word, _ in rows)


def _in_most(sets: Iterable[Bitset], among: Bitset) -> tuple[int, Bitset]:
    """The most sets that any answer is in, and the answers that are in so many."""
    return next(bitset.by_total(bitset.tally((each, 1) for each in sets), among))


def _respellings(position: Position, odds: Odds) -> Iterator[tuple[tuple[Row, ...], float]]:
    """A real word is doubted only for the likelier typos, since hundreds of others are a letter away."""
    rows, played = position.rows, {row.word for row in position.rows}
    for index, (typed, marks) in enumerate(rows):
        for word, typo in meant_for(typed, odds.playable, position.variant).items():
            if word not in played and (typo > ANY_KEY or not odds.is_listed(typed)):
                yield (*rows[:index], Row(word, marks), *rows[index + 1 :]), _WRONG_LETTER * typo


def _with_one_tile_changed(rows: tuple[Row, ...]) -> Iterator[tuple[Row, ...]]:
    for index, (word, marks) in enumerate(rows):
        for slot, old in enumerate(marks):
            for new in MARK_NAMES:
                if new != old:
                    row = Row(word, marks[:slot] + new + marks[slot + 1 :])
                    yield (*rows[:index], row, *rows[index + 1 :])


def _repair(position: Position, mended: Mended, odds: Odds) -> Repair:
    rows, board = position.rows, tuple(filter(None, mended))
    tiles = tuple(
        (index, slot)
        for index, (row, given) in enumerate(zip(mended, rows, strict=True))
        for slot in range(len(given.word))
        if not row or (row.word[slot], row.marks[slot]) != (given.word[slot], given.marks[slot])
    )
    if len(board) < len(rows):
        return Repair(board, tiles, f"Remove {numbered('row', (index for index, _ in tiles))}")
    sentences, respelt = [], None
    for number, ((typed, _), (meant, _)) in enumerate(zip(rows, board, strict=True), 1):
        if typed != meant and odds.is_listed(typed):
            sentences.append(f"Row {number}: change {capitals(typed)} to {capitals(meant)}.")
        elif typed != meant:
            # Not "is not a word": the game takes some that the list lacks.
            sentences.append(f"{capitals(typed)} is not in the word list. {capitals(meant)}?")
            respelt = meant
    for number, ((_, given), (word, marks)) in enumerate(zip(rows, board, strict=True), 1):
        slots = [slot for slot, mark in enumerate(marks) if mark != given[slot]]
        if names := [f"{tile_name(word, slot)} {MARK_NAMES[marks[slot]]}" for slot in slots]:
            sentences.append(f"Row {number}: make {' and '.join(names)}.")
    return Repair(board, tiles, " ".join(sentences).removesuffix("."), respelt=respelt)
