"""Ranks the guesses for a large group, where pairs of words are too many, by counting each one's parts."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from heapq import merge
from itertools import accumulate, islice
from typing import NamedTuple, TypeAlias

from clutch import bitset
from clutch.budget import Budget, Pausing
from clutch.wordle.search.features import Features
from clutch.wordle.search.table import MARKINGS, Group, Table

Ranked: TypeAlias = tuple[int, int]
"""A bound and a guess. Neither this guess nor any later one costs less than the bound."""

_SHORTLIST = 40
_GUESSES_PER_STEP = 1_000
_EVERY_MARKING = bytes(range(MARKINGS))
_NOT_COUNTED = 255
_GUESSES_PER_DOUBLING = 0.12


class Counts(NamedTuple):
    unused: bytes
    """For each legal guess that is not a candidate, how many markings no sampled word gives it."""
    bounds: list[int]
    """The bound of such a guess, by that number."""
    candidates: list[Ranked]
    shortlist: list[int]
    """The guesses with the best bounds, in the order of their estimated cost."""

    def by_bound(self) -> Iterator[Ranked]:
        return merge(self.candidates, self._others())

    def ranked(self) -> Iterator[Ranked]:
        least, _ = next(self.by_bound())
        yield from ((least, guess) for guess in self.shortlist)
        yield from islice(self.by_bound(), len(self.shortlist), None)

    def _others(self) -> Iterator[Ranked]:
        for unused, bound in enumerate(self.bounds):
            guess = -1
            while (guess := self.unused.find(unused, guess + 1)) >= 0:
                yield bound, guess


def count_parts(
    table: Table, group: Group, left: int, required: Features, sample_size: int, budget: Budget
) -> Pausing[Counts]:
    heaviest = [0, *accumulate(map(table.weights.__getitem__, group))]
    sample = _sample(group, heaviest, sample_size)
    unused = yield from _unused_markings(table, sample, required, budget)

    # At best the likeliest words lead the parts, and each word outside the sample has a part of its own.
    weight, price = heaviest[-1], table.price_of_missing(left)
    most_parts = MARKINGS + len(group) - len(sample)
    found_next = (heaviest[min(most_parts - count, len(group), MARKINGS)] for count in range(MARKINGS))
    bounds = [2 * weight + price * (weight - found) for found in found_next]
    candidates = []
    for guess in table.playable_among(group):
        least = bounds[0 if guess in table.hidden else unused[guess]]
        candidates.append((least - table.weights[guess], guess))
        unused[guess] = _NOT_COUNTED
    counts = Counts(bytes(unused), bounds, sorted(candidates), [])

    estimates = {}
    for _, guess in islice(counts.by_bound(), max(_SHORTLIST, len(group) // 10)):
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


def _unused_markings(table: Table, words: Group, required: Features, budget: Budget) -> Pausing[bytearray]:
    """A guess's column of the marks matrix, deleted from all 243 markings, leaves those no word gives."""
    stride, rows = len(table.words), []
    for word in words:
        rows.append(table.marks_against(word))
        if budget.spend(5 + stride // 200):
            yield None
    matrix, without = b"".join(rows), _EVERY_MARKING.translate
    guesses = bitset.many_members(table.having_all(required))
    unused = bytearray([_NOT_COUNTED]) * stride
    for start in range(0, len(guesses), _GUESSES_PER_STEP):
        step = guesses[start : start + _GUESSES_PER_STEP]
        for guess in step:
            unused[guess] = len(without(None, matrix[guess::stride]))
        if budget.spend(len(step) * (200 + len(rows)) // 200):
            yield None
    return unused
