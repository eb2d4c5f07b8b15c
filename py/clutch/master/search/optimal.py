"""The optimal strategy: the shortest worst case, then the smallest mean among the plans that keep it.

When the tries left are too few for any plan, winning as many secrets as possible comes before both.
"""

import math
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from clutch.bitset import Bitset
from clutch.budget import Budget, OutOfBudgetError, Pausing, Stream
from clutch.master.plan import Plan, wins, written_out
from clutch.master.search.bounds import Bounds, narrowed
from clutch.master.search.exact import ExactSearch
from clutch.master.search.findings import Findings
from clutch.master.search.polish import Polisher
from clutch.master.search.structure import families
from clutch.master.strategies import minimax, overlap
from clutch.master.table import MatchTable

_SHARE_OF_TIME_FOR_PROOF = 0.9
_MOST_CANDIDATES_TO_PROVE = 200
_SHARE_OF_WORK_FOR_LONGER_LISTS = 0.5


class Effort(NamedTuple):
    """The work for each stage. Without a time limit, a result repeats exactly."""

    proof: float
    polish: float
    minimax: float = math.inf
    """For writing out that strategy as a start, which takes seconds for thousands of words."""
    seconds: float = math.inf


THOROUGH = Effort(proof=20e6, polish=1.5e6)
MODEST = Effort(proof=4e6, polish=0.6e6, minimax=1e6)


class Guarantee(NamedTuple):
    guess: int
    plan: Plan | None
    """It starts with `guess`. Only the very first advice comes without one."""
    lower: int
    """No strategy is certain in fewer guesses."""
    needed: int
    """Some strategy is certain in this many. The plan takes more only if that wins more secrets in time."""
    settled: bool = False
    """Whether no plan at all is better, in its wins and its mean as well."""

    @property
    def proven(self) -> bool:
        return self.lower == self.needed


class Optimal:
    """The search of one position. `tries` is None when there is no limit."""

    advice: Guarantee
    best: Plan
    """The plan of the latest advice."""
    shortest: Plan
    """A plan that takes `advice.needed` guesses at worst."""

    def __init__(
        self,
        table: MatchTable,
        candidates: Bitset,
        tries: int | None,
        effort: Effort,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        count = candidates.bit_count()
        if count > _MOST_CANDIDATES_TO_PROVE:
            effort = effort._replace(proof=effort.proof * _SHARE_OF_WORK_FOR_LONGER_LISTS)
        self._table, self._candidates, self._effort, self._clock = table, candidates, effort, clock
        self._tries = count if tries is None else tries
        self._findings = Findings()
        self._families: list[Bitset] = []
        self._budgets: list[Budget] = []
        self._started = clock()
        self._best_merit: tuple[float, ...] = (math.inf,)
        self._shortest_merit: tuple[float, ...] = (math.inf,)

    @property
    def progress(self) -> float:
        """The share of its work that is spent. An easy position ends well short of 1."""
        spent = sum(budget.spent for budget in self._budgets)
        return min(1.0, spent / (self._effort.proof + self._effort.polish))

    def stream(self, rivals: Sequence[Plan] = ()) -> Stream[Guarantee]:
        """Advice at once, then better advice until it is settled or the effort is spent.

        The `rivals` are plans to start from, and the result is no worse than any of them.
        """
        table, candidates = self._table, self._candidates
        count = candidates.bit_count()
        self.advice = Guarantee((yield from overlap(table, candidates, Budget())), None, min(count, 2), count)
        yield self.advice
        self._families = yield from families(table, candidates, Budget())
        self.advice = self.advice._replace(lower=self.search(Budget()).at_least(candidates))
        for plan in rivals or [(yield from written_out(overlap, table, candidates, Budget()))]:
            yield self._consider(plan)
        with suppress(OutOfBudgetError):
            if not rivals:
                budget = self._budget(self._effort.minimax, _SHARE_OF_TIME_FOR_PROOF)
                yield self._consider((yield from written_out(minimax, table, candidates, budget)))
        with suppress(OutOfBudgetError):
            yield from self._shorten(self._budget(self._effort.proof, _SHARE_OF_TIME_FOR_PROOF))
        yield from self._polish(self._budget(self._effort.polish, 1.0))

    def search(self, budget: Budget) -> ExactSearch:
        """A further search that starts from all this one has found."""
        return ExactSearch(self._table, self._families, self._findings, budget)

    def _budget(self, work: float, share_of_time: float) -> Budget:
        seconds = self._effort.seconds * share_of_time - (self._clock() - self._started)
        self._budgets.append(Budget(work, seconds, self._clock))
        return self._budgets[-1]

    def _consider(self, plan: Plan) -> Guarantee:
        merit = (-wins(plan, self._tries), plan.worst, plan.total)
        if merit < self._best_merit:
            self.best, self._best_merit = plan, merit
        if (plan.worst, *merit) < self._shortest_merit:
            self.shortest, self._shortest_merit = plan, (plan.worst, *merit)
        self.advice = Guarantee(self.best.guess, self.best, self.advice.lower, self.shortest.worst)
        return self.advice

    def _shorten(self, budget: Budget) -> Stream[Guarantee]:
        known = Bounds(self.advice.lower, self.shortest)
        for bounds in narrowed(self.search(budget), self._candidates, known):
            if bounds:
                self.advice = self.advice._replace(lower=bounds.lower)
            yield bounds and self._consider(bounds.plan)

    def _polish(self, budget: Budget) -> Stream[Guarantee]:
        polisher = Polisher(self.search(budget))

        def improved(plan: Plan, depth: int) -> Pausing[Plan]:
            return polisher.improved(plan, self._candidates, depth, self._tries)

        while not polisher.is_spent:
            polisher.widen()
            if 0 < self._tries < self.advice.needed:
                yield self._consider((yield from improved(self.best, self.best.secrets)))
            yield self._consider((yield from improved(self.shortest, self.advice.needed)))
            # Some plan between the shortest and the boldest may win as often as the boldest.
            for depth in range(self.advice.needed + 1, self.best.worst):
                if not polisher.is_spent:
                    yield self._consider((yield from improved(self.shortest, depth)))
            if not (polisher.omissions or polisher.is_spent):
                self.advice = self.advice._replace(settled=self.advice.proven)
                yield self.advice
                return
