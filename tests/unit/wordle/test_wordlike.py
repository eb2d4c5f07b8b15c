import random
from dataclasses import replace
from itertools import product

import pytest

from clutch.letters import A_TO_Z
from clutch.lexicon.builtin import builtin_lexicon
from clutch.wordle.listing.arrangements import Arrangements
from clutch.wordle.listing.letter_model import START, LetterModel, letter_model
from clutch.wordle.listing.shapes import shapes
from clutch.wordle.listing.wordlike import HEAD, WordlikeOrder
from clutch.wordle.rules import Row, score
from tests.lexicons import equally_likely
from tests.unit.positions import WIDE_ALPHABET, known, position

LEXICON = builtin_lexicon(5)
MODEL = letter_model(LEXICON)


def cost(word, model=MODEL):
    return sum(model.pair_bits[slot][(START + word)[slot]][letter] for slot, letter in enumerate(word))


def plainly_sorted(constraint, model):
    by_cost = sorted(Arrangements(constraint), key=lambda word: cost(word, model))
    return sorted(by_cost[:HEAD], key=model.chance, reverse=True) + by_cost[HEAD:]


def random_constraints(rng, lexicon):
    words = list(lexicon.weights)
    while True:
        answer = rng.choice(words)
        constraint = position(
            [Row(word, score(word, answer)) for word in rng.sample(words, 3)], lexicon
        ).constraint
        if Arrangements(constraint).count < 6000:
            yield constraint
            yield constraint.narrowed(rng.choice(shapes(constraint)))


@pytest.mark.parametrize("length", [4, 5, 8, 11])
def test_the_order_and_every_page_match_a_plain_sort(length):
    rng, lexicon = random.Random(4), replace(builtin_lexicon(length), alphabet=WIDE_ALPHABET)
    long_lists = 0
    for _, constraint in zip(range(24), random_constraints(rng, lexicon), strict=False):
        expected = plainly_sorted(constraint, letter_model(lexicon))
        order = WordlikeOrder(Arrangements(constraint), lexicon)
        for offset in (rng.randrange(len(expected)), HEAD - 3, HEAD, len(expected) - 1, len(expected) + 1):
            assert order.page(offset, 7) == expected[offset : offset + 7]
        assert list(order) == expected
        assert order.count == len(expected)
        long_lists += len(expected) > HEAD
    assert long_lists > 2


def test_known_letters_are_listed_once_each():
    constraint = position(known("o2,e4,n5", "n3", "qwipfjkxb")).constraint
    assert sorted(WordlikeOrder(Arrangements(constraint), LEXICON)) == list(Arrangements(constraint))


@pytest.mark.parametrize("row", ["crane:ggggy", "speed:bbbyb"])
def test_a_contradiction_lists_nothing(row):
    assert list(WordlikeOrder(Arrangements(position(row).constraint), LEXICON)) == []


def test_the_empty_board_can_be_read_anywhere():
    order = WordlikeOrder(Arrangements(position().constraint), LEXICON)
    assert order.count == 26**5
    assert order.page(5_000_000, 60)[50:] == order.page(5_000_050, 10)
    last = order.page(order.count - 3, 10)
    assert len(set(last)) == 3
    assert cost(order.page(HEAD, 1)[0]) < cost(order.page(5_000_000, 1)[0]) < cost(last[-1])


def test_pronounceable_strings_come_first():
    rows = "slate:bbybb chair:yyybb poach:bgyyy"
    listed = list(WordlikeOrder(Arrangements(position(rows).constraint), LEXICON))
    assert listed.index("mocha") < 5
    assert listed.index("bocha") < listed.index("aochq")


def test_a_word_is_not_told_from_a_string_with_the_same_letter_runs():
    model = letter_model(equally_likely(["abcde", "xbcdy"]))
    assert model.chance("abcdy") == model.chance("abcde") > model.chance("edcba")


def test_the_endings_of_a_prefix_share_out_its_chance():
    model = LetterModel({"stare": 3.0, "share": 1.0, "crane": 2.0}, A_TO_Z)
    total = sum(model.chance("st" + "".join(rest)) for rest in product(A_TO_Z, repeat=3))
    assert total == pytest.approx((4 + 1) / (6 + 26) * (3 + 2 * (3 + 1) / (6 + 26)) / (4 + 2))
