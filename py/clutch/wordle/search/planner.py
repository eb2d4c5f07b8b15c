"""Searches one situation in ever wider passes, so that there is always an answer to show."""

import math
from collections import Counter
from contextlib import suppress
from heapq import nlargest
from itertools import chain
from typing import TypeAlias

from clutch.budget import Budget, OutOfBudgetError, Pausing, Stream
from clutch.letters import Word
from clutch.wordle.search.counting import estimate
from clutch.wordle.search.results import GUESSES_PER_LOSS, OPTIONS_SHOWN, Advice, Option
from clutch.wordle.search.situation import Situation
from clutch.wordle.search.tree import EVERY_GUESS, Node, PlanTotals, TreeSearch, next_ranked

NextNodes: TypeAlias = list[Node]
"""The nodes that a guess leads to, each of which knows its own best guess."""

GREEDY = 1
_NARROW = 4
_STEPS = ((GREEDY, 3), (2, 0), (_NARROW, 0), (12, 8))
"""The width of each early pass, and how many guesses are then tried for a place among the options."""
_WIDE = (40, 160, EVERY_GUESS)
_ALWAYS_COVERED = 60
_SLOW_TO_PLAN = 70
_SLOW_TO_RANK = 1_000
_WORK_FOR_A_LATE_PLAN = 400_000
"""What the greedy pass may spend although the time is up. It suits nearly any board with a clue."""
_GLANCED_AT = 8
_GUESSES_PER_NARROW_LOSS = 10
_WORK_TO_COVER_A_WORD = 1_000


