"""The editor, the worker that runs the player's code, and a very long list."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import random_words
from tests.solutions import FIRST, TRAP, doing

TEST = f'"eeeeee"\n{json.dumps(TRAP)}\n3'


def editor(player):
    return player.page.get_by_test_id("code")


def with_code(player, code, test=TEST):
    player.open().paste(test)
    player.paste(code)
    expect(editor(player)).to_have_value(code)
    return player


def paste_in_editor(player, text):
    player.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    editor(player).press("Control+v")


def says(player, name, text):
    expect(player.page.get_by_test_id(name)).to_contain_text(text)


def assert_runner_ends(player):
    """Chromium gives a busy worker two seconds."""
    for worker in player.page.workers:
        if worker.url.endswith("/runner.js"):
            with worker.expect_event("close"):
                pass


@pytest.mark.thorough
def test_a_solution_is_pasted_over_the_example_edited_judged_and_broken(player):
    player.open().press("LeetCode", "My code")
    paste_in_editor(player, f"\n{FIRST}")
    paste_in_editor(player, TEST)
    player.sees("This test can be won for certain.")
    editor(player).press("Control+End")
    editor(player).press_sequentially("if True:\n")
    editor(player).press("Tab")
    editor(player).press_sequentially("pass")
    typed = f"\n{FIRST}if True:\n        pass"
    expect(editor(player.settled())).to_have_value(typed)
    player.press("Undo")
    expect(editor(player)).to_have_value(f"\n{FIRST}")
    player.press("Redo")
    expect(editor(player.reload())).to_have_value(typed)
    assert not any(url.endswith("/runner.js") for url in player.requests)
    player.press("Run")
    says(player, "code-verdict", "Loses 3 of 6 secrets, with 3 guesses allowed.")
    expect(player.page.get_by_test_id("code-verdict")).to_be_in_viewport()
    player.press("Find a test that breaks it")
    player.sees("No word can be dropped")
    assert_runner_ends(player)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("x = 1\nwhile True: pass", "Line 3: It was stopped after 3 s: an endless loop"),
        ("sum(itertools.count())", "It was stopped for taking too long"),
        ("kept = []\nwhile True: kept.append(bytearray(10**7))", "Line 3: It was stopped for using too much"),
        ("import os\nos._exit(0)", "It brought Python down"),
        ("import js", "There is no module js here"),
        ("from pyodide.code import run_js", "There is no module pyodide.code here"),
    ],
)
def test_a_failure_is_named_and_harms_nothing(player, body, message):
    with_code(player, doing(body), '"aa"\n["aa"]\n3')
    saved, solver = player.saved(), player.worker
    player.press("Run")
    says(player, "code-error", message)
    assert (player.saved(), player.worker) == (saved, solver)
    assert_runner_ends(player)


@pytest.mark.thorough
def test_a_run_can_be_cancelled(player):
    with_code(player, doing("while True: pass"))
    with player.page.expect_worker() as started:
        player.press("Run")
    with started.value.expect_event("close"):
        player.press("Cancel")
    expect(player.settled().page.get_by_test_id("code-verdict")).to_have_count(0)


@pytest.mark.thorough
def test_ten_thousand_words_can_be_searched_and_long_work_cancelled(player):
    words = random_words(10_000)
    player.open().paste(" ".join(words))
    expect(player.page.get_by_test_id("suggestion")).to_be_visible()
    player.page.get_by_role("searchbox").press_sequentially(words[-1])
    player.word(words[-1]).tap()
    player.page.get_by_test_id("number-6").tap()
    player.sees(f"It is {words[-1].upper()}")
    player.press("Compare", "Cancel")
    player.sees("Stopped.")
