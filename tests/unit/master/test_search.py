from itertools import combinations

import pytest

from clutch import bitset
from clutch.budget import Budget, finished
from clutch.master.search import exact, findings, scheduler
from clutch.master.search.exact import ExactSearch
from clutch.master.search.findings import Findings
from clutch.master.search.structure import families, relabelled
from clutch.master.table import MatchTable
from tests.unit.master.plain import Exhaustive, grid, lengths, small_list


def check_against_exhaustive_search(words, left_out=0, covering_any_set=False):
    table, secrets = MatchTable(words), tuple(words[left_out:])
    candidates = table.everyone >> left_out << left_out
    needed = Exhaustive(words).worst(secrets)
    exact = ExactSearch(table, finished(families(table, candidates, Budget())), Findings(), Budget())
    exact = exact.covering_any_set() if covering_any_set else exact
    assert exact.at_least(candidates) <= needed
    assert finished(exact.within(candidates, needed - 1)) is None
    plan = finished(exact.within(candidates, needed))
    assert plan.worst == needed
    if not left_out:
        assert max(lengths(table, plan)) == needed


@pytest.mark.parametrize("seed", range(90))
def test_it_agrees_with_exhaustive_search(seed):
    check_against_exhaustive_search(small_list(seed, most=16), left_out=seed % 3)


@pytest.mark.parametrize("seed", range(200, 260))
def test_it_agrees_when_every_device_for_hard_lists_is_in_play(seed, monkeypatch):
    monkeypatch.setattr("clutch.budget._WORK_BETWEEN_PAUSES", 20)
    monkeypatch.setattr(scheduler, "_WORK_PER_TURN", 10)
    monkeypatch.setattr(exact, "_WORK_OF_A_HARD_SET", 0)
    monkeypatch.setattr(exact, "_WORK_BEFORE_SYMMETRY", 0)
    monkeypatch.setattr(exact, "_MOST_COVERS", 2)
    monkeypatch.setattr(exact, "LANE_LIMIT", 12)
    monkeypatch.setattr(findings, "_BYTES_OF_MEMORY", 10_000)
    check_against_exhaustive_search(
        small_list(seed, most=16), left_out=seed % 2, covering_any_set=seed % 3 == 0
    )


@pytest.mark.parametrize("sides", [(4, 4), (3, 5), (2, 2, 2, 2), (2, 3, 3)])
def test_it_agrees_on_symmetric_lists(sides, monkeypatch):
    monkeypatch.setattr(exact, "_WORK_BEFORE_SYMMETRY", 0)
    check_against_exhaustive_search(grid(*sides))


def test_families_differ_in_one_slot():
    table = MatchTable(["cat", "bat", "hat", "mat", "cot", "cut", "dog"])
    found = finished(families(table, table.everyone, Budget()))
    assert list(map(table.words_in, found)) == [["cat", "bat", "hat", "mat"], ["cat", "cot", "cut"]]


@pytest.mark.parametrize("words", [grid(3, 3), grid(2, 4), *map(small_list, range(6))])
def test_positions_with_one_form_need_equally_many_guesses(words):
    table, plain, needed = MatchTable(words), Exhaustive(words), {}
    for chosen in (chosen for size in (1, 3, 4) for chosen in combinations(range(len(words)), size)):
        worst = plain.worst(tuple(words[index] for index in chosen))
        assert needed.setdefault(relabelled(table, bitset.of(chosen)), worst) == worst


def test_the_rows_of_a_grid_are_alike():
    table = MatchTable(grid(3, 3))
    assert relabelled(table, 0b111) == relabelled(table, 0b111000) != relabelled(table, 0b1011)
