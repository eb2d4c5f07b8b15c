import random
from itertools import product

import pytest

from clutch.budget import finished
from clutch.lexicon.builtin import builtin_lexicon
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.answer_sets import AnswerSets
from clutch.wordle.conflicts import conflict_in
from clutch.wordle.repairs import MOST_REPAIRS, repairs
from clutch.wordle.rules import Row, fits, parse_rows, score

SMALL = Lexicon.equally_likely(list(builtin_lexicon().weights)[:200])


def fixes_for(board, lexicon=None):
    return finished(repairs(parse_rows(board.split()), lexicon or builtin_lexicon()))


def distance(rows, answer):
    return sum(a != b for row in rows for a, b in zip(row.marks, score(row.word, answer), strict=True))


def test_answer_sets_agree_with_plain_scoring():
    words = ["".join(letters) for letters in product("abc", repeat=5)]
    weights = {word: index + 1.0 for index, word in enumerate(words)}
    sets = AnswerSets(Lexicon(weights, tuple(words)))
    for guess in words[::4]:
        scores = [score(guess, answer) for answer in words]
        for slot, by_mark in enumerate(sets.by_mark(guess)):
            for mark, answers in by_mark.items():
                flags = [marks[slot] == mark for marks in scores]
                assert answers == int("".join("01"[flag] for flag in flags), 2)
                assert sets.weight(answers) == sum(index + 1 for index, flag in enumerate(flags) if flag)


def test_fixes_are_the_smallest_that_leave_a_word():
    rng, words = random.Random(3), list(SMALL.weights)
    sizes = set()
    for _ in range(80):
        answer, guesses = rng.choice(words), rng.sample(words, rng.randint(1, 6))
        marks = [list(score(guess, answer)) for guess in guesses]
        for _ in range(rng.randint(0, 5)):
            rng.choice(marks)[rng.randrange(5)] = rng.choice("byg")
        rows = tuple(Row(guess, "".join(each)) for guess, each in zip(guesses, marks, strict=True))
        least = min(distance(rows, word) for word in words)
        sizes.add(min(least, 3))
        fixes = finished(repairs(rows, SMALL))
        assert all(conflict_in(fix.rows) is None for fix in fixes)
        assert all(fix.leaves_word == any(fits(word, fix.rows) for word in words) for fix in fixes)
        found = [fix.rows for fix in fixes if fix.leaves_word]
        assert found == [fix.rows for fix in fixes[: len(found)]]
        if least == 0:
            assert not fixes
        elif least <= 2:
            nearest = [word for word in words if distance(rows, word) == least]
            boards = {tuple(Row(guess, score(guess, word)) for guess in guesses) for word in nearest}
            assert set(found) <= boards
            assert len(found) == min(len(boards), MOST_REPAIRS)
        else:
            assert len(found[0]) < len(rows)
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
    assert fixes_for(board, Lexicon.equally_likely(["mocha"]))[0].description == description


def test_arrangements_without_a_word_get_only_fixes_that_leave_one():
    board = "slate:bbybb chair:yyybb poach:bgyyy mocha:bgggg"
    assert conflict_in(parse_rows(board.split())) is None
    assert [fix.description for fix in fixes_for(board)] == ["Row 4: make M green"]


def test_the_fix_that_leaves_likelier_words_comes_first():
    for likely, rare in [("crank", "crane"), ("crane", "crank")]:
        lexicon = Lexicon({likely: 1.0, rare: 0.1}, (likely, rare))
        assert fits(likely, fixes_for("crane:ggggy", lexicon)[0].rows)
