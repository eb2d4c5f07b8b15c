"""The engine against published optima and an independent solver."""

import re
from collections import defaultdict
from functools import cache
from random import Random

import pytest

from clutch.lexicon.builtin import builtin_lexicon
from clutch.wordle.rules import score
from tests.bench.bench_wordle import OPTIMA, board_total, classic_lexicon, optimal_boards, replayed
from tests.lexicons import equally_likely
from tests.shared_data import needs_shared, shared_words
from tests.unit.positions import position
from tests.unit.search.plain import optimum
from tests.unit.searches import best_advice


@needs_shared
@pytest.mark.parametrize(("answers", "guesses", "opener", "hard", "total"), OPTIMA[:2])
@pytest.mark.thorough
def test_thorough_play_reaches_the_published_optimum(answers, guesses, opener, hard, total):
    lexicon = classic_lexicon(answers, guesses)
    assert replayed(shared_words(answers), lexicon, hard, thorough=True, opener=opener) == (total, [])


@needs_shared
def test_boards_of_up_to_a_hundred_words_are_exact_and_proven():
    lexicon = classic_lexicon()
    for case in optimal_boards():
        if case["candidates"] <= 100:
            assert board_total(case, lexicon) == (case["optimal_total"], True), case


def words_much_alike(seed):
    """Ten real answers with three letters in common, so that tries and hard mode bind, and other guesses."""
    rng, builtin = Random(seed), builtin_lexicon(5)
    pattern = re.compile((".a.er", "s.a.e", "..ght", ".o.ly")[seed % 4])
    answers = rng.sample(sorted(filter(pattern.match, builtin.weights)), 10)
    return equally_likely(answers, rng.sample(builtin.guesses, 3))


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_thorough_play_from_an_opener_reaches_the_optimum_of_a_brute_force(seed, hard):
    """As the published optima are checked, on lists that need no outside data."""
    lexicon = words_much_alike(seed)
    answers, opener = list(lexicon.weights), lexicon.guesses[seed]
    total, lost = replayed(answers, lexicon, hard=hard, thorough=True, opener=opener)
    played = 1 - len(lost) / len(answers), total / len(answers)
    assert played == pytest.approx(optimum(lexicon, (), hard, 6, opener))


@pytest.mark.parametrize("left", [2, 3, 4])
@pytest.mark.parametrize("seed", range(4))
def test_boards_with_few_guesses_left_match_a_brute_force(seed, left):
    lexicon, hard = words_much_alike(seed), seed % 2 == 1
    advice = best_advice(position((), lexicon, hard, left), seconds=600)
    assert advice.proven
    assert (advice.options[0].win_chance, advice.expected) == pytest.approx(optimum(lexicon, (), hard, left))


def least_total(words, guesses):
    """The fewest guesses that find every word, by trying each way that any guess splits them."""
    splits = {tuple(score(guess, word) for word in words) for guess in guesses}
    won = "g" * len(words[0])

    @cache
    def total(group):
        if len(group) <= 2:
            return 2 * len(group) - 1
        ways = set()
        for marks in splits:
            parts = defaultdict(tuple)
            for word in group:
                parts[marks[word]] += (word,)
            ways.add(frozenset(part for shown, part in parts.items() if shown != won))
        # At best one word of each part takes one more guess, and the others two.
        floors = {way: sum(2 * len(part) - 1 for part in way) for way in ways if group not in way}
        best = float("inf")
        for way in sorted(floors, key=floors.get):
            if floors[way] < best:
                best = min(best, sum(map(total, way)))
        return len(group) + best

    return total(tuple(range(len(words))))


@pytest.mark.parametrize("row", ["crane:bbgbg", "later:bbbgg", "carnet:bbbybb"])
def test_boards_on_the_built_in_words_match_a_plain_solver(row):
    builtin = builtin_lexicon(row.index(":"))
    lexicon = equally_likely(builtin.weights.keys() - builtin.obscure, builtin.guesses)
    words = position(row, lexicon).words[:24]
    board = position(row, equally_likely(words, lexicon.guesses), tries=12)
    advice = best_advice(board, seconds=600)
    assert len(words) > 20
    assert (round(advice.expected * len(words)), advice.proven) == (least_total(words, lexicon.guesses), True)
