"""My code: a player's own solution, run in a worker of its own."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import text_file
from tests.solutions import FIRST, JAVA, RANDOM, TRAP, doing

TEST = f'"eeeeee"\n{json.dumps(TRAP)}\n3'


def with_code(player, code, test=TEST):
    player.open().paste(test)
    player.sees("Words in the list")
    player.paste(code)
    expect(editor(player)).to_have_value(code)
    return player


def editor(player):
    return player.page.get_by_test_id("code")


def says(player, name, text):
    expect(player.page.get_by_test_id(name)).to_contain_text(text)


def assert_runner_ends(player):
    """Chromium gives a busy worker two seconds."""
    for worker in player.page.workers:
        if worker.url.endswith("/runner.js"):
            with worker.expect_event("close"):
                pass


def test_a_pasted_solution_is_judged_replayed_and_compared(player):
    with_code(player, FIRST)
    assert not any(url.endswith("/runner.js") for url in player.requests)
    player.press("Run")
    says(player, "verdict", "Loses 3 of 6 secrets, with 3 guesses allowed.")
    player.sees("Every secret of this list can be won in 3 guesses.")
    player.sees("It loses EEEEEE, this test’s secret.")
    player.sees("Against EEEEEE")
    says(player, "findings", "Guess 2 was the mistake.")
    expect(player.page.get_by_test_id("move").nth(1)).to_contain_text("optimal: CCDEEE")
    player.press("Compare with five strategies")
    series = player.page.get_by_test_id("strategy")
    expect(series).to_have_count(6)
    expect(series.first).to_contain_text("wins 50%")
    series.first.get_by_test_id("lost").first.click()
    player.sees("Against DDDDDD")
    assert_runner_ends(player)


@pytest.mark.thorough
def test_the_example_runs_at_once_and_a_test_that_breaks_it_can_be_copied_and_used(player):
    player.open().choose_game("Guess the Word")
    player.press("My code", "Run")
    says(player, "verdict", "100 secrets, with 10 guesses allowed")
    player.press("Find a test that breaks it")
    player.sees("No word can be dropped")
    player.press("Copy the test")
    player.sees("Test copied")
    secret, words, allowed = map(json.loads, player.clipboard().split("\n"))
    assert (secret in words, len(words) <= 30, allowed) == (True, True, 10)
    player.press("Use it as the list", "Run")
    says(player, "verdict", f"of {len(words)} secrets")
    player.sees(f"Against {secret.upper()}")


@pytest.mark.thorough
def test_one_error_in_every_game_is_the_verdict_and_a_pasted_test_replaces_it(player):
    with_code(player, doing("words[99]")).press("Run")
    says(player, "verdict", "Every game ends in the same error.")
    says(player, "code-error", "Line 2: IndexError")
    expect(player.page.get_by_test_id("lost")).to_have_count(0)
    code = editor(player).input_value()
    player.page.evaluate("text => navigator.clipboard.writeText(text)", '"aa"\n["aa","ab"]\n2')
    editor(player).press("Control+v")
    player.sees("This test can be won for certain. Its secret is AA.")
    expect(player.page.get_by_test_id("code-error")).to_have_count(0)
    expect(editor(player)).to_have_value(code)


@pytest.mark.thorough
def test_code_is_saved_as_it_is_typed_and_never_runs_by_itself(player):
    with_code(player, FIRST)
    editor(player).press("Control+End")
    editor(player).press_sequentially("if True:\nprint(1)")
    typed = f"{FIRST}if True:\n    print(1)"
    assert player.saved()["master"]["code"] == typed
    player.press("Undo")
    expect(editor(player)).to_have_value(FIRST)
    player.press("Redo")
    player.reload()
    expect(editor(player)).to_have_value(typed)
    assert not any(url.endswith("/runner.js") for url in player.requests)


@pytest.mark.thorough
def test_code_lands_in_its_mode_from_anywhere_and_another_language_replaces_nothing(player):
    with_code(player, FIRST).press("Play")
    player.paste(JAVA)
    player.sees("That looks like Java. Save it as solution.java")
    assert player.saved()["master"]["code"] == FIRST
    player.page.get_by_test_id("import-file").set_input_files(text_file(RANDOM, "utf-16"))
    expect(editor(player)).to_have_value(RANDOM)
    player.press("Run")
    player.sees("under seeds 1 to 10")


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("x = 1\nx = (", "Line 3: SyntaxError"),
        ("# Your code here", "Line 1: This function has no body yet."),
        ("print('<b>so far</b>')\nwords[99]", "Line 3: IndexError"),
        ("x = 1\nwhile True: pass", "Line 3: It was stopped after 3 s: an endless loop"),
        ("sum(itertools.count())", "It was stopped for taking too long"),
        (
            "kept = []\nwhile True: kept.append(bytearray(10**7))",
            "Line 3: It was stopped for using too much memory",
        ),
        ("import os\nos._exit(0)", "It brought Python down"),
        ("import js", "There is no module js here"),
        ("import pyodide_js", "There is no module pyodide_js here"),
        ("from pyodide.code import run_js", "There is no module pyodide.code here"),
    ],
)
def test_a_failure_is_named_and_harms_nothing(player, body, message):
    with_code(player, doing(body), '"aa"\n["aa"]\n3')
    saved, solver = player.saved(), player.worker
    player.press("Run")
    says(player, "code-error", message)
    if "print" in body:
        expect(player.page.get_by_test_id("printed")).to_have_text("<b>so far</b>")
    assert (player.saved(), player.worker) == (saved, solver)
    player.press("Solve")
    player.sees("Certain in 1 more")
    assert_runner_ends(player)


@pytest.mark.thorough
def test_a_run_can_be_cancelled(player):
    with_code(player, doing("while True: pass"))
    with player.page.expect_worker() as started:
        player.press("Run")
    with started.value.expect_event("close"):
        player.press("Cancel")
    expect(player.page.get_by_test_id("verdict")).to_have_count(0)
