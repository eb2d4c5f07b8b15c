"""Guess the Word on the page: Solve and Play."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Literal, NamedTuple, TypedDict

from clutch.api.comparing import compare, steps, verdict
from clutch.api.master_games import (
    allowance_of,
    contest_of,
    findings_of,
    paused_check,
    secret_of,
    strategy_game,
    table_of,
)
from clutch.api.pacing import paced
from clutch.budget import Budget, OutOfBudgetError, Stream
from clutch.letters import Word
from clutch.master import rules
from clutch.master.completions import completions, respellings
from clutch.master.deal import dealt_words
from clutch.master.game import MasterGame
from clutch.master.position import Misfit, fitting
from clutch.master.reports import NextGuess, advised, without_a_search
from clutch.master.rules import Clue
from clutch.master.search.each_word import worst_by_word
from clutch.master.search.optimal import MODEST, Optimal
from clutch.master.table import MatchTable
from clutch.master.terminal import bracket_tip

_WORK_FOR_EACH_WORD = 5e6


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


def solve(request: SolveRequest) -> Stream[Standing]:
    """Advice for a game played elsewhere."""
    game = yield from paused_check(request.game)
    standing = tuple(word for word in game.words if word not in game.struck)
    if plain := without_a_search(game, table_of(standing) if standing else None):
        yield _standing(plain, {})
    else:
        advice = _advise(
            table_of(standing), game.clues, game.left, request.detail, partial(bracket_tip, game)
        )
        yield from paced(advice)


def complete(request: CompleteRequest) -> Stream[list[Word]]:
    """What the letters typed may go on to be, or what a doubtful or unknown word may be meant for."""
    letters, length, others, mending = request
    if mending and not letters:
        yield respellings(mending, others)
    elif any(places := completions(letters, length, others)) or len(letters) != length or letters in others:
        yield places
    else:
        yield respellings(letters, others)


def deal(request: DealRequest) -> Stream[Dealt]:
    """A list and its secret. The same request always deals the same game."""
    rng = Random(request.seed)
    if request.source == "own":
        words = list((yield from paused_check(MasterGame(request.words))).words)
    else:
        words = yield from dealt_words(request.size, request.length, request.source == "english", rng)
    yield {"words": words, "secret": rng.choice(words)}


def play(request: PlayRequest) -> Stream[Replies]:
    """The Master's replies at once; then a hint if asked for, or once it is over, the optimal game."""
    game = yield from paused_check(request.game)
    secret, allowed = secret_of(game), allowance_of(game)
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
        yield {
            **result,
            "optimal": len((yield from strategy_game(contest_of(game.words, allowed), "optimal", secret))),
        }
    elif request.hint:
        for hint in paced(_advise(table_of(game.words), master.history, left, detail=False)):
            yield {**result, "hint": hint} if hint else None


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
    optimal = Optimal(table, candidates, left, MODEST, findings_of(table))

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


HANDLERS = {
    "solve": solve,
    "complete": complete,
    "deal": deal,
    "play": play,
    "compare": compare,
    "steps": steps,
    "verdict": verdict,
}
