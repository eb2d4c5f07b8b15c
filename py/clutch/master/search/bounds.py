"""Closes the gap between the guesses that a position is shown to need and those that its best plan takes."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple, TypeAlias

from clutch.bitset import Bitset
from clutch.budget import Stream
from clutch.master.plan import Plan
from clutch.master.search.chains import along_a_chain
from clutch.master.search.cover import most_bytes
from clutch.master.search.exact import ExactSearch
from clutch.master.search.fixed import fixed_master
from clutch.master.search.scheduler import Attempt
from clutch.master.search.splits import splits_of
from clutch.master.vectors import LANE_LIMIT

_WORK_FOR_A_QUICK_BOUND = 15_000
_WORK_PER_TURN = 20_000
_ENDGAMES = (5, 3)
"""The guesses to leave after a chain. Each of these finds plans that the other misses."""


Way: TypeAlias = Callable[[int], Attempt]
"""Starts an attempt at so many guesses."""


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
        outcome = yield from search.scheduler.briefly(attempt(bounds.lower), _WORK_FOR_A_QUICK_BOUND)
        if outcome is None:
            break
        yield (bounds := bounds.after(bounds.lower, outcome.value))
    while bounds.lower <= (guesses := bounds.plan.worst - 1):
        yield (bounds := bounds.after(guesses, (yield from attempt(guesses))))


def _from_both_sides(search: ExactSearch, candidates: Bitset, bounds: Bounds) -> Stream[Bounds]:
    """The bounds of a long list may never meet, so attempts on each of them take turns."""
    splits = yield from splits_of(search.table, candidates, search.budget)
    yield (bounds := bounds._replace(lower=max(bounds.lower, len(splits.capacities()))))
    refute: Way = partial(search.covering_any_set().within, candidates)
    shorten: Way = partial(search.within, candidates)
    chains: list[Way] = []
    if search.scheduler.has_room_for(most_bytes(search.table, candidates.bit_count(), 0)):
        master = yield from fixed_master(search.table, splits, search.budget)
        chains = [partial(along_a_chain, search, master, endgame) for endgame in _ENDGAMES]
    attempts: dict[tuple[Way, int], Attempt] = {}
    while bounds.lower <= (shorter := bounds.plan.worst - 1):
        # Once only one guess is in doubt a proof is in reach, and the exact attempts get all the work.
        ways = [*chains, shorten] if bounds.lower < shorter else [shorten]
        aims = [(refute, bounds.lower), *((way, shorter) for way in ways)]
        attempts = {(way, guesses): attempts.get((way, guesses)) or way(guesses) for way, guesses in aims}
        for (_, guesses), attempt in attempts.items():
            if outcome := (yield from search.scheduler.briefly(attempt, _WORK_PER_TURN)):
                yield (bounds := bounds.after(guesses, outcome.value))
                break
