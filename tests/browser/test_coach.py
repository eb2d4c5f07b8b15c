"""From a win to its review, another try and the history, with the shell's own keys, clipboard and files."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import clutch
from tests.browser.player import BOARD


def test_a_win_is_reviewed_shared_tried_again_and_backed_up(player):
    page = player.open(BOARD).page
    player.type("mocha")
    player.tap_twice(player.button("It’s the answer"))
    expect(page.get_by_test_id("verdict")).to_contain_text("Solved in 4")
    player.press("Share")
    player.sees("Copied.")
    assert player.clipboard().startswith("Clutch review 4/6 · skill")

    player.press("Try again from here, guess 3")
    player.sees("Retry from guess 3")
    player.tiles.first.tap()
    for key in ("Backspace", *"mochx", "Enter"):
        page.keyboard.press(key)
    player.sees("MOCHX is not in the word list.")
    page.keyboard.press("Backspace")
    player.type("a")
    player.tap_twice(player.button("Enter"))
    expect(page.get_by_test_id("verdict")).to_contain_text("Solved in 3")
    assert player.rows() == "slate:bbybb,chair:yyybb,mocha:ggggg"

    player.press("Back to my game")
    player.menu("Your finished games")
    expect(page.get_by_test_id("played")).to_contain_text("MOCHA 4/6")
    with page.expect_download() as download:
        player.press("Save a backup")
    assert clutch.history(download.value.path()).distribution == [0, 0, 0, 1, 0, 0]


@pytest.mark.thorough
def test_a_tight_spot_reaches_a_friend(player, newcomer):
    player.open().press("Practise")
    player.choose("A tight spot")
    player.sees("Careful")
    assert player.page.locator(".tile[data-cursor]").is_visible()
    player.press("Send this puzzle to a friend")
    player.sees("Link copied.")
    newcomer.page.goto(f"{newcomer.url}#{urlsplit(player.clipboard()).fragment}")
    newcomer.sees("Tight spot")
    assert newcomer.rows() == player.rows()
