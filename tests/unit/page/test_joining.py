"""A reading joins the Guess the Word game in progress."""

import pytest

from clutch.master.solving import Solving
from clutch.page.guess_the_word.joining import joined
from clutch.reading.reading import Reading

WORDS = ("rambo", "dumbo", "mamba", "brink", "tanks")
MISREAD = ("rambo", "dumbo", "mamba", "brinx", "tanks")
BRINK, TANKS = ("brink", 0), ("tanks", 0)


def read(words=(), clues=(), allowed=None, **others):
    return Reading(words=words, clues=clues, allowed=allowed, **others)


def after(*readings, game=None):
    game = game or Solving()
    for found in readings:
        game = joined(game, found).game
    return game


def left_in(game):
    return game.allowed - len(game.clues)


def test_another_list_or_a_test_on_the_same_words_starts_afresh():
    game = Solving(WORDS, clues=(BRINK,))
    assert joined(game, read(WORDS, secret="tanks"))[:2] == (Solving(WORDS, secret="tanks"), True)
    assert joined(game, read(("cat", "hat")))[:2] == (Solving(("cat", "hat")), True)
    assert joined(game, read(WORDS))[:2] == (game, False)


def test_the_summary_names_a_list_that_was_displaced_and_the_tries_that_were_read():
    assert joined(Solving(("cat", "hat")), read(WORDS, (BRINK,), 3)).summary == (
        "Passwords in the list: 5. Attempts made: 1, with 2 left. The earlier list is in the menu."
    )


def test_a_tried_word_keeps_its_number_and_its_strike_when_its_spelling_is_corrected():
    game = after(read(WORDS), game=Solving(MISREAD, ("brinx",), (("brinx", 0),)))
    assert game == Solving(WORDS, ("brink",), (BRINK,))


def test_an_edit_as_text_leaves_words_unsure_and_a_second_picture_unsettles_none_that_was_sure():
    game = after(read(WORDS, unsure=("brink",)), read((*WORDS, "tango"), bare=True))
    assert game.unsure == ("brink",)
    assert after(read(WORDS, unsure=("rambo",)), game=game).unsure == ()


def test_a_doubtful_word_in_a_second_picture_does_not_replace_the_one_that_the_player_has_checked():
    game = after(read(WORDS), read(MISREAD, (("brinx", 0),), 4, unsure=("brinx",)))
    assert game == Solving(WORDS, clues=(BRINK,))


@pytest.mark.parametrize(
    ("clues", "left", "at_first"),
    [
        pytest.param((BRINK, TANKS, BRINK), 1, 4, id="a word tried twice"),
        pytest.param((BRINK, TANKS), 4, 4, id="a reset in its log"),
        pytest.param((), 5, 5, id="a fifth try"),
        pytest.param((("jumbo", 1), BRINK), 2, 3, id="a try that is not in its list"),
        pytest.param((), 2, 2, id="no log"),
    ],
)
@pytest.mark.parametrize("times", [1, 2])
def test_a_reading_gives_the_tries_left(clues, left, at_first, times):
    game = after(*[read(WORDS, clues, len(clues) + left)] * times)
    assert (left_in(game), game.allowed - game.reset) == (left, at_first)


def test_a_later_screen_gives_the_tries_left_though_its_log_has_scrolled_and_an_earlier_one_gives_none_back():
    game = after(read(WORDS, (BRINK,), 4), read(WORDS, (TANKS,), 3))
    assert (game.clues, left_in(game)) == ((BRINK, TANKS), 2)
    assert left_in(after(read(WORDS, (), 4), game=game)) == 2
    assert left_in(after(read(WORDS, (BRINK,), 4), game=game)) == 2


def test_the_tries_left_that_came_before_the_list_still_hold_once_it_comes():
    assert left_in(after(read(clues=(BRINK,), allowed=3), read(WORDS))) == 2


def test_dropping_a_word_tried_before_a_reset_gives_no_try_back():
    game = Solving(WORDS, clues=(TANKS, BRINK), allowed=5, reset=1)
    found = joined(game, read(WORDS[:-1], bare=True))
    assert (found.game.clues, left_in(found.game)) == ((BRINK,), left_in(game))
    assert found.summary.endswith("Left out, as not in the list: TANKS.")


def test_a_log_that_contradicts_the_secret_is_recounted_and_says_so():
    game, _, summary = joined(Solving(WORDS, secret="tanks"), read(clues=(("rambo", 3), ("dumbo", 0))))
    assert game.clues == (("rambo", 1), ("dumbo", 0))
    assert summary.endswith("Recounted, as the secret TANKS gives another number: RAMBO.")
