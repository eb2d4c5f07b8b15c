"""Every string that a constraint admits: counted and paged without being listed."""

import math
from typing import TypeAlias

from clutch.wordle.clues import Constraint
from clutch.wordle.listing.listing import Stepped

Debt: TypeAlias = int
"""The known letters that a prefix has yet to use: a number with one digit for each, in mixed bases."""

Endings: TypeAlias = int
"""For every debt, how many ways there are to finish a string and pay it, in fields that no count overflows.

Eleven known letters make 2,048 debts, so the fields are worked on as one integer.
"""

FINISHED: Endings = 1
"""After the last slot, only a debt of nothing has an ending."""


class Arrangements(Stepped[Debt]):
    """One table of endings for each slot both counts the strings and steps over any number of them."""

    def __init__(self, constraint: Constraint) -> None:
        self.constraint = constraint
        allowed, least, most, _ = constraint
        self._steps: dict[tuple[int, Debt], list[tuple[str, Debt, int]]] = {}
        self._units: dict[str, Debt] = {}
        """What one copy of each known letter adds to a debt."""
        self.start = self.count = 0
        if sum(least.values()) <= len(allowed) and all(least.get(each, 0) <= most[each] for each in most):
            for letter, copies in least.items():
                self._units[letter] = self.start + 1
                self.start += copies * self._units[letter]
            self._field = math.prod(len(letters) + 1 for letters in allowed).bit_length() // 8 + 1
            self._owing = {letter: self._debts_owing(letter) for letter in self._units}
            self._tables = self._count_endings()
            self.count = self._endings(0, self.start)

    def steps(self, slot: int, state: Debt) -> list[tuple[str, Debt, int]]:
        if (slot, state) not in self._steps:
            _, least, most, _ = self.constraint
            steps, unpaid = [], self._endings(slot + 1, state)
            for letter in self.constraint.allowed[slot]:
                unit = self._units.get(letter)
                if unit and state // unit % (least[letter] + 1):
                    if endings := self._endings(slot + 1, state - unit):
                        steps.append((letter, state - unit, endings))
                elif unpaid and letter not in most:
                    steps.append((letter, state, unpaid))
            self._steps[slot, state] = steps
        return self._steps[slot, state]

    def letters_before(self, slot: int, state: Debt) -> list[str]:
        """Any but those that the prefix has yet to use."""
        allowed, least, _, _ = self.constraint
        units = self._units.items()
        unused = {letter for letter, unit in units if state // unit % (least[letter] + 1) == least[letter]}
        return [letter for letter in allowed[slot - 1] if letter not in unused]

    def led_by(self, letter: str, endings: Endings) -> Endings:
        """The same endings with the letter in front.

        Shifting by a known letter's unit hands each debt the endings of the debt that is one copy smaller.
        """
        owing = self._owing.get(letter)
        unpaid = 0 if letter in self.constraint.most else endings
        if owing is None:
            return unpaid
        return (endings << 8 * self._field * self._units[letter] & owing) + (unpaid & ~owing)

    def paying(self, debt: Debt, endings: Endings) -> int:
        return endings >> 8 * self._field * debt & (1 << 8 * self._field) - 1

    def _endings(self, slot: int, debt: Debt) -> int:
        """How many ways there are to fill the slots from this one on, and pay the debt."""
        return int.from_bytes(self._tables[slot][debt * self._field : (debt + 1) * self._field], "little")

    def _count_endings(self) -> list[bytes]:
        allowed, _, most, _ = self.constraint
        tables = [FINISHED]
        for letters in reversed(allowed):
            known = sum(self.led_by(letter, tables[-1]) for letter in self._owing.keys() & letters)
            tables.append(known + tables[-1] * len(set(letters).difference(self._owing, most)))
        return [table.to_bytes(self._field * (self.start + 1), "little") for table in reversed(tables)]

    def _debts_owing(self, letter: str) -> int:
        """A mask of the fields whose digit for the letter is not 0."""
        run, copies = self._field * self._units[letter], self.constraint.least[letter]
        period = bytes(run) + b"\xff" * run * copies
        return int.from_bytes(period * (self._field * (self.start + 1) // len(period)), "little")
