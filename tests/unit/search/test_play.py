import pytest

from clutch.budget import Budget, final
from clutch.lexicon.builtin import builtin_lexicon
from clutch.wordle.rules import Row, score
from clutch.wordle.search import openers
from clutch.wordle.search.advice import PAGE_WORK, THOROUGH_MOST_WORK, THOROUGH_WORK
from clutch.wordle.search.results import Advice, Option
from clutch.wordle.search.situation import situation_of
from clutch.wordle.variant import LENGTHS
from tests.lexicons import equally_likely
from tests.unit.positions import position
from tests.unit.search.plain import TRAP, optimum, random_game
from tests.unit.searches import advice_stream, best_advice, play
from tools.openers import opening


@pytest.mark.parametrize("seed", range(0, 20, 2))
def test_games_add_up_to_the_optimum(seed):
    lexicon, _, hard, _ = random_game(seed, answers=7, length=4 + seed // 2 % 8)
    games = dict(play(position((), lexicon, hard), list(lexicon.weights)))
    assert all(guesses[-1] == secret for secret, guesses in games.items())
    assert sum(map(len, games.values())) / 7 == pytest.approx(optimum(lexicon, (), hard, 6)[1])


@pytest.mark.parametrize("hard", [False, True])
def test_every_move_is_the_one_the_page_would_advise(hard):
    lexicon, rows = builtin_lexicon(5), ()
    [(_, guesses)] = play(position(hard=hard), ["mocha"])
    for guess in guesses:
        stream = advice_stream(position(rows, lexicon, hard), Budget(PAGE_WORK))
        assert guess == final(stream).guess
        rows += (Row(guess, score(guess, "mocha")),)
    assert guesses[-1] == "mocha"


def test_a_secret_outside_the_answers_is_sought_among_the_guesses():
    lexicon = equally_likely(["batch"], ["crane"])
    games = dict(play(position((), lexicon), ["crane", "fuzzy"]))
    assert games == {"crane": ["batch", "crane"], "fuzzy": ["batch"]}


@pytest.mark.parametrize("tries", [3, 6, 7])
def test_a_game_stops_when_its_tries_run_out(tries):
    words = [*TRAP, "watch"]
    games = dict(play(position((), equally_likely(words), hard=True, tries=tries), words))
    assert games["watch"] == words[:tries]


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("length", LENGTHS)
def test_the_stored_first_guesses_are_for_the_shipped_words(hard, length):
    stored = openers.stored_opening(situation_of(position(hard=hard, length=length)))
    assert stored, "the words have changed: run python -m tools.openers"
    assert stored.advice.guess == stored.greedy.word
    assert not stored.advice.proven
    assert stored.advice.covered < stored.advice.candidates


def test_other_words_and_other_boards_get_no_stored_guess():
    assert not openers.stored_opening(situation_of(position((), equally_likely(TRAP))))
    assert not openers.stored_opening(situation_of(position(tries=5)))
    assert openers.stored_opening(situation_of(position(tries=8))).advice.left == 8


def test_the_tool_finds_the_best_first_guess():
    lexicon = equally_likely(TRAP, ["blimp", "fuzzy"])
    found, live = (
        opening(lexicon, hard=False, familiar=False)["options"][0],
        best_advice(position((), lexicon)),
    )
    assert (found["word"], found["expected"]) == (live.guess, live.expected)


def test_a_move_gets_more_work_while_a_certain_win_is_in_doubt(monkeypatch):
    budgets = []

    def doubting(situations, budget, lead_only):
        budgets.append(budget.work)
        worst = 2 if budget.work > THOROUGH_WORK else None
        yield Advice((Option("catch", 1.5, worst, 0.5),), 2, 2, situations[1].left)

    monkeypatch.setattr("clutch.wordle.search.play.advise", doubting)
    games = play(position((), equally_likely(TRAP), hard=True), ["catch"], opener="batch", thorough=True)
    assert (dict(games), budgets) == ({"catch": ["batch", "catch"]}, [THOROUGH_WORK, THOROUGH_MOST_WORK])
