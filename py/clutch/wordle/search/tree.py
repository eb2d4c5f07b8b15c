"""Branch and bound over the nodes of a game.

A plan's cost is each candidate's weight times the guesses spent on it, plus a price for every lost
candidate. A strict price outweighs all the guesses, so the cheapest plan wins most often, and then soonest.

A node's floor is the least of the floors of the guesses tried and the bound of the first one not tried.
Guesses come in order of their bounds, so a floor is true at any width, and a plan that meets it is proven.
"""

import math
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from clutch.budget import Budget, Pausing, Stream
from clutch.lazy import Bounded
from clutch.wordle.search.counting import Ranked
from clutch.wordle.search.features import Features
from clutch.wordle.search.ranking import Ranker
from clutch.wordle.search.table import BYTES_PER_MEMBER, Group, Table

EVERY_GUESS = math.inf
"""The width of an exhaustive search."""

_BYTES_OF_NODES, _BYTES_PER_NODE = 40_000_000, 450
_RANKINGS_KEPT = 250


class Node:
    """Candidates, guesses left and what hard mode requires, with all that is known of their cost."""

    __slots__ = (
        "cost", "floor", "group", "guess", "hope", "left", "parts", "ranked", "required", "weight", "width",
    )  # fmt: skip

    def __init__(self, group: Group, left: int, required: Features, weight: int) -> None:
        self.group, self.left, self.required, self.weight = group, left, required, weight
        self.cost: float = math.inf
        """Of the best plan found, which plays `guess` and goes on to `parts`."""
        self.guess = group[0]
        self.parts: list[Node] = []
        self.floor: float = 0
        """No plan at all costs less."""
        self.hope: float = 0
        """A search of `width` finds no plan that costs less."""
        self.width: float = 0
        self.ranked = False

    @property
    def proven(self) -> bool:
        return self.floor >= self.cost

    def least(self, width: float) -> float:
        return self.hope if self.width >= width else self.floor


class PlanTotals(NamedTuple):
    """How a plan fares."""

    cost: int
    lost: int
    """The weight of the candidates that it loses."""
    longest: int


