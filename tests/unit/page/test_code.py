"""My code. These tests run it in their own interpreter, where the shell would start a worker."""

import json
import random
import signal
from collections import defaultdict

import pytest

from clutch.master.judging.records import Bout, Mishap
from clutch.master.judging.references import REFERENCES
from clutch.master.judging.running import trials
from clutch.master.judging.summary import run_summary
from clutch.page.guess_the_word.leetcode.throwaway import results
from tests.solutions import FIRST, FIRST_IN, PROBING, RANDOM, TRAP, doing

TEST = f'"eeeeee"\n{json.dumps(TRAP)}\n3'


@pytest.fixture
def player(player, monkeypatch):
    """The interpreter is left as it was."""
    monkeypatch.setattr(trials, "make_all_randomness_seeded", lambda: None)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    state = random.getstate()
    yield player.paste(TEST)
    random.setstate(state)


def run(player, button="Run", halt=None):
    order, lists = player.tap(button).effects.pop()["argument"], defaultdict(list)
    for message in [] if halt else map(json.loads, results(json.dumps(order["trial"]))):
        lists[message["list"]].append(message["value"])
    return player.act(order["then"]["name"], **order["then"]["arguments"], **lists, halt=halt)


def code_of(player):
    return player.state.document.leetcode.code


def verdict(player):
    return player.one("code-verdict").text


def test_a_pasted_solution_is_judged_replayed_and_compared(player):
    assert code_of(player.paste(FIRST)) == FIRST and not player.effects
    assert verdict(run(player)) == "Loses 3 of 6 secrets, with 3 guesses allowed."
    for sentence in ("can be won in 3 guesses.", "It loses EEEEEE, this test’s secret.", "Against EEEEEE"):
        assert sentence in player.text
    assert "Guess 2 was the mistake." in player.one("findings").text
    assert "optimal: CCDEEE" in player.all("move")[1].text
    own, *others = player.tap("Compare with five strategies").all("strategy")
    assert (len(others), "wins 50%" in own.text) == (5, True)
    assert "Against DDDDDD" in player.tap(own.all("lost")[0]).text


def test_the_missing_idea_leads_to_a_reference_that_wins_and_the_player_s_code_is_kept(player):
    assert "most letters in common" in run(player.paste(FIRST)).one("idea").text
    assert "82 of 100 traps" in player.tap("Read Most overlap").one("record").text
    assert code_of(player.tap("Start from this")) == REFERENCES["overlap"].code
    assert verdict(run(player)).startswith("Wins all 6")
    assert code_of(player.tap("Menu", "Your earlier code")) == FIRST


def test_the_hunt_runs_at_ten_after_a_terminal_and_its_test_can_be_copied_and_used(player):
    player.tap("New test", "Fallout").paste("cult land help wait").tap("LeetCode", "My code")
    assert "No word can be dropped" in run(player, "Find a test that breaks it").text
    secret, words, allowed = map(json.loads, player.tap("Copy the test").effects[-1]["argument"].split("\n"))
    assert (secret in words, allowed) == (True, 10)
    assert f"of {len(words)} secrets" in verdict(run(player.tap("Use this test")))
    assert f"Against {secret.upper()}" in player.text


def test_without_a_test_run_deals_one_like_leetcode_s(player):
    trial = player.tap("New test", "My code", "Run").effects[-1]["argument"]["trial"]
    assert (len(trial["words"]), len(trial["words"][0]), trial["allowed"]) == (100, 6, 10)


def test_a_solution_beside_a_reference_is_the_one_judged(player):
    both = REFERENCES["minimax"].code + doing("master.guess(words[0])")
    assert verdict(run(player.paste(both))).startswith("Loses 5 of 6")


@pytest.mark.parametrize(
    "change",
    [
        lambda player: player.paste(FIRST),
        lambda player: player.edit({"leetcode": player.parts["leetcode"] | {"code": FIRST}}),
        lambda player: player.tap("Guesses: one fewer"),
        lambda player: player.paste('"aa"\n["aa","ab"]\n3'),
        lambda player: player.undo().tap("My code"),
    ],
)
def test_wins_all_is_never_shown_for_other_code_or_another_test(player, change):
    assert "Wins all" in run(player.paste(PROBING)).text
    assert "Wins all" not in change(player).text
    assert len(player.tap("Compare").all("strategy")) == 5


@pytest.mark.parametrize("language", FIRST_IN)
def test_another_language_is_named_with_its_command_and_replaces_nothing(player, language):
    assert f"That looks like {language}." in player.paste(FIRST).paste(FIRST_IN[language]).text
    assert code_of(player) == FIRST and "clutch master judge solution." in player.text
    player.tap("Close").edit({"leetcode": player.parts["leetcode"] | {"code": FIRST_IN[language]}})
    assert f"That looks like {language}." in player.tap("Run").text and not player.effects


def test_a_file_of_random_code_gets_a_pass_rate(player):
    assert "under seeds 1 to 10" in run(player.tap("Play").pick(RANDOM.encode("utf-16"))).text
    assert "Averaged over 10 seeds." in player.tap("Compare with").all("strategy")[0].text


@pytest.mark.parametrize(
    ("body", "message", "line"),
    [
        ("x = 1\nx = (", "Line 3: SyntaxError", 3),
        ("# Your code here", "Line 1: This function has no body yet.", 1),
        ("print('<b>so far</b>')\nwords[99]", "Line 3: IndexError", 3),
    ],
)
def test_a_failure_is_named_with_its_line(player, body, message, line):
    assert message in run(player.paste(doing(body))).one("code-error").text
    assert player.one("editor").all("mark")[0].text == str(line)
    if "print" in body:
        assert verdict(player) == "Every game ends in the same error." and not player.all("lost")
        assert player.one("printed").text == "<b>so far</b>"


def test_a_run_that_stopped_early_says_nothing_of_the_games_it_did_not_play():
    hangs = [Bout(secret, mishap=Mishap("It was stopped.", 5)) for secret in TRAP[:2]]
    summary = run_summary(TRAP, 3, hangs, None)
    assert summary.headline == "Loses 2 of the 2 secrets played, with 3 guesses allowed."
    assert summary.detail == f"The run stopped before the other {len(TRAP) - 2}."


def test_a_worker_that_had_to_be_ended_loses_the_game_under_way(player):
    assert "stopped for taking too long" in run(player.paste(FIRST), halt="hung").one("code-error").text
    assert "Wins" not in player.text


def test_an_empty_editor_runs_nothing(player):
    player.edit({"leetcode": player.parts["leetcode"] | {"mode": "code", "code": " "}}).tap("Run")
    assert (player.said, player.effects) == ("There is no code to run.", [])
