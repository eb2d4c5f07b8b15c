"""The bounds for long lists, tried on lists short enough for an exhaustive search."""

from collections import Counter
from itertools import combinations

import pytest

from clutch.budget import Budget, OutOfBudgetError, final, finished
from clutch.master.plan import games
from clutch.master.rules import matches
from clutch.master.search import bounds, cover, exact, fixed, splits
from clutch.master.search.chains import along_a_chain
from clutch.master.search.cover import CoverEnding, Covers, finishable
from clutch.master.search.exact import ExactSearch
from clutch.master.search.findings import Findings
from clutch.master.search.fixed import fixed_master
from clutch.master.search.optimal import Effort, Optimal
from clutch.master.search.splits import splits_of
from clutch.master.table import MatchTable
from tests.unit.master.plain import Exhaustive, classic_list, groups, lengths, small_list


@pytest.fixture
def _every_list_is_long(monkeypatch):
    for module in (bounds, splits, cover, exact, fixed):
        monkeypatch.setattr(module, "LANE_LIMIT", 3)


def position(words, left_out=0):
    """The table, splits and fixed Master, with the first few words as probes only."""
    table = MatchTable(words)
    counted = finished(splits_of(table, table.everyone >> left_out << left_out, Budget()))
    return table, counted, finished(fixed_master(table, counted, Budget()))


def left_by_plainly(words):
    replies = [Counter(matches(guess, word) for word in words if word != guess) for guess in words]
    commonest = [max(sorted(counts), key=counts.get) for counts in replies]
    return lambda guesses: [
        word for word in words if all(matches(words[guess], word) == commonest[guess] for guess in guesses)
    ]


def check_covers(words, size, ending, is_ending):
    """Nothing but covers is found, and every cover holds one that is."""
    covers, left_by = Covers(position(words)[2], Budget()), left_by_plainly(words)
    found = [set(each) for each in covers.of_size(size, ending) if each is not None]
    assert all(is_ending(left_by(each)) for each in found)
    first_twin = {twin: guess for guess in reversed(range(len(words))) for twin in covers.twins(guess)}
    for guesses in combinations(range(len(words)), size):
        if is_ending(left_by(guesses)):
            assert any(each <= {first_twin[guess] for guess in guesses} for each in found)


@pytest.mark.parametrize("seed", range(40))
def test_every_cover_is_found_and_nothing_else(seed):
    words = small_list(seed, most=18)
    table, counted, _ = position(words)

    def two_can_finish(left):
        return any(len({matches(guess, word) for word in left}) == len(left) for guess in words)

    for size in (1, 2, 3):
        check_covers(
            words, size, CoverEnding(counted.most_found(1), finishable(table, Budget())), two_can_finish
        )


@pytest.mark.usefixtures("_every_list_is_long")
@pytest.mark.parametrize("seed", range(30))
def test_covers_are_the_same_in_wide_lanes_and_with_little_remembered(seed, monkeypatch):
    monkeypatch.setattr(cover, "_BYTES_OF_LOSSES", 2_000 * (seed % 3))
    monkeypatch.setattr(cover, "_DEAD_ENDS_KEPT", 1)
    monkeypatch.setattr(fixed, "SETS_KEPT", 2)
    most = seed % 5
    check_covers(small_list(seed, most=14), 4, CoverEnding(most), lambda left: len(left) <= most)


@pytest.mark.parametrize("seed", range(30))
def test_no_set_that_can_be_finished_is_over_capacity(seed):
    words, left_out = small_list(seed, most=9), seed % 2
    plain, capacities = Exhaustive(words), position(words, left_out)[1].capacities()
    for guesses, capacity in enumerate(capacities):
        assert all(plain.worst(each) > guesses for each in combinations(words[left_out:], capacity + 1))


def test_capacities_of_a_long_list_follow_from_its_groups():
    words = classic_list(1, count=300, length=4)
    sizes, most = [list(map(len, groups(guess, words))) for guess in words], 0
    for capacity in position(words)[1].capacities():
        assert capacity == most
        most = max(1 + sum(min(size, most) for size in each) for each in sizes)
    assert most == len(words)


def test_long_endings_rule_out_only_what_cannot_be_won():
    ruled_out = 0
    for seed in range(24):
        words = classic_list(seed, count=45, length=3 + seed % 4)
        table, counted, master = position(words)
        # The exact search of a short list uses no long endings, and is itself held to the exhaustive one.
        needed = final(Optimal(table, table.everyone, None, Effort(1e6, 0)).stream()).needed
        for guesses in range(len(counted.capacities()), needed + 2):
            if finished(Covers(master, Budget()).rule_out(guesses, counted)):
                assert guesses < needed
                ruled_out += 1
    assert ruled_out >= 10


@pytest.mark.usefixtures("_every_list_is_long")
@pytest.mark.parametrize("seed", range(300, 380))
def test_bounds_from_both_sides_always_hold_and_meet(seed, monkeypatch):
    monkeypatch.setattr("clutch.budget._WORK_BETWEEN_PAUSES", 20)
    monkeypatch.setattr(bounds, "_WORK_PER_TURN", 50)
    monkeypatch.setattr(bounds, "_ENDGAMES", (1, 2))
    words, left_out = small_list(seed, most=15), seed % 3
    table, needed = MatchTable(words), Exhaustive(words).worst(words[left_out:])
    optimal = Optimal(table, table.everyone >> left_out << left_out, None, Effort(1e6, 0, 0))
    assert all(advice.lower <= needed <= advice.needed for advice in filter(None, optimal.stream()))
    assert optimal.advice.proven
    assert sorted(game[-1] for game in games(optimal.shortest)) == list(range(left_out, len(words)))


@pytest.mark.parametrize("seed", range(30))
def test_chains_never_claim_too_much(seed):
    words = small_list(seed, most=12)
    table, _, master = position(words)
    needed = Exhaustive(words).worst(words)

    def attempt(guesses):
        search = ExactSearch(table, [], Findings(), Budget(5_000))
        try:
            return finished(along_a_chain(search, master, 1 + seed % 3, guesses))
        except OutOfBudgetError:
            return "undecided"

    assert attempt(needed - 1) in (None, "undecided")
    plan = attempt(needed)
    assert plan == "undecided" or max(lengths(table, plan)) == plan.worst == needed


def test_a_chain_beats_the_simple_strategies():
    table, _, master = position(classic_list(0, count=400))
    simple = final(Optimal(table, table.everyone, None, Effort(0, 0)).stream()).needed
    plan = finished(along_a_chain(ExactSearch(table, [], Findings(), Budget(1e6)), master, 3, simple - 1))
    assert max(lengths(table, plan)) == plan.worst < simple


def test_a_long_list_gets_close_bounds_that_repeat():
    table = MatchTable(classic_list(0, count=300))
    first, again = (final(Optimal(table, table.everyone, None, Effort(3e5, 0)).stream()) for _ in range(2))
    assert (first.lower, first.needed) == (9, 11)
    assert first == again
