"""The optimal strategy: the shortest worst case, then the smallest mean among the plans that keep it.

When the tries left are too few for any plan, winning as many secrets as possible comes before both.
"""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from clutch.bitset import Bitset
from clutch.budget import Budget, OutOfBudgetError, Pausing, Stream
from clutch.master.plan import Plan, wins, written_out
from clutch.master.polish import Polisher
from clutch.master.search import Search
from clutch.master.findings import Findings
from clutch.master.strategies import minimax, overlap
from clutch.master.structure import families
from clutch.master.table import Table

_WORK_FOR_A_QUICK_BOUND = 15_000
_SHARE_OF_TIME_FOR_PROOF = 0.9
_MOST_CANDIDATES_TO_PROVE = 200
_SHARE_OF_WORK_WITHOUT_HOPE = 0.2


class Effort(NamedTuple):
    """The work for the worst case and for the mean. Without a time limit, a result repeats exactly."""

    proof: float
    polish: float
    seconds: float = math.inf


THOROUGH = Effort(proof=20e6, polish=1.5e6)
MODEST = Effort(proof=4e6, polish=0.6e6)


class Advice(NamedTuple):
    guess: int
    plan: Plan | None
    """It starts with `guess`. There is none until the first is written out."""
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
    """One position's search. `advice` is the best so far, and `progress` the share of the effort spent."""

    def __init__(
        self,
        table: Table,
        candidates: Bitset,
        tries: int | None,
        effort: Effort,
        findings: Findings | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        count = candidates.bit_count()
        if count > _MOST_CANDIDATES_TO_PROVE:
            effort = effort._replace(proof=effort.proof * _SHARE_OF_WORK_WITHOUT_HOPE)
        self._table, self._candidates, self._effort, self._clock = table, candidates, effort, clock
        self._tries = count if tries is None else tries
        self._findings = findings or Findings()
        self._families: list[Bitset] = []
        self._budgets: list[Budget] = []
        self._secrets_planned = 0
        self._started = clock()

    @property
    def progress(self) -> float:
        searched = sum(budget.spent for budget in self._budgets[1:]) / (
            self._effort.proof + self._effort.polish
        )
        return min(1.0, (self._secrets_planned / self._candidates.bit_count() + 3 * searched) / 4)

    def stream(self) -> Stream[Advice]:
        """Advice at once, then better advice until it is settled or the effort is spent."""
        guess = yield from overlap(self._table, self._candidates, Budget())
        count = self._candidates.bit_count()
        self.advice = Advice(guess, None, min(count, 2), count)
        yield self.advice
        with suppress(OutOfBudgetError):
            plan = yield from self._first_plan(self._budget(math.inf, 1.0))
            self._adopt(plan, plan)
            yield self.advice
            with suppress(OutOfBudgetError):
                yield from self._shorten(plan, self._budget(self._effort.proof, _SHARE_OF_TIME_FOR_PROOF))
            yield from self._polish(self._budget(self._effort.polish, 1.0))

    def search(self, budget: Budget) -> Search:
        """A further search that starts from all this one has found."""
        return Search(self._table, self._families, self._findings, budget)

    def _budget(self, work: float, share_of_time: float) -> Budget:
        seconds = self._effort.seconds * share_of_time - (self._clock() - self._started)
        self._budgets.append(Budget(work, seconds, self._clock))
        return self._budgets[-1]

    def _adopt(self, plan: Plan, shortest: Plan) -> None:
        self.advice = Advice(plan.guess, plan, self.advice.lower, shortest.worst)
        self.shortest = shortest

    def _first_plan(self, budget: Budget) -> Pausing[Plan]:
        def count_secret() -> None:
            self._secrets_planned += 1

        self._families = yield from families(self._table, self._candidates, budget)
        self.advice = self.advice._replace(lower=self.search(budget).at_least(self._candidates))
        return (yield from written_out(minimax, self._table, self._candidates, budget, count_secret))

    def _shorten(self, plan: Plan, budget: Budget) -> Stream[Advice]:
        """Raises the lower bound while that is cheap, then shortens the plan until that is impossible."""
        search = self.search(budget)
        while self.advice.lower < plan.worst - 1:
            step = search.within(self._candidates, self.advice.lower)
            if (yield from search.briefly(step, _WORK_FOR_A_QUICK_BOUND)) != (None,):
                break
            self.advice = self.advice._replace(lower=self.advice.lower + 1)
        yield self.advice
        while shorter := (yield from search.within(self._candidates, self.advice.needed - 1)):
            self._adopt(shorter, shorter)
            yield self.advice
        self.advice = self.advice._replace(lower=self.advice.needed)
        yield self.advice

    def _polish(self, budget: Budget) -> Stream[Advice]:
        polisher, candidates, tries = Polisher(self.search(budget)), self._candidates, self._tries
        assert self.advice.plan
        shortest = boldest = self.advice.plan
        while not (polisher.is_spent or self.advice.settled):
            polisher.widen()
            shortest = yield from polisher.improved(shortest, candidates, shortest.worst, tries)
            plans = [shortest, self.advice.plan or shortest]
            if 0 < tries < shortest.worst:
                boldest = yield from polisher.improved(boldest, candidates, boldest.secrets, tries)
                plans.append(boldest)
                if wins(boldest, tries) > wins(shortest, tries):
                    for depth in range(shortest.worst + 1, boldest.worst):
                        plans.append((yield from polisher.improved(shortest, candidates, depth, tries)))
            best = min(plans, key=lambda plan: (-wins(plan, tries), plan.worst, plan.total))
            self._adopt(best, min(plans, key=lambda plan: plan.worst))
            if not (polisher.omissions or polisher.is_spent):
                polisher.is_spent = True
                self.advice = self.advice._replace(settled=self.advice.proven)
            yield self.advice
