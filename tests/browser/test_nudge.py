"""The Nudge and Best guess tabs, where fingers, focus and a real keyboard matter."""

import pytest
from playwright.sync_api import expect

OPEN = "slate:bbybb,chair:yyybb"


@pytest.mark.thorough
def test_the_focus_stays_with_the_nudge_and_no_second_tap_shows_a_word(player):
    page = player.open(OPEN).page
    page.get_by_test_id("tab-nudge").click()
    button, told = page.get_by_test_id("next-nudge"), page.locator("[aria-live] [data-testid=nudge]")
    button.focus()
    for count in range(1, 5):
        expect(button).to_be_focused()
        page.keyboard.press("Enter")
        expect(told).to_have_count(count)
    expect(told.last).to_be_focused()

    cards = page.get_by_test_id("card")
    cards.nth(1).focus()
    page.keyboard.press("Enter")
    expect(cards.nth(1)).to_contain_text("masculine")
    expect(cards.nth(1)).to_be_focused()
    player.tap_twice(cards.first)
    expect(cards.first).to_contain_text("wreaked")
    assert "havoc" not in player.settled().page.content().lower()
    player.tap_twice(page.get_by_test_id("show-word").first)
    expect(cards.first).to_contain_text("HAVOC")
    assert "macho" not in player.settled().page.content().lower()


@pytest.mark.thorough
def test_a_guess_is_checked_on_either_keyboard_and_the_best_one_goes_on_the_board(player):
    page = player.open(OPEN).page
    player.press("Best guess", "Check my guess")
    page.get_by_test_id("check-key-m").click()
    page.keyboard.type("ango")
    player.sees("MANGO does not agree")
    player.press("Close")
    player.tap_twice(player.button("Show the best guess"))
    expect(page.get_by_test_id("best-guess")).to_have_text("MACHO")
    assert player.settled().rows() == OPEN
    player.press("Play MACHO")
    expect(player.tiles.nth(10)).to_have_attribute("data-letter", "m")
