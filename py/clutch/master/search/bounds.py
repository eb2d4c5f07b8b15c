"""Closes the gap between the guesses that a position is shown to need and those that its best plan takes."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from clutch.bitset import Bitset
from clutch.budget import Stream
from clutch.master.plan import Plan
from clutch.master.search.census import census_of
from clutch.master.search.chains import along_a_chain
from clutch.master.search.exact import ExactSearch
from clutch.master.search.fixed import fixed_master
from clutch.master.search.rota import Attempt
from clutch.master.vectors import LANE_LIMIT

_WORK_FOR_A_QUICK_BOUND = 15_000
_WORK_PER_TURN = 20_000
_ENDGAMES = (5, 3)
"""The guesses to leave after a chain. Each of these finds plans that the other misses."""


class Bounds(NamedTuple):
    lower: int
    plan: Plan

    def after(self, guesses: int, found: Plan | None) -> "Bounds":
        """Given how an attempt at so many guesses ended."""
        return Bounds(self.lower, found) if found else Bounds(guesses + 1, self.plan)


def narrowed(search: ExactSearch, candidates: Bitset, bounds: Bounds) -> Stream[Bounds]:
    """Ever closer bounds, until they meet or the search's budget ends."""
    narrow = _from_above if candidates.bit_count() <= LANE_LIMIT else _from_both_sides
    return narrow(search, candidates, bounds)


def _from_above(search: ExactSearch, candidates: Bitset, bounds: Bounds) -> Stream[Bounds]:
    """Raises the lower bound while that is cheap, then shortens the plan until that is impossible."""
    attempt = cache(partial(search.within, candidates))  # One left undecided goes on from where it stopped.
    while bounds.lower < bounds.plan.worst - 1:
        outcome = yield from search.rota.briefly(attempt(bounds.lower), _WORK_FOR_A_QUICK_BOUND)
        if outcome is None:
            break
        yield (bounds := bounds.after(bounds.lower, outcome.value))
    while bounds.lower <= (guesses := bounds.plan.worst - 1):
        yield (bounds := bounds.after(guesses, (yield from attempt(guesses))))


def _from_both_sides(search: ExactSearch, candidates: Bitset, bounds: Bounds) -> Stream[Bounds]:
    """The bounds of a long list may never meet, so attempts on each of them take turns."""
    census = yield from census_of(search.table, candidates, search.budget)
    yield (bounds := bounds._replace(lower=max(bounds.lower, len(census.capacities()))))
    exactly: Callable[[int], Attempt] = partial(search.within, candidates)
    shorteners = [exactly]
    if search.has_room_for_covers(candidates, bounds.plan.worst):
        master = yield from fixed_master(search.table, census, search.budget)
        shorteners[:0] = [partial(along_a_chain, search, master, endgame) for endgame in _ENDGAMES]
    attempts: dict[tuple[Callable[[int], Attempt], int], Attempt] = {}
    while bounds.lower < bounds.plan.worst:
        aims = [(exactly, bounds.lower), *((way, bounds.plan.worst - 1) for way in shorteners)]
        attempts = {(way, guesses): attempts.get((way, guesses)) or way(guesses) for way, guesses in aims}
        for way, guesses in aims:
            if outcome := (yield from search.rota.briefly(attempts[way, guesses], _WORK_PER_TURN)):
                yield (bounds := bounds.after(guesses, outcome.value))
                break
