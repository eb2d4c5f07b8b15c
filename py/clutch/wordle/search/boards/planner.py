"""Weighs the guesses for several boards: by forecasts, then by whole plans if they are affordable."""

import math
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from heapq import nlargest
from itertools import chain, islice

from clutch.budget import Budget, OutOfBudgetError, Pausing, Stream
from clutch.letters import Word
from clutch.wordle.search.boards.forecast import Forecast, Forecaster, chances_in
from clutch.wordle.search.boards.results import JointAdvice, UnfinishedAdvice
from clutch.wordle.search.boards.shortlist import ranked
from clutch.wordle.search.boards.situations import Situations, allowed, lone_words, nearly_certain_words
from clutch.wordle.search.boards.tree import JointPlan, JointSearch
from clutch.wordle.search.openers import stored_opening
from clutch.wordle.search.planner import option_of
from clutch.wordle.search.results import OPTIONS_SHOWN, Option
from clutch.wordle.search.tree import EVERY_GUESS, PlanTotals
from clutch.wordle.variant import PLAIN

_SHORTLIST, _LONGEST_SHORTLIST = 60, 4_000
_WORK_PER_RIVAL = 6_000
_PASSES = ((2, 10), (6, 30), (EVERY_GUESS, None))
"""How many guesses are tried at each later turn, and at this one."""
_GROWTH = 12
"""A pass is not begun unless there is room for so many times the work done before it."""
_WORK_PER_COMBINATION = 50
_MOST_COMBINATIONS = 100_000


