"""My code on the page: what its games add up to. The code is never run or parsed beside the solver."""

from collections import Counter
from typing import NamedTuple, TypedDict

from clutch.api.comparing import Series
from clutch.budget import Stream
from clutch.letters import Word
from clutch.master.game import MasterGame, checked_game
from clutch.master.judging.certainty import certainty
from clutch.master.judging.records import Bout, Hunt
from clutch.master.judging.replay import Replay, replay
from clutch.master.judging.scorecard import (
    Halt,
    about_the_list,
    scorecard,
    with_halt,
)
from clutch.master.judging.source import checked_source
from clutch.master.judging.summary import CodeSummary, hunt_summary, run_summary
from clutch.master.search.optimal import MODEST
from clutch.master.table import MatchTable
from clutch.phrases import counted, percent

_MOST_LOSSES_KEPT = 100


class SourceRequest(NamedTuple):
    code: str


class ListToJudge(NamedTuple):
    words: tuple[Word, ...]
    allowed: int

    @property
    def table(self) -> MatchTable:
        return MatchTable(checked_game(MasterGame(self.words, allowed=self.allowed)).words)


class ScoreRequest(NamedTuple):
    test: ListToJudge
    bouts: tuple[Bout, ...]
    halt: Halt | None = None
    secret: str = ""
    """That of a pasted test."""


class HuntRequest(NamedTuple):
    hunt: Hunt
    halt: Halt | None = None


class ReplayRequest(NamedTuple):
    test: ListToJudge
    bout: Bout


class RunResult(TypedDict):
    headline: str
    detail: str
    won: bool
    """Whether it was shown to win every secret."""
    test: ListToJudge | None
    losses: list[Bout]
    """A game for each secret that it lost, or for the first of very many."""
    printed: str
    """By its first game that printed anything."""
    series: Series | None
    test_case: str | None


class Fairness(TypedDict):
    sentence: str


def source(request: SourceRequest) -> Stream[SourceRequest]:
    yield SourceRequest(checked_source(request.code))


def score(request: ScoreRequest) -> Stream[RunResult]:
    words, allowed = request.test
    bouts = with_halt(words, request.bouts, request.halt)
    card = scorecard(words, bouts, allowed)
    summary = run_summary(words, allowed, request.bouts, request.halt, request.secret)
    series = None if card.unplayed else _series(bouts, len(words), card.lost, card.pass_rate)
    yield _result(summary, request.test, series, None)


def hunted(request: HuntRequest) -> Stream[RunResult]:
    test, summary = request.hunt.counterexample, hunt_summary(request.hunt, request.halt)
    yield _result(summary, test and ListToJudge(test.words, test.allowed), None, test and test.as_test_case())


def fairness(request: ListToJudge) -> Stream[Fairness]:
    table = request.table
    certain = yield from certainty(table, table.everyone, request.allowed, MODEST)
    yield {"sentence": about_the_list(certain, request.allowed)}


def replayed(request: ReplayRequest) -> Stream[Replay]:
    return replay(request.test.table, request.bout, request.test.allowed, MODEST)


def _result(
    summary: CodeSummary, test: ListToJudge | None, series: Series | None, test_case: str | None
) -> RunResult:
    return {
        "headline": summary.headline,
        "detail": summary.detail,
        "won": summary.won,
        "test": test,
        "losses": summary.losses,
        "printed": summary.printed,
        "series": series,
        "test_case": test_case,
    }


def _series(bouts: list[Bout], secrets: int, lost: list[Word], pass_rate: float) -> Series | None:
    """Its bars count secrets, as the strategies' do, so several seeds are averaged."""
    lengths = [len(bout.guesses) for bout in bouts if bout.secret in bout.guesses and not bout.mishap]
    if not lengths:
        return None
    times, unfinished = Counter(lengths), len(bouts) - len(lengths)
    notes = [
        f"Averaged over {round(len(bouts) / secrets)} seeds." if len(bouts) > secrets else "",
        f"{counted(unfinished, 'game')} failed or never found the secret, and no bar has those."
        if unfinished
        else "",
    ]
    summary = " ".join(filter(None, notes))
    return {
        "name": "my code",
        "summary": summary,
        "trades_worst_case": bool(summary),
        "histogram": [-(-times[length] * secrets // len(bouts)) for length in range(1, max(lengths) + 1)],
        "mean": sum(lengths) / len(lengths),
        "worst": max(lengths),
        "wins": percent(pass_rate),
        "losses": len(lost),
        "lost": lost[:_MOST_LOSSES_KEPT],
        "proven": False,
    }


HANDLERS = {"source": source, "score": score, "hunted": hunted, "fairness": fairness, "replay": replayed}
