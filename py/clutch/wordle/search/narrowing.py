"""How a guess splits the candidates, told so as not to give away whether it is the answer."""

from typing import NamedTuple

from clutch.wordle.rules import Word
from clutch.wordle.search.features import features_of
from clutch.wordle.search.situation import Situation

_AS_GOOD = 1.05


class Comparison(NamedTuple):
    before: int
    left: float
    best_left: float
    sentence: str


def group_sizes(situation: Situation, guess: Word) -> list[int]:
    """How many candidates get each of the guess's markings, largest first."""
    return sorted(map(len, situation.table.split(situation.group, features_of(guess)).values()), reverse=True)


def expected_left(situation: Situation, guess: Word) -> float:
    """The mean number of candidates that fit afterwards. A win leaves one, like any other lone word."""
    table = situation.table
    parts = table.split(situation.group, features_of(guess)).values()
    return sum(table.weight(part) * len(part) for part in parts) / table.weight(situation.group)


def compared(situation: Situation, guess: Word, best: Word) -> Comparison:
    """Depends only on how the two guesses split the candidates, and never names the best."""
    before = len(situation.group)
    left, best_left = expected_left(situation, guess), expected_left(situation, best)
    if before == 1:
        return Comparison(before, left, best_left, "No guess can narrow the field any further.")
    yours = f"On average {guess.upper()} would leave {_about(left)} of the {before:,} words."
    if left == before:
        yours = f"{guess.upper()} would rule out none of the {before:,} words."
    if left > best_left * _AS_GOOD and _about(left) != _about(best_left):
        return Comparison(before, left, best_left, f"{yours} The best guess would leave {_about(best_left)}.")
    return Comparison(before, left, best_left, f"{yours} The best guess would narrow them little or no more.")


def _about(count: float) -> str:
    return f"{count:,.0f}" if count >= 10 else f"{count:.1f}".removesuffix(".0")
