"""Guess the Word on the page: Solve, Play and Compare."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from itertools import chain, repeat
from random import Random
from typing import Any

from clutch.api.protocol import Json
from clutch.budget import Budget, OutOfBudgetError, Pausing, Stream
from clutch.errors import InputError
from clutch.master import STRATEGIES, rules
from clutch.master.contest import Contest
from clutch.master.deal import random_words, sampled_words
from clutch.master.each_word import worst_by_word
from clutch.master.findings import Findings
from clutch.master.optimal import MODEST, Optimal
from clutch.master.outlook import outlook
from clutch.master.plan import Plan
from clutch.master.position import conflict_in, fitting, is_solved
from clutch.master.rules import Clue, Word, checked_allowance, checked_clue, checked_member, matches
from clutch.master.solve import Step, played
from clutch.master.strategies import simple_strategy
from clutch.master.table import Table
from clutch.phrases import listed, quoted

_EARLY_RESULTS = 5
_SECONDS_BETWEEN_EARLY_RESULTS = 0.015
_SECONDS_BETWEEN_RESULTS = 0.1
_WORK_FOR_EACH_WORD = 5e6
_PROGRESS_SHARES = {"first": 0.02, "random": 0.02, "overlap": 0.04, "minimax": 0.12, "optimal": 0.8}


def solve(request: Json) -> Stream[Json]:
    """Advice for a game played elsewhere. Struck words are neither candidates nor guesses."""
    words = yield from _words(request)
    known = set(words)
    struck = {checked_member(word, known, "The dud") for word in _items(request, "struck")}
    clues = [_clue(pair, known) for pair in _items(request, "clues")]
    left = max(0, _allowed(request) - len(clues))
    standing = tuple(word for word in words if word not in struck)
    yield None
    if not standing or not fitting(_table(standing), clues):
        conflict = conflict_in(_table(words), clues, struck)
        yield _without_advice(left) | {"sentence": conflict.message, "conflict": conflict._asdict()}
    elif is_solved(clues):
        secret = max(clues, key=lambda clue: clue.matches).guess
        in_time = is_solved(clues[: _allowed(request)])
        outcome: Json = {"solved": True, "proven": True, "certain": in_time, "chance": float(in_time)}
        outcome |= {"candidates": [secret], "sentence": f"It is {secret.upper()}."}
        yield _without_advice(left) | outcome
    else:
        yield from _paced(_advise(_table(standing), clues, left, bool(request.get("detail"))))


def deal(request: Json) -> Stream[Json]:
    """A list and its secret. The same request always deals the same game."""
    rng = Random(_number(request, "seed", 0, 2**64))
    source = _choice(request, "source", ("english", "random", "own"))
    if source == "own":
        words = list((yield from _words(request)))
    else:
        length = _number(request, "length", rules.SHORTEST, rules.LONGEST)
        count = _number(request, "count", 1, rules.MOST_WORDS)
        if source == "english":
            from clutch.lexicon.builtin import game_words

            words = sampled_words(count, game_words(length), rng)
        else:
            words = yield from random_words(count, length, rng)
    yield {"words": words, "secret": rng.choice(words)}


def play(request: Json) -> Stream[Json]:
    """The Master's replies at once; then a hint if asked for, or once it is over, the optimal game."""
    words = yield from _words(request)
    secret, allowed = checked_member(request.get("secret"), words, "The secret"), _allowed(request)
    master, clues = rules.Master(secret, words, allowed), list[Clue]()
    for guess in _items(request, "guesses"):
        if not isinstance(guess, str):
            raise InputError(f"A guess is a word, not {quoted(str(guess))}.")
        if not master.won and master.calls < allowed:
            clues.append(Clue(guess.lower(), master.guess(guess.lower())))
    left = allowed - master.calls
    over = master.won or not left
    result: Json = {"replies": [reply for _, reply in clues], "left": left, "over": over, "won": master.won}
    result |= {"verdict": master.verdict if over else None, "hint": None, "optimal": None}
    yield result
    if over:
        steps = yield from _game(_contest(words, allowed), "optimal", secret)
        yield result | {"optimal": {"count": len(steps), "guesses": [step.guess for step in steps]}}
    elif request.get("hint"):
        for advice in _paced(_advise(_table(words), clues, left, detail=False)):
            hint = advice and {key: advice[key] for key in ("guess", "candidates", "sentence")}
            yield hint and result | {"hint": hint}


def compare(request: Json) -> Stream[Json]:
    """Every strategy against every secret."""
    contest = _contest((yield from _words(request)), _allowed(request))
    yield from _paced(_compare(contest))


def steps(request: Json) -> Stream[Json]:
    """One strategy against one secret: the very game that `compare` counts."""
    words = yield from _words(request)
    secret, allowed = checked_member(request.get("secret"), words, "The secret"), _allowed(request)
    contest, shown = _contest(words, allowed), []
    for step in (yield from _game(contest, _choice(request, "strategy", tuple(STRATEGIES)), secret)):
        shown.append(step._asdict() | {"candidates": contest.table.words_in(step.candidates)})
        yield None
    won = len(shown) <= allowed
    yield {"steps": shown, "won": won, "verdict": rules.WON if won else rules.LOST}


