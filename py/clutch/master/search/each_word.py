"""The worst case of each word, if it were the next guess."""

from typing import NamedTuple

from clutch.bitset import Bitset, members
from clutch.budget import Stream
from clutch.master.plan import Plan, written_out
from clutch.master.search.exact import ExactSearch
from clutch.master.strategies import minimax

_MOST_CANDIDATES = 2_000
"""With more, even a quick bound takes seconds for each word."""


class WordWorst(NamedTuple):
    guess: int
    worst: int
    """Counting this guess."""
    proven: bool


def worst_by_word(search: ExactSearch, candidates: Bitset, plan: Plan, lower: int) -> Stream[WordWorst]:
    """A quick bound for each word, candidates first, and then the exact figure for each.

    `plan` is the shortest known for the position and `lower` its lower bound. The search's budget ends it.
    """
    yield WordWorst(plan.guess, plan.worst, proven=plan.worst == lower)
    if plan.secrets > _MOST_CANDIDATES:
        return
    table, unproven = search.table, []
    for guess in members(candidates) + members(table.everyone ^ candidates):
        groups = table.split(guess, candidates)
        if search.budget.spend(10 + 4 * table.bit_work):
            yield None
        if groups == [candidates]:
            yield WordWorst(guess, plan.worst + 1, proven=plan.worst == lower)
        elif guess != plan.guess:
            worst, least = 1, lower
            for group in groups:
                quick = yield from written_out(minimax, table, group, search.budget)
                worst, least = max(worst, 1 + quick.worst), max(least, 1 + search.at_least(group))
            yield WordWorst(guess, worst, proven=worst == least)
            if worst > least:
                unproven.append((guess, worst, least))
    for guess, worst, least in unproven:
        while worst > least and (shorter := (yield from search.opening(guess, candidates, worst - 1))):
            worst = shorter.worst
            yield WordWorst(guess, worst, proven=False)
        yield WordWorst(guess, worst, proven=True)
