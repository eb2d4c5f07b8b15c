"""Lists to play on."""

from collections.abc import Sequence
from random import Random

from clutch.budget import Budget, Pausing
from clutch.errors import InputError
from clutch.master.rules import Word

_LETTERS = "abcdefghijklmnopqrstuvwxyz"


def random_words(count: int, length: int, rng: Random) -> Pausing[list[Word]]:
    """Distinct strings of letters drawn evenly, like the lists of the classic game."""
    _check_supply(count, len(_LETTERS) ** length, length)
    words: dict[Word, None] = {}
    budget = Budget()
    while len(words) < count:
        words["".join(rng.choices(_LETTERS, k=length))] = None
        if budget.spend(length // 4 + 2):
            yield None
    return list(words)


def sampled_words(count: int, supply: Sequence[Word], rng: Random) -> list[Word]:
    _check_supply(count, len(supply), len(supply[0]))
    return sorted(rng.sample(supply, count))


def _check_supply(count: int, supply: int, length: int) -> None:
    if count > supply:
        raise InputError(f"There are only {supply:,} such words of {length} letters, not {count:,}.")
