"""Makes a plan better on average without making its worst case longer.

Each pass tries the few most promising guesses in every position, and each pass is wider than the last.
A pass that had to leave nothing out has found the best plan there is.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from clutch.bitset import Bitset, members
from clutch.budget import OutOfBudgetError, Pausing
from clutch.master.plan import Plan, joined, wins
from clutch.master.search.exact import ExactSearch
from clutch.master.search.structure import most_secrets
from clutch.master.vectors import LANE_LIMIT

_LOSS = 1 << 32
"""One lost secret outweighs any number of guesses."""
_WORK_PER_OPENING = 6_000
_BYTES_OF_MEMORY = 15_000_000


class Polisher:
    def __init__(self, search: ExactSearch) -> None:
        self._search, self._table, self._budget = search, search.table, search.budget
        self._best: dict[tuple[Bitset, int, int], tuple[float, Plan]] = {}
        """By (candidates, depth, tries): the width tried, infinite if nothing was left out, and its plan."""
        self._width = 0
        self.omissions = 0
        self.is_spent = False

    def widen(self) -> None:
        self._width += 1 + self._width // 3
        self.omissions = 0

    def improved(self, plan: Plan, candidates: Bitset, depth: int, tries: int) -> Pausing[Plan]:
        """A plan within `depth` guesses that wins more within `tries`, or as many with a smaller total.

        When the budget runs out, it is the best so far.
        """
        count = plan.secrets
        if (plan.may_win and plan.worst <= 2) or self.is_spent:
            return plan
        depth = min(depth, count)
        tries = min(tries, depth) if tries > 0 else depth
        width, known = self._best.get((candidates, depth, tries), (0, plan))
        if width >= self._width:
            self.omissions += width < math.inf
            return known if _cost(known, tries) <= _cost(plan, tries) else plan
        best, omissions = min(known, plan, key=lambda each: _cost(each, tries)), self.omissions
        try:
            best = yield from self._with_better_branches(best, candidates, depth, tries, math.inf)
            cost, seen = _cost(best, tries), {frozenset(self._table.split(best.guess, candidates))}
            rivals = 0
            for guess, sizes in (yield from self._promising(candidates)):
                if self._budget.spend(3):
                    yield None
                if self._least_cost(count, sizes, tries) >= cost:
                    continue
                if rivals == self._width:
                    self.omissions += 1
                    break
                groups = frozenset(self._table.split(guess, candidates))
                if groups in seen:
                    continue
                seen.add(groups)
                rivals += 1
                if rival := (yield from self._opening(guess, candidates, depth)):
                    rival = yield from self._with_better_branches(rival, candidates, depth, tries, cost)
                    if _cost(rival, tries) < cost:
                        best, cost = rival, _cost(rival, tries)
        except OutOfBudgetError:
            self.is_spent = True
        if len(self._best) * (600 + self._table.size // 8) > _BYTES_OF_MEMORY:
            self._best.clear()
        self._best[candidates, depth, tries] = self._width if self.omissions > omissions else math.inf, best
        return best

    def _opening(self, guess: int, candidates: Bitset, depth: int) -> Pausing[Plan | None]:
        step = self._search.opening(guess, candidates, depth)
        outcome = yield from self._search.scheduler.briefly(step, _WORK_PER_OPENING * self._width)
        self.omissions += outcome is None
        return outcome.value if outcome else None

    def _with_better_branches(
        self, plan: Plan, candidates: Bitset, depth: int, tries: int, to_beat: float
    ) -> Pausing[Plan]:
        """Stops early once the plan cannot cost less than `to_beat`."""
        branches = list(plan.branches)
        least_cost = self._least_cost(plan.secrets, [branch.secrets for branch in branches], tries)
        if self._budget.spend(15 + 3 * self._table.bit_work + plan.secrets):
            yield None
        for place, group in enumerate(self._table.split(plan.guess, candidates)):
            if least_cost >= to_beat:
                break
            branch = branches[place] = yield from self.improved(branches[place], group, depth - 1, tries - 1)
            least_cost += _cost(branch, tries - 1) - _floor(branch.secrets, tries - 1, self._table.length)
        return joined(plan.guess, candidates, branches)

    def _least_cost(self, count: int, sizes: Sequence[int], tries: int) -> int:
        length = self._table.length
        return count + sum([_floor(size, tries - 1, length) for size in sizes if size])

    def _promising(self, candidates: Bitset) -> Pausing[Iterator[tuple[int, Sequence[int]]]]:
        """Every guess that tells some candidates apart, with its groups' sizes, the likeliest first."""
        table, count = self._table, candidates.bit_count()
        if count > LANE_LIMIT:
            tiers = yield from table.by_largest_group(candidates, self._budget)
            return (
                (guess, [group.bit_count() for group in table.split(guess, candidates)])
                for _, tier in tiers
                for guess in members(tier)
            )
        by_reply = yield from table.group_sizes(members(candidates), self._budget)
        if self._budget.spend(20 + table.size * len(by_reply) // 8):
            yield None
        alike: dict[tuple[int, ...], list[int]] = {}
        for guess, sizes in enumerate(zip(*by_reply, strict=True)):
            alike.setdefault(sizes, []).append(guess)
        ranked = sorted(alike, key=_likely_total)
        return ((guess, sizes) for sizes in ranked if count not in sizes for guess in alike[sizes])


def _cost(plan: Plan, tries: int) -> int:
    return plan.total + _LOSS * (plan.secrets - wins(plan, tries))


@lru_cache(maxsize=4096)
def _floor(count: int, tries: int, length: int) -> int:
    """No plan for so many candidates costs less: it would have to find them faster than replies allow."""
    total = guesses = 0
    while (unfound := count - most_secrets(guesses, length)) > 0:
        total += unfound * (1 + _LOSS * (guesses == tries))
        guesses += 1
    return total


@lru_cache(maxsize=16_384)
def _likely_total(sizes: tuple[int, ...]) -> float:
    """A rough total for groups of these sizes. It only orders the guesses."""
    return sum(size * (1 + 0.9 * math.log(size)) for size in sizes if size)