def _without_advice(left: int) -> Json:
    nothing = dict.fromkeys(("guess", "conflict", "worstByWord"))
    flags = dict.fromkeys(("proven", "certain", "solved"), False)
    return {"candidates": [], "worst": 0, "lower": 0, "left": left, "chance": 0.0, **nothing, **flags}


def _advise(table: Table, clues: list[Clue], left: int, detail: bool) -> Stream[Callable[[], Json]]:
    candidates = fitting(table, clues)
    words, by_word = table.words_in(candidates), dict[Word, Json]()
    optimal = Optimal(table, candidates, left, MODEST, _findings(table))

    def result() -> Json:
        advice = optimal.advice
        figures = {"worst": advice.needed, "lower": advice.lower, "proven": advice.proven}
        shown = {"candidates": words, "guess": table.words[advice.guess], **figures}
        shown |= {"worstByWord": dict(by_word) if detail else None}
        return _without_advice(left) | shown | outlook(advice, len(words), left)._asdict()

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


def _compare(contest: Contest) -> Stream[Callable[[], Json]]:
    done: dict[str, Plan] = {}

    def result(share_under_way: float) -> Json:
        progress = sum(map(_PROGRESS_SHARES.__getitem__, done)) + share_under_way * min(1, contest.progress)
        rows = [_row(name, plan, contest) for name, plan in done.items()]
        return {"progress": min(progress, 0.99) if share_under_way else 1.0, "strategies": rows}

    for name in STRATEGIES:
        for _ in contest.plan(name):
            yield partial(result, _PROGRESS_SHARES[name])
        done[name] = contest.plans[name]
    yield partial(result, 0)


def _row(name: str, plan: Plan, contest: Contest) -> Json:
    counts = contest.histograms[name]
    figures = {"mean": plan.total / plan.secrets, "worst": plan.worst, "wins": sum(counts[: contest.allowed])}
    proof = {"proven": plan.worst == contest.lower, "lower": contest.lower}
    return {"name": name, "summary": STRATEGIES[name], "histogram": counts, **figures, **proof}


def _game(contest: Contest, name: str, secret: Word) -> Pausing[list[Step]]:
    way = (yield from contest.plan(name)) if name == "optimal" else simple_strategy(name)
    return (yield from played(contest.table, partial(matches, secret=secret), way))


def _paced(news: Stream[Callable[[], Json]]) -> Stream[Json]:
    """Builds and sends the latest result now and then, if it differs, and always the last."""
    waits = chain(repeat(_SECONDS_BETWEEN_EARLY_RESULTS, _EARLY_RESULTS), repeat(_SECONDS_BETWEEN_RESULTS))
    due, waiting, sent = time.monotonic() + next(waits), None, None
    for build in news:
        waiting = build or waiting
        if waiting and time.monotonic() >= due:
            latest, waiting, due = waiting(), None, time.monotonic() + next(waits)
            yield None if latest == sent else latest
            sent = latest
        else:
            yield None
    if waiting and (latest := waiting()) != sent:
        yield latest


@lru_cache(maxsize=1)
def _table(words: tuple[Word, ...]) -> Table:
    return Table(words)


@lru_cache(maxsize=1)
def _findings(table: Table) -> Findings:
    """Kept between requests: after a clue, the search has often met the new position already."""
    return Findings()


@lru_cache(maxsize=1)
def _contest(words: tuple[Word, ...], allowed: int) -> Contest:
    return Contest(_table(words), allowed)


def _words(request: Json) -> Pausing[tuple[Word, ...]]:
    yield None
    words, _ = rules.checked_words(_items(request, "words"))
    yield None
    return words


def _allowed(request: Json) -> int:
    return checked_allowance(request.get("allowed", rules.CLASSIC_ALLOWANCE))


def _items(request: Json, key: str) -> list[Any]:
    items = request.get(key, [])
    if not isinstance(items, list):
        raise InputError(f"The {key} must come as a list.")
    return items


def _clue(pair: object, words: set[Word]) -> Clue:
    if not isinstance(pair, list) or len(pair) != 2:
        raise InputError(f"A clue is a word and its number of matches, not {quoted(str(pair))}.")
    return checked_clue(pair[0], pair[1], words)


def _number(request: Json, key: str, least: int, most: int) -> int:
    value = request.get(key)
    if type(value) is not int or not least <= value <= most:
        raise InputError(
            f"The {key} must be a whole number from {least} to {most:,}, not {quoted(str(value))}."
        )
    return value


def _choice(request: Json, key: str, choices: tuple[str, ...]) -> str:
    if request.get(key) not in choices:
        raise InputError(f"The {key} must be {listed(choices, 'or')}, not {quoted(str(request.get(key)))}.")
    return str(request[key])


HANDLERS = {"solve": solve, "deal": deal, "play": play, "compare": compare, "steps": steps}
