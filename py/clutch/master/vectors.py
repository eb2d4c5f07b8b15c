"""Two ways to hold a number for every guess in one big integer, so that one step works on them all."""

from collections.abc import Iterable
from itertools import compress

from clutch.bitset import Bitset

LANE_LIMIT = 127
"""The most a lane may hold. Its top bit stays free, so comparing never carries into the next lane."""


class Tally:
    """How many of the added sets hold each member. Plane `p` holds bit `p` of every count."""

    def __init__(self, sets: Iterable[Bitset] = ()) -> None:
        self._planes: list[Bitset] = []
        self.add(sets)

    def add(self, sets: Iterable[Bitset]) -> None:
        """Long addition in every count at once: XOR is the digit and AND the carry."""
        planes = self._planes
        for carry in sets:
            for place, plane in enumerate(planes):
                planes[place] = plane ^ carry
                carry &= plane
                if not carry:
                    break
            else:
                planes.append(carry)

    def above(self, limit: int) -> Bitset:
        """The members counted more than `limit` times. From the lowest digit up, a later digit overrules."""
        if limit >> len(self._planes):
            return 0
        greater = 0
        for place, plane in enumerate(self._planes):
            greater = greater & plane if limit >> place & 1 else greater | plane
        return greater

    def by_count(self, among: Bitset) -> list[Bitset]:
        """The members counted 0, 1, 2… times: each digit, highest first, halves every class."""
        classes = [among]
        for plane in reversed(self._planes):
            classes = [half for whole in classes for ones in [whole & plane] for half in (whole ^ ones, ones)]
        return classes


class Lanes:
    """Vectors of `size` small numbers, a byte each. Adding two integers adds them lane by lane."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.ones = self.pack(b"\1" * size)
        self._tops = self.ones << 7
        self._shortfalls = [self.ones * (128 - least) for least in range(129)]

    @staticmethod
    def pack(numbers: bytes) -> int:
        return int.from_bytes(numbers, "little")

    def unpack(self, vector: int) -> bytes:
        return vector.to_bytes(self.size, "little")

    def at_least(self, vector: int, least: int) -> int:
        """1 in each lane that holds `least` (0 to 128) or more: adding 128 - least reaches the top bit."""
        return (vector + self._shortfalls[least] & self._tops) >> 7

    def greater(self, left: int, right: int) -> int:
        """1 in each lane where left > right, for there left + 127 - right reaches the top bit."""
        return (left + self._tops - self.ones - right & self._tops) >> 7

    @staticmethod
    def choose(flags: int, if_set: int, otherwise: int) -> int:
        """Lane by lane. Times 255, a flag of 1 becomes a mask of its whole lane."""
        return otherwise ^ (if_set ^ otherwise) & flags * 255

    @staticmethod
    def only(lane: int) -> int:
        """1 in that lane and 0 in the rest."""
        return 1 << 8 * lane

    def flagged(self, flags: int) -> Iterable[int]:
        """The lanes that are not 0."""
        return compress(range(self.size), self.unpack(flags))
