import tracemalloc

import pytest

from clutch.budget import Budget, OutOfBudgetError, final, finished
from clutch.master import table as tables
from clutch.master.plan import wins
from clutch.master.search import cover, exact, findings, fixed, polish, scheduler
from clutch.master.search.exact import ExactSearch
from clutch.master.search.findings import Findings
from clutch.master.search.optimal import THOROUGH, Optimal
from clutch.master.table import MatchTable
from tests.unit.master.plain import Exhaustive, classic_list, lengths, small_list


@pytest.fixture
def _short_turns(monkeypatch):
    monkeypatch.setattr("clutch.budget._WORK_BETWEEN_PAUSES", 20)
    monkeypatch.setattr(scheduler, "_WORK_PER_TURN", 10)


@pytest.mark.usefixtures("_short_turns")
@pytest.mark.parametrize("seed", range(400, 440))
def test_forgetting_nearly_everything_changes_no_result(seed, monkeypatch):
    monkeypatch.setattr(scheduler, "_BYTES_OF_MEMORY", (0, 20_000, 60_000)[seed % 3])
    for module, name in [
        (tables, "_BYTES_PER_CACHE"),
        (findings, "_BYTES_OF_MEMORY"),
        (findings, "_HARD_SETS_KEPT"),
        (polish, "_BYTES_OF_MEMORY"),
        (cover, "_BYTES_OF_LOSSES"),
        (cover, "_ENDINGS_KEPT"),
        (fixed, "SETS_KEPT"),
    ]:
        monkeypatch.setattr(module, name, 1)
    words, tries = small_list(seed, most=9), (99, 3)[seed % 2]
    table, plain = MatchTable(words), Exhaustive(words)
    advice = final(Optimal(table, table.everyone, tries, THOROUGH).stream())
    played = lengths(table, advice.plan)
    assert advice.settled
    assert advice.lower == advice.needed == plain.worst(words)
    assert (len(words) - wins(advice.plan, tries), max(played), sum(played)) == plain.optimum(words, tries)


@pytest.mark.usefixtures("_short_turns")
def test_waiting_attempts_stay_within_their_memory(monkeypatch):
    table, allowed = MatchTable(classic_list(0, count=150)), 400_000
    monkeypatch.setattr(exact, "LANE_LIMIT", 0)
    monkeypatch.setattr(findings, "_BYTES_OF_MEMORY", 10_000)

    def peak(memory):
        monkeypatch.setattr(scheduler, "_BYTES_OF_MEMORY", memory)
        tracemalloc.start()
        try:
            with pytest.raises(OutOfBudgetError):
                finished(ExactSearch(table, [], Findings(), Budget(60_000)).within(table.everyone, 8))
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(10**9) > 2 * allowed > 2 * peak(allowed)


@pytest.mark.usefixtures("_short_turns")
def test_an_attempt_gives_its_memory_back_however_it_ends():
    table = MatchTable(classic_list(3, count=50))
    search = ExactSearch(table, [], Findings(), Budget())
    dropped = search.within(table.everyone, 7)
    assert finished(search.scheduler.briefly(dropped, 300)) is None
    assert search.scheduler.bytes_held > 0
    del dropped
    assert search.scheduler.bytes_held == 0
    assert [bool(finished(search.within(table.everyone, guesses))) for guesses in (5, 9)] == [False, True]
    assert search.scheduler.bytes_held == 0
