"""The worst case of each word, if it were the next guess."""

from collections.abc import Sequence
from typing import NamedTuple

from clutch.bitset import Bitset, members
from clutch.budget import Stream
from clutch.master.plan import Plan, written_out
from clutch.master.search import Search
from clutch.master.strategies import minimax


class WordWorst(NamedTuple):
    guess: int
    worst: int
    """Counting this guess."""
    proven: bool


def worst_by_word(search: Search, candidates: Bitset, plan: Plan, lower: int) -> Stream[WordWorst]:
    """A quick bound for each word, candidates first, and then the exact figure for each.

    `plan` is the best known for the position and `lower` its lower bound. The search's budget ends it.
    """
    table = search.table
    others = [*members(candidates), *members(table.everyone ^ candidates)]
    others.remove(plan.guess)
    unproven: list[tuple[int, int]] = []
    for guess in (plan.guess, *others):
        groups = table.split(guess, candidates)
        if search.budget.spend(10 + 10 * table.bit_work):
            yield None
        if groups == [candidates]:
            result = WordWorst(guess, plan.worst + 1, plan.worst == lower)
        else:
            worst = plan.worst if guess == plan.guess else 1
            for group in groups if guess != plan.guess else ():
                quick = yield from written_out(minimax, table, group, search.budget)
                worst = max(worst, 1 + quick.worst)
            result = WordWorst(guess, worst, worst <= _at_least(search, groups, lower))
            if not result.proven:
                unproven.append((guess, worst))
        yield result
    yield from _exactly(search, candidates, unproven, lower)


def _at_least(search: Search, groups: Sequence[Bitset], lower: int) -> int:
    return max([lower, *(1 + search.at_least(group) for group in groups)])


def _exactly(
    search: Search, candidates: Bitset, bounds: Sequence[tuple[int, int]], lower: int
) -> Stream[WordWorst]:
    for guess, worst in bounds:
        while worst > lower and (shorter := (yield from search.opening(guess, candidates, worst - 1))):
            worst = shorter.worst
            yield WordWorst(guess, worst, False)
        yield WordWorst(guess, worst, True)
