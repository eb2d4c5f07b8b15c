"""How sentences name the parts of a board. Rows and slots count from 0 here and from 1 for the player."""

from collections.abc import Iterable

from clutch.phrases import listed
from clutch.wordle.rules import GREEN, GREY, YELLOW, Word

MARK_NAMES = {GREY: "grey", YELLOW: "yellow", GREEN: "green"}
ORDINALS = ("1st", "2nd", "3rd", "4th", "5th")


def numbered(noun: str, indices: Iterable[int]) -> str:
    """`row 1`, `rows 1 and 3`."""
    numbers = sorted({index + 1 for index in indices})
    return f"{noun}{'s' * (len(numbers) > 1)} {listed(numbers)}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def tile_name(word: Word, slot: int) -> str:
    """`H`, or `the 2nd E` where the word repeats the letter."""
    letter = word[slot]
    if word.count(letter) == 1:
        return letter.upper()
    return f"the {ORDINALS[word[:slot].count(letter)]} {letter.upper()}"


def guesses_left(left: int) -> str:
    """GUESS can be the answer, so the singular is worded round it."""
    return "one go left" if left == 1 else f"{left} guesses left"


def percent(chance: float) -> str:
    """Never rounds a doubt to 100% or a possibility to 0%."""
    if 0.99 < chance < 1:
        return "over 99%"
    return "less than 1%" if 0 < chance < 0.01 else f"{chance:.0%}"
