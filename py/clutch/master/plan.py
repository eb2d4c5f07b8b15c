"""A plan is a strategy written out: what to guess now, and a plan for each reply."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from clutch.bitset import Bitset, lowest
from clutch.budget import Budget, Pausing
from clutch.master.table import MatchTable

Strategy: TypeAlias = Callable[[MatchTable, Bitset, Budget], Pausing[int]]
"""Chooses a guess for these candidates."""


class Plan(NamedTuple):
    guess: int
    branches: Sequence["Plan"]
    """One for each group of `MatchTable.split`, in its order."""
    may_win: bool
    """Whether the guess is a candidate, not just a probe."""
    secrets: int
    worst: int
    total: int
    """The guesses over all secrets."""


def last_guess(word: int) -> Plan:
    return Plan(word, (), may_win=True, secrets=1, worst=1, total=1)


def joined(guess: int, candidates: Bitset, branches: Sequence[Plan]) -> Plan:
    worst = 0
    total = secrets = candidates.bit_count()
    for branch in branches:
        total += branch.total
        worst = max(worst, branch.worst)
    may_win = bool(candidates >> guess & 1)
    return Plan(guess, branches, may_win, secrets, worst + 1, total)  # Keywords would slow every search.


def written_out(
    strategy: Strategy,
    table: MatchTable,
    candidates: Bitset,
    budget: Budget,
    on_secret: Callable[[], object] = lambda: None,
) -> Pausing[Plan]:
    """Play the strategy against every candidate. `on_secret` hears of each one found, for progress."""
    if candidates.bit_count() == 1:
        on_secret()
        return last_guess(lowest(candidates))
    guess = yield from strategy(table, candidates, budget)
    if candidates >> guess & 1:
        on_secret()
    if budget.spend(8 + 3 * table.bit_work):
        yield None
    branches = []
    for group in table.split(guess, candidates):
        branches.append((yield from written_out(strategy, table, group, budget, on_secret)))
    return joined(guess, candidates, branches)


def games(plan: Plan, before: tuple[int, ...] = ()) -> Iterator[tuple[int, ...]]:
    """The guesses made against each secret; the last of them is the secret."""
    guesses = (*before, plan.guess)
    if plan.may_win:
        yield guesses
    for branch in plan.branches:
        yield from games(branch, guesses)


def histogram(plan: Plan) -> list[int]:
    """How many secrets take 1, 2, 3… guesses."""
    counts, level = [], [plan]
    while level:
        counts.append(sum(step.may_win for step in level))
        level = [branch for step in level for branch in step.branches]
    return counts


def wins(plan: Plan, tries: int) -> int:
    """How many secrets it finds in time."""
    if plan.worst <= tries:
        return plan.secrets
    if tries <= 0:
        return 0
    return plan.may_win + sum(wins(branch, tries - 1) for branch in plan.branches)
