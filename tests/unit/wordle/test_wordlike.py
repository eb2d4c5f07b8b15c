import random
from itertools import product

import pytest

from clutch.lexicon.builtin import builtin_lexicon
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.arrangements import Arrangements, shapes
from clutch.wordle.clues import constraint_of, parse_known_letters
from clutch.wordle.letter_model import START, LetterModel, letter_model
from clutch.wordle.rules import ALPHABET, Row, parse_rows, score
from clutch.wordle.wordlike import HEAD, WordlikeOrder

LEXICON = builtin_lexicon()
MODEL = letter_model(LEXICON)


def cost(word):
    return sum(MODEL.pair_bits[slot][(START + word)[slot]][word[slot]] for slot in range(5))


def plainly_sorted(constraint):
    by_cost = sorted(Arrangements(constraint), key=cost)
    return sorted(by_cost[:HEAD], key=MODEL.chance, reverse=True) + by_cost[HEAD:]


def random_constraints(rng):
    words = list(LEXICON.weights)
    while True:
        answer = rng.choice(words)
        constraint = constraint_of(tuple(Row(word, score(word, answer)) for word in rng.sample(words, 3)))
        if Arrangements(constraint).count < 6000:
            yield constraint
            yield constraint.narrowed(rng.choice(shapes(constraint)))


def test_the_order_and_every_page_match_a_plain_sort():
    rng = random.Random(4)
    long_lists = 0
    for _, constraint in zip(range(60), random_constraints(rng), strict=False):
        expected = plainly_sorted(constraint)
        order = WordlikeOrder(constraint, LEXICON)
        for offset in (rng.randrange(len(expected)), HEAD - 3, HEAD, len(expected) - 1, len(expected) + 1):
            assert order.page(offset, 7) == expected[offset : offset + 7]
        assert list(order) == expected
        assert order.count == len(expected)
        long_lists += len(expected) > HEAD
    assert long_lists > 10


def test_known_letters_are_listed_once_each():
    constraint = constraint_of(parse_known_letters("o2,e4,n5", "n3", "qwipfjkxb"))
    assert sorted(WordlikeOrder(constraint, LEXICON)) == list(Arrangements(constraint))


@pytest.mark.parametrize("row", ["crane:ggggy", "speed:bbbyb"])
def test_a_contradiction_lists_nothing(row):
    assert list(WordlikeOrder(constraint_of(parse_rows([row])), LEXICON)) == []


def test_the_empty_board_can_be_read_anywhere():
    order = WordlikeOrder(constraint_of(()), LEXICON)
    assert order.count == 26**5
    assert order.page(5_000_000, 60)[50:] == order.page(5_000_050, 10)
    last = order.page(order.count - 3, 10)
    assert len(set(last)) == 3
    assert cost(order.page(HEAD, 1)[0]) < cost(order.page(5_000_000, 1)[0]) < cost(last[-1])


def test_pronounceable_strings_come_first():
    rows = parse_rows(["slate:bbybb", "chair:yyybb", "poach:bgyyy"])
    listed = list(WordlikeOrder(constraint_of(rows), LEXICON))
    assert listed.index("mocha") < 5
    assert listed.index("bocha") < listed.index("aochq")


def test_a_word_is_not_told_from_a_string_with_the_same_letter_runs():
    model = letter_model(Lexicon.equally_likely(["abcde", "xbcdy"]))
    assert model.chance("abcdy") == model.chance("abcde") > model.chance("edcba")


def test_the_endings_of_a_prefix_share_out_its_chance():
    model = LetterModel({"stare": 3.0, "share": 1.0, "crane": 2.0})
    total = sum(model.chance("st" + "".join(rest)) for rest in product(ALPHABET, repeat=3))
    assert total == pytest.approx((4 + 1) / (6 + 26) * (3 + 2 * (3 + 1) / (6 + 26)) / (4 + 2))
