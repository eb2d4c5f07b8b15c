"""The guesses worth trying on a group of candidates, most promising first, each with a lower bound.

After a guess, at best the likeliest word of each part is found next and the others a turn later. Call
the weight of those others `missed`. A guess then costs at least twice the group's weight, plus `missed`,
less its own weight if it is a candidate. With two guesses left the missed words are lost instead.
"""

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import accumulate, repeat
from operator import and_, or_
from typing import TypeAlias

from clutch import bitset
from clutch.bitset import Bitset
from clutch.budget import Budget, Pausing, Stream
from clutch.wordle.rules import MAX_ROWS
from clutch.wordle.search.features import Features
from clutch.wordle.search.table import MARKINGS, Group, Lazy, Table

Ranked: TypeAlias = tuple[int, int]
"""A bound and a guess. Neither this guess nor any later one costs less than the bound."""

_MOST_BY_PAIRS = 70
_MOST_BY_PAIRS_IN_A_PROOF = 160
_PAIRS_KEPT = 30_000
_ROWS_KEPT = 1_000
_SAMPLE = 300
_SHORTLIST = 40
_GUESSES_PER_STEP = 1_000
_EVERY_MARKING = bytes(range(MARKINGS))
_GUESSES_PER_DOUBLING = 0.12


class Ranker:
    """Ranks guesses for one search. Its caches start empty, so a search always counts the same work."""

    def __init__(self, table: Table, hard: bool, budget: Budget) -> None:
        self.table, self.hard, self.budget = table, hard, budget
        self.loss = (MAX_ROWS + 1) * sum(table.weights)
        """What losing a unit of weight costs: more than all the guesses of all the games."""
        self._apart = Lazy(self._find_apart, _PAIRS_KEPT)
        self._rows = Lazy(self._find_row, _ROWS_KEPT)
        self._counted: dict[tuple[Group, int, Features], list[Ranked]] = {}

    def ranked(self, group: Group, left: int, required: Features, proving: bool) -> Stream[Ranked]:
        """Every guess that could be best: those left out do no better than one that came before."""
        if len(group) <= (_MOST_BY_PAIRS_IN_A_PROOF if proving else _MOST_BY_PAIRS):
            return self._by_pairs(group, left, required)
        return self._by_counting(group, left, required)

    def estimate(self, group: Group, guess: int) -> float:
        """A guess's likely cost: its bound, and more for each part by the doublings of its size."""
        table, cost = self.table, 0.0
        for part in table.split(group, table.features[guess]).values():
            likeliest = table.weights[part[0]]
            if len(part) == 1:
                cost += likeliest if part[0] == guess else 2 * likeliest
            else:
                weight = table.weight(part)
                doublings = math.log2(weight / likeliest) * (len(part) > 2)
                cost += weight * (3 + _GUESSES_PER_DOUBLING * doublings) - likeliest
        return cost

    def playable(self, group: Group) -> Group:
        """A hidden word is left for the player to find, once nothing else fits."""
        hidden = self.table.hidden
        if hidden.isdisjoint(group):
            return group
        return tuple(word for word in group if word not in hidden) or group

    def _by_pairs(self, group: Group, left: int, required: Features) -> Stream[Ranked]:
        """Candidates are bounded one by one. The other guesses are looked at only if they could do better."""
        table, budget = self.table, self.budget
        features = list(map(table.features.__getitem__, group))
        weights = list(map(table.weights.__getitem__, group))
        weight, price = sum(weights), self.loss if left == 2 else 1
        waiting = []
        for guess in self.playable(group):
            # The likeliest word of a part is written last, so its weight is the one that stays.
            found = dict(zip(map(table.features[guess].__and__, reversed(features)), reversed(weights)))  # noqa: B905
            waiting.append(
                (2 * weight + price * (weight - sum(found.values())) - table.weights[guess], guess)
            )
        waiting.sort(reverse=True)
        if budget.spend(5 + len(group) * (12 + len(group)) // 8):
            yield None
        while waiting and waiting[-1][0] <= 2 * weight:
            yield waiting.pop()

        leads = yield from self._leads(features)
        totals = bitset.tally(zip(leads, weights, strict=True))
        budget.spend(10 + 3 * sum(map(int.bit_count, weights)))
        others = table.having_all(required) & ~bitset.of(group)
        telling = self._telling(features, required)
        for found_next, guesses in bitset.by_total(totals, others):
            bound = 2 * weight + price * (weight - found_next)
            if budget.spend(2 + len(totals) // 2):
                yield None
            while waiting and waiting[-1][0] <= bound:
                yield waiting.pop()
            while guesses := guesses & others:
                guess = bitset.lowest(guesses)
                yield bound, guess
                others &= self._not_outdone_by(guess, telling)
            if not others:
                break
        yield from reversed(waiting)

    def _leads(self, features: list[Features]) -> Pausing[list[Bitset]]:
        """For each word, the guesses that part it from every likelier word."""
        leads = []
        apart, everything = self._apart.__getitem__, self.table.playable
        for index, word in enumerate(features):
            leads.append(reduce(and_, map(apart, map(word.__xor__, features[:index])), everything))
            if self.budget.spend(1 + index // 2):
                yield None
        return leads

    def _find_apart(self, difference: Features) -> Bitset:
        """A guess tells two words apart when it has a feature that just one of them has."""
        self.budget.spent += 7
        return self.table.having_any(difference)

    def _telling(self, features: list[Features], required: Features) -> Features:
        """The features that make a difference: to the marks, or in hard mode to what must be kept."""
        return reduce(or_, features) & ~(required if self.hard else reduce(and_, features))

    def _not_outdone_by(self, guess: int, telling: Features) -> Bitset:
        """The guesses that ask something this one does not. The rest split the group no finer.

        In hard mode asking less can be better, since it leaves more guesses legal.
        """
        asked = self.table.features[guess] & telling
        self.budget.spent += 4 + telling.bit_count() // 2
        asking_more = self.table.having_any(telling ^ asked)
        return asking_more | ~self.table.having_all(asked) if self.hard else asking_more

    def _by_counting(self, group: Group, left: int, required: Features) -> Stream[Ranked]:
        """For large groups, where pairs are too many: count each guess's parts, and estimate the best."""
        key = group, left, required
        if key not in self._counted:
            if len(self._counted) >= _SHORTLIST:
                del self._counted[next(reversed(self._counted))]
            self._counted[key] = yield from self._count(group, left, required)
        ranking, own = self._counted[key], set(group)
        telling = self._telling(list(map(self.table.features.__getitem__, group)), required)
        others = self.table.playable
        for bound, guess in ranking:
            if guess in own or others >> guess & 1:
                yield bound, guess
                others &= self._not_outdone_by(guess, telling)
            elif self.budget.spend(1):
                yield None

    def _count(self, group: Group, left: int, required: Features) -> Pausing[list[Ranked]]:
        table, budget = self.table, self.budget
        weights = list(map(table.weights.__getitem__, group))
        sample = _sample(group, weights)
        guesses = bitset.many_members(table.having_all(required))
        unused = yield from self._unused_markings(sample, guesses)

        # At best the parts are led by the likeliest words, and each word outside the sample has its own.
        heaviest = [0, *accumulate(weights)]
        weight, price = heaviest[-1], self.loss if left == 2 else 1
        most = len(group) - len(sample) + MARKINGS
        bound_for = [
            2 * weight + price * (weight - heaviest[min(most - count, len(group))])
            for count in range(MARKINGS)
        ]
        bounds = dict(zip(guesses, map(bound_for.__getitem__, unused), strict=True))
        for guess in self.playable(group):
            bounds[guess] = bounds.get(guess, 2 * weight) - table.weights[guess]
        order = sorted(bounds, key=bounds.__getitem__)
        if budget.spend(len(guesses) // 2):
            yield None

        estimates = {}
        for guess in order[: max(_SHORTLIST, len(group) // 10)]:
            estimates[guess] = self.estimate(group, guess)
            if budget.spend(40 + len(group) // 3):
                yield None
        rest = order[len(estimates) :]
        return [
            *zip(repeat(bounds[order[0]]), sorted(estimates, key=estimates.__getitem__)),
            *zip(map(bounds.__getitem__, rest), rest, strict=True),
        ]

    def _unused_markings(self, words: Iterable[int], guesses: list[int]) -> Pausing[list[int]]:
        """For each guess, how many of the 243 markings no word gives it: those left after deleting."""
        rows = []
        for word in words:
            rows.append(self._rows[word])
            if self.budget.spend(2):
                yield None
        matrix, stride, without = b"".join(rows), len(self.table.words), _EVERY_MARKING.translate
        unused: list[int] = []
        for step in _steps(guesses):
            unused += [len(without(None, matrix[guess::stride])) for guess in step]
            if self.budget.spend(len(step) * (200 + len(rows)) // 250):
                yield None
        return unused

    def _find_row(self, word: int) -> bytes:
        self.budget.spent += 60
        return self.table.marks_against(word)


def _sample(group: Group, weights: list[int]) -> Group:
    """All of a moderate group; of a larger one, the words found at even steps along its weight."""
    if len(group) <= _SAMPLE:
        return group
    running = list(accumulate(weights))
    picks = (bisect_right(running, running[-1] * step // _SAMPLE) for step in range(_SAMPLE))
    return tuple(group[pick] for pick in dict.fromkeys(picks))


def _steps(guesses: list[int]) -> Iterator[list[int]]:
    return (guesses[start : start + _GUESSES_PER_STEP] for start in range(0, len(guesses), _GUESSES_PER_STEP))
