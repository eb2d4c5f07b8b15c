"""The strategies on the page: side by side, step by step, and against a pasted test."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple, TypedDict

from clutch.api.master_games import (
    allowance_of,
    contest_of,
    paused_check,
    secret_of,
    strategy_game,
)
from clutch.api.pacing import paced
from clutch.budget import Stream
from clutch.letters import Word
from clutch.master import STRATEGIES, rules
from clutch.master.contest import Contest
from clutch.master.game import MasterGame
from clutch.master.plan import Plan
from clutch.master.winnability import Winnability, early_winnability, winnability
from clutch.phrases import counted, percent

_MOST_LOST_NAMED = 100
_PROGRESS_SHARES = {"first": 0.02, "random": 0.02, "overlap": 0.04, "minimax": 0.12, "optimal": 0.8}


class CompareRequest(NamedTuple):
    game: MasterGame


class StepsRequest(NamedTuple):
    game: MasterGame
    strategy: Literal["first", "random", "overlap", "minimax", "optimal"]


class Series(TypedDict):
    name: str
    summary: str
    trades_worst_case: bool
    """Its summary says why its worst case is not the shortest."""
    histogram: list[int]
    mean: float
    worst: int
    wins: str
    losses: int
    lost: list[Word]
    """The secrets that it loses, or the first of very many."""
    proven: bool


class Chart(TypedDict):
    progress: float
    strategies: list[Series]


class ShownStep(TypedDict):
    guess: Word
    matches: int
    candidates: list[Word]


class Steps(TypedDict):
    steps: list[ShownStep]
    verdict: str


def compare(request: CompareRequest) -> Stream[Chart]:
    """Every strategy against every secret."""
    game = yield from paused_check(request.game)
    yield from paced(_compare(contest_of(game.words, allowance_of(game))))


def steps(request: StepsRequest) -> Stream[Steps]:
    """One strategy against one secret: the very game that `compare` counts."""
    game = yield from paused_check(request.game)
    contest, shown = contest_of(game.words, allowance_of(game)), list[ShownStep]()
    for guess, reply, candidates in (yield from strategy_game(contest, request.strategy, secret_of(game))):
        shown.append({"guess": guess, "matches": reply, "candidates": contest.table.words_in(candidates)})
        yield None
    yield {"steps": shown, "verdict": rules.WON if len(shown) <= contest.allowed else rules.LOST}


def verdict(request: CompareRequest) -> Stream[Winnability]:
    """Whether a test can be won for certain, as soon as it is known; then the optimal game on its secret."""
    game = yield from paused_check(request.game)
    contest, secret = contest_of(game.words, allowance_of(game)), secret_of(game)
    for name in STRATEGIES:
        yield from contest.plan(name)
        if early := early_winnability(contest):
            yield early
            break
    yield winnability(
        contest, [step.guess for step in (yield from strategy_game(contest, "optimal", secret))]
    )


def _compare(contest: Contest) -> Stream[Callable[[], Chart]]:
    done: dict[str, Plan] = {}

    def result(share_under_way: float) -> Chart:
        progress = sum(map(_PROGRESS_SHARES.__getitem__, done)) + share_under_way * min(1, contest.progress)
        rows = [_series(name, plan, contest) for name, plan in done.items()]
        return {"progress": min(progress, 0.99) if share_under_way else 1.0, "strategies": rows}

    for name in STRATEGIES:
        for _ in contest.plan(name):
            yield partial(result, _PROGRESS_SHARES[name])
        done[name] = contest.plans[name]
    yield partial(result, 0)


def _series(name: str, plan: Plan, contest: Contest) -> Series:
    counts, summary = contest.histograms[name], STRATEGIES[name]
    if name == "optimal" and plan.worst > contest.needed:
        summary = (
            f"No plan found wins every secret in {counted(contest.allowed, 'try', 'tries')}, so this one "
            f"wins as many as it can. That lengthens its worst case from {contest.needed} to {plan.worst}."
        )
    return {
        "name": name,
        "summary": summary,
        "trades_worst_case": summary != STRATEGIES[name],
        "histogram": counts,
        "mean": plan.total / plan.secrets,
        "worst": plan.worst,
        "wins": percent(sum(counts[: contest.allowed]) / plan.secrets),
        "losses": len(contest.lost[name]),
        "lost": contest.lost[name][:_MOST_LOST_NAMED],
        "proven": plan.worst == contest.lower,
    }
