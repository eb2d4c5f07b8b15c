import itertools
import json

import pytest

from clutch.errors import InputError
from clutch.wordle.notation import parse_rows
from clutch.wordle.rules import Row, score
from tests.shared_data import FIXTURES

REPORTS = json.loads((FIXTURES / "reports.json").read_text())


@pytest.mark.parametrize("case", [case for case in REPORTS if case["kind"] == "feedback"])
def test_repeated_letters_that_other_helpers_got_wrong(case):
    assert score(case["input"]["guess"], case["input"]["answer"]) == case["expect"]


def test_a_letter_is_coloured_as_often_as_both_words_have_it():
    strings = ["".join(letters) for letters in itertools.product("abc", repeat=5)]
    for guess, answer in itertools.product(strings[::3], strings):
        marks = score(guess, answer)
        assert [mark == "g" for mark in marks] == [a == b for a, b in zip(guess, answer, strict=True)]
        coloured = [letter for letter, mark in zip(guess, marks, strict=True) if mark != "b"]
        assert all(coloured.count(each) == min(guess.count(each), answer.count(each)) for each in "abc")


def test_case_never_matters():
    assert parse_rows(["SlAtE:BBybb"]) == (Row("slate", "bbybb"),)
    assert parse_rows(["SUEN\u0303O:bbbbb", "GRÜẞE:bbbbb"]) == (("sueño", "bbbbb"), ("grüße", "bbbbb"))


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["slat:bbybb"], "has 4 letters"),
        (["sl4te:bbybb"], 'not "4"'),
        (["שלומי:bbybb"], "right to left"),
        (["cat:bbb"], "needs 4 to 11"),
        (["slate"], "a colon"),
        (["slate:bbyb"], "5 letters but 4 marks"),
        (["slate:bbxbb"], 'the mark "x"'),
        (["slate:bbbbb"] * 21, "at most 20 rows"),
    ],
)
def test_bad_rows_name_their_cause(rows, cause):
    with pytest.raises(InputError, match=cause):
        parse_rows(rows)
