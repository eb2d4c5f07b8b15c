"""Pictures of other games, and the question about a palette that could mean two things."""

import io

import pytest
from playwright.sync_api import expect

from tests.drawn_games import draw_game

AMBIGUOUS = ["slate:bbygb"], "purple and pink"


def import_picture(player, *game):
    file = io.BytesIO()
    draw_game(*game).save(file, "PNG")
    picture = {"name": "board.png", "mimeType": "image/png", "buffer": file.getvalue()}
    player.page.get_by_test_id("import-file").set_input_files(picture)


def saved_rows(player):
    return player.saved()["wordle"]["rows"]


def test_one_tap_says_what_the_colours_mean(player):
    import_picture(player.open(), *AMBIGUOUS)
    choices = player.page.get_by_test_id("palette")
    expect(choices).to_have_count(2)
    expect(player.count).to_have_count(0)
    for meaning, marks in (("In place: T.", "bbygb"), ("In place: A.", "bbgyb")):
        player.tap_twice(choices.filter(has_text=meaning))
        expect(player.count).to_be_visible()
        assert saved_rows(player) == [{"word": "slate", "marks": marks}]
        player.page.get_by_test_id("undo").click()
        expect(choices).to_have_count(2)


@pytest.mark.thorough
def test_a_guessed_palette_stays_marked_after_a_reload(player):
    import_picture(player.open(), ["slate:bbygb/gbbbb"], "purple and pink")
    player.sees("What do the picture’s colours mean?")
    player.reload().sees("Check the tiles marked ?")
    expect(player.page.locator("[data-doubt]")).to_have_count(3)


@pytest.mark.thorough
def test_a_picture_brings_its_own_length_and_boards(player):
    import_picture(
        player.open("crane:bbybb"), ["planet:ggggbb/bbbbbb", "planks:gggggg/bbbbby"], "white tiles"
    )
    player.sees("2 boards, 6 letters")
    assert [row["marks"] for row in saved_rows(player)] == ["ggggbb/bbbbbb", "gggggg/bbbbby"]
