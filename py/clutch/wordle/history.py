"""What a player's finished games come to."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

_MOST_PERIODS = 12
GAMES_FOR_A_HABIT = range(5, 31)
"""Fewer cannot tell a habit from chance, and older ones may show a habit that has gone."""
_LEAST_COST = 0.05


class Costs(NamedTuple):
    """What each habit gave up in one game, in guesses on average."""

    opener: float = 0
    clues: float = 0
    traps: float = 0


_HABITS = {"opener": "a weak opener", "clues": "going against known clues", "traps": "guessing into traps"}


class Habit(NamedTuple):
    name: str
    """One of the fields of `Costs`."""
    cost: float
    """In guesses a game."""
    games: int
    sentence: str


class PlayedGame(NamedTuple):
    day: str
    tries: int
    guesses: int
    won: bool
    score: int | None = None
    par: int | None = None
    """Clutch's own guesses for the same answer."""
    costs: Costs | None = None


class Match(NamedTuple):
    """The mean guesses over the games that both the player and Clutch won."""

    games: int
    player: float
    clutch: float


class Period(NamedTuple):
    first: str
    last: str
    games: int
    score: int


class Stats(NamedTuple):
    played: int
    distribution: list[int]
    """The games won in one guess, in two, and so on."""
    lost: int
    mean: float | None
    """Over the games won."""
    match: Match | None
    score: int | None
    trend: list[Period]
    """The scored games, oldest first, in runs of about equal size."""
    habit: Habit | None
    """The costliest, if there are enough games to tell and it costs enough to matter."""


def stats_of(played: Iterable[PlayedGame]) -> Stats:
    games = sorted(played, key=lambda game: game.day)
    wins = [game.guesses for game in games if game.won]
    shared = [(game.guesses, game.par) for game in games if game.won and game.par]
    scored = [(game.day, game.score) for game in games if game.score is not None]
    most = max((game.tries for game in games), default=0)
    return Stats(
        played=len(games),
        distribution=[wins.count(guesses) for guesses in range(1, most + 1)],
        lost=len(games) - len(wins),
        mean=_mean(wins) if wins else None,
        match=Match(len(shared), *map(_mean, zip(*shared, strict=True))) if shared else None,
        score=_period(scored).score if scored else None,
        trend=[_period(scored[start:end]) for start, end in pairwise(_even_cuts(len(scored)))],
        habit=_costliest([game.costs for game in games if game.costs and game.score is not None]),
    )


def _costliest(costs: list[Costs]) -> Habit | None:
    latest = costs[-max(GAMES_FOR_A_HABIT) :]
    if len(latest) not in GAMES_FOR_A_HABIT:
        return None
    cost, name = max(zip(map(_mean, zip(*latest, strict=True)), Costs._fields, strict=True))
    sentence = (
        f"Your costliest habit is {_HABITS[name]}."
        f" It cost you {cost:.2f} guesses a game over your last {len(latest)} games."
    )
    return Habit(name, cost, len(latest), sentence) if cost >= _LEAST_COST else None


def _even_cuts(count: int) -> list[int]:
    parts = min(count, _MOST_PERIODS)
    return [0, *(count * part // parts for part in range(1, parts + 1))]


def _period(scored: list[tuple[str, int]]) -> Period:
    return Period(scored[0][0], scored[-1][0], len(scored), round(_mean([score for _, score in scored])))


def _mean(numbers: Sequence[float]) -> float:
    return sum(numbers) / len(numbers)
