import random
from itertools import pairwise

import pytest

from clutch import bitset
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.rules import Row, legal_in_hard_mode, score
from clutch.wordle.search.table import Table
from tests.lexicons import equally_likely
from tests.unit.positions import WIDE_ALPHABET, known, position
from tests.unit.search.plain import random_words


def table_for(length):
    words = [*random_words(random.Random(0), 120, "añßz", length), "a" * length, "z" * length]
    return Table(equally_likely(words, alphabet=WIDE_ALPHABET))


@pytest.fixture(params=[4, 5, 6, 11])
def table(request):
    return table_for(request.param)


def named(table, bits):
    return [table.words[number] for number in bitset.members(bits)]


def test_shared_features_say_just_what_the_marks_say(table):
    features = table.feature_map
    for guess in table.words[::3]:
        shown = {}
        for secret in table.words:
            marks = score(guess, secret)
            shown[marks] = features.of(guess) & features.of(secret)
            assert shown[marks] == features.shown_by(Row(guess, marks))
        assert len(set(shown.values())) == len(shown)


@pytest.mark.parametrize("length", [4, 5])
@pytest.mark.parametrize("block", [7, 20_000])
def test_a_row_of_marks_is_the_plain_score_in_base_three(length, block, monkeypatch):
    monkeypatch.setattr("clutch.wordle.search.table._WORDS_PER_BLOCK", block)
    table, digits = table_for(length), str.maketrans("byg", "012")
    for number, secret in enumerate(table.words):
        plain = [int(score(guess, secret).translate(digits)[::-1], 3) for guess in table.words]
        assert [mark for marks in table.byte_marks() for mark in marks.against(number)] == plain


def test_the_guesses_that_tell_two_words_apart(table):
    for first, second in pairwise(table.words):
        apart = table.telling_apart(*map(table.feature_map.of, (first, second)))
        assert named(table, apart) == [
            word for word in table.words if score(word, first) != score(word, second)
        ]


def test_hard_mode_allows_what_the_plain_rule_allows(table):
    rng = random.Random(1)
    for secret in table.words[::2]:
        rows = tuple(Row(guess, score(guess, secret)) for guess in rng.sample(table.words, 2))
        legal = table.having_all(
            table.feature_map.required_by(position(rows, alphabet=WIDE_ALPHABET).constraint)
        )
        assert named(table, legal) == [word for word in table.words if legal_in_hard_mode(word, rows)]


def test_known_letters_bind_hard_mode_too():
    table = Table(equally_likely(["geese", "those", "hotel"]))
    required = table.feature_map.required_by(position(known(green="e5", yellow="h1")).constraint)
    assert named(table, table.having_all(required)) == ["those"]


def test_weights_keep_their_proportions():
    weights = Table(Lexicon({"aaaaa": 0.7, "bbbbb": 0.1, "ccccc": 1e-12}, ())).weights
    assert [weight / weights[0] for weight in weights] == pytest.approx(
        [1, 1 / 7, 1e-12 / 0.7], rel=1e-6, abs=0
    )
    assert set(table_for(5).weights) == {1}
