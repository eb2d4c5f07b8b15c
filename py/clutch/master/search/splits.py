"""How every guess splits the candidates, and so how many of them a few guesses could find.

A plan finds at most its first guess and, in each of that guess's groups, what one guess fewer could find.
Few words share three letters with a guess, so this grows far more slowly than counting replies suggests.
"""

from itertools import zip_longest
from typing import NamedTuple

from clutch.bitset import Bitset, flags_of, members
from clutch.budget import Budget, Pausing
from clutch.master.table import MatchTable
from clutch.master.vectors import LANE_LIMIT, Lanes


class Splits(NamedTuple):
    candidates: Bitset
    lanes: Lanes
    sizes: list[int]
    """For each reply short of a win, how many candidates give it to each guess, in lanes."""

    def most_found(self, per_group: int) -> int:
        """The most candidates that a plan could find, if it finds so many at most in each first group."""
        lanes, limit = self.lanes, per_group * self.lanes.ones
        in_groups = sum(lanes.choose(lanes.greater(size, limit), limit, size) for size in self.sizes)
        return max(lanes.unpack(lanes.spread(flags_of(self.candidates)) + in_groups))

    def capacities(self) -> list[int]:
        """The most candidates that 0, 1, 2… guesses could find, as long as that is not all of them."""
        capacities = [0]
        while (most := self.most_found(capacities[-1])) < self.candidates.bit_count():
            capacities.append(most)
        return capacities


def splits_of(table: MatchTable, candidates: Bitset, budget: Budget) -> Pausing[Splits]:
    indices, sizes = members(candidates), list[int]()
    lanes = table.lanes if len(indices) <= LANE_LIMIT else table.wide_lanes
    for start in range(0, len(indices), LANE_LIMIT):
        more = yield from table.group_sizes(indices[start : start + LANE_LIMIT], budget)
        sizes = list(map(sum, zip_longest(sizes, map(lanes.spread, more), fillvalue=0)))
    return Splits(candidates, lanes, sizes)
