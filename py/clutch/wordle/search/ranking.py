"""The guesses worth trying on a group of candidates, most promising first, each with a lower bound.

After a guess, at best the likeliest word of each part is found next and the others a turn later. Call
the weight of those others `missed`. A guess then costs at least twice the group's weight, plus `missed`,
less its own weight if it is a candidate. With two guesses left the missed words are lost instead.
"""

from collections.abc import Iterator
from functools import partial, reduce
from heapq import heappop, heappush
from operator import and_, or_

from clutch import bitset
from clutch.bitset import Bitset
from clutch.budget import Budget, Pausing, Stream
from clutch.lazy import Lazy
from clutch.wordle.search.counting import Counts, Ranked, count_parts
from clutch.wordle.search.features import Features
from clutch.wordle.search.table import Group, Table

_MOST_BY_PAIRS, _MOST_BY_PAIRS_IN_A_PROOF = 70, 140
_SAMPLE, _SAMPLE_IN_A_PROOF = 160, 500
_MOST_TALLIED_EXACTLY = 8
_TALLIED_BITS = 5
_PAIRS_KEPT = 25_000
_BYTES_OF_COUNTS = 10_000_000


class Ranker:
    """Ranks guesses for one search. Its caches start empty, so a search always counts the same work."""

    def __init__(self, table: Table, budget: Budget, loss: int, *, hard: bool) -> None:
        self.table, self.budget, self.hard, self._loss = table, budget, hard, loss
        self._apart: Lazy[int, Lazy[Features, Bitset]] = Lazy(
            lambda word: Lazy(partial(table.telling_apart, table.features[word]))
        )
        self._pairs = 0
        self._counts: dict[tuple[Group, int, Features, int], Counts] = {}
        self._room_for_counts = _BYTES_OF_COUNTS
        """The first are kept, as they are of the largest groups, which every pass comes back to."""
        self.barred: dict[int, Bitset] = {}
        """By the guesses left, the words that may not be played at that turn."""

    def choices(self, group: Group, left: int) -> Group:
        """The candidates that may be played."""
        playable, barred = self.table.playable_among(group), self.barred.get(left)
        return tuple(word for word in playable if not barred >> word & 1) if barred else playable

    def _price_of_missing(self, left: int) -> int:
        """What a word costs, per unit of weight, if the next two guesses miss it."""
        return self._loss if left == 2 else 1

    def _legal(self, required: Features, left: int) -> Bitset:
        legal, barred = self.table.having_all(required), self.barred.get(left)
        return legal & ~barred if barred else legal

    def ranked(self, group: Group, left: int, required: Features, *, proving: bool) -> Stream[Ranked]:
        """Every guess that could be best: those left out do no better than one that came before."""
        if len(group) <= (_MOST_BY_PAIRS_IN_A_PROOF if proving else _MOST_BY_PAIRS):
            return self._by_pairs(group, left, required)
        return self._by_counting(group, left, required, _SAMPLE_IN_A_PROOF if proving else _SAMPLE)

    def _by_pairs(self, group: Group, left: int, required: Features) -> Stream[Ranked]:
        """Candidates are bounded one by one. The other guesses are looked at only if they could do better."""
        table, budget = self.table, self.budget
        features = list(map(table.features.__getitem__, group))
        weights = list(map(table.weights.__getitem__, group))
        weight, price = sum(weights), self._price_of_missing(left)
        waiting: list[Ranked] = []
        for guess in self.choices(group, left):
            perfect = 2 * weight - table.weights[guess]
            # The likeliest word of a part is written last, so its weight is the one that stays.
            shared = map(table.features[guess].__and__, reversed(features))
            found_next = sum(dict(zip(shared, reversed(weights), strict=True)).values())
            heappush(waiting, (perfect + price * (weight - found_next), guess))
            if budget.spend(3 + len(group) // 6):
                yield None
            yield from _up_to(perfect, waiting)
        yield from _up_to(2 * weight, waiting)

        if len(group) > _MOST_TALLIED_EXACTLY and left > 2:
            # Each set bit of a weight is an addition. Rounding down understates `missed`, so bounds hold.
            weights = list(map(_rounded_down, weights))
        tallied = sum(weights)
        totals = bitset.tally(zip((yield from self._leads(group, features)), weights, strict=True))
        if budget.spend(20 + 2 * len(totals) + 4 * sum(map(int.bit_count, weights))):
            yield None
        others = self._legal(required, left) & ~bitset.of(group)
        telling = self._telling(features, required)
        for found_next, guesses in bitset.by_total(totals, others):
            bound = 2 * weight + price * (tallied - found_next)
            if budget.spend(2 + len(totals) // 2):
                yield None
            yield from _up_to(bound, waiting)
            while guesses := guesses & others:
                guess = bitset.lowest(guesses)
                yield bound, guess
                others &= self._not_outdone_by(guess, telling)
            if not others:
                break
        yield from sorted(waiting)

    def _leads(self, group: Group, features: list[Features]) -> Pausing[list[Bitset]]:
        """For each word, the guesses that part it from every likelier word."""
        leads, room = [], self.table.room_for(_PAIRS_KEPT)
        for index, word in enumerate(group):
            if self._pairs > room:
                self._apart.clear()
                self._pairs = 0
            apart = self._apart[word]
            known = len(apart)
            leads.append(reduce(and_, map(apart.__getitem__, features[:index]), self.table.playable))
            self._pairs += len(apart) - known
            if self.budget.spend(1 + index // 2 + 4 * (len(apart) - known)):
                yield None
        return leads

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

    def _by_counting(self, group: Group, left: int, required: Features, sample_size: int) -> Stream[Ranked]:
        table, key = self.table, (group, left, required, min(sample_size, len(group)))
        counts = self._counts.get(key)
        if counts is None:
            legal, choices = self._legal(required, left), self.choices(group, left)
            price = self._price_of_missing(left)
            counts = yield from count_parts(table, group, price, legal, choices, sample_size, self.budget)
            if counts.size <= self._room_for_counts:
                self._counts[key] = counts
                self._room_for_counts -= counts.size
        telling = self._telling(list(map(table.features.__getitem__, group)), required)
        own, others = set(group), table.playable
        for bound, guess in counts.ranked():
            if guess in own or others >> guess & 1:
                yield bound, guess
                others &= self._not_outdone_by(guess, telling)
            elif self.budget.spend(2):
                yield None


def _rounded_down(weight: int) -> int:
    dropped = max(weight.bit_length() - _TALLIED_BITS, 0)
    return weight >> dropped << dropped


def _up_to(bound: int, heap: list[Ranked]) -> Iterator[Ranked]:
    while heap and heap[0][0] <= bound:
        yield heappop(heap)
