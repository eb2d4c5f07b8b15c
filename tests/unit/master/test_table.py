from random import Random

import pytest

from clutch import bitset
from clutch.budget import Budget, finished
from clutch.master.rules import Clue, matches
from clutch.master.table import MatchTable
from tests.unit.master.plain import groups, small_list, still_possible


@pytest.fixture(params=range(25))
def position(request):
    table = MatchTable(small_list(request.param, most=40))
    chosen = sorted(Random(request.param).sample(range(table.size), 2 + request.param % (table.size - 1)))
    return table, bitset.of(chosen), tuple(table.words[index] for index in chosen)


def test_splitting_agrees_with_the_rules(position):
    table, candidates, words = position
    for index, guess in enumerate(table.words):
        assert [tuple(table.words_in(part)) for part in table.split(index, candidates)] == groups(
            guess, words
        )


def test_a_guess_from_outside_the_list_still_filters(position):
    table, guess = position[0], "ab" * 3
    for reply in range(table.length + 1):
        clue = Clue(guess[: table.length], reply)
        assert table.words_in(table.giving(*clue)) == still_possible(table.words, clue)


def test_separators_give_every_candidate_its_own_reply(position):
    table, candidates, words = position
    expected = [guess for guess in table.words if len({matches(guess, word) for word in words}) == len(words)]
    assert table.words_in(table.separators(candidates)) == expected


def test_tiers_hold_every_useful_guess_by_its_largest_group(position):
    table, candidates, words = position
    tiers = list(finished(table.by_largest_group(candidates, Budget())))
    largest = {guess: max(map(len, groups(guess, words))) for guess in table.words}
    assert tiers == sorted(tiers)
    assert {guess: size for size, tier in tiers for guess in table.words_in(tier)} == {
        guess: size for guess, size in largest.items() if size < len(words)
    }


def test_group_sizes_count_each_reply(position):
    table, candidates, words = position
    sizes = finished(table.group_sizes(bitset.members(candidates), Budget()))
    for guess, column in zip(table.words, zip(*sizes, strict=True), strict=True):
        assert list(filter(None, column)) == list(map(len, groups(guess, words)))
