"""Guess the Word on the page: Solve, Play and Compare."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from random import Random
from typing import Literal, NamedTuple, TypedDict

from clutch.api.pacing import paced
from clutch.budget import Budget, OutOfBudgetError, Pausing, Stream
from clutch.errors import InputError
from clutch.letters import Word
from clutch.master import STRATEGIES, rules
from clutch.master.completions import completions, respellings
from clutch.master.contest import Contest
from clutch.master.deal import dealt_words
from clutch.master.game import CheckedGame, MasterGame, checked_game
from clutch.master.plan import Plan
from clutch.master.position import Misfit, fitting
from clutch.master.reports import NextGuess, advised, without_a_search
from clutch.master.rules import Clue, matches
from clutch.master.search.each_word import worst_by_word
from clutch.master.search.findings import Findings
from clutch.master.search.optimal import MODEST, Optimal
from clutch.master.solve import Step, played
from clutch.master.strategies import simple_strategy
from clutch.master.table import MatchTable
from clutch.master.terminal import bracket_tip
from clutch.master.verdict import Judgement, early_judgement, judgement
from clutch.phrases import counted, percent

_WORK_FOR_EACH_WORD = 5e6
_MOST_LOST_NAMED = 100
_PROGRESS_SHARES = {"first": 0.02, "random": 0.02, "overlap": 0.04, "minimax": 0.12, "optimal": 0.8}


class SolveRequest(NamedTuple):
    game: MasterGame
    detail: bool = False


class CompleteRequest(NamedTuple):
    letters: str
    length: int
    others: tuple[Word, ...]
    mending: Word | None = None


class DealRequest(NamedTuple):
    seed: int
    source: Literal["english", "random", "own"]
    length: int = 0
    size: int = 0
    words: tuple[Word, ...] = ()


class PlayRequest(NamedTuple):
    game: MasterGame
    guesses: tuple[Word, ...] = ()
    hint: bool = False


class CompareRequest(NamedTuple):
    game: MasterGame


class StepsRequest(NamedTuple):
    game: MasterGame
    strategy: Literal["first", "random", "overlap", "minimax", "optimal"]


class WorstCase(TypedDict):
    worst: int
    proven: bool


class Standing(TypedDict):
    candidates: list[Word]
    left: int | None
    sentence: str
    guess: Word | None
    proven: bool
    solved: bool
    conflict: Misfit | None
    worst_by_word: dict[Word, WorstCase]
    tip: str | None


class Dealt(TypedDict):
    words: list[Word]
    secret: Word


class Replies(TypedDict):
    replies: list[int]
    left: int
    over: bool
    won: bool
    verdict: str | None
    hint: Standing | None
    optimal: int | None
    """The guesses that the optimal strategy takes, once the game is over."""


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


def solve(request: SolveRequest) -> Stream[Standing]:
    """Advice for a game played elsewhere."""
    game = yield from _checked(request.game)
    standing = tuple(word for word in game.words if word not in game.struck)
    if plain := without_a_search(game, _table(standing) if standing else None):
        yield _standing(plain, {})
    else:
        advice = _advise(_table(standing), game.clues, game.left, request.detail, partial(bracket_tip, game))
        yield from paced(advice)


def complete(request: CompleteRequest) -> Stream[list[Word]]:
    """What the letters typed may go on to be or, for a word not yet retyped, what it may have been."""
    if request.mending and not request.letters:
        yield respellings(request.mending, request.others)
    else:
        yield completions(request.letters, request.length, request.others)


def deal(request: DealRequest) -> Stream[Dealt]:
    """A list and its secret. The same request always deals the same game."""
    rng = Random(request.seed)
    if request.source == "own":
        words = list((yield from _checked(MasterGame(request.words))).words)
    else:
        words = yield from dealt_words(request.size, request.length, request.source == "english", rng)
    yield {"words": words, "secret": rng.choice(words)}


def play(request: PlayRequest) -> Stream[Replies]:
    """The Master's replies at once; then a hint if asked for, or once it is over, the optimal game."""
    game = yield from _checked(request.game)
    secret, allowed = _secret(game), _allowed(game)
    master = rules.Master(secret, game.words, allowed)
    for guess in request.guesses:
        if not master.won and master.calls < allowed:
            master.guess(guess.lower())
    left = allowed - master.calls
    over = master.won or not left
    result: Replies = {
        "replies": [reply for _, reply in master.history],
        "left": left,
        "over": over,
        "won": master.won,
        "verdict": master.verdict if over else None,
        "hint": None,
        "optimal": None,
    }
    yield result
    if over:
        yield {**result, "optimal": len((yield from _game(_contest(game.words, allowed), "optimal", secret)))}
    elif request.hint:
        for hint in paced(_advise(_table(game.words), master.history, left, detail=False)):
            yield {**result, "hint": hint} if hint else None


