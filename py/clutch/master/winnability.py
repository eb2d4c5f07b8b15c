"""How a test stands: whether its list can be won for certain, and how the optimal strategy fares on it."""

from typing import NamedTuple

from clutch.letters import Word
from clutch.master.contest import Contest
from clutch.master.rules import LOST, WON
from clutch.phrases import between, counted

_CERTAIN = "This test can be won for certain."


class Winnability(NamedTuple):
    certainty: str
    """About the list, whatever its secret."""
    game: str | None = None
    """The optimal strategy against this secret, once that has been played."""
    won: bool | None = None


def early_winnability(contest: Contest) -> Winnability | None:
    """Any strategy that wins every secret settles the first question, long before the optimal one."""
    if any(plan.worst <= contest.allowed for plan in contest.plans.values()):
        return Winnability(_CERTAIN)
    return None


def winnability(contest: Contest, guesses: list[Word]) -> Winnability:
    """`guesses` are the optimal strategy's, and end with the secret."""
    won = len(guesses) <= contest.allowed
    took = f"The optimal strategy finds {guesses[-1].upper()} in {counted(len(guesses), 'guess', 'guesses')}"
    return Winnability(_certainty(contest), f"{took}: “{WON if won else LOST}”", won=won)


def _certainty(contest: Contest) -> str:
    allowed, lower, needed = contest.allowed, contest.lower, contest.needed
    if needed <= allowed:
        return _CERTAIN
    if lower > allowed:
        return f"This test cannot be won for certain in {allowed:,}: that takes {between(lower, needed)}."
    return f"No way was found to win this test for certain in {allowed:,}, though there may be one."
