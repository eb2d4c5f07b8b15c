"""A word list, indexed for search. Words become their positions in it, and sets of words bitsets.

Matching is symmetric: the secrets that give a guess some reply are also the guesses to which that word,
as the secret, gives it. So adding up one vector for each candidate sizes up every guess at once. No
matrix is stored, since 10,000 words would need 100 MB; rows are made on demand and a few are kept.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

from clutch.bitset import Bitset, everything, holding, members
from clutch.budget import Budget, Pausing
from clutch.letters import Word
from clutch.master.vectors import Lanes, Tally, WideLanes

T = TypeVar("T")

_BYTES_PER_CACHE = 8_000_000
_WORK_PER_BATCH = 600


class MatchTable:
    def __init__(self, words: Sequence[Word]) -> None:
        self.words = words
        self.size, self.length = len(words), len(words[0])
        self.everyone = everything(self.size)
        self.lanes, self.wide_lanes = Lanes(self.size), WideLanes(self.size)
        letters = "".join(words).encode()
        self.slots = [letters[slot :: self.length] for slot in range(self.length)]
        cells = self.size * self.length
        self.bit_work = 1 + cells // 2_500
        """The work of handling one word's bitsets. It ignores the caches, so that a search repeats."""
        self.lane_work = 1 + cells // 600
        """The same for its lanes."""
        self._holders = _cached(self._make_holders, self.size // 8)
        self._holder_lanes = _cached(self._make_holder_lanes, self.size)
        self.groups = _cached(self._make_groups, cells // 8)
        self.replies = _cached(self._make_replies, self.size)
        self._reply_bits = _cached(self._make_reply_bits, cells // 8)
        self._reply_lanes = _cached(self._make_reply_lanes, cells)

    def words_in(self, chosen: Bitset) -> list[Word]:
        return [word for word, bit in zip(self.words, reversed(f"{chosen:b}"), strict=False) if bit == "1"]

    def giving(self, guess: Word, reply: int) -> Bitset:
        """The secrets that give this reply. The guess need not be in the list."""
        groups = self._agreement(guess).by_count(self.everyone)
        return groups[reply] if reply < len(groups) else 0

    def split(self, guess: int, candidates: Bitset) -> list[Bitset]:
        """What may be left after a guess that does not win, lowest reply first."""
        return [part for group in self.groups(guess) if (part := group & candidates)]

    def separators(self, candidates: Bitset) -> Bitset:
        """The guesses to which every candidate replies differently."""
        seen = twice = 0
        for bits in map(self._reply_bits, members(candidates)):
            twice |= seen & bits
            seen |= bits
        return self.everyone ^ self._for_any_reply(twice)

    def by_largest_group(self, candidates: Bitset, budget: Budget) -> Pausing[Iterator[tuple[int, Bitset]]]:
        """The guesses that tell some candidates apart, in tiers by the largest group left, best first."""
        tally, indices = Tally(), members(candidates)
        for batch in batches(indices, self.bit_work):
            tally.add(map(self._reply_bits, batch))
            if budget.spend((len(batch) + 8) * self.bit_work):
                yield None
        return self._tiers(tally, len(indices))

    def group_sizes(self, indices: Sequence[int], budget: Budget) -> Pausing[list[bytes]]:
        """For each reply short of a win, how many of up to LANE_LIMIT candidates give it to each guess."""
        total = 0
        for batch in batches(indices, self.lane_work):
            total += sum(map(self._reply_lanes, batch))
            if budget.spend((len(batch) // 2 + 4) * self.lane_work):
                yield None
        starts = range(0, (total.bit_length() + 7) // 8, self.size)
        sizes = total.to_bytes(len(starts) * self.size, "little")
        return [sizes[start : start + self.size] for start in starts]

    def _tiers(self, tally: Tally, count: int) -> Iterator[tuple[int, Bitset]]:
        def within(limit: int) -> Bitset:
            return self.everyone ^ self._for_any_reply(tally.above(limit))

        least, most = (count - 1) // self.length, count - 1
        while least < most:
            middle = (least + most) // 2
            least, most = (least, middle) if within(middle) else (middle + 1, most)
        earlier = 0
        for largest in range(least, count):
            if tier := within(largest) ^ earlier:
                earlier |= tier
                yield largest, tier

    def _for_any_reply(self, bits: int) -> Bitset:
        """Folds a set of (reply, guess) pairs, laid out as `_make_reply_bits` does, into its guesses."""
        guesses = 0
        while bits:
            guesses |= bits & self.everyone
            bits >>= self.size
        return guesses

    def _agreement(self, word: Word) -> Tally:
        return Tally(map(self._holders, range(self.length), word.encode()))

    def _make_holders(self, slot: int, letter: int) -> Bitset:
        return holding(self.slots[slot], letter)

    def _make_holder_lanes(self, slot: int, letter: int) -> int:
        return Lanes.pack(self.slots[slot].translate(_marking(letter)))

    def _make_groups(self, guess: int) -> tuple[Bitset, ...]:
        """The other words by their reply, up to the highest reply that any gives."""
        groups = self._agreement(self.words[guess]).by_count(self.everyone ^ 1 << guess)
        while groups and not groups[-1]:
            groups.pop()
        return tuple(groups)

    def _make_replies(self, word: int) -> int:
        """Its matches with every word, in lanes."""
        return sum(map(self._holder_lanes, range(self.length), self.words[word].encode()))

    def _make_reply_bits(self, secret: int) -> int:
        """Bit `reply * size + guess` is set when the secret gives that guess that reply."""
        return sum(group << reply * self.size for reply, group in enumerate(self.groups(secret)))

    def _make_reply_lanes(self, secret: int) -> int:
        """The same with a byte for each bit."""
        replies = bytes(self.lanes.unpack(self.replies(secret)))
        given = range(len(self.groups(secret)))
        return Lanes.pack(b"".join(replies.translate(_marking(reply)) for reply in given))


def batches(indices: Sequence[int], work_each: int) -> list[Sequence[int]]:
    """Runs short enough to handle between two pauses."""
    step = 1 + _WORK_PER_BATCH // work_each
    return [indices[start : start + step] for start in range(0, len(indices), step)]


def _marking(value: int) -> bytes:
    """A table for `bytes.translate` that picks out one value."""
    return bytes(value) + b"\1" + bytes(255 - value)


def _cached(make: Callable[..., T], bytes_each: int) -> Callable[..., T]:
    return lru_cache(maxsize=_BYTES_PER_CACHE // (bytes_each + 1))(make)
