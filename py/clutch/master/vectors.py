"""Two ways to hold a number for every guess in one big integer, so that one step works on them all."""

from collections.abc import Iterable, Sequence
from itertools import compress
from struct import unpack

from clutch.bitset import Bitset
from clutch.lazy import Lazy

LANE_LIMIT = 127
"""The most a lane may hold. Its top bit stays free, so comparing never carries into the next lane."""
_SHORTFALLS_KEPT = 200


class Tally:
    """How many of the added sets hold each member. Each of `_digits` is one binary digit of every count."""

    def __init__(self, sets: Iterable[Bitset] = ()) -> None:
        self._digits: list[Bitset] = []
        self.add(sets)

    def add(self, sets: Iterable[Bitset]) -> None:
        """Long addition in every count at once: XOR is the digit and AND the carry."""
        digits = self._digits
        for carry in sets:
            for place, digit in enumerate(digits):
                digits[place] = digit ^ carry
                carry &= digit
                if not carry:
                    break
            else:
                digits.append(carry)

    def above(self, limit: int) -> Bitset:
        """The members counted more than `limit` times. From the lowest digit up, a later digit overrules."""
        if limit >> len(self._digits):
            return 0
        greater = 0
        for place, digit in enumerate(self._digits):
            greater = greater & digit if limit >> place & 1 else greater | digit
        return greater

    def by_count(self, among: Bitset) -> list[Bitset]:
        """The members counted 0, 1, 2… times: each digit, highest first, halves every class."""
        classes = [among]
        for digit in reversed(self._digits):
            classes = [half for whole in classes for ones in [whole & digit] for half in (whole ^ ones, ones)]
        return classes


class Lanes:
    """Vectors of `size` small numbers, a byte each. Adding two integers adds them lane by lane."""

    width = 1
    """The bytes in a lane."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.ones = self.spread(b"\1" * size)
        self._top = 8 * self.width - 1
        self._tops = self.ones << self._top
        self._shortfalls = Lazy[int, int](self._shortfall, _SHORTFALLS_KEPT)

    @staticmethod
    def pack(numbers: bytes) -> int:
        return int.from_bytes(numbers, "little")

    def spread(self, numbers: bytes) -> int:
        """The vector with one of them in each lane."""
        return self.pack(numbers)

    def unpack(self, vector: int) -> Sequence[int]:
        return vector.to_bytes(self.size, "little")

    def at_least(self, vector: int, least: int) -> int:
        """1 in each lane that holds `least` or more: adding what that is short of the top bit reaches it."""
        return (vector + self._shortfalls[least] & self._tops) >> self._top

    def greater(self, left: int, right: int) -> int:
        """1 in each lane where left > right, for there left + limit - right reaches the top bit."""
        return (left + self._tops - self.ones - right & self._tops) >> self._top

    def choose(self, flags: int, if_set: int, otherwise: int) -> int:
        """Lane by lane. Times the limit, a flag of 1 becomes a mask of its lane."""
        return otherwise ^ (if_set ^ otherwise) & (flags << self._top) - flags

    def only(self, lane: int) -> int:
        """1 in that lane and 0 in the rest."""
        return 1 << 8 * self.width * lane

    def flagged(self, flags: int) -> Iterable[int]:
        """The lanes that hold 1 rather than 0."""
        return compress(range(self.size), flags.to_bytes(self.width * self.size, "little")[:: self.width])

    def _shortfall(self, least: int) -> int:
        return self.ones * max(0, (1 << self._top) - least)


class WideLanes(Lanes):
    """Two bytes a lane, for numbers over LANE_LIMIT."""

    width = 2

    def spread(self, numbers: bytes) -> int:
        spaced = bytearray(2 * len(numbers))
        spaced[::2] = numbers
        return int.from_bytes(spaced, "little")

    def unpack(self, vector: int) -> Sequence[int]:
        return unpack(f"<{self.size}H", vector.to_bytes(2 * self.size, "little"))
