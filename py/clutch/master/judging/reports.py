"""A solution judged to the end, for a caller who can wait."""

import time
from typing import NamedTuple

from clutch.budget import final, finished
from clutch.errors import InputError
from clutch.master.game import CheckedGame
from clutch.master.judging.certainty import certainty
from clutch.master.judging.harnesses.program import compiled
from clutch.master.judging.limits import MOST_SECONDS, SECONDS_FOR_A_HUNT, SECONDS_FOR_A_LIST
from clutch.master.judging.missing_idea import missing_idea
from clutch.master.judging.process import bouts_of, hunt_of
from clutch.master.judging.records import Bout, Counterexample, Hunt, Trial
from clutch.master.judging.replay import replay
from clutch.master.judging.running.hunter import Hunter
from clutch.master.judging.running.referee import Referee
from clutch.master.judging.running.rounds import bouts
from clutch.master.judging.scorecard import (
    Halt,
    JudgedCode,
    about_the_hunt,
    about_the_list,
    scorecard,
    telling_bouts,
)
from clutch.master.judging.source import PYTHON, SUFFIXES, how_to_judge, language_of, tidied_source
from clutch.master.rules import CLASSIC_ALLOWANCE
from clutch.master.search.optimal import MODEST, Effort
from clutch.master.table import MatchTable


class HuntedCode(NamedTuple):
    sentence: str
    counterexample: Counterexample | None
    minimal: bool
    seed: int | None
    error: str | None
    """Why the code did not return, in the game that it loses."""
    lists: int
    games: int
    missing_idea: str | None


def judged(code: str, game: CheckedGame, seconds: float | None, language: str | None) -> JudgedCode:
    """Against the game's secret or, if it has none, every word."""
    allowed, seconds = game.allowed or CLASSIC_ALLOWANCE, _within_reason(seconds, SECONDS_FOR_A_LIST)
    secrets, deadline = (game.secret,) if game.secret else game.words, time.monotonic() + seconds
    played = _bouts(Trial(tidied_source(code), allowed, game.words, secrets), seconds, language)
    found, table = scorecard(secrets, played, allowed), MatchTable(game.words)
    # A loss takes three searches, and a replay two for each position.
    searches = 3 + 2 * min(allowed, len(game.words)) * bool(game.secret)
    effort = MODEST._replace(seconds=max(0, deadline - time.monotonic()) / searches)
    if game.secret and played:
        bout = telling_bouts(played, allowed)[game.secret]
        found = found._replace(replay=final(replay(table, bout, allowed, effort)))
    if len(found.lost) > len(found.unplayed):
        certain = finished(certainty(table, table.everyone, allowed, effort))
        loss = telling_bouts(played, allowed)[found.lost[0]]
        found = found._replace(
            certain=certain,
            sentence=f"{found.sentence} {about_the_list(allowed, certain=certain)}",
            missing_idea=_missing_idea(table, loss, allowed, effort),
        )
    return found


def hunted(code: str, allowed: int | None, seconds: float | None, language: str | None) -> HuntedCode:
    trial = Trial(tidied_source(code), allowed or CLASSIC_ALLOWANCE)
    hunt, halt = _hunt(trial, _within_reason(seconds, SECONDS_FOR_A_HUNT), language)
    seed, mishap = (hunt.loss.seed, hunt.loss.mishap) if hunt.loss else (None, None)
    test, idea = hunt.counterexample, None
    if test and hunt.loss:
        idea = _missing_idea(MatchTable(test.words), hunt.loss, test.allowed, MODEST)
    return HuntedCode(
        about_the_hunt(hunt, halt),
        test,
        minimal=hunt.minimal,
        seed=seed,
        error=str(mishap) if mishap else None,
        lists=hunt.lists,
        games=hunt.games,
        missing_idea=idea,
    )


def _missing_idea(table: MatchTable, loss: Bout, allowed: int, effort: Effort) -> str | None:
    idea = finished(missing_idea(table, loss, allowed, effort))
    return idea and idea.sentence


def _bouts(trial: Trial, seconds: float, language: str | None) -> list[Bout]:
    if (language := _language(trial.code, language)) == PYTHON:
        return bouts_of(trial, seconds)
    with compiled(trial.code, language, seconds) as program:
        return list(bouts(Referee(program), trial.words, trial.secrets, trial.allowed, seconds))


def _hunt(trial: Trial, seconds: float, language: str | None) -> tuple[Hunt, Halt | None]:
    if (language := _language(trial.code, language)) == PYTHON:
        return hunt_of(trial, seconds)
    with compiled(trial.code, language, seconds) as program:
        return final(Hunter(Referee(program), trial.allowed, seconds).stream()), None


def _language(code: str, given: str | None) -> str:
    if (language := given or language_of(code)) not in SUFFIXES:
        raise InputError(how_to_judge(language))
    return language


def _within_reason(seconds: float | None, usual: float) -> float:
    return usual if seconds is None else min(seconds, MOST_SECONDS)