class TreeSearch:
    """`loss` is the price of losing a unit of weight, in guesses.

    With `any_win` and a strict price, guesses are free, so the first plan that never loses is best.
    """

    def __init__(self, table: Table, budget: Budget, loss: int, *, hard: bool, any_win: bool = False) -> None:
        self.table, self.loss, self.hard, self.any_win = table, loss, hard, any_win
        self.ranker = Ranker(table, budget, loss, hard=hard)
        self._nodes = Bounded[tuple[Group, int, Features], Node](_BYTES_OF_NODES * table.share_of_memory)
        self._most_rankings = table.room_for(_RANKINGS_KEPT)

    def node(self, group: Group, left: int, required: Features) -> Node:
        key = group, left, required
        node = self._nodes.get(key)
        if node is None:
            size = _BYTES_PER_NODE + BYTES_PER_MEMBER * len(group)
            node = self._nodes.keep(key, self._new_node(group, left, required), size)
        return node

    def parts(self, node: Node, guess: Features) -> list[Node]:
        """Where a guess can lead, short of winning, largest first."""
        left, required, hard = node.left - 1, node.required, self.hard
        split = self.table.split(node.group, guess)
        split.pop(guess, None)
        # With two words or fewer only candidates are played, and they are always legal.
        parts = [
            self.node(tuple(part), left, required | shared if hard and len(part) > 2 else 0)
            for shared, part in split.items()
        ]
        parts.sort(key=lambda part: -len(part.group))
        return parts

    def improve(
        self, node: Node, ceiling: float, width: float, ranking: Stream[Ranked] | None = None
    ) -> Pausing[None]:
        """Find the cheapest plan under `ceiling` that the first `width` guesses of each node allow."""
        if node.least(width) >= min(ceiling, node.cost):
            return
        floor, tried = math.inf, 0
        for ranked in ranking or self.ranking(node, width):
            if ranked is None:
                yield None
                continue
            bound, guess = ranked
            limit = min(ceiling, node.cost)
            if max(self._priced(bound), node.floor) >= limit or tried >= width:
                floor = min(floor, self._priced(bound))
                break
            parts = self.parts(node, self.table.features[guess])
            if parts and len(parts[0].group) == len(node.group):
                continue
            tried += 1
            cost = yield from self.cost_of(node, parts, limit, width)
            if cost < node.cost:
                node.cost, node.guess, node.parts = cost, guess, parts
            floor = min(floor, self._priced(node.weight) + sum(part.floor for part in parts))
            if node.proven:
                break
        node.floor = max(node.floor, min(floor, node.cost))
        node.hope, node.width = max(node.floor, min(ceiling, node.cost)), width

    def cost_of(self, node: Node, parts: list[Node], ceiling: float, width: float) -> Pausing[float]:
        """The cost of the guess that leads to `parts`, or infinity once it cannot come under `ceiling`."""
        if self.ranker.budget.spend(8 + len(node.group) // 4 + 2 * len(parts)):
            yield None
        total = self._priced(node.weight) + sum(part.least(width) for part in parts)
        unsettled = [part for part in parts if part.least(width) < part.cost]
        # Ranking a part raises its floor for little work, and that is enough to refute most guesses.
        rankings: dict[Node, Stream[Ranked]] = {}
        for part in unsettled:
            if total < ceiling and not part.ranked:
                total -= part.least(width)
                ranking = yield from self._rank(part, width)
                if len(rankings) < self._most_rankings:
                    rankings[part] = ranking
                total += part.least(width)
        for part in unsettled:
            if total < ceiling:
                total -= part.least(width)
                yield from self.improve(part, ceiling - total, width, rankings.pop(part, None))
                total += part.least(width)
        return self._priced(node.weight) + sum(part.cost for part in parts) if total < ceiling else math.inf

    def totals(self, node: Node, parts: list[Node]) -> PlanTotals:
        """Of the guess that leads to `parts`. Added up afresh, as a part may have found a better plan."""
        cost, lost, longest = node.weight, 0, 0
        for later in map(self.best_totals, parts):
            cost, lost, longest = cost + later.cost, lost + later.lost, max(longest, later.longest)
        return PlanTotals(cost, lost, longest + 1)

    def best_totals(self, node: Node) -> PlanTotals:
        if node.parts:
            return self.totals(node, node.parts)
        won = self.table.weights[node.guess] if node.left else 0
        return PlanTotals(int(node.cost), node.weight - won if node.left <= 1 else 0, len(node.group))

    def ranking(self, node: Node, width: float) -> Stream[Ranked]:
        return self.ranker.ranked(node.group, node.left, node.required, proving=width == EVERY_GUESS)

    def _rank(self, node: Node, width: float) -> Pausing[Iterator[Ranked | None]]:
        ranking = self.ranking(node, width)
        first = yield from next_ranked(ranking)
        assert first, "a candidate is always ranked"
        node.floor, node.ranked = max(node.floor, self._priced(first[0])), True
        node.hope = max(node.hope, node.floor)
        return chain([first], ranking)

    def _new_node(self, group: Group, left: int, required: Features) -> Node:
        weights = self.table.weights
        node = Node(group, left, required, weight := self.table.weight(group))
        if left == 0:
            node.floor = node.cost = weight * self.loss
        elif left == 1 or len(group) <= 2:
            # Nothing beats playing the likeliest word, and then the other if there is a turn for it.
            node.guess = self.ranker.choices(group, left)[0]
            rest = weight - weights[node.guess]
            node.floor = node.cost = self._priced(weight + rest * (self.loss if left == 1 else 1))
        else:
            node.floor = self._priced(2 * weight - weights[group[0]])
        return node

    def _priced(self, cost: int) -> int:
        return cost - cost % self.loss if self.any_win else cost


def next_ranked(ranking: Stream[Ranked]) -> Pausing[Ranked | None]:
    for ranked in ranking:
        if ranked:
            return ranked
        yield None
    return None
