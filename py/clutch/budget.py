"""How long a search may run, and how it pauses for its caller.

A long computation is a `Stream`: a generator that yields improving results, and `None` whenever it
has worked for a moment without news. The page's worker reads its messages at each yield.
"""

import math
import time
from collections.abc import Callable, Generator, Iterator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Stream: TypeAlias = Iterator[T | None]
Pausing: TypeAlias = Generator[None, None, T]
"""A step inside a stream, called with `yield from`: it only pauses, then returns its value."""

_WORK_BETWEEN_PAUSES = 2_000


class OutOfBudgetError(Exception):
    """Unwinds a search whose budget is spent. The search catches it and reports what it has."""


class Budget:
    """A limit on work, on time, or both. A unit of work is about a microsecond of CPython.

    A search limited by work alone repeats exactly on any machine.
    """

    def __init__(
        self, work: float = math.inf, seconds: float = math.inf, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.work = work
        self.spent = 0
        self._clock = clock
        self._deadline = clock() + seconds
        self._next_pause = _WORK_BETWEEN_PAUSES
        self._granted = 0

    def by_time_alone(self, granted: int) -> "Budget":
        """A fresh budget with only this one's deadline, which it ignores for its first `granted` work."""
        budget = Budget(clock=self._clock)
        budget._deadline, budget._granted = self._deadline, granted
        return budget

    @property
    def is_out_of_time(self) -> bool:
        return self._clock() > self._deadline

    def spend(self, work: int) -> bool:
        """Count work, and say whether a pause is due: `if budget.spend(n): yield None`."""
        self.spent += work
        if self.spent < self._next_pause:
            return False
        if self.spent > self.work or (self.spent > self._granted and self.is_out_of_time):
            raise OutOfBudgetError
        self._next_pause = self.spent + _WORK_BETWEEN_PAUSES
        return True


def final(stream: Stream[T]) -> T:
    """Run a stream to its end and return its last result."""
    return finished(last_of(stream))


def last_of(stream: Stream[T]) -> Pausing[T]:
    """A stream as a step inside another: its results become pauses, and the last is returned."""
    last = None
    for result in stream:
        if result is not None:
            last = result
        yield None
    if last is None:
        raise LookupError("the stream ended without a result")
    return last


def finished(step: Generator[object, None, T]) -> T:
    """Run a step without pausing and return its value."""
    try:
        while True:
            next(step)
    except StopIteration as stop:
        value: T = stop.value
        return value
