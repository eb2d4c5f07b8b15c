import random

import pytest

from clutch.lexicon.terminal_words import terminal_weights
from clutch.master.completions import PLACES, completions, offers, respellings
from tests.bench.bench_typing import plain_keystrokes, shared_terminals, taps_to_enter
from tests.shared_data import needs_shared


@pytest.mark.parametrize("length", [4, 7, 12])
def test_completions_fit_fill_every_place_they_can_and_never_move(length):
    rng, words = random.Random(length), list(terminal_weights(length))
    for _ in range(4):
        word, *others = rng.sample(words, 4)
        before = completions("", length, others)
        assert not any(before)
        for typed in range(1, length + 1):
            start = word[:typed]
            places = completions(start, length, others)
            fitting = {each for each in words if each.startswith(start)} - set(others)
            offered = list(filter(None, places))
            assert len(fitting.intersection(offered)) == len(offered) == min(PLACES, len(fitting))
            assert all(now == was for was, now in zip(before, places, strict=True) if was.startswith(start))
            before = places
        assert word in before


def test_words_like_the_others_come_first_and_listed_ones_never():
    assert "holding" not in completions("h", 7, [])
    offered = completions("h", 7, ["folding", "molding", "hearing"])
    assert "holding" in offered
    assert "hearing" not in offered


@pytest.mark.parametrize("length", [2, 3, 16, 20])
def test_a_length_that_no_terminal_has_gets_no_words(length):
    assert not any(completions("a", length, []))
    assert respellings("a" * length, []) == []


def test_a_misread_word_is_offered_the_nearest_first_but_not_itself():
    assert respellings("huntfrs", [])[0] == "hunters"
    assert "hunters" not in respellings("hunters", []) + respellings("huntfrs", ["hunters"])
    assert respellings("zqxjkvw", []) == []


def test_a_whole_word_with_a_typo_is_offered_what_was_meant():
    assert offers("todsy", 5, [])[0] == "today"
    assert not any(offers("today", 5, ["today"]))


@needs_shared
@pytest.mark.thorough
def test_the_real_terminals_take_at_most_three_fifths_of_the_keystrokes():
    lists = set(map(tuple, shared_terminals()))
    assert sum(map(taps_to_enter, lists)) <= 0.6 * sum(map(plain_keystrokes, lists))
