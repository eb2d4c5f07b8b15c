"""The work that a screen waits for. A view asks for it while drawing, and is drawn again as it improves."""

import math
import time
from collections.abc import Callable, Generator, Hashable, Iterator
from typing import Any, Generic, TypeVar, TypeVarTuple

from clutch.budget import Pausing, Stream
from clutch.errors import ContradictionError, InputError
from clutch.page.actions import sentence_of
from clutch.page.parts import MISSING, missing_file

T = TypeVar("T")
Inputs = TypeVarTuple("Inputs")

_FINISHED_KEPT = 24


class Search(Generic[T]):
    def __init__(self, steps: Iterator[T | None]) -> None:
        self.value: T | None = None
        """The latest result."""
        self.done = False
        self.problem: str | None = None
        """What is wrong with the input, as a sentence."""
        self.needs: str | None = None
        """A file that must be downloaded before it can start again."""
        self._steps = steps

    @property
    def is_running(self) -> bool:
        return not (self.done or self.needs)

    def advance(self) -> bool:
        """Works for a moment, and says whether there is news."""
        try:
            value = next(self._steps)
        except StopIteration as end:
            value, self.done = end.value, True
        except (InputError, ContradictionError) as error:
            value, self.problem, self.done = None, sentence_of(error), True
        except MISSING as error:
            value, self.needs = None, missing_file(error)
        if value is not None:
            self.value = value
        return value is not None or not self.is_running


class Searches:
    """Keeps each search from one drawing to the next, for as long as a view still asks for it."""

    def __init__(self) -> None:
        self._held: dict[Hashable, Search[Any]] = {}
        self._asked: dict[Hashable, Search[Any]] = {}
        self._deadline = math.inf

    def begin_drawing(self, patience: float) -> None:
        """For that many seconds, a search is run as it is asked for. Most are done by then."""
        self._asked, self._deadline = {}, time.monotonic() + patience

    def ask(self, work: Callable[[*Inputs], Stream[T] | Pausing[T]], *inputs: *Inputs) -> Search[T]:
        """`work` is a generator function, whose result depends on its hashable inputs alone."""
        search: Search[T] = self.ask_later(work, *inputs)
        while search.is_running and time.monotonic() < self._deadline:
            search.advance()
        return search

    def ask_later(self, work: Callable[[*Inputs], Stream[T] | Pausing[T]], *inputs: *Inputs) -> Search[T]:
        """For work that should not hold up this drawing."""
        key = (work, inputs)
        search = self._held.pop(key, None) or Search(_lazily(work, inputs))
        self._held[key] = self._asked[key] = search
        return search

    @property
    def asked(self) -> list[Search[Any]]:
        """So far in this drawing."""
        return list(self._asked.values())

    def end_drawing(self) -> list[Search[Any]]:
        """Returns those that were asked for. Unfinished work on any other is dropped."""
        finished = [key for key, search in self._held.items() if search.done][-_FINISHED_KEPT:]
        self._held = {key: self._held[key] for key in (*finished, *self._asked)}
        return self.asked

    def retry_downloads(self) -> None:
        self._held = {key: search for key, search in self._held.items() if not search.needs}


def _lazily(work: Callable[..., Any], inputs: tuple[Any, ...]) -> Generator[Any, None, Any]:
    """So that whatever `work` raises, it raises while it is advanced."""
    return (yield from work(*inputs))
