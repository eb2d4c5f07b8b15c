"""Sets of small numbers held in one integer: bit `i` is set when `i` is a member."""

from collections.abc import Iterable
from typing import TypeAlias

Bitset: TypeAlias = int


def everything(size: int) -> Bitset:
    return (1 << size) - 1


def of(indices: Iterable[int]) -> Bitset:
    bits = 0
    for index in indices:
        bits |= 1 << index
    return bits


def lowest(bits: Bitset) -> int:
    """The smallest member. Negating flips every bit above the lowest set one, so `&` keeps only it."""
    return (bits & -bits).bit_length() - 1


def members(bits: Bitset) -> list[int]:
    """The members, smallest first."""
    found = []
    while bits:
        top = bits.bit_length() - 1
        found.append(top)
        bits ^= 1 << top
    found.reverse()
    return found
