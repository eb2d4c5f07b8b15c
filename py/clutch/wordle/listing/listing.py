"""What every order of the arrangements offers."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import islice
from typing import Generic, TypeVar, overload

from clutch.errors import InputError
from clutch.letters import Word
from clutch.wordle.clues import Constraint

State = TypeVar("State")

_SHOWN_IN_REPR = 5


class Listing(ABC):
    """Every string that fits exactly once, made as it is asked for. It indexes and slices like a list."""

    constraint: Constraint
    count: int
    """`len` gives the same, as far as it can count."""

    @abstractmethod
    def _from(self, offset: int) -> Iterator[Word]: ...

    def starting_at(self, offset: int) -> Iterator[Word]:
        return self._from(_counted_from_zero(offset, "An offset"))

    def page(self, offset: int, limit: int) -> list[Word]:
        return list(islice(self.starting_at(offset), min(_counted_from_zero(limit, "A limit"), sys.maxsize)))

    def __iter__(self) -> Iterator[Word]:
        return self._from(0)

    def __len__(self) -> int:
        return self.count

    def __bool__(self) -> bool:
        return self.count > 0

    def __contains__(self, word: object) -> bool:
        length = len(self.constraint.allowed)
        return isinstance(word, str) and len(word) == length and self.constraint.admits(word)

    @overload
    def __getitem__(self, index: int) -> Word: ...
    @overload
    def __getitem__(self, index: slice) -> list[Word]: ...
    def __getitem__(self, index: int | slice) -> Word | list[Word]:
        try:
            places = range(self.count)[index]
        except IndexError:
            raise IndexError(f"There are {self.count:,} arrangements, so none has index {index}.") from None
        except TypeError:
            raise InputError(f"A listing takes a whole number or a slice of them, not {index!r}.") from None
        if isinstance(places, int):
            return next(self._from(places))
        return self.page(places.start, len(places)) if places.step == 1 else [self[each] for each in places]

    def __repr__(self) -> str:
        first = ", ".join(self.page(0, _SHOWN_IN_REPR)) + ", …" * (self.count > _SHOWN_IN_REPR)
        return f"<{self.count:,} arrangement{'s' * (self.count != 1)}: {first}>"


class Stepped(Listing, Generic[State]):
    """Strings in alphabetical order, where how a prefix can end depends only on its length and its state."""

    start: State

    @abstractmethod
    def steps(self, slot: int, state: State) -> list[tuple[str, State, int]]:
        """Each letter that can come next, the state after it, and how many strings go on from there."""

    @abstractmethod
    def letters_before(self, slot: int, state: State) -> list[str]:
        """The letters that a prefix in this state might end in."""

    def _from(self, offset: int) -> Iterator[Word]:
        return self._walk("", self.start, offset) if offset < self.count else iter(())

    def _walk(self, prefix: str, state: State, skip: int) -> Iterator[Word]:
        steps = self.steps(len(prefix), state)
        if len(prefix) == len(self.constraint.allowed) - 1:
            yield from [prefix + letter for letter, _, _ in steps[skip:]]
            return
        for letter, after, endings in steps:
            if skip < endings:
                yield from self._walk(prefix + letter, after, skip)
            skip = max(0, skip - endings)


def _counted_from_zero(number: int, what: str) -> int:
    if not hasattr(number, "__index__") or number < 0:
        raise InputError(f"{what} is a whole number that counts from 0, so it cannot be {number!r}.")
    return int(number)
