"""Doubtful tiles, settled by the word list and by the other rows. What they cannot settle stays doubtful.

A clear letter is never overruled, since a game takes guesses that the list lacks.
"""

import re
from collections.abc import Collection, Iterator
from itertools import islice, product
from typing import NamedTuple

from clutch.budget import Pausing
from clutch.letters import A_TO_Z, Word, in_order
from clutch.reading.image.tiles.letters import SURE, SeenLetter
from clutch.wordle.clues import Constraint, constraint_of
from clutch.wordle.listing.arrangements import Arrangements
from clutch.wordle.rules import BETWEEN_BOARDS, SOLVED_EARLIER, Row, score, wins
from clutch.wordle.variant import Variant

_CONCEIVABLE = 14.0
"""A letter that costs less, and would make a word of what is none, is a reason to check the tile."""
_NOT_A_WORD = 3.0
"""Less than `SURE`, since the game takes guesses that the word list lacks."""
_CONTRADICTION = 12.0
_SECOND_MARK = 1.0
_MOST_WORDS, _MOST_MARKS, _MOST_READINGS = 40, 27, 400
_WORDS_WEIGHED, _MARKS_WEIGHED = 1000, 243
"""A hidden row could be anything, so the likeliest are kept from only this many."""


class SeenRow(NamedTuple):
    letters: list[SeenLetter]
    marks: list[list[str]]
    """For each tile of each board, the marks it may have, likeliest first. A solved board has no tiles."""


class ChosenRow(NamedTuple):
    row: Row
    doubts: list[int]


def likeliest_rows(seen: list[SeenRow], words: Collection[Word]) -> Pausing[list[ChosenRow]]:
    """Row by row, the clearest first, each judged against those that are already sure."""
    options = []
    for row in seen:
        options.append(_readings(row, words))
        yield None
    done: dict[int, ChosenRow] = {}
    for index in sorted(range(len(seen)), key=lambda index: len(options[index])):
        sure = tuple(each.row for each in done.values() if not each.doubts)
        best = yield from _best(options[index], sure)
        unseen = _unseen_slots(seen[index], best.row.word, words)
        done[index] = best._replace(doubts=sorted({*best.doubts, *unseen}))
    return [done[index] for index in range(len(seen))]


def by_board(rows: tuple[Row, ...]) -> list[tuple[Row, ...]]:
    boards = zip(*(row.marks.split(BETWEEN_BOARDS) for row in rows), strict=True)
    return [
        tuple(Row(row.word, marks) for row, marks in zip(rows, board, strict=True) if marks != SOLVED_EARLIER)
        for board in boards
    ]


def can_all_be_true(rows: tuple[Row, ...]) -> bool:
    return all(map(_has_an_answer, by_board(rows)))


def constraint_from(rows: tuple[Row, ...]) -> Constraint:
    alphabet = in_order(A_TO_Z + "".join(row.word for row in rows))
    return constraint_of(rows, Variant(len(rows[0].word), alphabet=alphabet))


def _has_an_answer(rows: tuple[Row, ...]) -> bool:
    for answer, marks in rows:
        if wins(marks):
            return all(score(row.word, answer) == row.marks for row in rows)
    return not rows or Arrangements(constraint_from(rows)).count > 0


def _unseen_slots(seen: SeenRow, word: Word, words: Collection[Word]) -> Iterator[int]:
    """The slots whose letter or colour was not really seen, or was overruled."""
    strange = any(letter.suspect for letter in seen.letters) and word not in words
    unseen = [slot for slot, letter in enumerate(seen.letters) if not any(letter.costs.values())]
    yield from unseen if len(unseen) > 1 else ()
    for slot, letter in enumerate(seen.letters):
        unseen_mark = any(len(board[slot]) > 1 for board in seen.marks if board)
        rivals = (each for each, cost in letter.costs.items() if cost < _CONCEIVABLE)
        if word not in words and any(word[:slot] + each + word[slot + 1 :] in words for each in rivals):
            yield slot
        if strange or letter.suspect or unseen_mark or letter.costs[word[slot]] > 0:
            yield slot


def _readings(seen: SeenRow, words: Collection[Word]) -> list[tuple[float, Row]]:
    """The ways to read a row, cheapest first."""
    places = [each for board in seen.marks for each in (BETWEEN_BOARDS, *(board or SOLVED_EARLIER))][1:]
    colourings = [
        (_SECOND_MARK * sum(mark != each[0] for mark, each in zip(marks, places, strict=True)), marks)
        for marks in map("".join, islice(product(*places), _MARKS_WEIGHED))
    ]
    colourings.sort(key=lambda colouring: colouring[0])
    readings = [
        (cost + more, Row(word, marks))
        for word, cost in _words(seen.letters, words).items()
        for more, marks in colourings[:_MOST_MARKS]
    ]
    return sorted(readings, key=lambda reading: reading[0])


def _words(letters: list[SeenLetter], words: Collection[Word]) -> dict[Word, float]:
    """The likeliest listed words that the tiles allow, and every string one letter from the best."""

    def cost(word: Word) -> float:
        return sum(each.costs[letter] for each, letter in zip(letters, word, strict=True))

    plausible = [each.plausible for each in letters]
    plainest = "".join(each.likeliest for each in letters)
    if "".join(plausible) == plainest:
        return {plainest: 0.0}
    fits = re.compile("".join(f"[{each}]" for each in plausible)).match
    listed = sorted(islice(filter(fits, words), _WORDS_WEIGHED), key=cost)[:_MOST_WORDS]
    found = {word: cost(word) for word in listed}
    for base in (*listed[:1], plainest):
        for word in _neighbours(base, plausible):
            found.setdefault(word, cost(word) + _NOT_A_WORD * (word not in words))
    return found


def _neighbours(word: Word, plausible: list[str]) -> Iterator[Word]:
    return (word[:slot] + letter + word[slot + 1 :] for slot, each in enumerate(plausible) for letter in each)


def _best(readings: list[tuple[float, Row]], sure: tuple[Row, ...]) -> Pausing[ChosenRow]:
    if len(readings) == 1:
        return ChosenRow(readings[0][1], [])
    judged: list[tuple[float, Row]] = []
    least = float("inf")
    for cost, row in readings[:_MOST_READINGS]:
        if cost >= least + SURE:
            break
        judged.append((cost + _CONTRADICTION * (not can_all_be_true((*sure, row))), row))
        least = min(least, judged[-1][0])
        yield None
    best = next(row for cost, row in judged if cost == least)
    rivals = [row.word for cost, row in judged if cost < least + SURE]
    doubts = [slot for slot, letters in enumerate(zip(*rivals, strict=True)) if len(set(letters)) > 1]
    return ChosenRow(best, doubts)
