"""What advice means for a player with so many tries left, in numbers and in a sentence."""

from typing import NamedTuple

from clutch.master.optimal import Advice
from clutch.master.plan import wins
from clutch.phrases import counted


class Outlook(NamedTuple):
    certain: bool
    chance: float
    """Of winning in time by following the advice, if every candidate is equally likely."""
    sentence: str


def outlook(advice: Advice, candidates: int, tries: int | None) -> Outlook:
    """Without a limit on tries, it is enough to say how many are needed."""
    if tries is None or advice.needed <= tries:
        if advice.plan or candidates <= 2:
            return Outlook(True, 1.0, f"Certain in {advice.needed:,} more.")
        return Outlook(True, 1.0, f"Certain in {advice.needed:,} more at most.")
    if tries == 0:
        return Outlook(False, 0.0, "No tries left.")
    if advice.plan is None:
        # Guessing candidates one after another finds at least one new secret with each try.
        return Outlook(
            False, tries / candidates, f"{counted(candidates, 'word')} left; no guarantee found yet."
        )
    chance = wins(advice.plan, tries) / candidates
    odds = f"{_percentage(chance)} chance of winning in {counted(tries, 'try', 'tries')}."
    return Outlook(False, chance, f"{odds} {what_certainty_takes(advice)}")


def what_certainty_takes(advice: Advice) -> str:
    if advice.proven:
        return f"Being certain takes {advice.needed:,}."
    return f"Being certain takes {advice.lower:,} to {advice.needed:,}."


def _percentage(chance: float) -> str:
    """Never rounded to 0% or 100%, which would be promises."""
    return "Under 1%" if chance < 0.01 else f"{min(99, round(100 * chance))}%"
