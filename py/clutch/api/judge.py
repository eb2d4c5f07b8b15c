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
    about_the_hunt,
    about_the_list,
    scorecard,
    telling_bouts,
    with_halt,
)
from clutch.master.judging.source import checked_source
from clutch.master.search.optimal import MODEST
from clutch.master.table import MatchTable
from clutch.phrases import counted, percent

_MOST_LOSSES_KEPT = 100
_LEETCODE_LETTERS = 6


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


class Ruling(TypedDict):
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


def score(request: ScoreRequest) -> Stream[Ruling]:
    words, allowed = request.test
    bouts = with_halt(words, request.bouts, request.halt)
    card = scorecard(words, bouts, allowed)
    telling = telling_bouts(bouts, allowed)
    losses = [bout for bout in telling.values() if not bout.is_won(allowed)]
    headline, detail = _split(card.sentence)
    if len(bouts) > 1 and bouts[0].mishap and all(bout.mishap == bouts[0].mishap for bout in bouts):
        headline, detail, losses = "Every game ends in the same error.", "", losses[:1]
    elif card.lost and len(words) > 1 and (own := telling.get(request.secret)):
        verb = "wins" if own.is_won(allowed) else "loses"
        detail = f"It {verb} {own.secret.upper()}, this test’s secret. {detail}".strip()
    if card.lost and not request.secret and len(words[0]) != _LEETCODE_LETTERS:
        detail += f" These words have {len(words[0])} letters, and LeetCode’s have {_LEETCODE_LETTERS}."
    yield {
        "headline": headline,
        "detail": detail,
        "won": not card.lost,
        "test": request.test,
        "losses": losses[:_MOST_LOSSES_KEPT],
        "printed": next(iter(card.printed.values()), ""),
        "series": None if card.unplayed else _series(bouts, len(words), losses, card.pass_rate),
        "test_case": None,
    }


def hunted(request: HuntRequest) -> Stream[Ruling]:
    test, loss = request.hunt.counterexample, request.hunt.loss
    headline, detail = _split(about_the_hunt(request.hunt, request.halt))
    yield {
        "headline": headline,
        "detail": detail,
        "won": False,
        "test": test and ListToJudge(test.words, test.allowed),
        "losses": [loss] if loss else [],
        "printed": "",
        "series": None,
        "test_case": test and test.as_test_case(),
    }


def fairness(request: ListToJudge) -> Stream[Fairness]:
    table = request.table
    certain = yield from certainty(table, table.everyone, request.allowed, MODEST)
    yield {"sentence": about_the_list(certain, request.allowed)}


def replayed(request: ReplayRequest) -> Stream[Replay]:
    return replay(request.test.table, request.bout, request.test.allowed, MODEST)


def _split(sentences: str) -> tuple[str, str]:
    first, stop, rest = sentences.partition(". ")
    return first + stop.strip(), rest


def _series(bouts: list[Bout], secrets: int, losses: list[Bout], pass_rate: float) -> Series | None:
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
        "losses": len(losses),
        "lost": [bout.secret for bout in losses[:_MOST_LOSSES_KEPT]],
        "proven": False,
    }


HANDLERS = {"source": source, "score": score, "hunted": hunted, "fairness": fairness, "replay": replayed}
