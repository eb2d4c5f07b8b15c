"""The search for several boards, against a brute force that knows only the plain scorer."""

from dataclasses import replace
from itertools import count, product
from math import prod

import pytest

from clutch.budget import Budget, final, finished
from clutch.errors import ContradictionError, InputError
from clutch.lexicon.builtin import builtin_lexicon
from clutch.wordle.coach.review import review_of
from clutch.wordle.coach.skill import Comparison
from clutch.wordle.rules import Row
from clutch.wordle.search.advice import BOARDS_PAGE_WORK, advice_for
from clutch.wordle.search.boards.planner import JointPlanner
from clutch.wordle.search.boards.situations import nearly_certain_words, situations_of
from clutch.wordle.search.openers import stored_opening
from clutch.wordle.search.play import games_of
from clutch.wordle.search.results import Option
from clutch.wordle.search.situation import situation_of
from tests.lexicons import equally_likely
from tests.marks import thorough_cases
from tests.unit.search.plain import TRAP, random_game
from tests.unit.search.plain_boards import boards_with, optimum, random_boards

TRAPS = equally_likely([*TRAP, "sound", "round"], ["blimp", "fuzzy"])


def advised(boards, work=BOARDS_PAGE_WORK):
    return final(advice_for(boards, Budget(work)))


def figures(option):
    return pytest.approx((option.win_chance, option.expected))


def reviewed(boards):
    return final(review_of(boards))


@pytest.mark.parametrize("length", [5, *thorough_cases(4, 7)])
@pytest.mark.parametrize(("boards", "seeds"), [(2, 30), (3, 12)])
def test_small_games_are_solved_exactly(boards, seeds, length):
    chances = set()
    for seed in range(seeds):
        game = random_boards(seed, boards, length)
        advice = advised(game)
        best = advice.options[0]
        assert advice.proven == (optimum(game) == figures(best)), seed
        assert advice.proven or best.word in nearly_certain_words(situations_of(game)), seed
        assert optimum(game, [best.word]) == figures(best), seed
        most = optimum(game, strict=True)[0]
        assert (advice.guaranteed, advice.no_certain_win) == (best.win_chance == 1, most < 1)
        assert bool(advice.safe) == (best.win_chance < most == 1)
        assert all(option.reason and option.board in game.unsolved for option in advice.options)
        chances.add(best.win_chance)
    assert 1 in chances
    assert any(0 < chance < 1 for chance in chances)


@pytest.mark.parametrize("seed", range(6))
def test_playing_every_game_bears_out_the_figures(seed):
    lexicon = random_game(seed, 6)[0]
    start, games = boards_with(lexicon, "ab", left=3 + seed % 3), list(product(lexicon.weights, repeat=2))
    results = dict(filter(None, games_of(start, games)))
    total = sum(lexicon.weights.values()) ** 2
    chances = {secrets: prod(map(lexicon.weights.get, secrets)) / total for secrets in games}
    won = sum(chances[secrets] for secrets in games if set(secrets) <= set(results[secrets]))
    best = advised(start).options[0]
    assert (won, sum(chances[secrets] * len(results[secrets]) for secrets in games)) == figures(best)
    assert best.worst is None or best.worst >= best.expected


@pytest.mark.parametrize("seed", range(1, 20, 2))
def test_a_familiar_guess_is_the_best_of_the_familiar(seed):
    game = random_boards(seed, 2)
    familiar = frozenset(game.lexicon.guesses[::2])
    game = type(game).of_rows(
        game.variant._replace(familiar=True), game.rows, replace(game.lexicon, familiar=familiar)
    )
    advice, weights = advised(game), game.lexicon.weights
    named = set(familiar)
    for position in game.unsolved.values():
        likeliest = {word for word in position.words if weights[word] == weights[position.words[0]]}
        named |= likeliest if likeliest.isdisjoint(familiar) else set()
    familiar_best = advice.passed_over or advice.options[0]
    assert familiar_best.word in named
    assert optimum(game, named) == figures(familiar_best)
    assert bool(advice.passed_over) == (optimum(game)[0] - familiar_best.win_chance >= 0.05)


def test_an_obscure_word_leads_only_if_it_wins_far_more_often():
    lexicon = replace(TRAPS, familiar=frozenset(TRAPS.weights))
    tight, easy = (advised(boards_with(lexicon, TRAP[:2], ["fuzzy"], left, familiar=True)) for left in (3, 9))
    assert (tight.guess, tight.familiar, tight.options[-1]) == ("blimp", False, tight.passed_over)
    assert tight.passed_over.word in TRAP
    assert easy.guess in TRAP
    assert easy.obscure_sentence is None


