"""Marks as one byte each, for words so short that every marking has a byte of its own."""

from collections.abc import Mapping
from functools import lru_cache, partial

from clutch.bitset import Bitset
from clutch.lazy import Lazy
from clutch.wordle.rules import GREEN, GREY, YELLOW, score

LONGEST_IN_A_BYTE = 5
MARKINGS = 3**LONGEST_IN_A_BYTE
_PLACINGS_KEPT = 800
_DIGITS = {GREY: 0, YELLOW: 1, GREEN: 2}


class ByteMarks:
    """Scores a run of guesses at once. `columns` holds the letters of the whole table, slot by slot."""

    def __init__(self, columns: list[bytes], guesses: range) -> None:
        self._columns, self.guesses = columns, guesses
        slots_with = Lazy(partial(_slots_with, [column[guesses.start : guesses.stop] for column in columns]))
        # It does not refer back to this object, which is therefore freed as soon as it is dropped.
        self._letter_marks = Lazy(partial(_letter_marks, slots_with), _PLACINGS_KEPT)

    def against(self, answer: int) -> bytes:
        """Every guess's marks if this is the answer, as one base-3 number a byte.

        Each letter of the answer marks different slots of a guess, so the sum never carries.
        """
        slots: dict[int, Bitset] = {}
        for slot, column in enumerate(self._columns):
            slots[column[answer]] = slots.get(column[answer], 0) | 1 << slot
        return sum(map(self._letter_marks.__getitem__, slots.items())).to_bytes(len(self.guesses))


def _slots_with(columns: list[bytes], letter: int) -> bytes:
    """For every guess, the slots that hold the letter."""
    total = 0
    for slot, column in enumerate(columns):
        flags = bytearray(256)
        flags[letter] = 1 << slot
        total |= int.from_bytes(column.translate(flags))
    return total.to_bytes(len(columns[0]))


def _letter_marks(slots_with: Mapping[int, bytes], placing: tuple[int, Bitset]) -> int:
    letter, slots = placing
    return int.from_bytes(slots_with[letter].translate(_marks_of_one_letter(slots)))


@lru_cache(maxsize=1 << LONGEST_IN_A_BYTE)
def _marks_of_one_letter(in_answer: Bitset) -> bytes:
    """The marks that one letter earns, for each set of slots in which a guess may have it."""

    def spelt(slots: Bitset, filler: str) -> str:
        return "".join("a" if slots >> slot & 1 else filler for slot in range(LONGEST_IN_A_BYTE))

    answer = spelt(in_answer, "y")
    markings = (score(spelt(in_guess, "z"), answer) for in_guess in range(1 << LONGEST_IN_A_BYTE))
    numbers = (sum(_DIGITS[mark] * 3**slot for slot, mark in enumerate(marks)) for marks in markings)
    return bytes(numbers).ljust(256)
