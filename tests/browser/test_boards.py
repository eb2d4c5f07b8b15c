"""Several boards at once, and the other languages."""

import pytest
from playwright.sync_api import expect

import clutch
from tests.browser.player import EIGHT, rows_of


def board(player, number):
    return player.page.get_by_test_id(f"board-{number}")


def test_two_boards_are_played_through_and_kept(player):
    player.open().choose_game("2 boards")
    player.type("slate")
    player.colour(0, "bbybb")
    player.tap_twice(player.button("Next board"))
    expect(board(player, 2)).to_contain_text("to colour")
    player.press("Best guess")
    player.sees("Colour row 1 first")
    player.press("Go to the board")
    player.colour(0, "bbbyy")
    rows = rows_of(EIGHT[:2], "slate")
    player.counts(clutch.arrangements(rows, board=2).count)
    expect(board(player, 1)).to_contain_text("813 words")
    player.press("Best guess", "Find the best guess")
    expect(player.page.get_by_test_id("best-guess").first).to_contain_text("board")

    player.to_board()
    player.type("rebut")
    player.press("It’s the answer")
    player.sees("REBUT does not fit your colours in row 1")
    player.press("Leave them")
    board(player, 2).tap()
    player.press("It’s the answer")
    expect(board(player, 2)).to_have_attribute("data-state", "solved")
    expect(board(player, 1)).to_have_attribute("aria-pressed", "true")
    player.colour(1, "ybbbb")
    player.reload().type("cigar")
    player.press("It’s the answer")
    player.sees("Solved in 3")
    player.press("Review my game")
    score = clutch.review("slate rebut cigar", answer=EIGHT[:2], familiar=True).score
    expect(player.page.get_by_test_id("score")).to_have_text(str(score))
    player.menu("History")
    expect(player.page.get_by_test_id("played")).to_contain_text("CIGAR REBUT 3/7")


def test_eight_boards_are_all_in_sight_and_each_has_its_own_help(player):
    rows = rows_of(EIGHT, "salet", "corni", "cigar")
    player.open(rows)
    for number in range(1, 9):
        expect(board(player, number)).to_be_in_viewport(ratio=1)
    expect(player.page.get_by_test_id("key-m")).to_be_in_viewport(ratio=1)
    board(player, 7).tap()
    player.press("Words", "Show the words")
    words = [each.word for each in clutch.words(rows, board=7)]
    expect(player.page.locator(".word .letters")).to_have_text(words)
    assert player.page.get_by_test_id("results").bounding_box()["height"] >= 320
    board(player, 6).tap()
    player.sees("Show the words")
    player.press("Hints")
    player.hint("count")
    expect(player.page.get_by_test_id("hint")).to_have_count(1)
    board(player, 5).tap()
    expect(player.page.get_by_test_id("offer-count")).to_be_visible()


@pytest.mark.thorough
def test_a_clash_shows_on_its_own_board_and_is_mended_there(player):
    player.open("crane:bbbbb/gbbbb,cloud:bbbbb/bbbbb")
    expect(board(player, 2)).to_contain_text("clash")
    board(player, 2).tap()
    player.press("Row 2: make C green")
    expect(board(player, 2)).to_contain_text("words")
    assert player.saved()["wordle"]["rows"][1]["marks"] == "bbbbb/gbbbb"


@pytest.mark.thorough
def test_a_language_brings_its_keys_folds_accents_and_shows_them(player):
    player.open().choose_game("German", close=False)
    expect(player.button("German")).to_have_attribute("aria-pressed", "true")
    player.press("Close")
    assert "".join(player.page.locator(".key.marked").all_text_contents()).startswith("qwertzuiop")
    for key in "grün":
        player.page.evaluate("key => dispatchEvent(new KeyboardEvent('keydown', {key}))", key)
    assert player.rows() == "gruen:bbbbb"
    player.paste("BRÜT bgggb")
    player.sees("Board imported")
    player.press("Words", "Show the words")
    player.sees("grün")
    expect(player.button("Meanings")).to_have_count(0)
    player.press("Hints")
    expect(player.page.get_by_test_id("offer-count")).to_be_visible()
    expect(player.page.get_by_test_id("offer-meaning")).to_have_count(0)


@pytest.mark.thorough
def test_guesses_in_another_language_are_noticed_and_kept_when_it_is_chosen(player):
    player.open("noite:bybyy,pesar:bgbby")
    player.sees("NOITE and PESAR are not in the English list.")
    player.press("Change language", "Portuguese", "Words", "Show the words")
    player.sees("termo")
    assert player.rows() == "noite:bybyy,pesar:bgbby"
    assert player.saved()["settings"]["rules"]["language"] == "pt"


@pytest.mark.thorough
def test_a_game_with_no_listed_guess_is_not_reviewed_in_the_wrong_language(player):
    player.open("noite:bybyy,termo:ggggg").press("Review my game")
    player.sees("A review needs the game’s own language")
    player.press("Change language", "Portuguese")
    player.sees("Score")
