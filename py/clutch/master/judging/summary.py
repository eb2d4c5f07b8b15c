"""A run or a hunt as a screen shows it: a headline, a detail, and the lost games to replay."""

from collections.abc import Sequence
from typing import NamedTuple

from clutch.letters import Word
from clutch.master.judging.records import Bout, Hunt
from clutch.master.judging.scorecard import Halt, about_the_hunt, scorecard, telling_bouts

_MOST_LOSSES_KEPT = 100
_LEETCODE_LETTERS = 6


class CodeSummary(NamedTuple):
    headline: str
    detail: str
    won: bool
    """Whether it was shown to win every secret."""
    losses: tuple[Bout, ...]
    """A game for each secret that it lost, or for the first of very many."""
    printed: str
    """By its first game that printed anything."""


def run_summary(
    words: Sequence[Word], allowed: int, bouts: Sequence[Bout], secret: Word | None
) -> CodeSummary:
    """`secret` is that of a pasted test."""
    card, telling = scorecard(words, bouts, allowed), telling_bouts(bouts, allowed)
    losses = tuple(bout for bout in telling.values() if not bout.is_won(allowed))
    headline, detail = _split(card.sentence)
    ends_alike = len(bouts) > 1 and all(bout.mishap == bouts[0].mishap for bout in bouts)
    if ends_alike and bouts[0].mishap and not card.unplayed:
        headline, detail, losses = "Every game ends in the same error.", "", losses[:1]
    elif card.lost and len(words) > 1 and secret and (own := telling.get(secret)):
        verb = "wins" if own.is_won(allowed) else "loses"
        detail = f"It {verb} {own.secret.upper()}, this test’s secret. {detail}".strip()
    if card.lost and not secret and len(words[0]) != _LEETCODE_LETTERS:
        detail += f" These words have {len(words[0])} letters, and LeetCode’s have {_LEETCODE_LETTERS}."
    printed = next(iter(card.printed.values()), "")
    return CodeSummary(
        headline, detail, won=not card.lost, losses=losses[:_MOST_LOSSES_KEPT], printed=printed
    )


def hunt_summary(hunt: Hunt, halt: Halt | None) -> CodeSummary:
    headline, detail = _split(about_the_hunt(hunt, halt))
    return CodeSummary(headline, detail, won=False, losses=(hunt.loss,) if hunt.loss else (), printed="")


def _split(sentences: str) -> tuple[str, str]:
    first, stop, rest = sentences.partition(". ")
    return first + stop.strip(), rest
