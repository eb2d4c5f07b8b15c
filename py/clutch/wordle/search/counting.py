"""Ranks the guesses for a large group, where pairs of words are too many, by counting each one's parts."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from functools import reduce
from heapq import merge, nsmallest
from itertools import accumulate, islice
from operator import and_
from typing import NamedTuple, TypeAlias

from clutch import bitset
from clutch.bitset import Bitset
from clutch.budget import Budget, Pausing
from clutch.wordle.search.byte_marks import MARKINGS, ByteMarks
from clutch.wordle.search.table import Group, Table

Ranked: TypeAlias = tuple[int, int]
"""A bound and a guess. Neither this guess nor any later one costs less than the bound."""

_SHORTLIST = 40
_WORDS_ESTIMATED = 1_200_000
"""A shortlist grows past that only while its length times the size of the group is under this."""
_SMALLEST_SAMPLE_BY_PAIRS = 100
_GUESSES_PER_STEP = 1_000
_EVERY_MARKING = bytes(range(MARKINGS))
_NOT_COUNTED = 255
_GUESSES_PER_DOUBLING = 0.12
_BYTES_PER_RANKED = 100


class Counts(NamedTuple):
    unused: bytes
    """For each legal guess that is not a candidate, how far short of 243 its parts of the sample fall."""
    bounds: list[int]
    """The bound of such a guess, by that number."""
    candidates: list[Ranked]
    shortlist: list[int]
    """The most promising guesses, in the order of their estimated cost."""

    @property
    def size(self) -> int:
        """About how many bytes it takes."""
        return len(self.unused) + _BYTES_PER_RANKED * (len(self.bounds) + len(self.candidates))

    def by_bound(self) -> Iterator[Ranked]:
        return merge(self.candidates, self._others())

    def ranked(self) -> Iterator[Ranked]:
        least, _ = next(self.by_bound())
        yield from ((least, guess) for guess in self.shortlist)
        listed = set(self.shortlist)
        yield from (ranked for ranked in self.by_bound() if ranked[1] not in listed)

    def _others(self) -> Iterator[Ranked]:
        for unused, bound in enumerate(self.bounds):
            guess = -1
            while (guess := self.unused.find(unused, guess + 1)) >= 0:
                yield bound, guess


def count_parts(
    table: Table, group: Group, price: int, legal: Bitset, choices: Group, sample_size: int, budget: Budget
) -> Pausing[Counts]:
    """`price` is that of a word that the next two guesses miss. `choices` are the playable candidates."""
    heaviest = [0, *accumulate(map(table.weights.__getitem__, group))]
    if table.marks_fit_a_byte:
        sample = _sample(group, heaviest, sample_size)
        unused = bytearray()
        for marks in table.byte_marks():
            unused += yield from _unused_markings(marks, sample, legal, budget)
    else:
        # Pairs cost more than bytes, so the sample grows only with the group, and its parts must fit a byte.
        size = min(max(_SMALLEST_SAMPLE_BY_PAIRS, len(group) // 4), sample_size * 3 // 2, MARKINGS)
        sample = _sample(group, heaviest, size)
        unused = yield from _unused_by_pairs(table, sample, legal, budget)

    # At best the likeliest words lead the parts, and each word outside the sample has a part of its own.
    weight = heaviest[-1]
    most_parts = MARKINGS + len(group) - len(sample)
    found_next = (heaviest[min(most_parts - count, len(group), 3**table.length)] for count in range(MARKINGS))
    bounds = [2 * weight + price * (weight - found) for found in found_next]
    by_sample = bytes(unused)
    candidates = []
    for guess in choices:
        least = bounds[0 if guess in table.hidden else unused[guess]]
        candidates.append((least - table.weights[guess], guess))
        unused[guess] = _NOT_COUNTED
    counts = Counts(bytes(unused), bounds, sorted(candidates), [])

    length = max(_SHORTLIST, min(len(group) // 10, _WORDS_ESTIMATED // len(group)))
    shortlist = [guess for _, guess in islice(counts.by_bound(), length)]
    if len(group) - len(sample) >= MARKINGS:
        # So many words are outside the sample that the bounds hardly differ. The sample still tells.
        best = nsmallest(length, range(len(by_sample)), key=by_sample.__getitem__)
        shortlist = [guess for guess in best if by_sample[guess] != _NOT_COUNTED] or shortlist
        # But it does not tell that one word may be nearly sure to win.
        shortlist += choices[:1]
    estimates = {}
    for guess in shortlist:
        estimates[guess] = estimate(table, group, guess)
        if budget.spend(40 + len(group) // 3):
            yield None
    return counts._replace(shortlist=sorted(estimates, key=estimates.__getitem__))


def estimate(table: Table, group: Group, guess: int) -> float:
    """A guess's likely cost: its bound, and more for each part by the doublings of its size."""
    cost = 0.0
    for part in table.split(group, table.features[guess]).values():
        likeliest = table.weights[part[0]]
        if len(part) == 1:
            cost += likeliest if part[0] == guess else 2 * likeliest
        else:
            weight = table.weight(part)
            doublings = math.log2(weight / likeliest) * (len(part) > 2)
            cost += weight * (3 + _GUESSES_PER_DOUBLING * doublings) - likeliest
    return cost


def _sample(group: Group, running_weight: list[int], size: int) -> Group:
    """All of a moderate group; of a larger one, the words found at even steps along its weight."""
    if len(group) <= size:
        return group
    picks = (bisect_right(running_weight, running_weight[-1] * step // size) - 1 for step in range(size))
    return tuple(group[pick] for pick in dict.fromkeys(picks))


def _unused_markings(marks: ByteMarks, words: Group, legal: Bitset, budget: Budget) -> Pausing[bytearray]:
    """A guess's column of the marks matrix, deleted from all 243 markings, leaves those no word gives."""
    stride, rows = len(marks.guesses), []
    for word in words:
        rows.append(marks.against(word))
        if budget.spend(5 + stride // 200):
            yield None
    matrix, without = b"".join(rows), _EVERY_MARKING.translate
    guesses = bitset.many_members(legal >> marks.guesses.start & bitset.everything(stride))
    unused = bytearray([_NOT_COUNTED]) * stride
    for start in range(0, len(guesses), _GUESSES_PER_STEP):
        step = guesses[start : start + _GUESSES_PER_STEP]
        for guess in step:
            unused[guess] = len(without(None, matrix[guess::stride]))
        if budget.spend(len(step) * (200 + len(rows)) // 200):
            yield None
    return unused


def _unused_by_pairs(table: Table, words: Group, legal: Bitset, budget: Budget) -> Pausing[bytearray]:
    """The same for longer words. A guess has a part for each word that it tells from all the earlier ones."""
    features = list(map(table.features.__getitem__, words))
    leads = []
    for index, word in enumerate(features):
        leads.append(
            reduce(and_, (table.telling_apart(word, earlier) for earlier in features[:index]), legal)
        )
        if budget.spend(8 * index):
            yield None
    slices = bitset.tally((guesses, 1) for guesses in leads)
    parts = sum(int.from_bytes(bitset.flags_of(bits), "little") << place for place, bits in enumerate(slices))
    # Only a guess that is not legal has no parts at all.
    shortfalls = bytes([_NOT_COUNTED, *reversed(range(MARKINGS))]).ljust(256)
    return bytearray(parts.to_bytes(len(table.words), "little").translate(shortfalls))
