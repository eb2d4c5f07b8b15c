"""How sentences name the parts of a board. Rows and slots count from 0 here and from 1 for the player."""

from collections.abc import Iterable

from clutch.letters import Word, capitals
from clutch.phrases import listed
from clutch.wordle.rules import GREEN, GREY, YELLOW

MARK_NAMES = {GREY: "grey", YELLOW: "yellow", GREEN: "green"}


def numbered(noun: str, indices: Iterable[int]) -> str:
    """`row 1`, `rows 1 and 3`."""
    numbers = sorted({index + 1 for index in indices})
    return f"{noun}{'s' * (len(numbers) > 1)} {listed(numbers)}"


def ordinal(index: int) -> str:
    return {0: "1st", 1: "2nd", 2: "3rd"}.get(index, f"{index + 1}th")


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def tile_name(word: Word, slot: int) -> str:
    """`H`, or `the 2nd E` where the word repeats the letter."""
    letter = word[slot]
    if word.count(letter) == 1:
        return capitals(letter)
    return f"the {ordinal(word[:slot].count(letter))} {capitals(letter)}"


def guesses_left(left: int) -> str:
    """The singular avoids the word "guess", which could be the answer."""
    return "one go left" if left == 1 else f"{left} guesses left"
