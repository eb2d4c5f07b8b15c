"""Shares of other games: several boards, other lengths and other palettes."""

import pytest

from clutch.errors import InputError
from clutch.reading.text.forms import read_text
from tests.unit.page.player import Player

SQUARES = str.maketrans("BWYGRLO", "⬛⬜🟨🟩🟥🟦🟡")
TWO = ["ybbgg/bbbby", "ggggg/bybby", "-/ggggg"]
DORDLE = "YWWGG WWWWY\nGGGGG WYWWY\nBBBBB GGGGG"
QUORDLE = f"{DORDLE}\n\nYWWWW WWWWY\nGGGGG GGGGG"
FOUR = ["ybbgg/bbbby/ybbbb/bbbby", "ggggg/bybby/ggggg/ggggg", "-/ggggg/-/-"]


def read(text):
    """Capitals stand for squares."""
    return read_text(text.translate(SQUARES))


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        (f"daily dordle #0597 2&3/7\n{DORDLE}\nzaratustra.itch.io/dordle", TWO),
        ("daily dordle 0597 2&3/7 " + DORDLE.replace("\n", " "), TWO),
        ("dordle\n" + DORDLE.replace(" ", ""), TWO),
        ("dordle\nYWWGG\nGGGGG\n\nWWWWY\nWYWWY\nGGGGG", TWO),
        ("term.ooo/2 #1\n\n2️⃣3️⃣\n\n" + DORDLE.replace("W", "B").replace(" ", "  "), TWO),
        ("term.ooo/2 #1\n\nRR\n\n" + DORDLE.replace("BBBBB", "     "), TWO),
        (f"dordle\n{DORDLE}\nBBBBB BBBBB\nBBBBB BBBBB", TWO),
        ("dordle\n" + DORDLE.replace("W", "❌"), TWO),
        (f"daily quordle 17\n2️⃣R\nRR\nquordle.com\n{QUORDLE}", FOUR),
        ("daily quordle 17\n" + QUORDLE.replace("\n\n", "\n"), FOUR),
        ("daily quordle 17\n" + QUORDLE.replace("\n", "\n\n"), FOUR),
        (f"daily octordle #1\n{QUORDLE}\nboard: 5    board: 6\n{QUORDLE}", [f"{row}/{row}" for row in FOUR]),
        ("\n".join(TWO), TWO),
        ("joguei term.ooo #81 2/6 🔥 1\n\nBYBBB\nGGGGG", ["bybbb", "ggggg"]),
        ("YWWGG\nGGGGG\nnow for quordle", ["ybbgg", "ggggg"]),
        ("BYBB\nGGGG", ["bybb", "gggg"]),
        ("❌ ❌ Y ❌ ❌\n:x::x::x::x::green_square:", ["bbybb", "bbbbg"]),
        ("BGGGG ❌", ["bgggg"]),
        ("&#11035;&#129000;BBB<br>\\u2b1bBBB\\ud83d\\udfe9", ["bybbb", "bbbbg"]),
    ],
)
def test_marks(text, marks):
    assert read(text).as_json()["rows"] == [{"word": None, "marks": each} for each in marks]
    assert not read(text).notes


@pytest.mark.parametrize(
    ("text", "marks", "note"),
    [
        (DORDLE.replace(" ", " | "), TWO, "one game of 2 boards"),
        (" ".join(DORDLE).replace("   ", "  "), TWO, "one game of 2 boards"),
        (QUORDLE, FOUR, "one game of 4 boards"),
        (f"daily quordle 17\n{DORDLE}", TWO, "has 4 boards, but the text shows 2"),
        ("sutom #67 2/6\nRLOLLO\nRRRRRR", ["gbybby", "gggggg"], "red for green and blue for grey"),
        ("GYRRR", ["gybbb"], "red for grey"),
        ("GYLLL", ["gybbb"], "blue for grey"),
    ],
)
def test_what_is_assumed_is_noted(text, marks, note):
    assert [row.marks for row in read(text).rows] == marks
    assert note in read(text).notes[0]


def test_words_beside_several_boards():
    assert read("YWWGG WWWWY slate\nGGGGG WYWWY mocha").rows == (("slate", TWO[0]), ("mocha", TWO[1]))


@pytest.mark.parametrize(
    ("text", "game"),
    [
        (DORDLE, (5, 2, 7)),
        (QUORDLE, (5, 4, 9)),
        (f"daily extreme 5\nm-w.com/games/quordle/\n{QUORDLE}", (5, 4, 8)),
        ("YWWGGW WWWWYW\nGGGGGG WYWWYW", (6, 2, 7)),
        ("hello wordl 2/8\nBYBBBBB\nGGGGGGG", (7, 1, 8)),
    ],
)
def test_the_page_is_told_the_length_the_boards_and_the_tries(text, game):
    variant = Player().paste(text.translate(SQUARES)).state.game.variant
    assert (variant.length, variant.boards, variant.tries) == game


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("daily octordle #83\n4️⃣🕛\n🔟R", "only each board's score"),
        ("YWWGG WWWWY\nGGGGG WYWW", "Line 2 has a row of 4 squares"),
        (f"dordle\n{DORDLE}\n\ndordle\n{DORDLE}", "one game at a time"),
        ("YWWGG WWWWY\nGGGGG WYWWY\nYWWWW GGGGG", "a board that is solved"),
        (f"{DORDLE}\n\nYWWWW WWWWY\nYWWWW GGGGG", "Board 3 is not solved"),
        ("\n\n".join([DORDLE] * 8), "at most 8 boards, and that shows 16"),
        ("BYB\nGGG", "3 squares, and a game's have 4 to 11"),
        ("BYBBBB\nGGGBB\nGGGGGG", "Line 2 has a row of 5 squares; it needs 6"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)
