"""A Master who fixes his reply to each guess in advance: the commonest among the candidates.

Every plan must beat him too, and he is far simpler than the real one. With replies fixed, each guess removes
a fixed set of words, and the order of the guesses is irrelevant.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from clutch.bitset import Bitset, members
from clutch.budget import Budget, Pausing
from clutch.lazy import Lazy
from clutch.master.search.splits import Splits
from clutch.master.table import MatchTable, batches
from clutch.master.vectors import LANE_LIMIT, Lanes

Guesses: TypeAlias = tuple[int, ...]

SETS_KEPT = 2_000


class FixedMaster(NamedTuple):
    table: MatchTable
    candidates: Bitset
    lanes: Lanes
    """Wide enough for all that any guess removes."""
    removers: Mapping[int, int]
    """For each candidate, 1 in the lane of every guess that removes it."""
    kept: Mapping[int, Bitset]
    """For each guess, the candidates that it does not remove."""

    def gains(self, words: Bitset) -> int:
        """How many of the words each guess removes, in lanes."""
        total, removers = 0, self.removers
        while words:
            top = words.bit_length() - 1
            total += removers[top]
            words ^= 1 << top
        return total

    def left_by(self, guesses: Iterable[int]) -> Bitset:
        words = self.candidates
        for guess in guesses:
            words &= self.kept[guess]
        return words

    def twins(self) -> dict[int, list[int]]:
        """The guesses that remove the same words, by the first of them."""
        row = self.lanes.size * self.lanes.width
        matrix = b"".join(flags.to_bytes(row, "little") for flags in self.removers.values())
        alike: dict[bytes, list[int]] = {}
        for guess, start in enumerate(range(0, row, self.lanes.width)):
            alike.setdefault(matrix[start::row], []).append(guess)
        return {guesses[0]: guesses for guesses in alike.values()}


def fixed_master(table: MatchTable, splits: Splits, budget: Budget) -> Pausing[FixedMaster]:
    candidates, lanes, sizes = splits
    indices, narrow = members(candidates), table.lanes
    commonest = largest = 0
    for reply, size in enumerate(sizes):
        commoner = lanes.greater(size, largest)
        largest = lanes.choose(commoner, size, largest)
        commonest = lanes.choose(commoner, reply * lanes.ones, commonest)
    replies = bytes(lanes.unpack(commonest))
    if lanes is not narrow and len(indices) - min(lanes.unpack(largest)) <= LANE_LIMIT:
        lanes = narrow
    fixed, removers = narrow.pack(replies), {}
    budget.spent += 35 * table.lane_work
    for batch in batches(indices, table.lane_work):
        for index in batch:
            flags = narrow.at_least(table.replies(index) ^ fixed, 1)
            removers[index] = flags if lanes is narrow else lanes.spread(bytes(narrow.unpack(flags)))
        if budget.spend(len(batch) * table.lane_work):
            yield None
    kept = Lazy[int, Bitset](lambda guess: table.groups(guess)[replies[guess]] & candidates, SETS_KEPT)
    return FixedMaster(table, candidates, lanes, removers, kept)
