import json
import math
from contextlib import suppress
from itertools import count, islice, pairwise

import pytest

from clutch.budget import Budget, OutOfBudgetError, final
from clutch.lexicon.builtin import builtin_lexicon
from clutch.master.outlook import outlook
from clutch.master.plan import wins
from clutch.master.search.each_word import worst_by_word
from clutch.master.search.findings import Findings
from clutch.master.search.optimal import MODEST, THOROUGH, Effort, Guarantee, Optimal
from clutch.master.table import MatchTable
from tests.shared_data import FIXTURES, SHARED, needs_shared
from tests.unit.master.plain import Exhaustive, classic_list, grid, lengths, small_list

PROOF_ONLY = Effort(proof=5e6, polish=0)
REPORTS = [each for each in json.loads((FIXTURES / "reports.json").read_text()) if "master" in each["kind"]]


def advised(words, tries=None, effort=THOROUGH):
    table = MatchTable(words)
    return table, final(Optimal(table, table.everyone, tries, effort).stream())


def by_word(words, candidates=None, work=math.inf):
    table, found = MatchTable(words), {}
    candidates = candidates or table.everyone
    optimal = Optimal(table, candidates, None, PROOF_ONLY)
    lower = final(optimal.stream()).lower
    with suppress(OutOfBudgetError):
        for each in filter(
            None, worst_by_word(optimal.search(Budget(work)), candidates, optimal.shortest, lower)
        ):
            found[words[each.guess]] = each.worst, each.proven
    return found


@pytest.mark.parametrize("seed", range(60))
def test_wins_worst_case_and_mean_agree_with_exhaustive_search(seed):
    words, tries = small_list(seed), (99, 2, 3, 4)[seed % 4]
    table, advice = advised(words, tries)
    played, plain = lengths(table, advice.plan), Exhaustive(words)
    assert (sum(length > tries for length in played), max(played), sum(played)) == plain.optimum(words, tries)
    assert advice.settled
    assert advice.lower == advice.needed == plain.worst(words)


@pytest.mark.parametrize("seed", range(40))
def test_each_word_gets_its_exact_worst_case(seed):
    words = small_list(seed)
    left, plain = words[seed % 3 :] or words, Exhaustive(words)
    candidates = sum(1 << words.index(word) for word in left)
    assert by_word(words, candidates) == {word: (plain.worst_after(word, left), True) for word in words}


def test_a_word_is_not_called_proven_when_the_work_runs_out():
    found = by_word(classic_list(0), work=30_000)
    assert 1 < len(found) < 100
    assert not all(proven for _, proven in found.values())


@pytest.mark.parametrize("report", REPORTS, ids=lambda report: report["input"]["words"][0])
def test_reported_lists(report):
    words, tries, expected = report["input"]["words"], report["input"].get("allowed"), report["expect"]
    _, advice = advised(words, tries, PROOF_ONLY)
    assert (advice.needed, advice.proven) == (expected["best"], True)
    assert outlook(advice, len(words), tries).certain == expected.get("guaranteed", True)
    if "by_first_guess" in expected:
        assert by_word(words) == {word: (worst, True) for word, worst in expected["by_first_guess"].items()}


@needs_shared
def test_recorded_lists():
    """The benchmark has the ones that take long to prove."""
    cases = json.loads((SHARED / "cases" / "master_lists.json").read_text())
    for case in (case for case in cases if len(case["words"]) < 100 or case["optimal_worst"] > 10):
        table, advice = advised(case["words"], effort=PROOF_ONLY)
        assert (max(lengths(table, advice.plan)), advice.proven) == (case["optimal_worst"], True), case[
            "name"
        ]


@pytest.mark.parametrize("ending", ["ing", "ers", "ted", "ness"])
def test_real_words_with_one_ending_agree_with_exhaustive_search(ending):
    """Lists like a terminal's, which need no outside data."""
    words = [word for word in builtin_lexicon(7).weights if word.endswith(ending)][:16]
    table, advice = advised(words, effort=PROOF_ONLY)
    assert (max(lengths(table, advice.plan)), advice.proven) == (Exhaustive(words).worst(tuple(words)), True)


def test_symmetry_proves_a_large_grid():
    _, advice = advised(grid(9, 9), effort=Effort(proof=1e6, polish=0))
    assert (advice.lower, advice.needed) == (10, 10)


def test_advice_only_improves_and_its_bounds_always_hold():
    table = MatchTable(classic_list(3))
    stream = list(filter(None, Optimal(table, table.everyone, 10, MODEST._replace(polish=1e5)).stream()))
    assert stream[0].plan is None
    assert stream[-1].proven
    for earlier, later in pairwise(stream[1:]):
        assert earlier.lower <= later.lower <= later.needed <= earlier.needed
        assert wins(earlier.plan, 10) <= wins(later.plan, 10)
        assert later.guess == later.plan.guess


def test_without_work_to_spend_it_still_plays_but_claims_no_proof():
    table, advice = advised(classic_list(3), effort=Effort(0, 0, 0))
    assert not (advice.proven or advice.settled)
    assert max(lengths(table, advice.plan)) == advice.needed


def test_a_time_limit_ends_the_search():
    table, ticks = MatchTable(classic_list(3, count=150)), count()
    optimal = Optimal(
        table, table.everyone, None, Effort(math.inf, math.inf, seconds=40), clock=ticks.__next__
    )
    assert not final(optimal.stream()).proven
    assert next(ticks) < 80


def test_findings_stay_valid_when_a_search_is_dropped(monkeypatch):
    table, findings = MatchTable(classic_list(5, count=70)), Findings()
    monkeypatch.setattr("clutch.master.search.optimal.Findings", lambda: findings)
    for pauses in range(1, 12):
        list(islice(Optimal(table, table.everyone, None, PROOF_ONLY).stream(), pauses))
    advice = final(Optimal(table, table.everyone, None, PROOF_ONLY).stream())
    assert advice.proven
    assert max(lengths(table, advice.plan)) == advised(table.words, effort=PROOF_ONLY)[1].needed


def test_sentences_promise_only_what_is_known():
    _, advice = advised(grid(5), tries=2)
    assert outlook(advice, 5, 2) == (False, 0.4, "40% chance of winning in 2 tries. Being certain takes 5.")
    assert outlook(advice._replace(lower=4), 5, 2).sentence.endswith("takes 4 to 5.")
    assert outlook(advice, 5, 5) == (True, 1, "Certain in 5 more.")
    assert outlook(advice, 5, 0) == (False, 0, "No tries left.")
    assert outlook(Guarantee(0, None, 2, 50), 50, 5) == (False, 0.1, "50 words left; no guarantee found yet.")
