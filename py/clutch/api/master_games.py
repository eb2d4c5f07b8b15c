"""What the requests of Guess the Word share: a checked game, and the work kept on its list."""

from functools import lru_cache, partial

from clutch.budget import Pausing
from clutch.errors import InputError
from clutch.letters import Word
from clutch.master import rules
from clutch.master.contest import Contest
from clutch.master.game import CheckedGame, MasterGame, checked_game
from clutch.master.rules import matches
from clutch.master.search.findings import Findings
from clutch.master.solve import Step, played
from clutch.master.strategies import simple_strategy
from clutch.master.table import MatchTable


def strategy_game(contest: Contest, name: str, secret: Word) -> Pausing[list[Step]]:
    way = (yield from contest.plan(name)) if name == "optimal" else simple_strategy(name)
    return (yield from played(contest.table, partial(matches, secret=secret), way))


@lru_cache(maxsize=1)
def table_of(words: tuple[Word, ...]) -> MatchTable:
    return MatchTable(words)


@lru_cache(maxsize=1)
def findings_of(table: MatchTable) -> Findings:
    """Kept between requests: after a clue, the search has often met the new position already."""
    return Findings()


@lru_cache(maxsize=1)
def contest_of(words: tuple[Word, ...], allowed: int) -> Contest:
    return Contest(table_of(words), allowed)


def paused_check(game: MasterGame) -> Pausing[CheckedGame]:
    yield None
    checked = checked_game(game)
    yield None
    return checked


def allowance_of(game: CheckedGame) -> int:
    return game.allowed or rules.CLASSIC_ALLOWANCE


def secret_of(game: CheckedGame) -> Word:
    if game.secret is None:
        raise InputError("The game has no secret.")
    return game.secret
