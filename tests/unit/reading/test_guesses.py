"""The guesses of a share, wherever the player wrote them."""

import random

import pytest

from clutch.lexicon.builtin import builtin_lexicon
from clutch.reading.text.forms import read_text
from clutch.wordle.rules import score

SQUARES = str.maketrans("byg", "⬛🟨🟩")
WON = ("slate", "chair", "mocha")
FORMS = [
    "{0}, {1}, {2}",
    "{0} {1} {2}",
    "{0}/{1}/{2}",
    "{0}-{1}-{2}",
    "{0} - {1} - {2}",
    "{0} -> {1} -> {2}",
    "{0} ➡️ {1} ➡️ {2} 🎉",
    "{0}, {1} and {2}.",
    "{0} then {1} then {2}",
    "1. {0} 2. {1} 3. {2}",
    "||{0}|| ||{1}|| ||{2}||",
    ">!{0}, {1}, {2}!<",
    "{0} (212), {1} (9), {2} (1)",
    "My guesses: {0}, {1}, {2}",
    "Words: {0} {1} {2}",
    "Today I went with {0}, {1}, {2}",
    "{0}, {1}, {2} - lucky!",
    "{0}, {1}, {2} (tough one today)",
    "{0}, {1},\n{2}",
    "Tough one today\n{0}, {1}, {2}\nhttps://www.nytimes.com/games/wordle/index.html",
    "{0}\n{1}\n{2} - phew, lucky",
    "{0}\n{1}\n{2} - lucky",
    "{0}\n{1}\n{2} phew that was close",
    "{0} (my usual)\n{1}\n{2}",
    "{0} - usual start\n{1}: a silly guess\n{2}, at last",
    "1) {0}\n2) {1} oops\n3) {2}",
    "Guess 1: {0}\nGuess 2: {1}\nGuess 3: {2}",
    "- {0}\n- {1} 🤔 hmm\n- {2}",
    "{0} 212 words left\n{1} 9 left, all rare\n{2}",
]


def share(guesses, answer, said):
    rows = "\n".join(score(guess, answer).translate(SQUARES) for guess in guesses)
    return f"Wordle 1,400\n\n{rows}\n\n{said}"


def words_in(text):
    reading = read_text(text)
    return tuple(row.word for row in reading.rows), reading.notes


@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
@pytest.mark.parametrize("form", FORMS)
def test_guesses_under_the_squares(form, case):
    chance = random.Random(form)
    words = sorted(builtin_lexicon(5).familiar - {"guess", "words", "today", "tried"})
    for guesses in (WON, *(tuple(chance.sample(words, 3)) for _ in range(5))):
        for answer in (guesses[-1], "poach"):
            assert words_in(share(guesses, answer, form.format(*map(case, guesses)))) == (guesses, ())


@pytest.mark.parametrize(
    "said",
    [
        "I began on slate, which is my usual, found three with chair and got lucky: mocha!",
        "slate\nchair\nmocha\nlucky",
        "slate\nchair\nmocha - at last\n\nAlice\ngreat",
        "SLATE, CHAIR, MOCHA. TOUGH!",
    ],
)
def test_the_colours_of_a_won_game_tell_its_guesses_from_other_words(said):
    assert words_in(share(WON, "mocha", said)) == (WON, ())


@pytest.mark.parametrize(
    "text",
    [
        "slate, chair\n⬛⬛🟨⬛⬛\n🟨🟨🟨⬛⬛",
        "⬛⬛🟨⬛⬛ slate\n🟨🟨🟨⬛⬛ chair - not my best",
        "⬛⬛🟨⬛⬛ slate (my usual)\n🟨🟨🟨⬛⬛ chair",
        "slate (my usual) ⬛⬛🟨⬛⬛\nchair 🟨🟨🟨⬛⬛",
        "⬛⬛🟨⬛⬛\nslate, as ever\n🟨🟨🟨⬛⬛\nchair",
        "⬛⬛🟨⬛⬛ 🟨🟨🟨⬛⬛ SLATE, CHAIR",
        "Wordle 9 ⬛⬛🟨⬛⬛\n🟨🟨🟨⬛⬛\n[09:15] Alice: slate, chair",
        "⬛⬛🟨⬛⬛ ⬛⬛⬛⬛🟨\n🟨🟨🟨⬛⬛ ⬛⬛⬛⬛⬛\ndordle\nslate, chair",
    ],
)
def test_guesses_elsewhere(text):
    assert words_in(text) == (WON[:2], ())


def test_a_mistyped_guess_is_kept_for_the_player_to_mend():
    assert words_in(share(WON, "mocha", "slate, chsir, mocha"))[0] == ("slate", "chsir", "mocha")


@pytest.mark.parametrize(
    "said", ["SLATE, CHAIR", "slate\nchair", "slate, chair, poach, roach", "Got it with MOCHA"]
)
def test_guesses_that_pair_with_no_rows_are_mentioned_but_not_named(said):
    words, [note] = words_in(share(WON, "mocha", said))
    assert words == (None,) * 3
    assert "could not be matched to the 3 rows" in note
    assert "mocha" not in note.lower()


@pytest.mark.parametrize(
    "said",
    [
        "lucky",
        "That was a tough start, but I got there",
        "WordleBot\nSkill 87/99\nLuck 41/99",
        "Alice: great",
    ],
)
def test_a_remark_is_no_guess(said):
    assert words_in(share(WON, "mocha", said)) == ((None,) * 3, ())


def test_a_remark_that_the_colours_deny_is_no_guess():
    assert words_in(share(WON, "mocha", "quite lucky today"))[0] == (None,) * 3
    assert words_in(share(WON[:2], "mocha", "still stuck"))[0] == (None,) * 2
