"""The searches behind a game in progress."""

from contextlib import suppress
from functools import lru_cache

from clutch.budget import Budget, OutOfBudgetError, Stream, last_of
from clutch.letters import Word
from clutch.master.contest import Contest
from clutch.master.game import checked_game
from clutch.master.outlook import Nouns
from clutch.master.plan import Plan
from clutch.master.position import fitting
from clutch.master.reports import NextGuess, advised, without_a_search
from clutch.master.rules import Clue
from clutch.master.search.each_word import WordWorst, worst_by_word
from clutch.master.search.optimal import MODEST, Guarantee, Optimal
from clutch.master.solving import Solving
from clutch.master.table import MatchTable

_WORK_FOR_WORST_CASES = 5e6
_MOST_WORDS_PLANNED_AT_ONCE = 200


@lru_cache(maxsize=1)
def table_of(words: tuple[Word, ...]) -> MatchTable:
    return MatchTable(words)


@lru_cache(maxsize=1)
def contest_of(words: tuple[Word, ...], allowed: int) -> Contest:
    return Contest(table_of(words), allowed)


def advice(game: Solving, nouns: Nouns) -> Stream[NextGuess]:
    """The words that are left at once, and then ever better guesses.

    A game with a secret keeps to its list's optimal plan, and so takes the guesses that were promised.
    """
    checked = checked_game(game.words, game.clues, game.allowed, game.secret or None, game.struck)
    standing, left = _standing(game), checked.left
    if settled := without_a_search(checked, table_of(standing) if standing else None):
        yield settled
        return
    table = table_of(standing)
    candidates = fitting(table, checked.clues)
    words, plan = table.words_in(candidates), None
    yield NextGuess(words, left, "")
    if not left:
        return
    if game.secret and not game.struck:
        if table.size > _MOST_WORDS_PLANNED_AT_ONCE:
            quick = next(filter(None, Optimal(table, candidates, left, MODEST).stream()))
            yield advised(table, words, left, quick, nouns)
        plan = yield from contest_of(game.words, game.allowed).optimal_after(checked.clues)
    effort, rivals = (MODEST._replace(polish=0), [plan]) if plan else (MODEST, [])
    for found in Optimal(table, candidates, left, effort).stream(rivals):
        yield found and advised(table, words, left, _keeping_to(plan, found, left) if plan else found, nouns)


def _keeping_to(plan: Plan, found: Guarantee, left: int) -> Guarantee:
    """No more is promised than that plan gives."""
    needed = plan.worst if min(plan.worst, found.needed) <= left else found.needed
    return found._replace(guess=plan.guess, plan=plan, needed=needed)


def worst_cases(game: Solving) -> Stream[dict[Word, WordWorst]]:
    """For a game that is still open."""
    table, by_word = table_of(_standing(game)), dict[Word, WordWorst]()
    candidates = fitting(table, [Clue(*clue) for clue in game.clues])
    optimal = Optimal(table, candidates, None, MODEST._replace(polish=0))
    lower = (yield from last_of(optimal.stream())).lower
    search = optimal.search(Budget(_WORK_FOR_WORST_CASES))
    with suppress(OutOfBudgetError):
        for each in worst_by_word(search, candidates, optimal.shortest, lower):
            if each:
                by_word[table.words[each.guess]] = each
            yield by_word if each else None


def _standing(game: Solving) -> tuple[Word, ...]:
    return tuple(word for word in game.words if word not in game.struck)
