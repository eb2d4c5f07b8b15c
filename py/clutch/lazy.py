"""A cache that fills itself."""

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
