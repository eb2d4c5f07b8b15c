"""Guess the Word in the page."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import TERMINAL, random_words


@pytest.fixture
def player(player):
    player.open().choose_game("Guess the Word")
    return player


def tried(player, word, matches):
    player.word(word).tap()
    player.page.get_by_test_id(f"number-{matches}").tap()


def enter_list(player, text):
    player.press("Paste")
    player.dialog.get_by_role("textbox").fill(text)
    player.press("Use these words")


def test_a_terminal_is_solved_and_saved(player):
    enter_list(player, TERMINAL)
    player.sees("Certain in 2 more")
    expect(player.page.locator("[data-best]")).to_have_text("mamba")
    player.press("Worst cases")
    expect(player.word("rambo")).to_contain_text("3 at worst")
    tried(player, "mamba", 2)
    expect(player.reload().page.locator("[data-state=possible]")).to_have_text(["dumbo"])
    player.sees("Certain in 1 more")


@pytest.mark.thorough
def test_duds_and_the_allowance_change_the_odds(player):
    enter_list(player, TERMINAL)
    player.press(*["Tries allowed: one fewer"] * 3)
    player.sees("20%")
    player.press("Dud removed")
    player.word("brick").tap()
    player.sees("25%")


@pytest.mark.thorough
def test_numbers_that_no_word_fits_name_the_clue_to_recheck(player):
    enter_list(player, TERMINAL)
    tried(player, "rambo", 3)
    tried(player, "brick", 4)
    expect(player.page.get_by_role("alert")).to_contain_text("BRICK")
    expect(player.word("brick")).to_have_attribute("data-state", "recheck")
    tried(player, "brick", 0)
    player.sees("Certain in")


def test_a_bad_list_names_the_word_at_fault_and_mending_a_typo_keeps_the_tries(player):
    enter_list(player, "rambo dumbo mamba brik tanks")
    expect(player.dialog.get_by_role("alert")).to_contain_text("BRIK")
    player.dialog.get_by_role("textbox").fill("rambo dumbo mamba brink tanks tanks")
    player.press("Use these words")
    player.sees("Dropped 1 duplicate")
    tried(player, "rambo", 3)
    player.press("List", "Import")
    player.dialog.get_by_role("textbox").fill(TERMINAL)
    player.press("Use these words")
    expect(player.word("brick")).to_be_visible()
    expect(player.word("rambo")).to_contain_text("3")


def test_following_the_hints_wins_against_the_master(player):
    player.press("Play", "Play")
    for _ in range(6):
        player.press("Hint")
        player.page.locator("[data-best]").tap()
        expect(player.page.locator(".standing")).to_have_attribute("aria-busy", "false")
        if player.button("Play again").count():
            break
    player.sees("You guessed the secret word correctly.")
    player.sees("The optimal strategy takes")


@pytest.mark.thorough
def test_running_out_of_tries_loses(player):
    enter_list(player, TERMINAL)
    player.press("Play", "Choose the words", "My list", *["Tries allowed: one fewer"] * 5, "Start")
    player.sees("1 try left")
    secret = player.saved()["master"]["play"]["secret"]
    player.word("brick" if secret != "brick" else "tanks").tap()
    player.sees("Either you took too many guesses, or you did not find the secret word.")
    expect(player.page.locator("[data-state=secret]")).to_have_text(secret)


def paste_test(player, words, secret, allowed):
    player.paste(f'secret = "{secret}", words = {json.dumps(words)}, allowedGuesses = {allowed}')


def test_a_pasted_test_shows_its_verdict_and_counts_the_matches_until_its_secret_is_dropped(player):
    paste_test(player, TERMINAL.split(), "tanks", 10)
    verdict = player.page.get_by_test_id("verdict")
    expect(verdict).to_contain_text("can be won for certain")
    expect(verdict).to_contain_text("finds TANKS in 2 guesses")
    expect(verdict).to_be_in_viewport(ratio=1)
    player.tap_twice(player.word("rambo"))
    expect(player.word("rambo")).to_have_accessible_name(re.compile("1 in place"))
    player.word("rambo").tap()
    expect(player.button("Not tried")).to_be_visible()
    expect(player.page.get_by_test_id("number-3")).to_have_count(0)
    player.press("Drop the secret")
    tried(player, "rambo", 3)
    expect(player.word("tanks")).to_have_attribute("data-state", "eliminated")


@pytest.mark.thorough
def test_a_saved_number_that_contradicts_the_secret_is_named_and_recounted(player):
    player.saves_solve(words=TERMINAL.split(), secret="tanks", clues=[["rambo", 3]])
    player.reload().sees("RAMBO gets 1, not 3")
    player.press("Recount")
    player.sees("Certain in 1 more")


def test_a_tap_on_a_lost_secret_steps_through_it_with_each_step_in_view(player):
    words = [f"{letter}at" for letter in "bcefhmoprstv"]
    paste_test(player, words, "bat", 10)
    player.press("Compare")
    expect(player.page.get_by_test_id("strategy")).to_have_count(5)
    lost = player.page.get_by_test_id("strategy").first.get_by_test_id("lost")
    expect(lost).to_have_text(words[10:])
    lost.last.tap()
    for word in words:
        current = player.page.locator("[aria-current=step]")
        expect(current).to_contain_text(word)
        expect(current).to_be_in_viewport(ratio=1)
        if word != words[-1]:
            player.press("Next guess")
    expect(player.page.get_by_text("Either you took too many guesses")).to_be_in_viewport()


def test_compare_charts_five_strategies_and_steps_through_one(player):
    paste_test(player, TERMINAL.split(), "tanks", 10)
    player.sees("10 tries left")
    player.press("Compare")
    expect(player.page.get_by_test_id("strategy")).to_have_count(5)
    expect(player.page.get_by_test_id("strategy").last).to_contain_text("worst 2, proven")
    player.press("First", "Next guess")
    expect(player.page.locator("[data-testid=step] .letters")).to_have_text(["rambo", "tanks"])
    player.sees("You guessed the secret word correctly.")


@pytest.mark.thorough
def test_ten_thousand_words_can_be_searched_and_long_work_cancelled(player):
    words = random_words(10_000)
    player.paste(" ".join(words))
    expect(player.page.get_by_test_id("suggestion")).to_be_visible()
    player.page.get_by_role("searchbox").fill(words[-1])
    tried(player, words[-1], 6)
    player.sees(f"It is {words[-1].upper()}")
    player.press("Compare", "Cancel")
    player.sees("Stopped.")
