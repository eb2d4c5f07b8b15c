"""A Fallout terminal by hand: its words, their mending, and its brackets."""

import pytest
from playwright.sync_api import expect

from tests.bench.bench_typing import plain_keystrokes, taps_to_enter
from tests.browser.player import RHYMES

WORDS = ["captain", "certain", "contain", "curtain", "wanting", "waiting", "writing", "vaultec", "painted"]


@pytest.fixture
def player(player):
    player.open().choose_game("Guess the Word")
    player.sees("Type the words")
    return player


def offered(player, word):
    expect(player.page.get_by_role("group", name="Completions")).to_have_attribute("aria-busy", "false")
    return player.page.get_by_test_id("completion").filter(has_text=word)


def solve_of(player):
    return player.saved()["master"]["solve"]


def test_a_terminal_takes_the_taps_that_the_benchmark_counts(player):
    player.tap(player.button("Type the words"))
    player.tap(player.button("7"))
    for count, word in enumerate(WORDS, 1):
        for letter in word:
            player.type(letter)
            if offered(player, word).count():
                player.tap(offered(player, word))
                break
        else:
            player.tap(player.button("Add"))
        expect(player.page.get_by_test_id("word-count")).to_contain_text(f"{count} word")
    player.tap(player.button("Done"))
    expect(player.page.get_by_test_id("list-word")).to_have_text(WORDS)
    player.sees("Certain in")
    assert player.taps == taps_to_enter(WORDS) <= 0.6 * plain_keystrokes(WORDS)


@pytest.mark.thorough
def test_a_second_tap_adds_or_removes_no_other_word(player):
    player.page.keyboard.type(" ".join(WORDS[:4]) + " w")
    player.tap_twice(player.page.get_by_test_id("completion").first)
    assert len(solve_of(player)["words"]) == 5
    player.tap_twice(player.button("Remove CAPTAIN"))
    assert solve_of(player)["words"][:-1] == WORDS[1:4]


@pytest.mark.thorough
def test_a_real_keyboard_types_a_list_without_python_and_a_reload_keeps_half_a_word(new_player):
    player = new_player(service_workers="block")
    player.page.context.route("**/*.wasm", lambda route: route.abort())
    player.open(wait=False).choose_game("Guess the Word")
    player.sees("Type the words")
    player.page.keyboard.type("RAMBO,dumbo\ntan")
    player.page.reload()
    expect(player.page.get_by_test_id("typed")).to_contain_text("tan")
    player.page.keyboard.type("ks\n")
    expect(player.page.get_by_test_id("chip")).to_have_text(["rambo", "dumbo", "tanks"])
    assert player.page.locator("html").get_attribute("data-python") != "ready"


@pytest.mark.thorough
def test_a_digit_takes_a_completion(player):
    player.page.keyboard.type("captain curta")
    expect(offered(player, "curtain")).to_be_visible()
    player.page.keyboard.type(offered(player, "curtain").get_attribute("data-key") + "\n")
    expect(player.page.get_by_test_id("list-word")).to_have_text(["captain", "curtain"])


def test_an_unsure_word_is_mended_with_its_try_and_the_brackets_are_recorded(player):
    player.saves_solve(words=[*RHYMES, "nlght"], unsure=["nlght"], clues=[["nlght", 4]])
    player.page.locator("[data-unsure]").tap()
    offered(player, "night").tap()
    expect(player.word("night")).to_have_accessible_name("NIGHT, 4 in place, eliminated")
    expect(player.page.get_by_test_id("tip")).to_contain_text("A bracket could help")
    player.press("Tries allowed: one more", "Tries reset")
    player.sees("5 tries left")
    for word in RHYMES[:2]:
        player.press("Dud removed")
        player.word(word).tap()
    player.sees("Certain in 5 more")
    expect(player.page.get_by_test_id("tip")).to_have_count(0)
