"""The arrangements with the pronounceable ones first, as lazily as in alphabetical order."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain, islice
from typing import Generic, TypeAlias

from clutch.letters import Word
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.listing.arrangements import Arrangements
from clutch.wordle.listing.letter_model import START, letter_model
from clutch.wordle.listing.listing import Listing, State, Stepped

HEAD = 500
"""This many strings at the top are sorted again, by the finer measure."""

Histogram: TypeAlias = int
"""How many strings have each cost, one field of bits for each.

No count reaches the next field, so adding two histograms adds their counts, and shifting by a field
adds one to every cost.
"""

_KEPT_ENDING = 2
"""Endings this long are spelled once and kept. There are few of them, and most of the work is there."""


class WordlikeOrder(Listing, Generic[State]):
    """The strings by cost, the surprise of their letter pairs in whole bits, and then alphabetically.

    How a prefix can end, and at what cost, depends only on its length, its state and its last letter.
    A histogram for each of those steps over any number of strings.
    """

    def __init__(self, arrangements: Stepped[State], lexicon: Lexicon) -> None:
        self.constraint, self._length = arrangements.constraint, len(arrangements.constraint.allowed)
        self._arrangements, self._lexicon = arrangements, lexicon
        self._model = letter_model(lexicon.origin or lexicon)
        self._histograms: dict[tuple[int, State], dict[str, Histogram]] = {}
        self._endings: dict[tuple[str, State, int], list[str]] = {}
        self.count = self._arrangements.count
        # Only prefixes that have an ending are met, so none has more endings than there are strings.
        self._field = self.count.bit_length()

    def __contains__(self, word: object) -> bool:
        return word in self._arrangements

    def _from(self, offset: int) -> Iterator[Word]:
        ahead = HEAD if offset >= HEAD else len(self._head)
        return chain(self._head[offset:] if offset < ahead else [], self._by_cost(max(offset, ahead)))

    def _count_at(self, histogram: Histogram, cost: int) -> int:
        return histogram >> cost * self._field & (1 << self._field) - 1

    @cached_property
    def _head(self) -> list[Word]:
        """A filter keeps the order of the whole list, so its head is what it keeps of the whole list's."""
        if not isinstance(self._arrangements, Arrangements):
            unfiltered = WordlikeOrder(Arrangements(self.constraint), self._lexicon)
            return list(filter(self.__contains__, unfiltered._head))
        return sorted(islice(self._by_cost(0), HEAD), key=self._model.chance, reverse=True)

    def _by_cost(self, skip: int) -> Iterator[Word]:
        if skip >= self.count:
            return
        start = self._arrangements.start
        histogram = self._histograms_at(0, start)[START]
        for cost in range(histogram.bit_length() // self._field + 1):
            count = self._count_at(histogram, cost)
            if skip < count:
                for prefix, endings in self._walk("", start, cost, skip):
                    yield from [prefix + ending for ending in endings]
            skip = max(0, skip - count)

    def _walk(self, prefix: str, state: State, cost: int, skip: int) -> Iterator[tuple[str, list[str]]]:
        """Longer prefixes, each with its endings, that add exactly `cost` to this one."""
        slot, last = len(prefix), prefix[-1:] or START
        if slot == self._length - _KEPT_ENDING:
            if (last, state, cost) not in self._endings:
                self._endings[last, state, cost] = self._spelled(slot, last, state, cost)
            yield prefix, self._endings[last, state, cost][skip:]
            return
        for letter, after, rest, count in self._steps(slot, last, state, cost):
            if skip < count:
                yield from self._walk(prefix + letter, after, rest, skip)
            skip = max(0, skip - count)

    def _spelled(self, slot: int, last: str, state: State, cost: int) -> list[str]:
        if slot == self._length - 1:
            bits = self._model.pair_bits[slot][last]
            return [letter for letter, _, _ in self._arrangements.steps(slot, state) if bits[letter] == cost]
        return [
            letter + ending
            for letter, after, rest, _ in self._steps(slot, last, state, cost)
            for ending in self._spelled(slot + 1, letter, after, rest)
        ]

    def _steps(self, slot: int, last: str, state: State, cost: int) -> Iterator[tuple[str, State, int, int]]:
        """Each next letter, the state and the cost that remain, and how many strings go on from there."""
        bits = self._model.pair_bits[slot][last]
        for letter, after, _ in self._arrangements.steps(slot, state):
            rest = cost - bits[letter]
            if rest >= 0 and (count := self._count_at(self._histograms[slot + 1, after][letter], rest)):
                yield letter, after, rest, count

    def _histograms_at(self, slot: int, state: State) -> dict[str, Histogram]:
        """For each letter that may come before the slot, the costs of the ways to go on."""
        if (slot, state) not in self._histograms:
            before = self._arrangements.letters_before(slot, state) if slot else START
            if slot == self._length:
                self._histograms[slot, state] = dict.fromkeys(before, 1)
            else:
                steps = self._arrangements.steps(slot, state)
                onward = [
                    (letter, self._histograms_at(slot + 1, after)[letter]) for letter, after, _ in steps
                ]
                bits = self._model.pair_bits[slot]
                self._histograms[slot, state] = {
                    last: sum([histogram << bits[last][letter] * self._field for letter, histogram in onward])
                    for last in before
                }
        return self._histograms[slot, state]
