"""The reference solutions, and the idea that a losing solution is told it lacks."""

from random import Random

import pytest

import clutch
from clutch.budget import finished
from clutch.master.judging.missing_idea import missing_idea
from clutch.master.judging.records import Bout, Mishap
from clutch.master.judging.references import REFERENCES
from clutch.master.judging.running.program import PythonProgram
from clutch.master.judging.running.referee import Referee
from clutch.master.search.optimal import MODEST
from clutch.master.table import MatchTable
from tests.reference_records import record_of
from tests.solutions import TRAP, doing
from tests.unit.master.plain import Exhaustive, small_list


def games(name, words):
    """With nothing supplied that the code does not import for itself."""
    names, played = {}, {}
    exec(REFERENCES[name].code, names)
    for secret in words:
        master = clutch.Master(secret, words, len(words))
        names["Solution"]().findSecretWord(list(words), master)
        assert master.won
        played[secret] = [clue.guess for clue in master.history]
    return played


def worst(name, words):
    return max(map(len, games(name, words).values()))


def idea(guesses, secret="eeeeee", words=TRAP, allowed=3, mishap=None):
    bout = Bout(secret, tuple(guesses), mishap=mishap)
    return finished(missing_idea(MatchTable(words), bout, allowed, MODEST))


@pytest.mark.parametrize("seed", range(30))
def test_the_simple_references_play_as_the_strategies_of_their_names(seed):
    words = small_list(seed)
    for name in ("first", "overlap", "minimax"):
        assert games(name, words) == clutch.solve_list(words, strategy=name).games


def test_looking_ahead_misses_the_best_worst_case_less_often_than_minimax():
    lists = [small_list(seed, 12) for seed in range(80)]
    best = [Exhaustive(words).worst(words) for words in lists]
    ahead, minimax = (sum(worst(name, words) for words in lists) for name in ("lookahead", "minimax"))
    assert 0 <= 2 * (ahead - sum(best)) < minimax - sum(best)


@pytest.mark.parametrize("name", REFERENCES)
def test_a_solution_pasted_beside_a_reference_is_the_one_judged(name):
    example, own = REFERENCES[name].code, doing("master.guess('dddddd')")
    in_a_class = "class Solution:\n    def findSecretWord(self, words, master): master.guess('dddddd')\n"
    for code in (own + example, example + own, in_a_class + example, example + in_a_class):
        assert Referee(PythonProgram(code)).play(TRAP, "aaaaaa", 3, 1, 5).guesses == ("dddddd",)


@pytest.mark.parametrize(
    ("guesses", "reference", "words"),
    [
        (["eeeeee"] * 4, "first", "return as soon as"),
        (["zzzzzz"] * 3, "first", "only words of the list"),
        (["ccdeee"], "first", "guess until all letters match"),
        (["ccdeee"] * 3, "first", "fit every reply so far. Guess 2, CCDEEE, was already ruled out"),
        (TRAP[:5], "overlap", "Guess 1, AAAAAA, could leave 5 of 6 words, where CCDEEE leaves at most 2"),
    ],
)
def test_the_idea_follows_from_the_guesses(guesses, reference, words):
    found = idea(guesses)
    assert (found.reference, words in found.sentence) == (reference, True)


def test_no_idea_is_blamed_for_a_win_a_crash_or_a_list_that_nothing_wins():
    assert idea(["ccdeee", "eeeeee"]) is None
    assert idea(["ccdeee"], mishap=Mishap("IndexError", 2)) is None
    assert idea(TRAP[:5], words=TRAP[:5]) is None


def test_a_reference_is_never_told_that_it_lacks_an_idea_that_it_has():
    named = set()
    for seed in range(80):
        words = small_list(seed, 12)
        allowed = Exhaustive(words).worst(words)
        for rank, name in enumerate(("first", "overlap", "minimax")):
            lost = [each for each in games(name, words).values() if len(each) > allowed]
            if lost:
                guesses = Random(seed).choice(lost)
                named.add(reference := idea(guesses, guesses[-1], words, allowed).reference)
                assert list(REFERENCES).index(reference) > rank
    assert named == {"overlap", "minimax", "lookahead"}


@pytest.mark.thorough
@pytest.mark.parametrize("name", ["first", "overlap"])
def test_the_record_shown_is_the_one_measured(name):
    """The slower two are left to the benchmark."""
    assert record_of(REFERENCES[name].code) == REFERENCES[name].record
