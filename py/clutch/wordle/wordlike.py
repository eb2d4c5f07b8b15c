"""The arrangements with the pronounceable ones first, as lazily as in alphabetical order."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain, islice
from typing import TypeAlias

from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.arrangements import Arrangements, Tally
from clutch.wordle.clues import Constraint
from clutch.wordle.letter_model import START, letter_model
from clutch.wordle.rules import ALPHABET, LENGTH, Word

HEAD = 500
"""This many strings at the top are sorted again, by the finer measure."""

Histogram: TypeAlias = int
"""How many strings have each cost, one field of `_FIELD` bits for each.

No count reaches the next field, so adding two histograms adds their counts, and shifting by a field
adds one to every cost.
"""
_FIELD: int = (len(ALPHABET) ** LENGTH).bit_length()
_FIELD_MASK = (1 << _FIELD) - 1

_KEPT_ENDING = 2
"""Endings this long are spelled once and kept. There are few of them, and most of the work is there."""


def count_at(histogram: Histogram, cost: int) -> int:
    return histogram >> cost * _FIELD & _FIELD_MASK


class WordlikeOrder:
    """The strings by cost, the surprise of their letter pairs in whole bits, and then alphabetically.

    How a prefix can end, and at what cost, depends only on its length, its tally and its last letter.
    A histogram for each of those steps over any number of strings.
    """

    def __init__(self, constraint: Constraint, lexicon: Lexicon) -> None:
        self._arrangements = Arrangements(constraint)
        self._model = letter_model(lexicon)
        self._histograms: dict[tuple[int, Tally], dict[str, Histogram]] = {}
        self._endings: dict[tuple[str, Tally, int], list[str]] = {}
        self.count = self._arrangements.count

    def __iter__(self) -> Iterator[Word]:
        return self.starting_at(0)

    def starting_at(self, offset: int) -> Iterator[Word]:
        head = self._head[offset:] if offset < HEAD else []
        return chain(head, self._by_cost(max(offset, HEAD)))

    def page(self, offset: int, limit: int) -> list[Word]:
        return list(islice(self.starting_at(offset), limit))

    @cached_property
    def _head(self) -> list[Word]:
        return sorted(islice(self._by_cost(0), HEAD), key=self._model.chance, reverse=True)

    def _by_cost(self, skip: int) -> Iterator[Word]:
        if skip >= self.count:
            return
        start = self._arrangements.start
        histogram = self._histograms_at(0, start)[START]
        for cost in range(histogram.bit_length() // _FIELD + 1):
            count = count_at(histogram, cost)
            if skip < count:
                for prefix, endings in self._walk("", start, cost, skip):
                    yield from [prefix + ending for ending in endings]
            skip = max(0, skip - count)

    def _walk(self, prefix: str, tally: Tally, cost: int, skip: int) -> Iterator[tuple[str, list[str]]]:
        """Longer prefixes, each with its endings, that add exactly `cost` to this one."""
        slot, last = len(prefix), prefix[-1:] or START
        if slot == LENGTH - _KEPT_ENDING:
            if (last, tally, cost) not in self._endings:
                self._endings[last, tally, cost] = self._spelled(slot, last, tally, cost)
            yield prefix, self._endings[last, tally, cost][skip:]
            return
        for letter, after, rest, count in self._steps(slot, last, tally, cost):
            if skip < count:
                yield from self._walk(prefix + letter, after, rest, skip)
            skip = max(0, skip - count)

    def _spelled(self, slot: int, last: str, tally: Tally, cost: int) -> list[str]:
        if slot == LENGTH - 1:
            bits = self._model.pair_bits[slot][last]
            return [letter for letter, _, _ in self._arrangements.steps(slot, tally) if bits[letter] == cost]
        return [
            letter + ending
            for letter, after, rest, _ in self._steps(slot, last, tally, cost)
            for ending in self._spelled(slot + 1, letter, after, rest)
        ]

    def _steps(self, slot: int, last: str, tally: Tally, cost: int) -> Iterator[tuple[str, Tally, int, int]]:
        """Each next letter, the tally and the cost that remain, and how many strings go on from there."""
        bits = self._model.pair_bits[slot][last]
        for letter, after, _ in self._arrangements.steps(slot, tally):
            rest = cost - bits[letter]
            if rest >= 0 and (count := count_at(self._histograms[slot + 1, after][letter], rest)):
                yield letter, after, rest, count

    def _histograms_at(self, slot: int, tally: Tally) -> dict[str, Histogram]:
        """For each letter that may come before the slot, the costs of the ways to go on."""
        if (slot, tally) not in self._histograms:
            before = self._arrangements.constraint.allowed[slot - 1] if slot else START
            if slot == LENGTH:
                self._histograms[slot, tally] = dict.fromkeys(before, 1)
            else:
                steps = self._arrangements.steps(slot, tally)
                onward = [
                    (letter, self._histograms_at(slot + 1, after)[letter]) for letter, after, _ in steps
                ]
                bits = self._model.pair_bits[slot]
                self._histograms[slot, tally] = {
                    last: sum([histogram << bits[last][letter] * _FIELD for letter, histogram in onward])
                    for last in before
                }
        return self._histograms[slot, tally]
