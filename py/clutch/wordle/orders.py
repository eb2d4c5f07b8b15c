"""The orders that arrangements can be listed in."""

from collections.abc import Iterator
from typing import Protocol

from clutch.errors import InputError
from clutch.phrases import listed, quoted
from clutch.wordle.arrangements import Arrangements
from clutch.wordle.clues import Constraint
from clutch.wordle.rules import Word

ORDERS = ("alphabetical", "wordlike")


class Listing(Protocol):
    """Every arrangement exactly once, made only as it is asked for."""

    count: int

    def __iter__(self) -> Iterator[Word]: ...
    def starting_at(self, offset: int) -> Iterator[Word]: ...
    def page(self, offset: int, limit: int) -> list[Word]: ...


def in_order(constraint: Constraint, order: str) -> Listing:
    if order not in ORDERS:
        raise InputError(f"The order is {listed(ORDERS, 'or')}, not {quoted(order)}.")
    if order == "alphabetical":
        return Arrangements(constraint)
    # Imported here so that the first answer does not wait for the word data.
    from clutch.lexicon.builtin import builtin_lexicon
    from clutch.wordle.wordlike import WordlikeOrder

    return WordlikeOrder(constraint, builtin_lexicon())
