"""Lengths, boards, languages and the player's own words."""

import json

import pytest

import clutch
from clutch.page.first_visit import first_visit
from tests.unit.page.player import BOARD, Player


def test_another_length_puts_the_game_aside_and_undo_brings_it_back(player):
    player.enter(BOARD).tap("game").choose("Letters", 7)
    assert (player.rows, player.state.game.variant.length) == ("", 7)
    assert "in the menu" in player.said
    assert player.undo().rows == BOARD


def test_words_without_colours_survive_a_change_in_the_number_of_boards(player):
    assert player.enter("slate").tap("game").choose("Boards", 2).rows == "slate:-/-"


def test_there_are_never_fewer_tries_than_boards_or_rows(player):
    player.tap("game").choose("Boards", 4)
    while player.offers("Tries: one fewer"):
        player.tap("Tries: one fewer")
    assert player.state.game.variant.tries == 4
    player = Player().enter(BOARD).tap("game", *["Tries: one fewer"] * 3)
    assert not player.offers("Tries: one fewer")


def test_guesses_in_another_language_are_noticed_and_kept(player):
    player.enter("noite:bybyy,pesar:bgbby")
    assert "NOITE and PESAR are not in the English list." in player.text
    player.tap("Change language", "Portuguese")
    assert (player.rows, player.state.game.variant.language) == ("noite:bybyy,pesar:bgbby", "pt")


def test_a_change_of_language_asks_about_the_guesses_on_screen(player):
    player.enter(BOARD).tap("game", "French")
    assert player.state.game.variant.language == "en"
    assert player.tap("No, new game").rows == ""
    assert player.state.document.shelf[0].wordle.variant.language == "en"


def test_the_shell_is_given_the_keys_of_the_language(player):
    keyboard = player.tap("game", "German").parts["keyboard"]
    assert (keyboard["rows"][0], keyboard["letters"]["Ü"], keyboard["language"]) == ("qwertzuiop", "ue", "de")


@pytest.mark.parametrize(
    ("listing", "key", "letter", "row", "left"),
    [
        ("KADIN\nLADİN\nYARIN\nÇİÇEK", "I", "ı", "kadın:bggbg", "LADİN"),
        ("слово\nкнига\nгород\nшкола", "С", "с", "слово:bbbbb", None),
        ("λόγος\nκαλός\nφίλος", "ς", "σ", "λογοσ:ybbgg", "ΦΙΛΟΣ"),
    ],
    ids=["Turkish", "Russian", "Greek"],
)
def test_a_list_in_another_alphabet_brings_its_keys(player, listing, key, letter, row, left):
    player.give_list(listing).tap("Close").enter(row)
    assert player.parts["keyboard"]["letters"][key] == letter
    assert player.count == clutch.arrangements(row, answers=listing).count
    assert not left or left in player.listed()


def test_a_list_is_saved_once_however_many_games_use_it(player):
    player.give_list("zzyzx crane").tap("Close")
    for row in BOARD.split(","):
        player.enter(row).new_game()
    assert json.dumps(player.parts).count("zzyzx") == 1


def test_a_list_says_what_it_is_and_can_be_reset(player):
    player.give_list("word,count\nsueño,6\ndueño,3\ncat,9\n")
    assert "2 words · weighted · file.txt" in player.text and "left out 1 word" in player.said
    assert player.tap("Reset").state.game.variant.answers is None


def test_a_note_ends_with_its_sheet(player):
    assert "2 words taken" in player.give_list("crane slate").text
    assert "taken" not in player.tap("Close").text + player.tap("game", "Word lists").text


def test_the_taps_that_the_build_draws_are_what_python_would_do():
    for tap in first_visit()["taps"]:
        player = Player().tap("game") if tap["action"]["name"].endswith(".choose") else Player()
        expected = player.parts | tap["changes"]
        player.act(tap["action"]["name"], **tap["action"]["arguments"])
        assert player.parts == json.loads(json.dumps(expected))
        assert player.page and player.html == tap["html"]
