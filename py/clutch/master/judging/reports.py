"""A solution judged to the end, for a caller who can wait."""

import time
from typing import NamedTuple

from clutch.budget import final, finished
from clutch.letters import Word
from clutch.master.game import CheckedGame
from clutch.master.judging.certainty import certainty
from clutch.master.judging.limits import MOST_SECONDS, SECONDS_FOR_A_HUNT, SECONDS_FOR_A_LIST
from clutch.master.judging.process import bouts_of, hunt_of
from clutch.master.judging.records import Counterexample, Trial
from clutch.master.judging.replay import Replay, replay
from clutch.master.judging.scorecard import about_the_hunt, about_the_list, scorecard, telling_bouts
from clutch.master.judging.source import checked_source
from clutch.master.rules import CLASSIC_ALLOWANCE
from clutch.master.search.optimal import MODEST
from clutch.master.table import MatchTable


class JudgedCode(NamedTuple):
    sentence: str
    games: dict[Word, list[str]]
    lost: list[Word]
    errors: dict[Word, str]
    unplayed: list[Word]
    allowed: int
    seeds: list[int]
    pass_rate: float
    printed: dict[Word, str]
    certain: bool | None = None
    """Whether some strategy wins every secret of the list. It is searched for only after a loss."""
    replay: Replay | None = None
    """Of the game's secret, if it has one."""


class HuntedCode(NamedTuple):
    sentence: str
    counterexample: Counterexample | None
    minimal: bool
    seed: int | None
    error: str | None
    """Why the code did not return, in the game that it loses."""
    lists: int
    games: int


def judged(code: str, game: CheckedGame, seconds: float | None) -> JudgedCode:
    """Against the game's secret or, if it has none, every word."""
    allowed, seconds = game.allowed or CLASSIC_ALLOWANCE, _within_reason(seconds, SECONDS_FOR_A_LIST)
    secrets, deadline = (game.secret,) if game.secret else game.words, time.monotonic() + seconds
    bouts = bouts_of(Trial(checked_source(code), allowed, game.words, secrets), seconds)
    found, table = JudgedCode(*scorecard(secrets, bouts, allowed)), MatchTable(game.words)
    # A replay searches each position twice.
    searches = 1 + 2 * min(allowed, len(game.words)) * bool(game.secret)
    effort = MODEST._replace(seconds=max(0, deadline - time.monotonic()) / searches)
    if game.secret and bouts:
        bout = telling_bouts(bouts, allowed)[game.secret]
        found = found._replace(replay=final(replay(table, bout, allowed, effort)))
    if len(found.lost) > len(found.unplayed):
        certain = finished(certainty(table, table.everyone, allowed, effort))
        found = found._replace(
            certain=certain, sentence=f"{found.sentence} {about_the_list(certain, allowed)}"
        )
    return found


def hunted(code: str, allowed: int | None, seconds: float | None) -> HuntedCode:
    trial = Trial(checked_source(code), allowed or CLASSIC_ALLOWANCE)
    hunt, halt = hunt_of(trial, _within_reason(seconds, SECONDS_FOR_A_HUNT))
    seed, mishap = (hunt.loss.seed, hunt.loss.mishap) if hunt.loss else (None, None)
    error = str(mishap) if mishap else None
    return HuntedCode(
        about_the_hunt(hunt, halt), hunt.counterexample, hunt.minimal, seed, error, hunt.lists, hunt.games
    )


def _within_reason(seconds: float | None, usual: float) -> float:
    return usual if seconds is None else min(seconds, MOST_SECONDS)