class Planner:
    """Plans for the likely words first, and then for all the candidates if the budget allows."""

    def __init__(
        self, situation: Situation, budget: Budget, *, strict: bool = False, covered: int | None = None
    ) -> None:
        self._situation, self.budget, self._table = situation, budget, situation.table
        self.is_strict = strict or not self._table.is_weighted
        loss = self._table.strict_loss if self.is_strict else GUESSES_PER_LOSS
        late = budget.by_time_alone(_WORK_FOR_A_LATE_PLAN)
        self._search = TreeSearch(self._table, late, loss, hard=situation.hard)
        self._search.ranker.barred[situation.left] = situation.barred
        self._root = self._node(covered or covered_first(situation))
        self._most_covered = covered or len(situation.group)
        self._plans: dict[int, NextNodes] = {}
        self._width: float = GREEDY
        self._no_certain_win = False

    def advice(self) -> Stream[Advice]:
        """Ever better advice. No limit on work stops the greedy pass: only a deadline leaves no plan."""
        root, glance = self._root, None
        # Longer words have so many features that even a small board is slow to plan for the first time.
        if not root.proven and (len(root.group) > _SLOW_TO_PLAN or not self._table.marks_fit_a_byte):
            yield (glance := self._at_a_glance())
        try:
            if len(root.group) > _SLOW_TO_RANK and not root.proven:
                ranked = yield from next_ranked(self._search.ranking(root, GREEDY))
                yield (glance := self._estimated([ranked[1]]) if ranked else glance)
            yield from self._pass(GREEDY)
        except OutOfBudgetError:
            yield (glance or self._at_a_glance())._replace(out_of_time=True)
            return
        self.budget.spent += self._search.ranker.budget.spent
        self._search.ranker.budget = self.budget
        try:
            yield from self._widen()
            everyone = self._most_covered
            affordable = everyone * _WORK_TO_COVER_A_WORD <= self.budget.work - self.budget.spent
            if len(self._root.group) < everyone and affordable:
                yield from self._cover_everyone()
                yield from self._widen()
            for width in _WIDE:
                yield from self._pass(width)
        except OutOfBudgetError:
            yield self._report()

    def rival(self, budget: Budget, *, familiar: bool, strict: bool) -> "Planner":
        situation = self._situation._replace(familiar=familiar)
        return Planner(situation, budget, strict=strict, covered=len(self._root.group))

    def among(self, guesses: list[Word]) -> Stream[Advice]:
        """Greedy plans for these guesses alone. The first is shown at once, and planned however late."""
        advice = self._estimated([self._table.numbers[guesses[0]]])
        yield advice
        options: list[Option] = []
        for guess in guesses:
            options.append((yield from self.rate(guess, Budget(), GREEDY)))
            options.sort(key=narrow_cost)
            yield advice._replace(options=tuple(options))
            if self.budget.is_out_of_time:
                break

    def rate(self, guess: Word, budget: Budget, width: float | None = None) -> Pausing[Option]:
        """Any guess, planned for the same words as the advice, and as widely if the budget allows."""
        search, root = self._search, self._root
        widest = width or (EVERY_GUESS if root.proven else self._width)
        plan = search.parts(root, self._table.feature_map.of(guess))
        search.ranker.budget = Budget()
        with suppress(OutOfBudgetError):
            for each in (*dict(_STEPS), *_WIDE):
                if each <= widest:
                    yield from search.cost_of(root, plan, math.inf, each)
                    search.ranker.budget = budget
        return self._option(guess, plan)

    def _node(self, size: int) -> Node:
        situation = self._situation
        return self._search.node(situation.group[:size], situation.left, situation.required)

    def _at_a_glance(self) -> Advice:
        """Something to show at once: the likeliest word, or a candidate whose letters split the rest most."""
        table, root = self._table, self._root
        holders = Counter(chain.from_iterable(set(table.words[word]) for word in root.group))
        worth = {letter: count * (len(root.group) - count) for letter, count in holders.items()}
        choices = self._search.ranker.choices(root.group, root.left)
        shortlist = nlargest(
            _GLANCED_AT,
            choices,
            key=lambda word: sum(map(worth.__getitem__, set(table.words[word]))),
        )
        return self._estimated([*shortlist, choices[0]])

    def _estimated(self, guesses: list[int]) -> Advice:
        """The best looking of the guesses, with no plan behind it."""
        table, root = self._table, self._root
        cost, guess = min((estimate(table, root.group, guess), guess) for guess in guesses)
        option = Option(table.words[guess], min(cost / root.weight, root.left), None, None)
        return self._advice((option,))

    def _advice(self, options: tuple[Option, ...]) -> Advice:
        situation, covered = self._situation, len(self._root.group)
        return Advice(options, len(situation.group), covered, situation.left, familiar=situation.familiar)

    def _pass(self, width: float) -> Stream[Advice]:
        if not (self._root.proven and self._plans):
            yield from self._search.improve(self._root, math.inf, width)
            self._width = max(self._width, width)
            yield self._report()

    def _widen(self) -> Stream[Advice]:
        """The passes that settle nearly every board, and the runners-up that go with them."""
        for width, rivals in _STEPS:
            yield from self._pass(width)
            for guess in self._rivals(rivals):
                if guess is None:
                    yield None
                else:
                    yield from self._try(self._root, guess, self._plans, width)
            yield self._report()

    def _rivals(self, count: int) -> Stream[int]:
        """The most promising guesses."""
        root = self._root
        if root.left == 1 or len(root.group) <= 2:
            yield from self._search.ranker.choices(root.group, root.left)[:count]
            return
        ranking = self._search.ranking(root, GREEDY)
        for _ in range(count):
            if ranked := (yield from next_ranked(ranking)):
                yield ranked[1]

    def _try(self, root: Node, guess: int, plans: dict[int, NextNodes], width: float) -> Pausing[None]:
        """Add the guess to `plans` if it earns a place among the options."""
        plan = self._search.parts(root, self._table.features[guess])
        if plan and len(plan[0].group) == len(root.group):
            return
        costs = sorted(
            self._search.totals(root, each).cost for other, each in plans.items() if other != guess
        )
        ceiling = costs[OPTIONS_SHOWN - 1] if len(costs) >= OPTIONS_SHOWN else math.inf
        cost = yield from self._search.cost_of(root, plan, ceiling, width)
        if cost < ceiling:
            plans[guess] = plan
        if cost < root.cost:
            root.cost, root.guess, root.parts = cost, guess, plan

    def _cover_everyone(self) -> Stream[Advice]:
        """Start from the guesses that suit the likely words, and switch over once each has a plan."""
        root = self._node(len(self._situation.group))
        plans: dict[int, NextNodes] = {}
        for guess in self._best_guesses():
            yield from self._try(root, guess, plans, _NARROW)
        self._root, self._plans, self._width = root, plans, _NARROW
        yield self._report()

    def _best_guesses(self) -> list[int]:
        root, plans = self._root, self._plans
        plans[root.guess] = root.parts or self._search.parts(root, self._table.features[root.guess])
        costs = {guess: self._search.totals(root, plan).cost for guess, plan in plans.items()}
        return sorted(plans, key=lambda guess: (costs[guess], guess != root.guess))[:OPTIONS_SHOWN]

    def _report(self) -> Advice:
        root, everyone = self._root, len(self._situation.group)
        self._no_certain_win |= self.is_strict and root.floor >= self._search.loss
        words = self._table.words
        options = tuple(self._option(words[guess], self._plans[guess]) for guess in self._best_guesses())
        proven = root.proven and len(root.group) == everyone
        return self._advice(options)._replace(proven=proven, no_certain_win=self._no_certain_win)

    def _option(self, word: Word, plan: NextNodes) -> Option:
        return option_of(word, self._search.totals(self._root, plan), self._root.weight, self._search.loss)


def option_of(word: Word, totals: PlanTotals, weight: int, loss: int) -> Option:
    cost, lost, longest = totals
    # A loss too unlikely for a float to show is still a loss.
    win_chance = min((weight - lost) / weight, math.nextafter(1, 0)) if lost else 1.0
    return Option(word, (cost - lost * loss) / weight, None if lost else longest, win_chance)


def narrow_cost(option: Option) -> float:
    """A narrow search loses games that a wider one saves, so there a loss is only a handicap."""
    return option.expected - _GUESSES_PER_NARROW_LOSS * (option.win_chance or 0)


def covered_first(situation: Situation) -> int:
    """How many of the likeliest candidates the first passes plan for."""
    group, table = situation.group, situation.table
    if situation.left == 1 or not situation.lexicon.obscure:
        return len(group)
    likely = sum(table.words[word] not in situation.lexicon.obscure for word in group)
    allowed = table.playable & ~situation.barred
    first_shown = next(place for place, word in enumerate(group) if allowed >> word & 1)
    return max(likely, _ALWAYS_COVERED, first_shown + 1)
