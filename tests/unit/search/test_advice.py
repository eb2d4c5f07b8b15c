from dataclasses import replace

import pytest

from clutch.budget import Budget, final, finished
from clutch.errors import ContradictionError, InputError
from clutch.lexicon.builtin import builtin_lexicon
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.rules import legal_in_hard_mode, score
from clutch.wordle.search import counting, planner, ranking
from clutch.wordle.search.advice import PAGE_WORK
from clutch.wordle.search.forced import forced_win
from clutch.wordle.search.situation import situation_of
from tests.lexicons import equally_likely
from tests.marks import thorough_cases
from tests.unit.positions import known, position
from tests.unit.search.plain import TRAP, fitting, optimum, random_game
from tests.unit.searches import advice_stream, best_advice


def advice_on(rows, lexicon, hard=False, left=5, budget=None):
    return final(advice_stream(position(rows, lexicon, hard, left), budget or Budget()))


@pytest.fixture(params=["pairs", "counting", "likely first"])
def each_method(request, monkeypatch):
    """Shrinks the thresholds, so that small games take the paths of large ones."""
    if request.param == "counting":
        for name in ("_MOST_BY_PAIRS", "_MOST_BY_PAIRS_IN_A_PROOF", "_SAMPLE", "_SAMPLE_IN_A_PROOF"):
            monkeypatch.setattr(ranking, name, 4 if "SAMPLE" in name else 0)
        monkeypatch.setattr(counting, "_SHORTLIST", 3)
    if request.param == "likely first":
        monkeypatch.setattr(ranking, "_MOST_TALLIED_EXACTLY", 0)
        monkeypatch.setattr(ranking, "_TALLIED_BITS", 1)
        monkeypatch.setattr(planner, "_ALWAYS_COVERED", 1)
        return lambda lexicon: replace(lexicon, obscure=frozenset(list(lexicon.weights)[4:]))
    return lambda lexicon: lexicon


@pytest.mark.parametrize("length", [5, 11, *thorough_cases(4, 6, 7, 9)])
def test_the_advice_is_the_optimum_and_is_proven(each_method, length):
    certain = set()
    for seed in range(36 if length == 5 else 14):
        lexicon, rows, hard, left = random_game(seed, length=length)
        advice = advice_on(rows, each_method(lexicon), hard, left)
        chance, expected = optimum(lexicon, rows, hard, left)
        assert (advice.options[0].win_chance, advice.expected) == pytest.approx((chance, expected)), seed
        assert optimum(lexicon, rows, hard, left, advice.guess) == (chance, expected)
        assert advice.proven
        most, careful = optimum(lexicon, rows, hard, left, strict=True)
        assert (advice.guaranteed, advice.no_certain_win) == (chance == 1, most < 1)
        assert (advice.safe and advice.safe.expected) == (
            pytest.approx(careful) if chance < most == 1 else None
        )
        assert not hard or all(legal_in_hard_mode(option.word, rows) for option in advice.options)
        certain.add(advice.guaranteed)
    assert certain == {True, False}


@pytest.mark.parametrize("seed", range(60, 100))
def test_a_win_is_forced_exactly_when_the_optimum_loses_nothing(seed):
    lexicon, rows, hard, left = random_game(seed, length=4 + seed % 8)
    step = forced_win(position(rows, lexicon, hard, left), fitting(lexicon, rows), Budget())
    assert finished(step) is (optimum(lexicon, rows, hard, left, strict=True)[0] == 1)


def test_a_forced_win_is_unknown_when_the_budget_runs_out():
    lexicon = builtin_lexicon(5)
    step = forced_win(position(left=4), list(lexicon.weights)[:500], Budget(1))
    assert finished(step) is None


def test_a_certain_win_comes_first_unless_the_risk_is_slight():
    def advice(weight):
        return advice_on(
            (), Lexicon({"batch": weight} | dict.fromkeys(TRAP[1:], 1), (*TRAP, "clbmp")), left=2
        )

    careful, quick = advice(50), advice(1000)
    assert (careful.guess, careful.expected, careful.safe) == ("clbmp", 2, None)
    assert careful.sentence == "A win within 2 guesses is certain for all 6 words that fit."
    assert [option.word for option in quick.options[:2]] == ["batch", "clbmp"]
    assert (quick.guaranteed, quick.sentence) == (False, "BATCH gives a chance of 99.6%.")
    assert quick.safe_sentence == (
        "To be certain of a win within 2 guesses, play CLBMP. That costs 1.0 more guesses on average."
    )


def test_with_no_certain_win_it_says_so_and_gives_the_chance():
    advice = advice_on((), equally_likely(TRAP), left=3)
    assert advice.sentence == "No guess makes a win certain. BATCH gives a chance of 50%."