class JointPlanner:
    def __init__(self, situations: Situations, budget: Budget, *, strict: bool = False) -> None:
        self._first = first = next(iter(situations.values()))
        self._situations, self._allowed, self.budget = situations, allowed(situations), budget
        self._table, self._left = first.table, first.left
        self.is_strict = strict or not self._table.is_weighted
        self._nearly_certain = [] if strict else nearly_certain_words(situations)
        self._groups = tuple(each.group for each in situations.values())
        self._lone = [self._table.words[word] for word in lone_words(situations)]
        self._opening = len(set(self._groups)) == 1 and stored_opening(first._replace(left=PLAIN.tries))
        everyone = len(first.group) if self._opening else 0
        self._forecaster = Forecaster(self._table, self._groups, self._left, budget, everyone)
        self._search = JointSearch(self._table, self._groups, budget, strict=self.is_strict)
        self._forecasts: dict[Word, Forecast] = {}
        self._plans: dict[Word, JointPlan] = {}
        self._width: float = 0
        self._proven = False

    def advice(self) -> Stream[JointAdvice]:
        """Ever better advice. The first comes whatever the budget."""
        if self._search.is_lost(self._groups, self._left):
            yield self._consolation()
            return
        for word in self._at_a_glance():
            self._forecasts[word] = self._forecaster.of(word)
        yield self._report(searching=True)
        if self._opening:
            for option in self._opening.advice.options[1:]:
                self._forecasts[option.word] = self._forecaster.of(option.word)
                yield None
        else:
            with suppress(OutOfBudgetError):
                yield from self._deepen()
        yield self._report()

    def rival(self, budget: Budget, *, familiar: bool, strict: bool) -> "JointPlanner":
        situations = {number: each._replace(familiar=familiar) for number, each in self._situations.items()}
        return JointPlanner(situations, budget, strict=strict)

    def compare(self, guess: Word, best: Word, budget: Budget) -> Pausing[list[Option]]:
        """The guess, and `best` with the best figures that any word has by the same measure.

        The measure is whole plans if that is affordable, and otherwise forecasts.
        """
        if self._plans:
            search = JointSearch(self._table, self._groups, budget, strict=self.is_strict)
            with suppress(OutOfBudgetError):
                played = yield from search.plan_for(self._groups, self._left, guess, self._width)
                if best not in self._plans:
                    plan = yield from search.plan_for(self._groups, self._left, best, self._width)
                    self._plans[best] = plan
                return [self._option(guess, played), self._option(best, min(self._plans.values()))]
        least = min(self._forecaster.of(best), *self._forecasts.values())
        forecasts = (guess, self._forecaster.of(guess)), (best, least)
        return [Option(word, each.expected, None, each.win_chance) for word, each in forecasts]

    def _consolation(self) -> JointAdvice:
        """Every guess loses the game alike, so those likeliest to solve a board come first."""
        solved: defaultdict[int, float] = defaultdict(float)
        for group in self._groups:
            for word, chance in chances_in(self._table, group).items():
                solved[word] += chance
        likeliest = nlargest(OPTIONS_SHOWN, filter(self._is_allowed, solved), key=solved.__getitem__)
        options = tuple(Option(self._table.words[word], self._left, None, 0.0) for word in likeliest)
        count = sum(map(len, self._groups))
        return JointAdvice(
            options, count, count, self._left, proven=True, no_certain_win=True, familiar=self._first.familiar
        )

    def _at_a_glance(self) -> list[Word]:
        if self._opening:
            return [self._opening.advice.guess]
        likeliest = (islice(filter(self._is_allowed, group), 2) for group in self._groups)
        return self._lone or [*{self._table.words[word]: 0 for word in chain(*likeliest)}]

    def _is_allowed(self, guess: int) -> bool:
        return bool(self._allowed >> guess & 1)

    def _deepen(self) -> Stream[JointAdvice]:
        table, budget = self._table, self.budget
        combinations = math.prod(map(len, self._groups))
        affordable = combinations <= min(budget.work / _WORK_PER_COMBINATION, _MOST_COMBINATIONS)
        ranking = iter(()) if self._lone else (yield from ranked(table, self._groups, self._allowed, budget))
        guesses = map(table.words.__getitem__, ranking)
        most = 0 if affordable else int(min(budget.work / _WORK_PER_RIVAL, _LONGEST_SHORTLIST))
        for count, word in enumerate(islice(guesses, max(most, _SHORTLIST))):
            self._forecasts[word] = self._forecaster.of(word)
            if budget.spend(10):
                yield None
            if count % (10 * _SHORTLIST) == _SHORTLIST // 2:
                yield self._report(searching=True)
        if not affordable:
            return
        ordered = self._lone[:1] or self._by_forecast()
        for width, rivals in _PASSES:
            yield from self._pass(ordered[:rivals] if rivals else chain(ordered, guesses), width)
            yield self._report(searching=True)
            if width < EVERY_GUESS and budget.spent * _GROWTH > budget.work:
                return
        self._proven = True

    def _pass(self, guesses: Iterable[Word], width: float) -> Pausing[None]:
        """The first few are planned in full, to be shown. The rest are dropped once they cannot be best."""
        search, plans = self._search, self._plans
        candidates = {self._table.words[word] for word in chain(*self._groups)}
        miss = search.least_after_a_miss(self._groups, self._left)
        for word in guesses:
            known = plans.get(word)
            ceiling = math.inf if len(plans) < OPTIONS_SHOWN else min(plans.values()).cost
            if self.budget.spend(3):
                yield None
            if (word in candidates or miss < ceiling) and not (known and known.width >= width):
                plan = yield from search.plan_for(self._groups, self._left, word, width, ceiling)
                if plan.cost < ceiling and not (known and known.cost < plan.cost):
                    plans[word] = plan
                    self._width = self._width or width
        self._width = width

    def _by_forecast(self) -> list[Word]:
        return self._lone or self._nearly_certain_first(
            sorted(self._forecasts, key=self._forecasts.__getitem__)
        )

    def _nearly_certain_first(self, words: list[Word]) -> list[Word]:
        return sorted(words, key=lambda word: word not in self._nearly_certain)

    def _report(self, *, searching: bool = False) -> JointAdvice:
        if self._plans:
            # The lone words are all played next, in any order, so one plan serves them all.
            plans = self._plans
            words = self._lone or self._nearly_certain_first(sorted(plans, key=lambda word: plans[word].cost))
            options = [self._option(word, plans[words[0] if self._lone else word]) for word in words]
        else:
            words = self._by_forecast()
            expected = [self._forecasts[words[0] if self._lone else word].expected for word in words]
            options = [Option(*each, None, None) for each in zip(words, expected, strict=True)]
        count = sum(map(len, self._groups))
        proven = self._proven and self._plans[words[0]].cost == min(self._plans.values()).cost
        unsafe = self.is_strict and proven and options[0].worst is None
        kind = UnfinishedAdvice if searching else JointAdvice
        advice = kind(tuple(options[:OPTIONS_SHOWN]), candidates=count, covered=count, left=self._left)
        return advice._replace(proven=proven, no_certain_win=unsafe, familiar=self._first.familiar)

    def _option(self, word: Word, plan: JointPlan) -> Option:
        totals = PlanTotals(plan.cost, plan.lost, plan.longest)
        return option_of(word, totals, self._search.weight(self._groups), self._search.loss)
