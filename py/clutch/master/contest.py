"""Each strategy's plan for one list, worked out once and bounded by work, so that it always repeats."""

from collections.abc import Iterable
from functools import partial

from clutch.budget import Budget, Pausing
from clutch.letters import Word
from clutch.master import STRATEGIES
from clutch.master.plan import Plan, games, written_out
from clutch.master.rules import Clue, matches
from clutch.master.search.optimal import MODEST, Optimal
from clutch.master.solve import Step, played
from clutch.master.strategies import simple_strategy
from clutch.master.table import MatchTable


class Contest:
    def __init__(self, table: MatchTable, allowed: int) -> None:
        self.table, self.allowed = table, allowed
        self.plans: dict[str, Plan] = {}
        self.lost: dict[str, list[Word]] = {}
        """The secrets that each plan finds too late, in the list's order."""
        self.lower = 1
        """No strategy has a smaller worst case. It is as high as it gets once `optimal` is planned."""
        self.needed = table.size
        """Some strategy is certain in this many. It is as low as it gets by then too."""
        self.progress = 0.0
        """Of the plan being worked out."""
        self._under_way: dict[str, Pausing[None]] = {}

    def plan(self, name: str) -> Pausing[Plan]:
        """Requests that want the same plan at once take turns at one search, which outlasts a cancel."""
        while name not in self.plans:
            try:
                yield next(self._under_way.setdefault(name, self._worked_out(name)))
            except StopIteration:
                del self._under_way[name]
        return self.plans[name]

    def game(self, name: str, secret: Word) -> Pausing[list[Step]]:
        """The very game that the strategy's histogram counts."""
        way = (yield from self.plan(name)) if name == "optimal" else simple_strategy(name)
        return (yield from played(self.table, partial(matches, secret=secret), way))

    def optimal_after(self, clues: Iterable[Clue]) -> Pausing[Plan | None]:
        """The rest of the optimal plan, if the guesses of this open game have all been its own."""
        table, candidates, plan = self.table, self.table.everyone, (yield from self.plan("optimal"))
        for guess, reply in clues:
            if guess != table.words[plan.guess]:
                return None
            groups, candidates = table.split(plan.guess, candidates), candidates & table.giving(guess, reply)
            plan = plan.branches[groups.index(candidates)]
        return plan

    def _worked_out(self, name: str) -> Pausing[None]:
        plan = yield from (self._optimal() if name == "optimal" else self._simple(name))
        late = sorted(game[-1] for game in games(plan) if len(game) > self.allowed)
        self.lost[name] = [self.table.words[secret] for secret in late]
        self.plans[name], self.progress = plan, 0.0

    def _simple(self, name: str) -> Pausing[Plan]:
        def count_secret() -> None:
            self.progress += 1 / self.table.size

        self.progress = 0.0
        return written_out(simple_strategy(name), self.table, self.table.everyone, Budget(), count_secret)

    def _optimal(self) -> Pausing[Plan]:
        rivals = []
        for name in STRATEGIES:
            if name != "optimal":
                rivals.append((yield from self.plan(name)))
        optimal = Optimal(self.table, self.table.everyone, self.allowed, MODEST)
        for _ in optimal.stream(rivals):
            self.progress = optimal.progress
            yield None
        self.lower, self.needed = optimal.advice.lower, optimal.advice.needed
        return optimal.best
