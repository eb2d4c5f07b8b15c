"""The cover bound, which turns a search over sequences of guesses into one over sets of them.

Suppose the Master fixes a reply to each guess in advance: the commonest among the candidates. A plan
that wins in k must beat that Master too, so its first k - 2 guesses cut the candidates to what two
guesses can finish. With replies fixed, each guess removes a fixed set of words and order is irrelevant.
"""

from collections.abc import Iterable, Sequence
from operator import getitem

from clutch import bitset
from clutch.bitset import Bitset
from clutch.budget import Budget, Stream
from clutch.master.table import Table

_KEPT_AS_DIGITS = bytes.maketrans(b"\0\1", b"10")


class Cover:
    """Inside, a set of words has a bit for each candidate, not for each word of the list."""

    def __init__(self, table: Table, indices: Sequence[int], sizes: Sequence[bytes], budget: Budget) -> None:
        self._table, self._indices, self._budget = table, indices, budget
        lanes = table.lanes
        commonest = largest = 0
        outcomes = sum(map(lanes.only, indices))
        for reply, size in enumerate(map(lanes.pack, sizes)):
            commoner = lanes.greater(size, largest)
            largest = lanes.choose(commoner, size, largest)
            commonest = lanes.choose(commoner, reply * lanes.ones, commonest)
            outcomes += lanes.at_least(size, 1)
        self._ending = max(lanes.unpack(outcomes))
        """The most candidates that two guesses could finish: one for each outcome of the first."""
        removers = [lanes.at_least(table.replies(index) ^ commonest, 1) for index in indices]
        self._sums = [_Sums(removers[start : start + 8]) for start in range(0, len(indices), 8)]
        self._kept = _Kept(b"".join(map(lanes.unpack, reversed(removers))), table.size)

    def combinations(self, most: int) -> Stream[tuple[int, ...]]:
        """Sets of up to `most` guesses that leave an ending. Any set that does so contains one of these."""
        words = bitset.everything(len(self._indices))
        gains = sum(map(getitem, self._sums, words.to_bytes(len(self._sums), "little")))
        return self._extend((), words, gains, self._table.lanes.ones, most)

    def left_by(self, guesses: Iterable[int]) -> Bitset:
        words = bitset.everything(len(self._indices))
        for guess in guesses:
            words &= self._kept[guess]
        return self._in_list(words)

    def _extend(
        self, chosen: tuple[int, ...], words: Bitset, gains: int, open_guesses: int, more: int
    ) -> Stream[tuple[int, ...]]:
        """`gains` has how many of `words` each guess removes, and `open_guesses` flags those not yet tried.

        Gains only shrink, so some guess still to be chosen removes its even share of the surplus now.
        """
        lanes, ending, sums, kept = self._table.lanes, self._ending, self._sums, self._kept
        surplus = words.bit_count() - ending
        if surplus <= 0 and self._can_finish(words):
            yield chosen
            return
        worthwhile = lanes.at_least(gains, _share(surplus, more)) & open_guesses
        options = sorted(lanes.flagged(worthwhile), key=lanes.unpack(gains).__getitem__, reverse=True)
        if self._budget.spend((6 + 3 * len(options)) * self._table.lane_work):
            yield None
        more -= 1
        for guess in options:
            open_guesses ^= lanes.only(guess)
            rest = words & kept[guess]
            if not more:
                if self._can_finish(rest):
                    yield (*chosen, guess)
                continue
            gains = sum(map(getitem, sums, rest.to_bytes(len(sums), "little")))
            surplus = rest.bit_count() - ending
            if surplus <= 0 or lanes.at_least(gains, -(-surplus // more)) & open_guesses:
                yield from self._extend((*chosen, guess), rest, gains, open_guesses, more)

    def _can_finish(self, words: Bitset) -> bool:
        return words.bit_count() <= 2 or bool(self._table.separators(self._in_list(words)))

    def _in_list(self, words: Bitset) -> Bitset:
        return bitset.of(map(self._indices.__getitem__, bitset.members(words)))


def _share(surplus: int, guesses: int) -> int:
    return max(1, -(-surplus // guesses))


class _Sums(dict[int, int]):
    """The sum of each subset of eight vectors, worked out when first wanted."""

    def __init__(self, vectors: Sequence[int]) -> None:
        self._vectors = vectors
        self[0] = 0

    def __missing__(self, subset: Bitset) -> int:
        last = subset.bit_length() - 1
        self[subset] = total = self[subset ^ 1 << last] + self._vectors[last]
        return total


class _Kept(dict[int, Bitset]):
    """The candidates each guess keeps: a column of the matrix of who removes whom, read as binary."""

    def __init__(self, matrix: bytes, width: int) -> None:
        self._matrix, self._width = matrix, width

    def __missing__(self, guess: int) -> Bitset:
        self[guess] = kept = int(self._matrix[guess :: self._width].translate(_KEPT_AS_DIGITS), 2)
        return kept