def compare(request: CompareRequest) -> Stream[Chart]:
    """Every strategy against every secret."""
    game = yield from _checked(request.game)
    yield from paced(_compare(_contest(game.words, _allowed(game))))


def steps(request: StepsRequest) -> Stream[Steps]:
    """One strategy against one secret: the very game that `compare` counts."""
    game = yield from _checked(request.game)
    contest, shown = _contest(game.words, _allowed(game)), list[ShownStep]()
    for guess, reply, candidates in (yield from _game(contest, request.strategy, _secret(game))):
        shown.append({"guess": guess, "matches": reply, "candidates": contest.table.words_in(candidates)})
        yield None
    yield {"steps": shown, "verdict": rules.WON if len(shown) <= contest.allowed else rules.LOST}


def verdict(request: CompareRequest) -> Stream[Judgement]:
    """Whether a test can be won for certain, as soon as it is known; then the optimal game on its secret."""
    game = yield from _checked(request.game)
    contest, secret = _contest(game.words, _allowed(game)), _secret(game)
    for name in STRATEGIES:
        yield from contest.plan(name)
        if early := early_judgement(contest):
            yield early
            break
    yield judgement(contest, [step.guess for step in (yield from _game(contest, "optimal", secret))])


def _standing(found: NextGuess, by_word: dict[Word, WorstCase], tip: str | None = None) -> Standing:
    return {
        "candidates": found.candidates,
        "left": found.left,
        "sentence": found.sentence,
        "guess": found.guess if found.left != 0 else None,
        "proven": found.proven,
        "solved": found.solved,
        "conflict": found.conflict,
        "worst_by_word": dict(by_word),
        "tip": tip,
    }


def _advise(
    table: MatchTable,
    clues: list[Clue],
    left: int | None,
    detail: bool,
    tip_for: Callable[[NextGuess], str | None] = lambda _: None,
) -> Stream[Callable[[], Standing]]:
    candidates = fitting(table, clues)
    words, by_word = table.words_in(candidates), dict[Word, WorstCase]()
    optimal = Optimal(table, candidates, left, MODEST, _findings(table))

    def result() -> Standing:
        found = advised(table, words, left, optimal)
        return _standing(found, by_word, tip_for(found))

    yield None
    for news in optimal.stream():
        yield news and result
    if detail:
        search = optimal.search(Budget(_WORK_FOR_EACH_WORD))
        with suppress(OutOfBudgetError):
            for each in worst_by_word(search, candidates, optimal.shortest, optimal.advice.lower):
                if each:
                    by_word[table.words[each.guess]] = {"worst": each.worst, "proven": each.proven}
                yield each and result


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


def _game(contest: Contest, name: str, secret: Word) -> Pausing[list[Step]]:
    way = (yield from contest.plan(name)) if name == "optimal" else simple_strategy(name)
    return (yield from played(contest.table, partial(matches, secret=secret), way))


@lru_cache(maxsize=1)
def _table(words: tuple[Word, ...]) -> MatchTable:
    return MatchTable(words)


@lru_cache(maxsize=1)
def _findings(table: MatchTable) -> Findings:
    """Kept between requests: after a clue, the search has often met the new position already."""
    return Findings()


@lru_cache(maxsize=1)
def _contest(words: tuple[Word, ...], allowed: int) -> Contest:
    return Contest(_table(words), allowed)


def _checked(game: MasterGame) -> Pausing[CheckedGame]:
    yield None
    checked = checked_game(game)
    yield None
    return checked


def _allowed(game: CheckedGame) -> int:
    return game.allowed or rules.CLASSIC_ALLOWANCE


def _secret(game: CheckedGame) -> Word:
    if game.secret is None:
        raise InputError("The game has no secret.")
    return game.secret


HANDLERS = {
    "solve": solve,
    "complete": complete,
    "deal": deal,
    "play": play,
    "compare": compare,
    "steps": steps,
    "verdict": verdict,
}
