"""A terminal as text: the allowance less the clues is always the tries that are left."""

import random

import pytest

from clutch.errors import InputError
from clutch.master.game import checked_game
from clutch.master.rules import matches
from clutch.reading.text.forms import read_text

WORDS = ("planet", "plates", "denied", "slated")
DUMP = "0xF4F0 >$(PLANET;#@ 0xF508 TES]!?DENIED\n0xF4FC !{..}=+[]PLA 0xF514 <SLATED>#-+=\n"
WORDINGS = {
    "3": ("{n} ATTEMPT(S) LEFT: {blocks}", "Entry denied\n>{}/6 correct.", "Allowance\n>replenished."),
    "4": ("Attempts Remaining: {blocks}", "Entry denied.\n>Likeness={}", "Tries reset."),
}


def left_in(text):
    reading = read_text(text)
    return reading.allowed - len(reading.clues)


@pytest.mark.parametrize(
    ("count", "left"),
    [
        ("1 ATTEMPT(S) LEFT: ■", 1),
        ("3 Attempts Left", 3),
        ("Attempts Remaining: ■ ■ ■ ■ ■", 5),
        ("ATTEMPTS REMAINING: ■ ■ □ □", 2),
        ("Attempts remaining: ⬛⬛⬛", 3),
        ("Attempts Remaining: [] []", 2),
        ("Tries left: 2/4", 2),
        ("!!! WARNING: LOCKOUT IMMINENT !!!", 1),
        ("Attempts remaining: ■ ■ ■ ■\nAttempts remaining: ■ ■ ■", 3),
    ],
)
@pytest.mark.parametrize("words", [DUMP, "\n".join(WORDS)])
def test_the_count_of_tries(count, left, words):
    text = f"Welcome to ROBCO Industries (TM) Termlink\n{count}\n\n{words}"
    assert (read_text(text).words, left_in(text)) == (WORDS, left)


@pytest.mark.parametrize("wording", WORDINGS)
def test_played_terminals_with_and_without_their_count(wording):
    count, wrong, reset = WORDINGS[wording]
    chance = random.Random(wording)
    for _ in range(100):
        left, log, clues = 4, [], []
        for event in chance.choices(["try", "try", "reset", "dud"], k=chance.randint(1, 7)):
            if event == "try" and left > 1:
                word = chance.choice(WORDS[1:])
                clues.append((word, matches(word, WORDS[0])))
                left, log = left - 1, [*log, word.upper(), wrong.format(clues[-1][1])]
            elif event != "try":
                left, log = (4, [*log, "<+>", reset]) if event == "reset" else (left, [*log, "Dud removed."])
        lines, heading = ">" + "\n>".join(log), count.format(n=left, blocks="■ " * left)
        texts = [f"{heading}\n{DUMP}{lines}", DUMP + lines, f"{heading}\n{lines}", *[lines] * (reset in log)]
        for text in texts:
            assert (list(read_text(text).clues), left_in(text)) == (clues, left)


def test_a_try_whose_word_has_scrolled_away_still_cost_a_try():
    text = "\n".join(WORDS) + "\n>Entry denied.\n>Likeness=1\n>PLATES\n>Entry denied.\n>Likeness=4"
    reading = read_text(text)
    assert (reading.words, reading.clues, left_in(text)) == (WORDS, (("plates", 4),), 2)
    assert reading.notes == ("2 tries left: the text has no count, so a full set was taken for 4.",)


def test_a_tried_word_that_was_then_removed_keeps_its_number():
    reading = read_text(f"3 ATTEMPT(S) LEFT\n{DUMP.replace('SLATED', '......')}>SLATED\n>3/6 correct.")
    game = checked_game(reading.words, reading.clues, reading.allowed)
    assert (game.clues, game.left) == ([("slated", 3)], 3)
    assert "Put back SLATED" in reading.notes[0]


def test_a_locked_terminal_has_no_tries():
    assert left_in(f"{DUMP}>SLATED\n>Likeness=3\n>Init Lockout") == 0
    with pytest.raises(InputError, match="no tries left"):
        read_text(f"0 ATTEMPT(S) LEFT\n{DUMP}")


@pytest.mark.parametrize("board", ["⬛⬛🟨⬛⬛", "slate bbybb"])
def test_a_wordle_board_may_speak_of_tries_left(board):
    assert read_text(f"5 tries left\n{board}").rows[0].marks == "bbybb"


def test_typed_tries_go_with_a_test_or_an_allowance():
    assert read_text('words = ["planet", "plates"], allowedGuesses = 5\nplanet:4').as_json() == {
        "words": ["planet", "plates"],
        "allowed": 5,
        "clues": [["planet", 4]],
    }
    assert read_text("allowed: 5\nplanet:4").as_json() == {"allowed": 5, "clues": [["planet", 4]]}


@pytest.mark.parametrize("between", [" ", "\n", ", "])
def test_the_words_of_a_log_may_be_words_of_a_list(between):
    words = ["crane", "exact", "match", "tries", "reset"]
    assert read_text(between.join(words)).as_json() == {"words": words}
