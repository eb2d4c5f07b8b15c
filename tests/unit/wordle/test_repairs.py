import random
from itertools import product

import pytest

from clutch import bitset
from clutch.budget import finished
from clutch.lexicon.builtin import builtin_lexicon
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.mending.answer_sets import AnswerSets
from clutch.wordle.mending.repairs import MOST_REPAIRS, misspelling, repairs
from clutch.wordle.mending.typos import are_neighbours
from clutch.wordle.notation import parse_rows
from clutch.wordle.rules import Row, fits, score
from tests.lexicons import equally_likely
from tests.unit.positions import WIDE_ALPHABET, position


def fixes_for(board, lexicon=None):
    return finished(repairs(position(board, lexicon)))


def distance(rows, answer):
    return sum(a != b for row in rows for a, b in zip(row.marks, score(row.word, answer), strict=True))


def test_answer_sets_agree_with_plain_scoring():
    words = ["".join(letters) for letters in product("añß", repeat=5)]
    weights = {word: index + 1.0 for index, word in enumerate(words)}
    sets = AnswerSets(Lexicon(weights, tuple(words), alphabet=WIDE_ALPHABET))
    for guess in words[::4]:
        scores = [score(guess, answer) for answer in words]
        for slot, by_mark in enumerate(sets.by_mark(guess)):
            for mark, answers in by_mark.items():
                flags = [marks[slot] == mark for marks in scores]
                assert bitset.members(answers) == [index for index, flag in enumerate(flags) if flag]
                assert sets.weight(answers) == sum(index + 1 for index, flag in enumerate(flags) if flag)


@pytest.mark.parametrize("length", [4, 5, 7, 11])
def test_fixes_are_the_smallest_that_leave_a_word(length):
    words = [word.replace("n", "ñ") for word in list(builtin_lexicon(length).weights)[:200]]
    rng, small = random.Random(3), equally_likely(words, alphabet=WIDE_ALPHABET)
    sizes = set()
    for _ in range(40):
        answer, guesses = rng.choice(words), rng.sample(words, rng.randint(1, 8))
        marks = [list(score(guess, answer)) for guess in guesses]
        for _ in range(rng.randint(0, 5)):
            rng.choice(marks)[rng.randrange(length)] = rng.choice("byg")
        rows = tuple(Row(guess, "".join(each)) for guess, each in zip(guesses, marks, strict=True))
        least = min(distance(rows, word) for word in words)
        sizes.add(min(least, 3))
        fixes = finished(repairs(position(rows, small, tries=8)))
        assert all(position(fix.rows, small).conflict is None for fix in fixes)
        assert all(fix.leaves_word == any(fits(word, fix.rows) for word in words) for fix in fixes)
        found = [fix.rows for fix in fixes if fix.leaves_word]
        assert found == [fix.rows for fix in fixes[: len(found)]]
        respelt = [board for board in found if not {row.word for row in board} <= set(guesses)]
        found = [board for board in found if board not in respelt]
        if least == 0:
            assert not fixes
        elif least <= 2:
            nearest = [word for word in words if distance(rows, word) == least]
            boards = {tuple(Row(guess, score(guess, word)) for guess in guesses) for word in nearest}
            assert set(found) <= boards
            assert len(found) == min(len(boards), MOST_REPAIRS - len(respelt))
        else:
            most_kept = max(sum(fits(word, [row]) for row in rows) for word in words)
            assert {len(each) for each in found} == {most_kept}
    assert sizes == {0, 1, 2, 3}


def test_the_fix_names_its_tile_and_gives_the_whole_board():
    best = fixes_for("slate:bbybb chair:ybybb poach:bgyyy")[0]
    assert best.description == "Row 2: make H yellow"
    assert best.tiles == ((1, 1),)
    assert best.rows == parse_rows(["slate:bbybb", "chair:yyybb", "poach:bgyyy"])


def test_a_repeated_letter_is_told_apart():
    assert "Row 1: make the 2nd E grey" in [fix.description for fix in fixes_for("speed:bbbyb")]


