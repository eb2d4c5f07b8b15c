"""The exact search: is there a plan that finds every candidate within so many guesses?"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from clutch.bitset import Bitset, lowest, members
from clutch.budget import Budget, Pausing, Stream
from clutch.master.cover import Cover
from clutch.master.plan import Plan, joined, last_guess, written_out
from clutch.master.strategies import minimax
from clutch.master.structure import relabelled
from clutch.master.table import Table
from clutch.master.vectors import LANE_LIMIT

T = TypeVar("T")

_BYTES_OF_MEMORY = 20_000_000
_BYTES_PER_ENTRY = 300
_WORK_BEFORE_SYMMETRY = 30_000
_MOST_WORDS_FOR_SYMMETRY = 700
_MOST_FRUITLESS_COVERS = 2_000


@dataclass
class Findings:
    """What is known about sets of candidates from one list. Only finished work is ever recorded."""

    plans: dict[Bitset, Plan] = field(default_factory=dict)
    too_few: dict[Bitset | bytes, int] = field(default_factory=dict)
    """The most guesses shown not to be enough, for a set or for its relabelled form."""
    bytes_held: int = 0

    def make_room(self, size: int) -> None:
        self.bytes_held += _BYTES_PER_ENTRY + size
        if self.bytes_held > _BYTES_OF_MEMORY:
            self.plans.clear()
            self.too_few.clear()
            self.bytes_held = 0


class Search:
    def __init__(self, table: Table, families: Sequence[Bitset], findings: Findings, budget: Budget) -> None:
        self.table, self.budget = table, budget
        self._families, self._findings = families, findings

    def at_least(self, candidates: Bitset) -> int:
        """A lower bound that needs no search: from families, from counting, and from earlier findings."""
        count, guesses = candidates.bit_count(), 1
        while most_secrets(guesses, self.table.length) < count:
            guesses += 1
        for family in self._families:
            if family.bit_count() <= guesses:
                break
            guesses = max(guesses, (family & candidates).bit_count())
        return max(guesses, self._findings.too_few.get(candidates, 0) + 1)

    def within(self, candidates: Bitset, guesses: int) -> Pausing[Plan | None]:
        """A plan whose worst case is at most `guesses`, or None, which proves that there is none."""
        count = candidates.bit_count()
        if count == 1:
            return last_guess(lowest(candidates)) if guesses >= 1 else None
        plan = self._findings.plans.get(candidates)
        if plan and plan.worst <= guesses:
            return plan
        if self.budget.spend(5 + min(count, 20) * self.table.bit_work // 2):
            yield None
        if guesses < self.at_least(candidates):
            return None
        if count <= guesses:
            plan = yield from written_out(minimax, self.table, candidates, self.budget)
        elif guesses == 2:
            separators = self.table.separators(candidates)
            if not separators:
                return None
            plan = yield from self.opening(lowest(separators & candidates or separators), candidates, 2)
        elif count <= LANE_LIMIT:
            plan = yield from self._by_cover(candidates, guesses)
        else:
            plan = yield from self._by_trial(candidates, guesses, set())
        self._findings.make_room(self.table.size // 8)
        if plan:
            self._findings.plans[candidates] = plan
        else:
            self._findings.too_few[candidates] = guesses
        return plan

    def opening(self, guess: int, candidates: Bitset, guesses: int) -> Pausing[Plan | None]:
        """The same, among the plans that start with this guess. The group likeliest to fail goes first."""
        groups = self.table.split(guess, candidates)
        if self.budget.spend(8 + 3 * self.table.bit_work):
            yield None
        if self._families and any(self.at_least(group) >= guesses for group in groups):
            return None
        plans = {}
        for group in sorted(groups, key=int.bit_count, reverse=True):
            plan = yield from self.within(group, guesses - 1)
            if plan is None:
                return None
            plans[group] = plan
        return joined(guess, candidates, [plans[group] for group in groups])

    def tightened(self, plan: Plan, candidates: Bitset, enough: int = 1) -> Stream[Plan]:
        """Ever shorter plans, until one is the shortest or takes only `enough` guesses."""
        while plan.worst > enough and (shorter := (yield from self.within(candidates, plan.worst - 1))):
            plan = shorter
            yield plan

    def _by_cover(self, candidates: Bitset, guesses: int) -> Pausing[Plan | None]:
        """Tries only the guesses in some cover, since the first guess of a winning plan is in one."""
        indices = members(candidates)
        sizes = yield from self.table.group_sizes(indices, self.budget)
        if self.budget.spend((25 + len(indices)) * self.table.lane_work):
            yield None
        cover = Cover(self.table, indices, sizes, self.budget)
        tried: set[int] = set()
        fruitless, looked_for_symmetry, started = 0, False, self.budget.spent
        for combination in cover.combinations(guesses - 2):
            if combination is None:
                yield None
                if not looked_for_symmetry and self.budget.spent - started > _WORK_BEFORE_SYMMETRY:
                    looked_for_symmetry = True
                    if (yield from self._is_symmetric(candidates)):
                        return (yield from self._by_trial(candidates, guesses, tried, symmetric=True))
                continue
            has_spare_guess = len(combination) < guesses - 2
            fresh = [guess for guess in combination if guess not in tried]
            if fresh and (has_spare_guess or (yield from self._can_end(cover, combination))):
                for guess in fresh:
                    tried.add(guess)
                    if plan := (yield from self.opening(guess, candidates, guesses)):
                        return plan
            fruitless += 1
            if has_spare_guess or fruitless > _MOST_FRUITLESS_COVERS:
                # Any guess could be the spare one, so covers no longer narrow the choice.
                symmetric = guesses > 4 and (yield from self._is_symmetric(candidates))
                return (yield from self._by_trial(candidates, guesses, tried, symmetric))
        return None

    def _can_end(self, cover: Cover, combination: tuple[int, ...]) -> Pausing[bool]:
        """Some guess of the cover comes last, and three guesses must finish what the others leave."""
        if len(combination) <= 2:
            return True
        for last in reversed(combination):
            left = cover.left_by(guess for guess in combination if guess != last)
            if not left or (yield from self.within(left, 3)):
                return True
        return False

    def _by_trial(
        self, candidates: Bitset, guesses: int, tried: set[int], symmetric: bool = False
    ) -> Pausing[Plan | None]:
        """Tries every guess, skipping one that leaves a group like, or around, a group already lost."""
        too_few, lost = self._findings.too_few, list[Bitset]()
        for largest, tier in (yield from self.table.by_largest_group(candidates, self.budget)):
            if largest > most_secrets(guesses - 1, self.table.length):
                break
            for guess in members(tier & candidates) + members(tier & ~candidates):
                if self.budget.spend(4 + (3 + len(lost) // 16) * self.table.bit_work):
                    yield None
                group = max(self.table.split(guess, candidates), key=int.bit_count)
                if any(group & other == other for other in lost):
                    continue
                form = (yield from self._form(group)) if symmetric else group
                if too_few.get(form, 0) < guesses - 1 and guess not in tried:
                    if plan := (yield from self.opening(guess, candidates, guesses)):
                        return plan
                if max(too_few.get(form, 0), too_few.get(group, 0)) >= guesses - 1:
                    lost.append(group)
                    if isinstance(form, bytes) and too_few.get(form, 0) < guesses - 1:
                        self._findings.make_room(len(form))
                        too_few[form] = guesses - 1
        return None

    def _is_symmetric(self, candidates: Bitset) -> Pausing[bool]:
        """Whether a sample of the candidates, as guesses, mostly lead to the same few positions."""
        if self.table.size > _MOST_WORDS_FOR_SYMMETRY:
            return False
        indices = members(candidates)
        sample = indices[:: 1 + len(indices) // 12]
        forms = set()
        for guess in sample:
            group = max(self.table.split(guess, candidates), key=int.bit_count)
            forms.add((yield from self._form(group)))
        return 2 * len(forms) <= len(sample)

    def _form(self, candidates: Bitset) -> Pausing[bytes]:
        if self.budget.spend(self.table.size * (6 + self.table.length) // 8):
            yield None
        return relabelled(self.table, candidates)

    def briefly(self, step: Pausing[T], work: float) -> Pausing[tuple[T] | None]:
        """The step's value in a tuple, or None if it is not done within about this much work."""
        limit = self.budget.spent + work
        try:
            while self.budget.spent <= limit:
                yield next(step)
        except StopIteration as stop:
            return (stop.value,)
        return None


def most_secrets(guesses: int, length: int) -> int:
    """The most that so many guesses could find: a guess wins one, and has `length` other replies."""
    return int((length**guesses - 1) // (length - 1))
