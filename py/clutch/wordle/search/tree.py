"""Branch and bound over the positions of a game.

A plan's cost is each candidate's weight times the guesses spent on it, plus a price for every lost
candidate that outweighs all the guesses. So the cheapest plan wins most often, and then soonest.
"""

import math
from collections.abc import Iterator
from itertools import chain

from clutch.budget import Budget, Pausing, Stream
from clutch.wordle.search.counting import Ranked
from clutch.wordle.search.features import Features
from clutch.wordle.search.ranking import Ranker
from clutch.wordle.search.table import Group, Table

EVERY_GUESS = math.inf
"""The width of an exhaustive search."""

_POSITIONS_KEPT = 100_000


class Position:
    """Candidates, guesses left and what hard mode requires, with all that is known of their cost."""

    __slots__ = (
        "cost", "floor", "group", "guess", "hope", "left", "parts", "ranked", "required", "weight", "width",
    )  # fmt: skip

    def __init__(self, group: Group, left: int, required: Features, weight: int) -> None:
        self.group, self.left, self.required, self.weight = group, left, required, weight
        self.cost: float = math.inf
        """Of the best plan found, which plays `guess` and goes on to `parts`."""
        self.guess = group[0]
        self.parts: list[Position] = []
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


class Search:
    """With `any_win`, guesses are free and only losses cost, so the first plan that never loses is best."""

    def __init__(self, table: Table, hard: bool, budget: Budget, any_win: bool = False) -> None:
        self.table, self.hard, self.any_win = table, hard, any_win
        self.ranker = Ranker(table, hard, budget)
        self.loss = table.loss
        self._positions: dict[tuple[Group, int, Features], Position] = {}

    def position(self, group: Group, left: int, required: Features) -> Position:
        key = group, left, required
        position = self._positions.get(key)
        if position is None:
            if len(self._positions) >= _POSITIONS_KEPT:
                self._positions.clear()
            position = self._positions[key] = self._new_position(group, left, required)
        return position

    def parts(self, position: Position, guess: Features) -> list[Position]:
        """Where a guess can lead, short of winning, largest first."""
        left, required, hard = position.left - 1, position.required, self.hard
        split = self.table.split(position.group, guess)
        split.pop(guess, None)
        # With two words or fewer only candidates are played, and they are always legal.
        parts = [
            self.position(tuple(part), left, required | shared if hard and len(part) > 2 else 0)
            for shared, part in split.items()
        ]
        parts.sort(key=lambda part: -len(part.group))
        return parts

    def improve(
        self, position: Position, ceiling: float, width: float, ranking: Stream[Ranked] | None = None
    ) -> Pausing[None]:
        """Find the cheapest plan under `ceiling` that the first `width` guesses of each position allow."""
        if position.least(width) >= min(ceiling, position.cost):
            return
        floor, tried = math.inf, 0
        for ranked in ranking or self.ranking(position, width):
            if ranked is None:
                yield None
                continue
            bound, guess = ranked
            limit = min(ceiling, position.cost)
            if max(self._priced(bound), position.floor) >= limit or tried >= width:
                floor = min(floor, self._priced(bound))
                break
            parts = self.parts(position, self.table.features[guess])
            if parts and len(parts[0].group) == len(position.group):
                continue
            tried += 1
            cost = yield from self.cost_of(position, parts, limit, width)
            if cost < position.cost:
                position.cost, position.guess, position.parts = cost, guess, parts
            floor = min(floor, self._priced(position.weight) + sum(part.floor for part in parts))
            if position.proven:
                break
        position.floor = max(position.floor, min(floor, position.cost))
        position.hope, position.width = max(position.floor, min(ceiling, position.cost)), width

    def cost_of(
        self, position: Position, parts: list[Position], ceiling: float, width: float
    ) -> Pausing[float]:
        """The cost of the guess that leads to `parts`, or infinity once it cannot come under `ceiling`."""
        if self.ranker.budget.spend(8 + len(position.group) // 4 + 2 * len(parts)):
            yield None
        total = self._priced(position.weight) + sum(part.least(width) for part in parts)
        unsettled = [part for part in parts if part.least(width) < part.cost]
        # Ranking a part raises its floor for little work, and that is enough to refute most guesses.
        rankings = {}
        for part in unsettled:
            if total < ceiling and not part.ranked:
                total -= part.least(width)
                rankings[part] = yield from self._rank(part, width)
                total += part.least(width)
        for part in unsettled:
            if total < ceiling:
                total -= part.least(width)
                yield from self.improve(part, ceiling - total, width, rankings.get(part))
                total += part.least(width)
        return (
            self._priced(position.weight) + sum(part.cost for part in parts) if total < ceiling else math.inf
        )

    def ranking(self, position: Position, width: float) -> Stream[Ranked]:
        return self.ranker.ranked(position.group, position.left, position.required, width == EVERY_GUESS)

    def _rank(self, position: Position, width: float) -> Pausing[Iterator[Ranked | None]]:
        ranking = self.ranking(position, width)
        first = yield from next_ranked(ranking)
        assert first, "a candidate is always ranked"
        position.floor, position.ranked = max(position.floor, self._priced(first[0])), True
        position.hope = max(position.hope, position.floor)
        return chain([first], ranking)

    def _new_position(self, group: Group, left: int, required: Features) -> Position:
        weights = self.table.weights
        position = Position(group, left, required, weight := self.table.weight(group))
        if left == 0:
            position.floor = position.cost = weight * self.loss
        elif left == 1 or len(group) <= 2:
            # Nothing beats playing the likeliest word, and then the other if there is a turn for it.
            position.guess = self.table.playable_among(group)[0]
            rest = weight - weights[position.guess]
            position.floor = position.cost = self._priced(weight + rest * (self.loss if left == 1 else 1))
        else:
            position.floor = self._priced(2 * weight - weights[group[0]])
        return position

    def _priced(self, cost: int) -> int:
        return cost - cost % self.loss if self.any_win else cost


def next_ranked(ranking: Stream[Ranked]) -> Pausing[Ranked | None]:
    for ranked in ranking:
        if ranked:
            return ranked
        yield None
    return None
