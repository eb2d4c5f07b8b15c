import json

import pytest

from clutch.cli import main
from clutch.master import STRATEGIES
from clutch.master.rules import LOST, WON
from tests.unit.master.plain import FIVE, classic_list

LEETCODE = 'secret = "acckzz", words = ["acckzz","ccbazz","eiowzz","abcczz"], allowedGuesses = 10'
FAMILY = "bat cat hat mat rat"


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, text, *flags):
        (tmp_path / "list.txt").write_text(text)
        status = main(["master", command, str(tmp_path / "list.txt"), *flags])
        out, err = capsys.readouterr()
        return status, json.loads(out) if "--json" in flags else out, err

    return run


@pytest.mark.parametrize("text", [json.dumps(FIVE), "\n".join(FIVE), ", ".join(FIVE), " ".join(FIVE).upper()])
def test_every_secret_of_a_list_in_any_form(run, text):
    status, result, _ = run("solve", text, "--json")
    assert (status, result["worst"], result["proven"]) == (0, 2, True)
    assert result["games"] == {word: ["mamba", word][word == "mamba" :] for word in FIVE}


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_proven_means_that_no_strategy_does_better(run, strategy):
    _, result, _ = run("solve", " ".join(FIVE), "--strategy", strategy, "--json")
    assert result["worst"] == max(map(len, result["games"].values()))
    assert result["proven"] == (result["worst"] == 2)


def test_a_secret_gives_the_transcript_and_the_verdict(run):
    assert run("solve", LEETCODE, "--strategy", "first") == (0, f"ACCKZZ 6\n{WON}\n", "")
    assert run("solve", LEETCODE, "--secret", "EIOWZZ")[1] == f"ACCKZZ 2\nEIOWZZ 6\n{WON}\n"


def test_a_lost_game_is_played_to_the_end_and_says_what_was_needed(run):
    status, out, err = run("solve", FAMILY, "--secret", "rat", "--allowed", "2")
    assert (status, out.splitlines()[-2:]) == (1, ["RAT 3", LOST])
    assert "No strategy is certain within 2 guesses: this list needs 5." in err
    status, result, err = run("solve", FAMILY, "--allowed", "2", "--json")
    assert (status, result["wins"], result["worst"], result["proven"]) == (1, 2, 5, True)
    assert "3 of 5 secrets" in err


def test_no_time_still_plays_every_secret(run):
    words = classic_list(0)
    status, result, _ = run("solve", " ".join(words), "--seconds", "0", "--json")
    assert (status, result["proven"]) == (0, False)
    assert [game[-1] for game in result["games"].values()] == words


def test_duplicates_are_noted(run):
    status, out, err = run("solve", "bat cat bat")
    assert (status, out.splitlines()[-1]) == (0, "Worst case 2 (proven the best possible); mean 1.50.")
    assert err.count("BAT") == 1


def test_next_follows_the_clues(run):
    status, result, _ = run("next", " ".join(FIVE), "BRICK:0", "--json")
    assert (status, result["candidates"]) == (0, ["rambo", "dumbo", "mamba", "tanks"])
    assert (result["guess"] in ("dumbo", "mamba"), result["worst"], result["proven"]) == (True, 2, True)
    assert run("next", " ".join(FIVE), "mamba:1")[1] == "TANKS\nCertain in 1 more.\nStill possible: TANKS.\n"
    assert run("next", " ".join(FIVE), "mamba:5")[:2] == (0, "Solved: the secret is MAMBA.\n")


def test_next_counts_a_word_outside_the_list_as_a_try(run):
    _, result, _ = run("next", FAMILY, "dog:-1", "--allowed", "3", "--json")
    assert (result["left"], result["chance"], len(result["candidates"])) == (2, 0.4, 5)


def test_next_reports_a_contradiction_and_a_lost_game(run):
    status, result, err = run("next", FAMILY, "bat:2", "cat:0", "--json")
    assert (status, result["candidates"], result["conflict"]["clues"]) == (1, [], [1])
    assert "Recheck CAT (0)" in err
    status, _, err = run("next", FAMILY, "bat:2", "--allowed", "1")
    assert (status, "lost" in err) == (1, True)


@pytest.mark.parametrize(
    ("command", "text", "flags", "named"),
    [
        ("solve", "bat cat horse", [], "HORSE"),
        ("solve", "[]", [], "empty"),
        ("solve", FAMILY, ["--secret", "dog"], "DOG is not in the list"),
        ("solve", FAMILY, ["--allowed", "0"], "from 1 up"),
        ("next", FAMILY, ["bat"], "as in cult:1"),
        ("next", FAMILY, ["bat:4"], "0 to 3"),
        ("next", FAMILY, ["dog:1"], "DOG is not in the list"),
    ],
)
def test_bad_input_is_named(run, command, text, flags, named):
    status, out, err = run(command, text, *flags)
    assert (status, out) == (2, "")
    assert named in err


def test_next_suggests_a_bracket_for_a_terminal_but_not_for_a_test(run):
    words = [f"{letter}ight" for letter in "eflmrst"]
    assert "A bracket could help" in run("next", " ".join(words), "--allowed", "4")[1]
    test = f'secret = "tight", words = {json.dumps(words)}, allowedGuesses = 4'
    out = run("next", test)[1]
    assert "57% chance" in out
    assert "bracket" not in out


def test_running_out_of_memory_is_no_lost_game(run, monkeypatch):
    def exhausted(*_):
        raise MemoryError

    monkeypatch.setattr("clutch.master.reports.next_guess", exhausted)
    status, out, err = run("next", FAMILY)
    assert (status, out) == (3, "")
    assert err.startswith("Clutch ran out of memory")
