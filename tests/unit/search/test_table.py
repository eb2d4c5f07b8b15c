import random
from itertools import pairwise

import pytest

from clutch import bitset
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.clues import constraint_of, parse_known_letters
from clutch.wordle.rules import Row, legal_in_hard_mode, score
from clutch.wordle.search.features import features_of, required_by, shown_by
from clutch.wordle.search.table import Lazy, Table
from tests.unit.search.plain import random_words

WORDS = [*random_words(random.Random(0), 150, "abcz"), "aaaaa", "zzzzz", "geese", "those"]
TABLE = Table(Lexicon.equally_likely(WORDS))


def named(bits):
    return [TABLE.words[number] for number in bitset.members(bits)]


def test_shared_features_say_just_what_the_marks_say():
    for guess in WORDS[::3]:
        shown = {}
        for secret in WORDS:
            marks = score(guess, secret)
            shown[marks] = features_of(guess) & features_of(secret)
            assert shown[marks] == shown_by(Row(guess, marks))
        assert len(set(shown.values())) == len(shown)


def test_a_row_of_marks_is_the_plain_score_in_base_three():
    digits = str.maketrans("byg", "012")
    for number, secret in enumerate(TABLE.words):
        plain = [int(score(guess, secret).translate(digits)[::-1], 3) for guess in TABLE.words]
        assert list(TABLE.marks_against(number)) == plain


def test_the_guesses_that_tell_two_words_apart():
    for first, second in pairwise(WORDS):
        apart = TABLE.telling_apart(features_of(first), features_of(second))
        assert named(apart) == [guess for guess in TABLE.words if score(guess, first) != score(guess, second)]


def test_hard_mode_allows_what_the_plain_rule_allows():
    rng = random.Random(1)
    for secret in WORDS[::2]:
        rows = tuple(Row(guess, score(guess, secret)) for guess in rng.sample(WORDS, 2))
        legal = TABLE.having_all(required_by(constraint_of(rows)))
        assert named(legal) == [word for word in TABLE.words if legal_in_hard_mode(word, rows)]


def test_known_letters_bind_hard_mode_too():
    required = required_by(constraint_of(parse_known_letters(green="e5", yellow="h1")))
    assert named(TABLE.having_all(required)) == ["those"]


def test_weights_keep_their_proportions():
    weights = Table(Lexicon({"aaaaa": 0.7, "bbbbb": 0.1, "ccccc": 1e-12}, ())).weights
    assert [weight / weights[0] for weight in weights] == pytest.approx(
        [1, 1 / 7, 1e-12 / 0.7], rel=1e-6, abs=0
    )
    assert set(TABLE.weights) == {1}


def test_a_lazy_dictionary_stays_within_its_bound():
    squares = Lazy(lambda number: number**2, most=3)
    assert [squares[number] for number in range(10)] == [number**2 for number in range(10)]
    assert len(squares) <= 3
