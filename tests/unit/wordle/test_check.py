import json
import random

import pytest

from clutch.cli import main
from clutch.errors import ContradictionError, InputError
from clutch.wordle.clues import KnownLetters
from clutch.wordle.hints.check import check_guess
from clutch.wordle.rules import Row, fits, legal_in_hard_mode, score
from tests.shared_data import FIXTURES
from tests.unit.positions import WIDE_ALPHABET, known, position

REPORTS = json.loads((FIXTURES / "reports.json").read_text())
MOCHA = ["slate:bbybb", "chair:yyybb", "poach:bgyyy"]


@pytest.mark.parametrize(("length", "letters"), [(4, "añß"), (5, "abcd"), (8, "añ"), (11, "aß")])
def test_verdicts_on_a_board_follow_the_plain_rules(length, letters):
    rng, seen = random.Random(5), set()
    for _ in range(600):
        answer, word, *guesses = ("".join(rng.choices(letters, k=length)) for _ in range(rng.randint(3, 4)))
        word = answer if rng.random() < 0.05 else word
        rows = tuple(Row(guess, score(guess, answer)) for guess in guesses)
        verdict = check_guess(position(rows, hard=True, alphabet=WIDE_ALPHABET), word)
        assert verdict[:2] == (fits(word, rows), legal_in_hard_mode(word, rows))
        assert bool(verdict.reasons) != verdict.fits
        assert any("hard mode" in reason for reason in verdict.reasons) != verdict.legal
        assert check_guess(position(rows, alphabet=WIDE_ALPHABET), word).legal
        seen.add(verdict[:2])
    assert seen == {(True, True), (False, True), (False, False)}


def test_verdicts_on_known_letters_follow_the_constraint():
    rng, seen = random.Random(6), set()
    for _ in range(1000):
        green, yellow = (
            tuple((rng.choice("abc"), rng.randrange(5)) for _ in range(rng.randint(0, 2))) for _ in "gy"
        )
        letters, word = (
            position(KnownLetters.placing(green, yellow, "ad", 5), hard=True),
            "".join(rng.choices("abcd", k=5)),
        )
        if not letters.conflict:
            verdict = check_guess(letters, word)
            assert verdict.fits == letters.constraint.admits(word)
            kept = [word[slot] == each for each, slot in green] + [each in word for each, _ in yellow]
            assert verdict.legal == all(kept)
            seen.add(verdict[:2])
    assert len(seen) == 3


@pytest.mark.parametrize("case", [case for case in REPORTS if case["kind"] == "hard_mode"])
def test_reported_hard_mode_cases(case, capsys):
    assert main(["check", case["input"]["next"], *case["input"]["rows"], "--hard", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["legal"] == case["expect"]["legal"]
    assert not result["fits"]
    assert result["reasons"]


@pytest.mark.parametrize(
    ("word", "rows", "reasons"),
    [
        ("SOCHA", MOCHA, ["S is not in the word (row 1)."]),
        ("macho", MOCHA, ["Slot 2 is O (row 3)."]),
        ("coham", MOCHA, ["C is not in slot 1 (row 2)."]),
        ("mocho", MOCHA, ["A is in the word (row 1)."]),
        ("eerie", ["speed:bbybb"], ["E appears only once (row 1)."]),
        ("crane", ["speed:bbyyb"], ["E is in the word at least twice (row 1)."]),
    ],
)
def test_each_broken_clue_is_named_once(word, rows, reasons):
    assert check_guess(position(rows), word).reasons == reasons


def test_known_letters_say_where_a_rule_comes_from():
    letters = known("o2,e4,n5", "n3", "qwipfjkxb")
    assert check_guess(position(letters), "tinen").reasons == [
        "Slot 2 is O (green).",
        "N is not in slot 3 (yellow).",
        "T is not in the word (already tried).",
    ]


def test_the_answer_gets_the_same_verdict_as_any_arrangement():
    hard = position(MOCHA, hard=True)
    assert check_guess(hard, "mocha") == check_guess(hard, "aochq") == (True, True, [])


def test_bad_input_and_contradictions_are_refused(capsys):
    with pytest.raises(InputError, match="4 letters"):
        check_guess(position(), "moch")
    with pytest.raises(ContradictionError, match="grey E"):
        check_guess(position("speed:bbbyb"), "mocha")
    assert main(["check", "m0cha"]) == 2
    assert main(["check", "mocha", "speed:bbbyb", "--json"]) == 1
    assert "conflict" in json.loads(capsys.readouterr().out)


def test_the_command_prints_sentences(capsys):
    assert main(["check", "macho", *MOCHA, "--hard"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "MACHO does not agree with every clue.",
        "  Slot 2 is O (row 3), and hard mode requires it.",
        "Hard mode does not allow it.",
    ]
