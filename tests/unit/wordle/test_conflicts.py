import json
import random

import pytest

from clutch.letters import A_TO_Z
from clutch.wordle.clues import KnownLetters
from clutch.wordle.listing.arrangements import Arrangements
from clutch.wordle.position import Position
from clutch.wordle.rules import Row, score
from clutch.wordle.variant import LENGTHS
from tests.shared_data import FIXTURES
from tests.unit.positions import WIDE_ALPHABET, known, position

REPORTS = json.loads((FIXTURES / "reports.json").read_text())


def random_board(rng):
    """Honest marks over a few letters, or over all of them, with up to two tiles then changed."""
    length = rng.choice([5, *LENGTHS])
    letters = WIDE_ALPHABET[: rng.choice([2, 3, 5, 8, 12])]
    answer = "".join(rng.choices(letters, k=length))
    words = ["".join(rng.choices(letters, k=length)) for _ in range(rng.randint(1, 8))]
    if rng.random() < 0.3:
        pool = "".join(rng.sample(WIDE_ALPHABET, 29) + rng.choices(letters, k=length))
        words = [pool[start : start + length] for start in range(0, 29, length)]
    marks = [list(score(word, answer)) for word in words]
    for _ in range(rng.randint(0, 2)):
        rng.choice(marks)[rng.randrange(length)] = rng.choice("bbyg")
    rows = [Row(word, "".join(each)) for word, each in zip(words, marks, strict=True)]
    return position(rows, alphabet=WIDE_ALPHABET)


def random_known_letters(rng):
    length = rng.choice([5, *LENGTHS])
    letters = A_TO_Z[: rng.randint(1, length + 2)]
    green, yellow = (
        [(rng.choice(letters), rng.randrange(length)) for _ in range(rng.randint(0, most))]
        for most in (3, 3 * length)
    )
    return position(KnownLetters.placing(green, yellow, "xyz"[: rng.randint(0, 1)], length), length=length)


def fits_anything(board, rows=None):
    return (
        Arrangements((board if rows is None else Position(board.variant, tuple(rows))).constraint).count > 0
    )


@pytest.mark.parametrize("random_position", [random_board, random_known_letters])
def test_there_is_a_conflict_exactly_when_nothing_fits(random_position):
    rng = random.Random(1)
    boards = [random_position(rng) for _ in range(1500)]
    assert [board.clues for board in boards if (board.conflict is None) != fits_anything(board)] == []
    assert 300 < sum(board.conflict is not None for board in boards) < 1200


def test_the_rows_outlined_clash_by_themselves_and_none_can_be_spared():
    rng = random.Random(2)
    for board in (random_board(rng) for _ in range(500)):
        if board.conflict:
            outlined = {row: board.rows[row] for row, _ in board.conflict.tiles}
            assert not fits_anything(board, outlined.values()), board.rows
            assert len(outlined) > 6 or all(str(row + 1) in board.conflict.message for row in outlined)
            for spared in outlined:
                assert fits_anything(board, (row for index, row in outlined.items() if index != spared))


@pytest.mark.parametrize("case", [case for case in REPORTS if case["kind"] == "contradiction"])
def test_reported_contradictions_are_explained(case):
    assert "row" in position(case["input"]["rows"]).conflict.message.lower()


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
    assert position(board).conflict == (message, tuple(tiles))


def test_a_board_can_run_out_of_letters():
    words = ["abcde", "fghij", "klmno", "pqrst", "uvwxy"]
    rows = tuple(Row(word, "bbbbb") for word in words)
    assert position(rows).conflict is None
    message = position((*rows, Row("zaaaa", "bbbbb"))).conflict.message
    assert message == "The clues in rows 1, 2, 3, 4, 5 and 6 rule out every letter for slot 1."


@pytest.mark.parametrize(
    ("letters", "message", "tiles"),
    [
        (("a1", "a1"), "A in slot 1 is both green and yellow.", [(0, 0), (1, 0)]),
        (("a1,b1",), "Slot 1 is green for both A and B.", [(0, 0)]),
        (("", "", ""), "Nothing can fill slot 1: no letter is left to try.", []),
        (
            ("", "a2", ""),
            "Nothing can fill slot 2: A cannot go there and no other letter is left to try.",
            [(1, 1)],
        ),
        (
            ("", "a1,a2,a3,a4,a5"),
            "The yellow A has nowhere to go: every slot rules it out.",
            [(1, slot) for slot in range(5)],
        ),
    ],
)
def test_each_clash_of_known_letters_has_its_sentence(letters, message, tiles):
    assert position(known(*letters)).conflict == (message, tuple(tiles))
