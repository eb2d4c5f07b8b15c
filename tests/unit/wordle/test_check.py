import json
import random

import pytest

from clutch.api.hints import check
from clutch.budget import final
from clutch.cli import main
from clutch.errors import ContradictionError, InputError
from clutch.wordle.check import check_guess
from clutch.wordle.clues import KnownLetters, constraint_of, parse_known_letters
from clutch.wordle.conflicts import conflict_in
from clutch.wordle.rules import Row, fits, legal_in_hard_mode, parse_rows, score
from tests.shared_data import FIXTURES

REPORTS = json.loads((FIXTURES / "reports.json").read_text())
MOCHA = ["slate:bbybb", "chair:yyybb", "poach:bgyyy"]


def test_verdicts_on_a_board_follow_the_plain_rules():
    rng, seen = random.Random(5), set()
    for _ in range(2000):
        answer, word, *guesses = ("".join(rng.choices("abcd", k=5)) for _ in range(rng.randint(3, 4)))
        rows = tuple(Row(guess, score(guess, answer)) for guess in guesses)
        verdict = check_guess(word, rows, hard=True)
        assert verdict[:2] == (fits(word, rows), legal_in_hard_mode(word, rows))
        assert bool(verdict.reasons) != verdict.fits
        assert any("hard mode" in reason for reason in verdict.reasons) != verdict.legal
        assert check_guess(word, rows).legal
        seen.add(verdict[:2])
    assert seen == {(True, True), (False, True), (False, False)}


def test_verdicts_on_known_letters_follow_the_constraint():
    rng, seen = random.Random(6), set()
    for _ in range(1000):
        green, yellow = (
            tuple((rng.choice("abc"), rng.randrange(5)) for _ in range(rng.randint(0, 2))) for _ in "gy"
        )
        known, word = KnownLetters(green, yellow, "ad"), "".join(rng.choices("abcd", k=5))
        if not conflict_in(known):
            verdict = check_guess(word, known, hard=True)
            assert verdict.fits == constraint_of(known).admits(word)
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
    assert check_guess(word, parse_rows(rows)).reasons == reasons


def test_known_letters_say_where_a_rule_comes_from():
    known = parse_known_letters("o2,e4,n5", "n3", "qwipfjkxb")
    assert check_guess("tinen", known).reasons == [
        "Slot 2 is O (green).",
        "N is not in slot 3 (yellow).",
        "T is not in the word (switched off).",
    ]


def test_the_answer_gets_the_same_verdict_as_any_arrangement():
    rows = parse_rows(MOCHA)
    assert check_guess("mocha", rows, hard=True) == check_guess("aochq", rows, hard=True) == (True, True, [])


def test_bad_input_and_contradictions_are_refused(capsys):
    with pytest.raises(InputError, match="4 letters"):
        check_guess("moch", ())
    with pytest.raises(ContradictionError, match="grey E"):
        check_guess("mocha", parse_rows(["speed:bbbyb"]))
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


def test_the_page_is_told_about_hard_mode_in_either_mode():
    assert final(check({"word": "macho", "rows": MOCHA})) == {
        "fits": False,
        "legal": False,
        "reasons": ["Slot 2 is O (row 3)."],
        "sentences": ["MACHO does not agree with every clue.", "Hard mode does not allow it."],
    }