def test_the_last_guess_is_the_likeliest_word():
    advice = advice_on((), Lexicon({"match": 3, "batch": 1}, ("batch", "clomp", "match")), left=1)
    assert [option[:4] for option in advice.options] == [("match", 1, None, 0.75), ("batch", 1, None, 0.25)]


@pytest.mark.parametrize("left", [1, 2, 5])
@pytest.mark.parametrize("size", [2, 6])
def test_hidden_words_count_but_are_never_suggested(left, size):
    words = TRAP[:size]
    lexicon = Lexicon(dict.fromkeys(words, 1), tuple(words[1:]), hidden=frozenset(words[:1]))
    for advice in filter(None, advice_stream(position((), lexicon, left=left), Budget())):
        assert advice.candidates == size
        assert "batch" not in repr(advice) + advice.sentence.lower()
    with pytest.raises(ContradictionError, match="offensive"):
        advice_on("bring:gbbbb", lexicon)


def test_a_guarantee_names_the_words_it_covers():
    rows = "crane:bbbbb"
    quick = advice_on(rows, builtin_lexicon(5), budget=Budget(PAGE_WORK))
    assert quick.options[0].worst
    assert not quick.guaranteed
    assert not quick.proven
    assert f"the {quick.covered} likeliest of the {quick.candidates:,} words" in quick.sentence


def test_obscure_words_are_covered_when_there_is_time():
    advice = advice_on("crane:bbygb", builtin_lexicon(5), budget=Budget(PAGE_WORK))
    assert advice.covered == advice.candidates > 60
    assert advice.guaranteed or advice.safe


def test_no_time_at_all_still_gives_a_plan():
    advice = best_advice(position("crane:bbybb"), seconds=0)
    assert advice.options[0].win_chance > 0.9
    assert not advice.proven


def test_a_search_bounded_by_work_repeats_whatever_came_before():
    def searched(lexicon):
        budget = Budget(60_000)
        return advice_on("crane:bbbbg", lexicon, budget=budget), budget.spent

    lexicon = replace(builtin_lexicon(5))
    assert searched(lexicon) == searched(lexicon)


def test_known_letters_work_as_rows_do():
    letters, lexicon = known(green="a2,t3,c4,h5", unguessed="blm"), equally_likely(TRAP, ["blimp"])
    advice = best_advice(position(letters, lexicon, hard=True, left=3))
    assert (advice.candidates, advice.guaranteed) == (5, False)
    assert best_advice(position(letters, lexicon, left=3)).guess == "blimp"


@pytest.mark.parametrize(
    ("rows", "error", "words"),
    [
        (["batch:ggggg"], InputError, "won"),
        (["fuzzy:bbbbb"] * 6, ContradictionError, "no guesses left"),
        (["fuzzy:gbbbb"], ContradictionError, "No word in the list"),
        (["crane:gbbbb", "cloud:bbbbb"], ContradictionError, "C"),
    ],
)
def test_a_board_with_nothing_to_suggest_says_why(rows, error, words):
    with pytest.raises(error, match=words):
        best_advice(position(rows, equally_likely(TRAP)))


def test_a_deadline_stops_even_the_first_plan_and_the_advice_says_so():
    budget = Budget(seconds=0)
    advice = advice_on((), equally_likely(builtin_lexicon(5).guesses), left=6, budget=budget)
    assert (advice.out_of_time, advice.proven, advice.guaranteed) == (True, False, False)
    assert 3 < advice.expected < 5
    assert "estimate" in advice.sentence


def test_more_than_six_tries_are_all_used():
    words = [f"{first}atch" for first in "bcfhlmpw"]
    outcomes = [best_advice(position((), equally_likely(words), tries=tries)) for tries in (7, 8)]
    assert [(each.guaranteed, each.options[0].win_chance) for each in outcomes] == [(False, 7 / 8), (True, 1)]


@pytest.mark.parametrize("length", [4, 5, 6, 11])
def test_a_large_groups_bounds_never_overstate_what_a_guess_costs(length):
    """More words than a byte has values, so that a count of parts would overflow if it could."""
    lexicon = equally_likely(list(builtin_lexicon(length).weights)[:1000])
    situation = situation_of(position((), lexicon))
    table, size = situation.table, len(situation.group)
    for sample_size in (160, 1000):
        counts = finished(
            counting.count_parts(
                table, group := situation.group[:-100], 1, table.playable, group, sample_size, Budget()
            )
        )
        for bound, guess in list(counts.by_bound())[::9]:
            word, words = table.words[guess], table.words[: size - 100]
            least = 3 * len(words) - len({score(word, answer) for answer in words}) - (word in words)
            assert bound == least if length <= 5 and sample_size == 1000 else bound <= least