def test_a_hidden_word_is_never_suggested():
    lexicon = replace(TRAPS, hidden=frozenset({"round"}), guesses=tuple(sorted({*TRAPS.guesses} - {"round"})))
    advice = advised(boards_with(lexicon, ["round", "batch"], ["sound"]))
    assert "round" not in [option.word for option in advice.options]
    with pytest.raises(ContradictionError, match="Board 1: Only offensive"):
        advised(boards_with(lexicon, ["round", "sound"], ["sound"]))


def test_a_lone_word_is_played_and_its_board_named():
    best = advised(boards_with(TRAPS, ["batch", "round"], ["sound"], 6)).options[0]
    assert (best.word, best.reason, best.board) == ("round", "solves board 2", 2)


def test_a_game_with_nothing_to_suggest_says_why():
    with pytest.raises(InputError, match="is won"):
        advised(boards_with(TRAPS, TRAP[:2], TRAP[:2]))
    with pytest.raises(ContradictionError, match="is lost"):
        advised(boards_with(TRAPS, TRAP[:2], ["fuzzy"], 0))
    with pytest.raises(ContradictionError, match="Board 2: No word"):
        advised(boards_with(TRAPS, ["batch", "dizzy"], ["fuzzy"]))
    with pytest.raises(ContradictionError, match="Board 2: "):
        advised(
            boards_with(TRAPS, "ab").with_rows((Row("fuzzy", "bbbbb/gbbbb"), Row("fuzzy", "bbbbb/bbbbb")))
        )


def test_a_large_game_repeats_and_promises_nothing():
    game = boards_with(builtin_lexicon(5), ["heard", "mocha", "cluck", "royal"], ["slate"], 8)
    advice = advised(game)
    assert advice == advised(game)
    assert (advice.proven, advice.options[0].win_chance, advice.options[0].worst) == (False, None, None)
    assert "estimate" in advice.sentence
    assert [option.expected for option in advice.options] == sorted(
        option.expected for option in advice.options
    )
    assert final(advice_for(game, Budget(seconds=0, clock=count().__next__))).options


def test_an_empty_game_has_its_first_guess_at_once():
    game = boards_with(builtin_lexicon(5), "abcd", left=9)
    stored = stored_opening(situation_of(game.board(1))._replace(left=6)).advice
    results = list(filter(None, advice_for(game, Budget())))
    assert results[0].guess == stored.guess
    assert {option.word for option in results[-1].options} == {option.word for option in stored.options}


def test_a_secret_outside_the_answers_is_looked_for_among_the_guesses():
    [(secrets, guesses)] = filter(None, games_of(boards_with(TRAPS, "ab", left=7), [("blimp", "match")]))
    assert set(secrets) <= set(guesses)


def test_luck_averages_fifty():
    lexicon = random_game(1, 5)[0]
    weights, guess = lexicon.weights, next(iter(lexicon.weights))
    lucks = (
        prod(map(weights.get, secrets)) * reviewed(boards_with(lexicon, secrets, [guess]))[0].luck
        for secrets in product(weights, repeat=2)
    )
    assert sum(lucks) / sum(weights.values()) ** 2 == pytest.approx(50)


def test_a_review_marks_down_a_wasted_turn():
    guesses = ["sound", "fuzzy", "round", "blimp", "match"]
    turns = reviewed(boards_with(TRAPS, ["match", "round"], guesses))
    assert [(turn.before, turn.after) for turn in turns] == [(16, 7), (7, 7), (7, 6), (6, 1), (1, 1)]
    assert [turn.skill for turn in turns[1:]] == [0, 100, 100, 100]
    assert (turns[1].best, turns[1].reason) == (
        "round",
        "ROUND solves board 2, and would have saved about a guess.",
    )


@pytest.mark.parametrize("seed", range(12))
def test_skill_is_measured_against_the_best_of_all_guesses(seed):
    game = random_boards(seed, 2)
    situations, (chance, expected) = situations_of(game), optimum(game)
    secrets = [each.table.words[each.group[0]] for each in situations.values()]
    for guess in game.lexicon.guesses[::3] if chance else ():
        played_chance, played_expected = optimum(game, [guess])
        played, best = Option(guess, played_expected, None, played_chance), Option("", expected, None, chance)
        skill = 100 if guess in nearly_certain_words(situations) else Comparison(played, best).skill
        guesses = [*(row.word for row in game.rows), guess]
        assert reviewed(boards_with(game.lexicon, secrets, guesses, game.left - 1))[-1].skill == skill


def test_forecasts_are_compared_with_the_best_forecast_even_if_plans_prefer_another_word():
    game = boards_with(builtin_lexicon(5), ["range", "merge"], ["slate", "chirp"], 5, familiar=True)
    planner = JointPlanner(situations_of(game), Budget(BOARDS_PAGE_WORK))
    advice = final(planner.advice())
    pairs = [finished(planner.compare(each.word, advice.guess, Budget(0))) for each in advice.options]
    assert pairs[0][0].expected > pairs[0][1].expected, "the plans and the forecasts no longer disagree here"
    assert all(played.expected >= best.expected for played, best in pairs)