@pytest.mark.parametrize(
    ("board", "description"),
    [
        ("mocha:gggbb", "Row 1: make H green and A green"),
        ("mould:bgbbb teach:ybyyy", "Row 1: make M green. Row 2: make T grey"),
        ("mould:ggbbb fifty:ggggg", "Remove row 2"),
        ("jumpy:ggggg fifty:ggggg", "Remove rows 1 and 2"),
    ],
)
def test_larger_fixes_are_described(board, description):
    assert fixes_for(board, equally_likely(["mocha"]))[0].description == description


def test_arrangements_without_a_word_get_only_fixes_that_leave_one():
    board = "slate:bbybb chair:yyybb poach:bgyyy mocha:bgggg"
    assert position(board).conflict is None
    assert all(fix.leaves_word for fix in fixes_for(board))
    assert fixes_for(board)[0].description == "Row 4: make M green"


def test_the_fix_that_leaves_likelier_words_comes_first():
    for likely, rare in [("crank", "crane"), ("crane", "crank")]:
        lexicon = Lexicon({likely: 1.0, rare: 0.1}, (likely, rare))
        assert fits(likely, fixes_for("crane:ggggy", lexicon)[0].rows)


@pytest.mark.parametrize("typed", ["poavh", "poahc", "poazh"])
def test_a_mistyped_guess_is_respelt_first(typed):
    best = fixes_for(f"slate:bbybb chair:yyybb {typed}:bgyyy")[0]
    assert (best.rows, best.respelt) == (parse_rows(["slate:bbybb", "chair:yyybb", "poach:bgyyy"]), "poach")


def test_a_typo_and_a_wrong_colour_are_mended_together():
    best = fixes_for("slate:bbybb chair:yybbb poavh:bgyyy")[0]
    assert best.rows == parse_rows(["slate:bbybb", "chair:yyybb", "poach:bgyyy"])
    assert best.description == "POAVH is not in the word list. POACH? Row 2: make A yellow"
    assert (best.tiles, best.respelt) == (((1, 2), (2, 3)), "poach")


def test_a_typo_alone_is_not_recoloured_to_leave_a_commoner_word():
    assert fixes_for("trwin:bbybg camel:bybyb")[0].description == "TRWIN is not in the word list. TRAIN?"


def test_the_sentence_for_a_typo():
    assert (
        fixes_for("slate:bbybb chair:yyybb poavh:bgyyy")[0].description
        == "POAVH is not in the word list. POACH?"
    )
    assert (
        finished(misspelling(position("slatw:bbybb"))).description == "SLATW is not in the word list. SLATE?"
    )
    assert finished(misspelling(position("slate:bbybb qxzjv:bbbbb"))) is None


@pytest.mark.parametrize("length", [4, 5, 8])
@pytest.mark.thorough
def test_every_typo_on_the_next_key_that_leaves_no_word_is_offered(length):
    rng, words, offered = random.Random(8), list(builtin_lexicon(length).weights)[:2000], 0
    for _ in range(60):
        answer, *guesses = rng.sample(words, 4)
        rows, slot = tuple(Row(guess, score(guess, answer)) for guess in guesses), rng.randrange(length)
        word, marks = rows[-1]
        letter = rng.choice(
            [each for each in "abcdefghijklmnopqrstuvwxyz" if are_neighbours(each, word[slot])]
        )
        board = position([*rows[:-1], Row(word[:slot] + letter + word[slot + 1 :], marks)])
        if not board.words:
            assert rows in [fix.rows for fix in finished(repairs(board))]
            offered += 1
    assert offered > 5


def test_a_typo_is_never_taken_for_a_word_that_was_played_already():
    board = position("slate:bbbbb crony:ybgbb pooch:bgggg hooch:bgggg gooch:bgggg")
    typo = finished(misspelling(board))
    assert not typo or typo.respelt not in ("pooch", "hooch")
