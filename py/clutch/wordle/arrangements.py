"""Every string that a constraint admits: counted, paged and grouped without being listed."""

from collections.abc import Iterator
from itertools import islice, permutations
from typing import TypeAlias

from clutch.errors import InputError
from clutch.wordle.clues import BLANK, Constraint
from clutch.wordle.rules import LENGTH, SLOTS, Word

Tally: TypeAlias = tuple[int, ...]
"""How often a prefix has used each letter whose count matters."""


class Arrangements:
    """The strings in alphabetical order.

    How a prefix can end depends only on its length and its tally, so one small table of those both
    counts the strings and steps over any number of them.
    """

    def __init__(self, constraint: Constraint) -> None:
        self.constraint = constraint
        self._watched = sorted({*constraint.least, *(each for each, most in constraint.most.items() if most)})
        self._steps: dict[tuple[int, Tally], list[tuple[str, Tally, int]]] = {}
        self.start: Tally = (0,) * len(self._watched)
        self.count = self._endings(0, self.start)

    def __iter__(self) -> Iterator[Word]:
        return self.starting_at(0)

    def starting_at(self, offset: int) -> Iterator[Word]:
        if offset < 0:
            raise InputError(f"An offset counts from 0, so it cannot be {offset}.")
        return self._walk("", self.start, offset)

    def page(self, offset: int, limit: int) -> list[Word]:
        return list(islice(self.starting_at(offset), limit))

    def steps(self, slot: int, tally: Tally) -> list[tuple[str, Tally, int]]:
        """Each letter that can come next, the tally after it, and how many strings go on from there."""
        if (slot, tally) not in self._steps:
            steps = []
            for letter in self.constraint.allowed[slot]:
                after = self._after(tally, letter)
                if after is not None and (endings := self._endings(slot + 1, after)):
                    steps.append((letter, after, endings))
            self._steps[slot, tally] = steps
        return self._steps[slot, tally]

    def _after(self, tally: Tally, letter: str) -> Tally | None:
        if letter not in self._watched:
            return tally
        index = self._watched.index(letter)
        if letter in self.constraint.most:
            if tally[index] >= self.constraint.most[letter]:
                return None
        elif tally[index] >= self.constraint.least[letter]:
            return tally  # Further repeats change nothing, so they share a table entry.
        return (*tally[:index], tally[index] + 1, *tally[index + 1 :])

    def _endings(self, slot: int, tally: Tally) -> int:
        if (slot, tally) not in self._steps:
            least = self.constraint.least
            owed = sum(
                max(0, least.get(letter, 0) - used) for letter, used in zip(self._watched, tally, strict=True)
            )
            if owed > LENGTH - slot:
                return 0
            if slot == LENGTH:
                return 1
        return sum(endings for _, _, endings in self.steps(slot, tally))

    def _walk(self, prefix: str, tally: Tally, skip: int) -> Iterator[Word]:
        steps = self.steps(len(prefix), tally)
        if len(prefix) == LENGTH - 1:
            yield from [prefix + letter for letter, _, _ in steps[skip:]]
            return
        for letter, after, endings in steps:
            if skip < endings:
                yield from self._walk(prefix + letter, after, skip)
            skip = max(0, skip - endings)


def shapes(constraint: Constraint) -> list[str]:
    """Each placing of exactly the known letters that some arrangement completes, such as `_ocha`."""
    open_slots = [slot for slot in SLOTS if constraint.greens[slot] == BLANK]
    loose = "".join(
        letter * (least - constraint.greens.count(letter)) for letter, least in constraint.least.items()
    )
    if len(loose) > len(open_slots):
        return []
    placings = set()
    for letters in permutations(loose.ljust(len(open_slots), BLANK)):
        fill = iter(letters)
        placings.add("".join(next(fill) if green == BLANK else green for green in constraint.greens))
    return [shape for shape in sorted(placings) if _can_be_completed(shape, constraint)]


def _can_be_completed(shape: str, constraint: Constraint) -> bool:
    slots = list(zip(shape, constraint.allowed, strict=True))
    if any(letter not in letters for letter, letters in slots if letter != BLANK):
        return False
    if any(shape.count(letter) > most for letter, most in constraint.most.items()):
        return False
    # A letter with no limit fills a blank whatever the others hold, which spares nearly every count.
    if all(set(letters) - constraint.most.keys() for letter, letters in slots if letter == BLANK):
        return True
    return Arrangements(constraint.narrowed(shape)).count > 0
