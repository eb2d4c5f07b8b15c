"""Branch and bound over the combinations of the boards' marks.

A plan's cost is each combination's weight times the guesses spent on it, plus a price for every lost
combination. It is a whole number, so comparisons are exact.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, product, repeat
from typing import NamedTuple, TypeAlias

from clutch import bitset
from clutch.budget import Budget, Pausing
from clutch.lazy import Bounded, Lazy, LazyBounded
from clutch.letters import Word
from clutch.wordle.search.boards.shortlist import ranked
from clutch.wordle.search.counting import Ranked
from clutch.wordle.search.results import GUESSES_PER_LOSS
from clutch.wordle.search.table import BYTES_PER_MEMBER, Group, Table
from clutch.wordle.search.tree import EVERY_GUESS, TreeSearch

Groups: TypeAlias = tuple[Group, ...]
"""The candidates of each unsolved board."""

_FEATURES_KEPT = 30_000
_BYTES_OF_SPLITS, _BYTES_OF_PLANS, _BYTES_OF_WEIGHTS = 25_000_000, 15_000_000, 5_000_000
_BYTES_PER_ENTRY, _BYTES_PER_GROUP = 250, 70


class JointPlan(NamedTuple):
    cost: int
    lost: int
    longest: int
    width: float
    """How many guesses it was chosen from at each turn. With `EVERY_GUESS`, no plan costs less."""


class JointSearch:
    def __init__(self, table: Table, root: Groups, budget: Budget, *, strict: bool) -> None:
        self.table, self.budget = table, budget
        self._weights = LazyBounded[Group, int](
            table.weight, lambda group, _: _bytes_of([group]), _BYTES_OF_WEIGHTS
        )
        self._features = Lazy(table.feature_map.of, _FEATURES_KEPT)
        self._splits = LazyBounded(self._split, lambda _, split: _bytes_of(split[0]), _BYTES_OF_SPLITS)
        self._plans = Bounded[tuple[Groups, int], JointPlan](_BYTES_OF_PLANS)
        is_apart = _surely_different(root) == len(root)
        self._guesses_needed: Callable[[Groups], int] = len if is_apart else _surely_different
        self._work_per_part = 1 if is_apart else 2
        self.loss = table.strict_loss * self.weight(root) if strict else GUESSES_PER_LOSS
        self._one_board = TreeSearch(table, budget, self.loss, hard=False)

    def weight(self, groups: Groups) -> int:
        return math.prod(map(self._weights.__getitem__, groups))

    def is_lost(self, groups: Groups, left: int) -> bool:
        return self._guesses_needed(groups) > left

    def least_after_a_miss(self, groups: Groups, left: int) -> int:
        """No guess that is on no board costs less."""
        needed = 1 + self._guesses_needed(groups)
        return self.weight(groups) * (needed if needed <= left else left + self.loss)

    def plan_for(
        self, groups: Groups, left: int, guess: Word, width: float, ceiling: float = math.inf
    ) -> Pausing[JointPlan]:
        """The plan that starts with the guess. If it cannot beat `ceiling`, its cost is only a bound."""
        cost, lost, longest = self.weight(groups), 0, 0
        reach, unsettled = EVERY_GUESS, []
        splits, weights = zip(*[self._splits[group, guess] for group in groups], strict=True)
        left -= 1
        for parts, weight in zip(product(*splits), map(math.prod, product(*weights)), strict=True):
            following = tuple(filter(None, parts))
            needed = self._guesses_needed(following)
            if needed > left:
                cost += weight * (left + self.loss)
                lost += weight
                continue
            cost += weight * needed
            if sum(map(len, following)) > len(following):
                unsettled.append((following, weight, needed))
            elif needed > longest:
                longest = needed
        if self.budget.spend(5 + math.prod(map(len, splits)) * len(groups) * self._work_per_part // 2):
            yield None
        for following, weight, needed in unsettled:
            if cost >= ceiling:
                break
            plan = self._plans.get((following, left))
            if not plan or plan.width < width:
                plan = yield from self._best(following, left, width)
            # The weight of the outcome also has that of each word just solved.
            solved = weight // self.weight(following)
            cost += solved * plan.cost - weight * needed
            lost += solved * plan.lost
            longest, reach = max(longest, plan.longest), min(reach, plan.width)
            if self.budget.spend(3):
                yield None
        return JointPlan(cost, lost, longest + 1, reach)

    def _best(self, groups: Groups, left: int, width: float) -> Pausing[JointPlan]:
        lone = next((group[0] for group in groups if len(group) == 1), None)
        if len(groups) == 1:
            plan = yield from self._best_on_one_board(groups[0], left, width)
        elif lone is not None:
            plan = yield from self.plan_for(groups, left, self.table.words[lone], width)
        else:
            plan = yield from self._choose(groups, left, width)
        return self._plans.keep((groups, left), plan, _bytes_of(groups))

    def _choose(self, groups: Groups, left: int, width: float) -> Pausing[JointPlan]:
        """Candidates come first. The other guesses are looked at only if a sure miss could do better."""
        weight = self.weight(groups)
        lost = JointPlan(weight * (left + self.loss), weight, left, EVERY_GUESS)
        best = yield from self._improved(lost, groups, left, self._candidates(groups, left), width)
        miss = self.least_after_a_miss(groups, left)
        if miss >= best.cost:
            return best
        others = self.table.playable & ~bitset.of(chain(*groups))
        ranking = yield from ranked(self.table, groups, others, self.budget)
        return (yield from self._improved(best, groups, left, zip(repeat(miss), ranking), width))

    def _improved(
        self, best: JointPlan, groups: Groups, left: int, guesses: Iterable[Ranked], width: float
    ) -> Pausing[JointPlan]:
        reach = best.width
        for tried, (bound, guess) in enumerate(guesses):
            if bound >= best.cost:
                break
            if tried >= width:
                return best._replace(width=width)
            plan = yield from self.plan_for(groups, left, self.table.words[guess], width, best.cost)
            best, reach = plan if plan.cost < best.cost else best, min(reach, plan.width)
        return best._replace(width=reach)

    def _candidates(self, groups: Groups, left: int) -> list[Ranked]:
        """Each with a bound, least first. Among equals, the one that makes the most parts leads.

        Boards with no word in common take a guess each, and one more, or the game, if the next one misses.
        """
        table, weight, found = self.table, self.weight(groups), {}
        is_apart, price = self._guesses_needed(groups) == len(groups), self.loss if len(groups) == left else 1
        features = [list(map(table.features.__getitem__, group)) for group in groups]
        for group in groups:
            for word in table.playable_among(group):
                hit = weight // self._weights[group] * table.weights[word]
                shared = table.features[word].__and__
                parts = sum(len(set(map(shared, each))) / len(each) for each in features)
                found[word] = is_apart * (weight * len(groups) + (weight - hit) * price), -hit, -parts, word
        self.budget.spent += len(found) * (2 + len(groups) + len(found) // 8)
        return [(bound, word) for bound, _, _, word in sorted(found.values())]

    def _best_on_one_board(self, group: Group, left: int, width: float) -> Pausing[JointPlan]:
        node = self._one_board.node(group, left, 0)
        self.budget.spent += 8
        yield from self._one_board.improve(node, math.inf, width)
        return JointPlan(*self._one_board.best_totals(node), EVERY_GUESS if node.proven else width)

    def _split(self, key: tuple[Group, Word]) -> tuple[list[Group], list[int]]:
        """The parts and their weights. The guess's own part is empty, as the board is then solved."""
        group, features = key[0], self._features[key[1]]
        split = self.table.split(group, features)
        self.budget.spent += 3 + len(group) // 4 + len(split)
        parts = [() if shared == features else tuple(part) for shared, part in split.items()]
        return parts, list(map(self.table.weight, split.values()))


def _bytes_of(groups: Sequence[Group]) -> int:
    """About what a cache takes for an entry that holds them."""
    return _BYTES_PER_ENTRY + _BYTES_PER_GROUP * len(groups) + BYTES_PER_MEMBER * sum(map(len, groups))


def _surely_different(groups: Groups) -> int:
    """So many boards have no word in common, and each needs a guess of its own."""
    seen: set[int] = set()
    count = 0
    for group in groups:
        if seen.isdisjoint(group):
            seen.update(group)
            count += 1
    return count
