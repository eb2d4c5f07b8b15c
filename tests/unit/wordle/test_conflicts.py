import json
import random

import pytest

from clutch.wordle.arrangements import Arrangements
from clutch.wordle.clues import KnownLetters, constraint_of, parse_known_letters
from clutch.wordle.conflicts import conflict_in
from clutch.wordle.rules import ALPHABET, Row, parse_rows, score
from tests.shared_data import FIXTURES

REPORTS = json.loads((FIXTURES / "reports.json").read_text())


def random_board(rng):
    """Honest marks over a few letters, or over all of them, with up to two tiles then changed."""
    letters = ALPHABET[: rng.choice([2, 3, 5, 8])]
    answer = "".join(rng.choices(letters, k=5))
    words = ["".join(rng.choices(letters, k=5)) for _ in range(rng.randint(1, 6))]
    if rng.random() < 0.3:
        pool = "".join(rng.sample(ALPHABET, 26) + rng.choices(letters, k=4))
        words = [pool[start : start + 5] for start in range(0, 30, 5)]
    marks = [list(score(word, answer)) for word in words]
    for _ in range(rng.randint(0, 2)):
        rng.choice(marks)[rng.randrange(5)] = rng.choice("bbyg")
    return tuple(Row(word, "".join(each)) for word, each in zip(words, marks, strict=True))


def random_known_letters(rng):
    letters = ALPHABET[: rng.randint(1, 7)]
    green, yellow = (
        tuple((rng.choice(letters), rng.randrange(5)) for _ in range(rng.randint(0, most))) for most in (3, 9)
    )
    return KnownLetters(green, yellow, "xyz"[: rng.randint(0, 1)])


@pytest.mark.parametrize("random_clues", [random_board, random_known_letters])
def test_there_is_a_conflict_exactly_when_nothing_fits(random_clues):
    rng = random.Random(1)
    conflicts = 0
    for _ in range(1500):
        clues = random_clues(rng)
        conflict = conflict_in(clues)
        assert (conflict is None) == (Arrangements(constraint_of(clues)).count > 0), clues
        conflicts += conflict is not None
    assert 300 < conflicts < 1200


def test_the_rows_outlined_clash_by_themselves_and_are_named():
    rng = random.Random(2)
    for _ in range(500):
        rows = random_board(rng)
        if conflict := conflict_in(rows):
            outlined = sorted({row for row, _ in conflict.tiles})
            assert Arrangements(constraint_of(tuple(rows[row] for row in outlined))).count == 0, rows
            assert all(str(row + 1) in conflict.message for row in outlined), rows


@pytest.mark.parametrize("case", [case for case in REPORTS if case["kind"] == "contradiction"])
def test_reported_contradictions_are_explained(case):
    assert "row" in conflict_in(parse_rows(case["input"]["rows"])).message.lower()


@pytest.mark.parametrize(
    ("board", "message", "tiles"),
    [
        (
            "crane:bbbbg speed:bbbyb",
            "Row 2 has a grey E before a yellow E, but the game always gives the yellow to the earlier one.",
            [(1, 2), (1, 3)],
        ),
        ("crane:gbbbb cloud:bbbbb", "C in slot 1 is green in row 1 but grey in row 2.", [(0, 0), (1, 0)]),
        ("crane:gbbbb moist:gbbbb", "Slot 1 is green for both C in row 1 and M in row 2.", [(0, 0), (1, 0)]),
        (
            "crane:bbybb moist:bbbbb abbey:bbbbb",
            "A is in the word according to row 1, but the grey A in row 3 says it is not.",
            [(0, 2), (2, 0)],
        ),
        (
            "speed:bbyyb elite:ybbbb",
            "E is in the word at least twice according to row 1, "
            "but the grey E in row 2 says it appears only once.",
            [(0, 2), (0, 3), (1, 0), (1, 4)],
        ),
        (
            "crane:yyybb moist:yyybb",
            "The greens and yellows in rows 1 and 2 need 6 letters (A, C, I, M, O and R), "
            "but the word has only 5.",
            [(row, slot) for row in (0, 1) for slot in range(3)],
        ),
        (
            "crane:ggggy",
            "The yellow E has nowhere to go: every slot in row 1 is green or already rules it out.",
            [(0, slot) for slot in range(5)],
        ),
        (
            "geese:gyybb",
            "The yellow E and E need 2 slots, but the clues in row 1 leave only slot 4.",
            [(0, 0), (0, 1), (0, 2), (0, 4)],
        ),
    ],
)
def test_each_clash_on_a_board_has_its_sentence(board, message, tiles):
    assert conflict_in(parse_rows(board.split())) == (message, tuple(tiles))


def test_a_board_can_run_out_of_letters():
    words = ["abcde", "fghij", "klmno", "pqrst", "uvwxy"]
    rows = tuple(Row(word, "bbbbb") for word in words)
    assert conflict_in(rows) is None
    message = conflict_in((*rows, Row("zaaaa", "bbbbb"))).message
    assert message == "The clues in rows 1, 2, 3, 4, 5 and 6 rule out every letter for slot 1."


@pytest.mark.parametrize(
    ("known", "message", "tiles"),
    [
        (("a1", "a1"), "A in slot 1 is both green and yellow.", [(0, 0), (1, 0)]),
        (("a1,b1",), "Slot 1 is green for both A and B.", [(0, 0)]),
        (("", "", ""), "Nothing can fill slot 1: no letter is switched on as unguessed.", []),
        (
            ("", "a2", ""),
            "Nothing can fill slot 2: A cannot go there and no other letter is switched on as unguessed.",
            [(1, 1)],
        ),
        (
            ("", "a1,a2,a3,a4,a5"),
            "The yellow A has nowhere to go: every slot rules it out.",
            [(1, slot) for slot in range(5)],
        ),
    ],
)
def test_each_clash_of_known_letters_has_its_sentence(known, message, tiles):
    assert conflict_in(parse_known_letters(*known)) == (message, tuple(tiles))
