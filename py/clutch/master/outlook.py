"""What advice means for a player with so many tries left, in numbers and in a sentence."""

from typing import NamedTuple, TypeAlias

from clutch.master.plan import wins
from clutch.master.search.optimal import Guarantee
from clutch.phrases import between, counted, percent

Nouns: TypeAlias = tuple[str, str]
"""What a game calls one try, and several."""

TRIES = ("try", "tries")


class Outlook(NamedTuple):
    certain: bool
    chance: float
    """Of winning in time by following the advice, if every candidate is equally likely."""
    sentence: str


def outlook(advice: Guarantee, candidates: int, tries: int | None, nouns: Nouns = TRIES) -> Outlook:
    """Without a limit on tries, it is enough to say how many are needed."""
    if tries is None or advice.needed <= tries:
        more = "more" if advice.plan or candidates <= 2 else "more at most"
        return Outlook(certain=True, chance=1.0, sentence=f"Certain in {advice.needed:,} {more}.")
    if tries == 0:
        return Outlook(certain=False, chance=0.0, sentence=f"No {nouns[1]} left.")
    if advice.plan is None:
        # Guessing candidates one after another finds at least one new secret with each try.
        sentence = f"{counted(candidates, 'word')} left; no guarantee found yet."
        return Outlook(certain=False, chance=tries / candidates, sentence=sentence)
    chance = wins(advice.plan, tries) / candidates
    odds = f"{percent(chance)} chance of winning in {counted(tries, *nouns)}."
    takes = between(advice.lower, advice.needed)
    return Outlook(certain=False, chance=chance, sentence=f"{odds} Being certain takes {takes}.")
