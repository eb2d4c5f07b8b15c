"""Estimates what a guess leads to, over every combination of the boards' marks, without listing them.

A game takes a guess for each board, and some misses that solve none. The misses to come are modelled as
sums and products of traits of each board. Boards are independent, so the mean of such a term is the sum or
product of the boards' means. `bench_boards.py --fit` fits the model to games played.
"""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import combinations
from operator import mul
from typing import NamedTuple, TypeAlias

from clutch.budget import Budget
from clutch.lazy import Lazy
from clutch.letters import Word
from clutch.wordle.search.table import Group, Table

Traits: TypeAlias = Sequence[float]

MISSES_PER_TERM = (
    (0.0415, 1.4112, 0.1981),
    (-0.0648, 0.0962, -0.2877),
    (0.0052, 0.0055, 0.0304),
    (-0.2513, 1.1871, 1.5359),
    (0.8219, -1.2505, -0.9414),
    (-0.5194, 2.3549, -0.7651),
    (0.3811, -1.1527, 0.4985),
    (0.0742, -0.3961, 0.3343),
    (-0.1917, -1.2886, -0.1048),
    (-0.0681, -1.399, 0.4499),
)
"""For each of the `terms`, a + b / boards + c / boards²."""

_SUMMED = 5
"""So many of the traits are added over the boards, and the rest multiplied."""
_WORDS_CONSULTED = 320
_ALWAYS_CONSULTED = 24
_NEGLIGIBLE = 100
"""A word this many times less likely than the likeliest hardly moves a mean."""
_WORDS_COMPARED = 6
_FEATURE_UNTESTED = 0.8
_PARTS_KEPT = 20_000
_GUESSES_PER_LOSS = 30


class Forecast(NamedTuple):
    cost: float
    expected: float
    win_chance: float
    """Rough: enough to rank guesses when the tries run short, but never shown."""


class Forecaster:
    def __init__(
        self, table: Table, groups: Sequence[Group], left: int, budget: Budget, most: int = 0
    ) -> None:
        self._table, self._left, self._budget = table, left, budget
        distinct = list(dict.fromkeys(groups))
        self._samples = [sample_of(table, group, most or _WORDS_CONSULTED) for group in distinct]
        self._boards = list(map(distinct.index, groups))
        self._parts: Lazy[tuple[Group, float], tuple[float, Traits]] = Lazy(
            lambda key: (float(table.weight(key[0])), traits_of(table, *key)), _PARTS_KEPT
        )
        self._chances = [chances_in(table, group) for group in distinct]

    def of(self, word: Word) -> Forecast:
        guess, features = self._table.numbers.get(word, -1), self._table.feature_map.of(word)
        distinct = [self._after_a_miss(*each, guess, features) for each in self._samples]
        boards = [distinct[index] for index in self._boards]
        hits = [self._chances[index].get(guess, 0) for index in self._boards]
        missed = math.prod(1 - hit for hit in hits)
        outcomes = [(missed, boards)]
        # Two boards seldom have the same answer, so a hit is taken to solve just one.
        for index, hit in enumerate(hits):
            if hit:
                outcomes.append(((1 - missed) * hit / sum(hits), boards[:index] + boards[index + 1 :]))
        expected, win_chance = 1.0, 0.0
        for chance, unsolved in outcomes:
            misses = misses_to_come(unsolved)
            expected += chance * (len(unsolved) + misses)
            win_chance += chance * _chance_within(self._left - 1 - len(unsolved), misses)
        self._budget.spent += 16 * len(outcomes)
        return Forecast(expected - _GUESSES_PER_LOSS * win_chance, min(expected, self._left), win_chance)

    def _after_a_miss(self, sample: Group, thinning: float, guess: int, features: int) -> Traits:
        """A board's mean traits if the guess is not its answer."""
        split = self._table.split(sample, features).values()
        parts = [part for part in split if part != [guess]] or [[guess]]
        known = len(self._parts)
        weights, traits = zip(*[self._parts[tuple(part), thinning] for part in parts], strict=True)
        self._budget.spent += 10 + len(sample) // 6 + len(parts) + 8 * max(len(self._parts) - known, 0)
        total = sum(weights)
        return [sum(map(mul, weights, column)) / total for column in zip(*traits, strict=True)]


def chances_in(table: Table, group: Group) -> dict[int, float]:
    total = table.weight(group)
    return {word: table.weights[word] / total for word in group}


def sample_of(table: Table, group: Group, most: int) -> tuple[Group, float]:
    """The words that matter, evenly thinned, and how many each then stands for."""
    weights = table.weights
    count = bisect_right(group, -weights[group[0]], key=lambda word: -weights[word] * _NEGLIGIBLE)
    count = min(max(count, _ALWAYS_CONSULTED), len(group))
    size = min(count, most)
    return tuple(group[step * count // size] for step in range(size)), count / size


def terms(boards: Sequence[Traits]) -> Traits:
    """One small board starts a run of hits whose marks are free, so products matter as much as sums."""
    columns = list(zip(*boards, strict=True))
    return (1, *map(sum, columns[:_SUMMED]), *map(math.prod, columns[_SUMMED:]))


def misses_to_come(boards: Sequence[Traits]) -> float:
    return max(sum(map(mul, _COEFFICIENTS[len(boards)], terms(boards))), 0) if boards else 0


def traits_of(table: Table, group: Group, thinning: float = 1) -> Traits:
    """A board's size is its weight over that of its likeliest word: its count, if all are equally likely."""
    size = thinning * table.weight(group) / table.weights[group[0]]
    doubt, miss = math.log(size), 1 - 1 / size
    miss_later = 1 - 1 / (1 + (size - 1) * _likeness(table, group))
    past_one, past_two = min(2 * miss, 1), min(max(4 * miss - 2, 0), 1)
    summed = doubt, doubt**2, miss, miss_later, miss_later**2
    return *summed, past_one, past_two, 1 - 0.6 / math.sqrt(size), 1 - miss_later


def _likeness(table: Table, group: Group) -> float:
    """The chance that a guess meant for another board leaves two of the words together."""
    weights, features = table.weights, table.features
    together = total = 0.0
    for first, second in combinations(group[:_WORDS_COMPARED], 2):
        weight = weights[first] * weights[second]
        total += weight
        together += weight * _FEATURE_UNTESTED ** (features[first] ^ features[second]).bit_count()
    return total and together / total


def _chance_within(spare: int, misses: float) -> float:
    """That there are no more misses than guesses to spare. With two or more, speed and safety go together."""
    return 0 if spare < 0 else 1 if spare > 1 else 1 - (1 - math.exp(-1.2 * misses)) ** (1 + 5 * spare)


_COEFFICIENTS: Lazy[int, Traits] = Lazy(
    lambda boards: [a + b / boards + c / boards**2 for a, b, c in MISSES_PER_TERM]
)
