"""The exact search: is there a plan that finds every candidate within so many guesses?

A failure is a proof, since each cut discards only what cannot win in time: the capacities of `splits`, the
families and symmetries of `structure`, the lost subsets of `findings`, and `cover`, which does the most.
"""

import math
from collections.abc import Generator, Sequence

from clutch.bitset import Bitset, lowest, members
from clutch.budget import Budget, Pausing, Stream
from clutch.master.plan import joined, last_guess, written_out
from clutch.master.search.cover import CoverEnding, Covers, finishable, most_bytes
from clutch.master.search.findings import Findings
from clutch.master.search.fixed import fixed_master
from clutch.master.search.scheduler import Attempt, Scheduler
from clutch.master.search.splits import splits_of
from clutch.master.search.structure import most_secrets, relabelled
from clutch.master.strategies import minimax
from clutch.master.table import MatchTable
from clutch.master.vectors import LANE_LIMIT

_WORK_OF_A_HARD_SET = 300
_WORK_BEFORE_SYMMETRY = 20_000
_MOST_WORDS_FOR_SYMMETRY = 700
_MOST_COVERS = 2_000
_BYTES_PER_POSITION, _BYTES_PER_OPENER = 4_000, 100


class ExactSearch:
    def __init__(
        self, table: MatchTable, families: Sequence[Bitset], findings: Findings, budget: Budget
    ) -> None:
        self.table, self.budget, self.scheduler = table, budget, Scheduler(budget)
        self._families, self._findings = families, findings
        self._is_symmetric = False
        self._most_to_cover = LANE_LIMIT
        self._can_finish = finishable(table, budget)

    def covering_any_set(self) -> "ExactSearch":
        """A twin that is far quicker to refute a long list, but slower on a regular one."""
        twin = ExactSearch(self.table, self._families, self._findings, self.budget)
        twin._most_to_cover = self.table.size
        return twin

    def at_least(self, candidates: Bitset) -> int:
        """A lower bound that needs no search: from counting, from families, and from earlier findings."""
        count, guesses = candidates.bit_count(), 1
        while most_secrets(guesses, self.table.length) < count:
            guesses += 1
        for family in self._families:
            if family.bit_count() <= guesses:
                break
            guesses = max(guesses, (family & candidates).bit_count())
        return max(guesses, self._findings.too_few.get(candidates, 0) + 1)

    def within(self, candidates: Bitset, guesses: int) -> Attempt:
        """A plan whose worst case is at most `guesses`."""
        count, findings = candidates.bit_count(), self._findings
        if count == 1:
            return last_guess(lowest(candidates)) if guesses >= 1 else None
        plan = findings.plans.get(candidates)
        if plan and plan.worst <= guesses:
            return plan
        if self.budget.spend(5 + min(count, 20) * self.table.bit_work // 2):
            yield None
        if self._is_lost(candidates, guesses):
            return None
        started, form = self.budget.spent, None
        if count <= guesses:
            plan = yield from written_out(minimax, self.table, candidates, self.budget)
        elif guesses == 2:
            if not (separators := self.table.separators(candidates)):
                return None
            plan = yield from self.opening(lowest(separators & candidates or separators), candidates, 2)
        else:
            form = (yield from self._form(candidates)) if self._is_symmetric and guesses > 3 else None
            if form and findings.too_few.get(form, 0) >= guesses:
                plan = None
            else:
                plan = yield from self._first_to_win(candidates, guesses)
        if plan:
            findings.add_plan(candidates, plan)
            return plan
        findings.add_too_few(candidates, guesses)
        if form:
            findings.add_too_few(form, guesses)
        if form or self.budget.spent - started > _WORK_OF_A_HARD_SET:
            findings.add_hard(candidates, guesses)
        return None

    def opening(self, guess: int, candidates: Bitset, guesses: int) -> Attempt:
        """The same, among the plans that start with this guess. The group likeliest to fail goes first."""
        groups = self.table.split(guess, candidates)
        if self.budget.spend(12 + 3 * self.table.bit_work):
            yield None
        if any(group.bit_count() >= guesses and self._is_lost(group, guesses - 1) for group in groups):
            return None
        plans = {}
        for group in sorted(groups, key=int.bit_count, reverse=True):
            plan = yield from self.within(group, guesses - 1)
            if plan is None:
                return None
            plans[group] = plan
        return joined(guess, candidates, [plans[group] for group in groups])

    def _is_lost(self, candidates: Bitset, guesses: int) -> bool:
        return guesses < self.at_least(candidates) or self._findings.holds_hard_set(candidates, guesses)

    def _first_to_win(self, candidates: Bitset, guesses: int) -> Attempt:
        openers = self._openers(candidates, guesses)
        attempts = (None if guess is None else self.opening(guess, candidates, guesses) for guess in openers)
        position = _BYTES_PER_POSITION + _BYTES_PER_OPENER * self.table.size
        return self.scheduler.first_to_win(attempts, (guesses - 2) * position)

    def _openers(self, candidates: Bitset, guesses: int) -> Stream[int]:
        """Guesses worth trying first. If any guess wins, one of these does."""
        tried: set[int] = set()
        size = most_bytes(self.table, candidates.bit_count(), guesses - 2)
        if candidates.bit_count() <= self._most_to_cover and self.scheduler.has_room_for(size):
            with self.scheduler.holding(size):
                if (yield from self._covering(candidates, guesses, tried)):
                    return
        for largest, tier in (yield from self.table.by_largest_group(candidates, self.budget)):
            if largest > most_secrets(guesses - 1, self.table.length):
                return
            for guess in members(tier & candidates) + members(tier & ~candidates):
                if guess not in tried:
                    yield guess

    def _covering(
        self, candidates: Bitset, guesses: int, tried: set[int]
    ) -> Generator[int | None, None, bool]:
        """The guesses that are in some cover, as a winning first guess must be.

        Returns False when it gives up: a cover with a guess to spare could start with any guess at all,
        and a symmetric position has many covers but leads to few different positions.
        """
        splits = yield from splits_of(self.table, candidates, self.budget)
        covers, seen = Covers((yield from fixed_master(self.table, splits, self.budget)), self.budget), 0
        if candidates.bit_count() > LANE_LIMIT and (yield from covers.rule_out(guesses, splits)):
            return True
        check_symmetry_at: float = self.budget.spent + _WORK_BEFORE_SYMMETRY
        for cover in covers.of_size(guesses - 2, CoverEnding(splits.most_found(1), self._can_finish)):
            if self.budget.spent > check_symmetry_at:
                check_symmetry_at = math.inf
                if (yield from self._looks_symmetric(candidates)):
                    return False
            if cover is None:
                yield None
                continue
            has_spare_guess = len(cover) < guesses - 2
            fresh = [twin for guess in cover if guess not in tried for twin in covers.twins(guess)]
            if fresh and (has_spare_guess or (yield from self._can_end(covers, cover))):
                tried.update(fresh)
                yield from fresh
            seen += 1
            if has_spare_guess or seen > _MOST_COVERS:
                if guesses > 5 and not self._is_symmetric:
                    yield from self._looks_symmetric(candidates)
                return False
        return True

    def _can_end(self, covers: Covers, cover: tuple[int, ...]) -> Pausing[bool]:
        """Some guess of the cover comes last, and three guesses must finish what the others leave."""
        if len(cover) <= 2:
            return True
        for last in reversed(cover):
            left = covers.master.left_by(guess for guess in cover if guess != last)
            if not left or (yield from self.within(left, 3)):
                return True
        return False

    def _looks_symmetric(self, candidates: Bitset) -> Pausing[bool]:
        """Whether a sample of the candidates, as guesses, mostly lead to the same few positions."""
        if self.table.size > _MOST_WORDS_FOR_SYMMETRY:
            return False
        indices = members(candidates)
        sample = indices[:: 1 + len(indices) // 12]
        forms = set()
        for guess in sample:
            group = max(self.table.split(guess, candidates), key=int.bit_count)
            forms.add((yield from self._form(group)))
        alike = 2 * len(forms) <= len(sample)
        self._is_symmetric |= alike
        return alike

    def _form(self, candidates: Bitset) -> Pausing[bytes]:
        if self.budget.spend(self.table.size * (6 + self.table.length) // 12):
            yield None
        return relabelled(self.table, candidates)
