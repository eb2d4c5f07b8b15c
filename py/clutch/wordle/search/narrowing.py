"""How a guess splits the candidates, told so as not to give away whether it is the answer."""

from clutch.letters import Word, capitals
from clutch.wordle.search.situation import Situation

_AS_GOOD = 1.05


def expected_left(situation: Situation, guess: Word) -> float:
    """The mean number of candidates that fit afterwards. A win leaves one, like any other lone word."""
    table = situation.table
    parts = situation.parts(guess).values()
    return sum(table.weight(part) * len(part) for part in parts) / table.weight(situation.group)


def compared(situation: Situation, guess: Word, best: Word) -> str:
    """Depends only on how the two guesses split the candidates, and never names the best."""
    before = len(situation.group)
    left, best_left = expected_left(situation, guess), expected_left(situation, best)
    if before == 1:
        return "No guess can narrow the field any further."
    yours = f"On average {capitals(guess)} would leave {_about(left)} of the {before:,} words."
    if left == before:
        yours = f"{capitals(guess)} would rule out none of the {before:,} words."
    if left > best_left * _AS_GOOD and _about(left) != _about(best_left):
        return f"{yours} The best guess would leave {_about(best_left)}."
    return f"{yours} The best guess would hardly leave fewer."


def _about(count: float) -> str:
    return f"{count:,.0f}" if count >= 10 else f"{count:.1f}".removesuffix(".0")
