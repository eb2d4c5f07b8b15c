"""Finished games: the review of one, what is kept of it, and what they all come to."""

import math
from functools import lru_cache
from typing import NamedTuple, TypedDict

from clutch.api.positions import GameRequest, boards_in, seems_foreign
from clutch.budget import Stream
from clutch.wordle.game import Game
from clutch.wordle.history import PlayedGame, Stats, stats_of
from clutch.wordle.search import review as reviewing
from clutch.wordle.search.whole_game import games_of, review_of


class AssessRequest(NamedTuple):
    game: Game
    answer: str | None = None
    """One word for each board."""


class StatsRequest(NamedTuple):
    games: tuple[PlayedGame, ...]


class Review(TypedDict):
    turns: list[reviewing.Turn]
    bars: list[tuple[float, float]]
    """The words left before and after each turn, up to 1 on a log scale."""
    score: int | None
    complete: bool
    share: str


class Assessment(TypedDict):
    score: int | None
    par: int | None
    """The guesses that Clutch's own advice takes to win. None if it loses, or the answer is unknown."""


def review(request: GameRequest) -> Stream[Review]:
    boards, kept, turns = boards_in(request.game), _reviewed(request.game), reviewing.Turns()
    for turn in kept or review_of(boards):
        if turn is None:
            yield None
            continue
        turns.append(turn._replace(luck=None if turn.luck is None else round(turn.luck)))
        complete, share = len(turns) == len(boards.rows), reviewing.summary(turns, boards)
        yield {
            "turns": turns,
            "bars": [
                (_bar(each.before, turns[0].before), _bar(each.after, turns[0].before)) for each in turns
            ],
            "score": turns.score if complete else None,
            "complete": complete,
            "share": share,
        }
    kept[:] = turns


def _bar(words: int, at_start: int) -> float:
    return math.log1p(words) / math.log1p(at_start or 1)


@lru_cache(maxsize=2)
def _reviewed(game: Game) -> list[reviewing.Turn]:
    """Where a finished review is kept, since the history and the screen both ask for it."""
    return []


def assess(request: AssessRequest) -> Stream[Assessment]:
    if all(seems_foreign(position, share=1) for position in boards_in(request.game).positions):
        yield {"score": None, "par": None}
        return
    score, par, secrets = None, None, tuple((request.answer or "").split())
    for news in review(GameRequest(request.game)):
        score = news["score"] if news else score
        yield None
    for game in games_of(boards_in(request.game).with_rows(()), [secrets]) if secrets else ():
        par = len(game[1]) if game and set(secrets) <= set(game[1]) else par
        yield None
    yield {"score": score, "par": par}


def stats(request: StatsRequest) -> Stream[Stats]:
    yield stats_of(request.games)


HANDLERS = {"review": review, "assess": assess, "stats": stats}
