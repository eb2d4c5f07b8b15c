"""Caches that start afresh when full. That needs no bookkeeping on a hit, and repeats exactly."""

import math
from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Lazy(dict[K, V]):
    """A dictionary that works out a missing value, and starts afresh when it holds `most`."""

    def __init__(self, compute: Callable[[K], V], most: float = math.inf) -> None:
        self._compute = compute
        self._most = most

    def __missing__(self, key: K) -> V:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self._compute(key)
        return value


class Bounded(dict[K, V]):
    """A dictionary for entries of very different sizes, which starts afresh when they pass `most_bytes`."""

    def __init__(self, most_bytes: float) -> None:
        self._most_bytes, self._bytes_held = most_bytes, 0

    def keep(self, key: K, value: V, size: int) -> V:
        self._bytes_held += size
        if self._bytes_held > self._most_bytes:
            self.clear()
            self._bytes_held = size
        self[key] = value
        return value


class LazyBounded(Bounded[K, V]):
    """One that works out a missing value."""

    def __init__(self, compute: Callable[[K], V], size_of: Callable[[K, V], int], most_bytes: float) -> None:
        super().__init__(most_bytes)
        self._compute, self._size_of = compute, size_of

    def __missing__(self, key: K) -> V:
        value = self._compute(key)
        return self.keep(key, value, self._size_of(key, value))
