"""Puts every guess in a rough order at once, by how well it splits all the boards."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from operator import and_, or_

from clutch import bitset
from clutch.bitset import Bitset
from clutch.budget import Budget, Pausing
from clutch.wordle.search.boards.forecast import chances_in, sample_of
from clutch.wordle.search.table import Group, Table

_POINTS = 200
"""For leading a part, times the word's chance. Being alone in it earns as much again."""
_POINTS_FOR_A_HIT = 1_200
_PAIRS = 9_000
_LARGEST_SAMPLE = 70
_TALLIES_KEPT = 800
_WORDS_BETWEEN_PAUSES = 10
_MOST_TELLING_COMPARED = 60


def ranked(table: Table, groups: Sequence[Group], among: Bitset, budget: Budget) -> Pausing[Iterator[int]]:
    """A non-candidate is left out if an earlier guess has its telling features: it splits no finer."""
    distinct = list(dict.fromkeys(groups))
    size = min(int((2 * _PAIRS * 5 / max(table.length, 5) / len(distinct)) ** 0.5), _LARGEST_SAMPLE)
    points: list[tuple[Bitset, int]] = []
    known = _tallies_of(table)
    for group in distinct:
        sample, thinning = sample_of(table, group, size)
        slices = known.get((group, len(sample))) or (
            yield from _tallied(table, group, sample, is_whole=thinning < 2)
        )
        if len(known) >= table.room_for(_TALLIES_KEPT):
            known.clear()
        known[group, len(sample)] = slices
        points += [(bits, 1 << place) for place, bits in enumerate(slices)] * groups.count(group)
        # Counted whatever the cache holds, so that a search repeats exactly.
        if budget.spend(30 + len(sample) * (10 + len(sample) * (table.length - 2) // 2)):
            yield None
    return _undominated(table, distinct, bitset.tally(points), among, budget)


@lru_cache(maxsize=1)
def _tallies_of(_: Table) -> dict[tuple[Group, int], list[Bitset]]:
    return {}


def _tallied(table: Table, group: Group, sample: Group, *, is_whole: bool) -> Pausing[list[Bitset]]:
    """Every guess's points for one board."""
    features = list(map(table.features.__getitem__, sample))
    leads: list[Bitset] = []
    alone: list[Bitset] = []
    for index, word in enumerate(features):
        apart = [table.telling_apart(word, earlier) for earlier in features[:index]]
        leads.append(reduce(and_, apart, table.playable))
        alone = [*map(and_, alone, apart), leads[-1]]
        if index % _WORDS_BETWEEN_PAUSES == _WORDS_BETWEEN_PAUSES - 1:
            yield None
    amounts = [round(_POINTS * chance) for chance in chances_in(table, sample).values()]
    hits: defaultdict[int, Bitset] = defaultdict(int)
    for word, chance in chances_in(table, group).items():
        if amount := round(_POINTS_FOR_A_HIT * chance):
            hits[amount] |= 1 << word
    points = [*zip(leads, amounts, strict=True), *((words, amount) for amount, words in hits.items())]
    return bitset.tally(points + [*zip(alone, amounts, strict=True)] * is_whole)


def _undominated(
    table: Table, groups: Sequence[Group], totals: list[Bitset], among: Bitset, budget: Budget
) -> Iterator[int]:
    telling = candidates = 0
    for group in groups:
        features = list(map(table.features.__getitem__, group))
        telling |= reduce(or_, features) & ~reduce(and_, features)
        candidates |= bitset.of(group)
    among &= candidates | table.having_any(telling)
    for _, guesses in bitset.by_total(totals, among):
        budget.spent += len(totals)
        while guesses := guesses & among:
            guess = bitset.lowest(guesses)
            yield guess
            among ^= 1 << guess
            # Where many features tell, guesses seldom repeat each other, and finding those that do is slow.
            if telling.bit_count() < _MOST_TELLING_COMPARED:
                among &= candidates | table.having_any(telling & ~table.features[guess])
                budget.spent += 4 + telling.bit_count() // 2
        if not among:
            return
