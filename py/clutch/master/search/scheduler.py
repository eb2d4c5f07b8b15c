"""Attempts take turns, so one that is slow to refute cannot hide one that is quick to win.

An attempt that waits keeps its whole stack, and the attempts that wait in that. So their memory is counted.
"""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeAlias

from clutch.budget import Budget, Pausing, Stream
from clutch.master.plan import Plan

_WORK_PER_TURN = 30_000
_BYTES_OF_MEMORY = 54_000_000

Attempt: TypeAlias = Pausing[Plan | None]
"""Ends in a plan, or in None, which proves that there is none."""


class Outcome(NamedTuple):
    value: Plan | None


class Scheduler:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self.bytes_held = 0
        """Set aside for the attempts under way."""

    def has_room_for(self, size: int) -> bool:
        return size <= min(_BYTES_OF_MEMORY // 3, _BYTES_OF_MEMORY - self.bytes_held)

    @contextmanager
    def holding(self, size: int) -> Iterator[None]:
        self.bytes_held += size
        try:
            yield
        finally:
            self.bytes_held -= size

    def briefly(self, attempt: Attempt, work: float) -> Pausing[Outcome | None]:
        """None if the attempt needs more work than this. It can then be resumed."""
        limit = self._budget.spent + work
        try:
            while self._budget.spent <= limit:
                yield next(attempt)
        except StopIteration as stop:
            return Outcome(stop.value)
        return None

    def first_to_win(self, attempts: Stream[Attempt], size_each: int) -> Attempt:
        """Half the work goes to the oldest undecided attempt, which is the most promising.

        One that waits may grow to `size_each`. While half the memory is taken, no other starts beside it.
        """
        undecided: deque[Attempt] = deque()
        for attempt in attempts:
            if attempt is None:
                yield None
                continue
            outcome = yield from self.briefly(attempt, _WORK_PER_TURN)
            if outcome is None:
                undecided.append(waiting := self._waiting(attempt, size_each))
                next(waiting)
                if outcome := (yield from self.briefly(undecided[0], _WORK_PER_TURN)):
                    undecided.popleft()
            if outcome and outcome.value:
                return outcome.value
            if undecided and (plan := (yield from self._rounds(undecided, _BYTES_OF_MEMORY // 2))):
                return plan
        return (yield from self._rounds(undecided, 0))

    def _waiting(self, attempt: Attempt, size: int) -> Attempt:
        """Holds its memory from its first pause until it ends or is dropped."""
        with self.holding(size):
            yield None
            return (yield from attempt)

    def _rounds(self, undecided: deque[Attempt], enough: int) -> Pausing[Plan | None]:
        """Until one wins, all are refuted, or fewer than `enough` bytes are held."""
        while undecided and self.bytes_held >= enough:
            for attempt in [each for other in undecided for each in (undecided[0], other)]:
                if attempt in undecided and (outcome := (yield from self.briefly(attempt, _WORK_PER_TURN))):
                    if outcome.value:
                        return outcome.value
                    undecided.remove(attempt)
        return None
