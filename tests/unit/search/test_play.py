import pytest

from clutch.budget import Budget, final
from clutch.lexicon.builtin import builtin_lexicon
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.rules import Row, score
from clutch.wordle.search import openers
from clutch.wordle.search.advice import PAGE_WORK, Advice, Option, advise, best_guess
from clutch.wordle.search.play import play
from clutch.wordle.search.situation import open_situation
from tests.unit.search.plain import TRAP, optimum, random_game
from tools.openers import opening


@pytest.mark.parametrize("seed", range(0, 20, 2))
def test_games_add_up_to_the_optimum(seed):
    lexicon, _, hard, _ = random_game(seed, answers=7)
    games = dict(play(list(lexicon.weights), lexicon, hard=hard, work=PAGE_WORK))
    assert all(guesses[-1] == secret for secret, guesses in games.items())
    assert sum(map(len, games.values())) / 7 == pytest.approx(optimum(lexicon, (), hard, 6)[1])


@pytest.mark.parametrize("hard", [False, True])
def test_every_move_is_the_one_the_page_would_advise(hard):
    lexicon, rows = builtin_lexicon(), ()
    [(_, guesses)] = play(["mocha"], lexicon, hard=hard, work=PAGE_WORK)
    for guess in guesses:
        stream = advise(rows, lexicon, hard=hard, left=6 - len(rows), budget=Budget(PAGE_WORK))
        assert guess == final(stream).guess
        rows += (Row(guess, score(guess, "mocha")),)
    assert guesses[-1] == "mocha"


def test_a_secret_outside_the_answers_is_sought_among_the_guesses():
    lexicon = Lexicon.equally_likely(["batch"], ["crane"])
    games = dict(play(["crane", "fuzzy"], lexicon, hard=False, work=PAGE_WORK))
    assert games == {"crane": ["batch", "crane"], "fuzzy": ["batch"]}


def test_a_lost_game_stops_at_six():
    words = [*TRAP, "watch"]
    games = dict(play(words, Lexicon.equally_likely(words), hard=True, work=PAGE_WORK))
    assert games["watch"] == TRAP


@pytest.mark.parametrize("hard", [False, True])
def test_the_stored_first_guesses_are_for_the_shipped_words(hard):
    stored = openers.stored_opening(open_situation((), builtin_lexicon(), hard, 6))
    assert stored, "the words have changed: run python -m tools.openers"
    assert stored.advice.guess == stored.greedy.word
    assert not stored.advice.proven
    assert not stored.advice.guaranteed


def test_other_words_and_other_boards_get_no_stored_guess():
    assert not openers.stored_opening(open_situation((), Lexicon.equally_likely(TRAP), False, 6))
    assert not openers.stored_opening(open_situation((), builtin_lexicon(), False, 5))


def test_the_tool_finds_the_best_first_guess():
    lexicon = Lexicon.equally_likely(TRAP, ["blimp", "fuzzy"])
    found, live = opening(lexicon, hard=False)["options"][0], best_guess((), lexicon)
    assert (found["word"], found["expected"]) == (live.guess, live.expected)


def test_a_move_gets_more_work_while_a_certain_win_is_in_doubt(monkeypatch):
    budgets = []

    def doubting(situation, budget):
        budgets.append(budget.work)
        worst = 2 if budget.work > 10 else None
        yield Advice((Option("catch", 1.5, worst, 0.5),), 2, 2, situation.left)

    monkeypatch.setattr("clutch.wordle.search.play.advise_on", doubting)
    games = play(["catch"], Lexicon.equally_likely(TRAP), hard=True, work=10, opener="batch", most_work=99)
    assert (dict(games), budgets) == ({"catch": ["batch", "catch"]}, [10, 99])
