import json
import os
import subprocess
import sys

import pytest

from clutch.cli import main
from clutch.lexicon.builtin import builtin_lexicon
from tests.shared_data import FIXTURES, ROOT

BOARD = ["slate:bbybb", "chair:yyybb", "poach:bgyyy"]


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return status, json.loads(out) if "--json" in arguments and out else out, err

    return run


def test_fit_gives_the_count_the_shapes_and_the_list(run):
    status, result, _ = run("fit", *BOARD, "--json")
    assert (status, result["count"], len(result["arrangements"]), len(result["shapes"])) == (0, 136, 136, 8)
    assert "_ocha" in result["shapes"]


def test_a_list_longer_than_one_write_is_still_one_json_object(run):
    assert len(set(run("fit", "geese:bbbgg", "--json")[1]["arrangements"])) == 13_824


def test_flags_may_come_between_rows(run):
    assert run("fit", BOARD[0], "--limit", 2, *BOARD[1:], "--offset", 1)[1] == "AOCHA\nAOCHB\n"


def test_a_page_past_the_end_is_empty(run):
    assert run("fit", *BOARD, "--offset", 136, "--json")[1]["arrangements"] == []


def test_known_letters_by_flag_and_by_file_agree(run):
    by_flag = run("fit", "--green", "O2,e4", "--green", "n5", "--yellow", "n3", "--unguessed", "QWIPFJKXB")
    assert by_flag == run("fit", "--from", FIXTURES / "forms/known_letters.txt")
    assert len(by_flag[1].split()) == 132


def test_word_like_order_holds_the_same_strings(run):
    assert sorted(run("fit", *BOARD, "--order", "wordlike")[1].split()) == run("fit", *BOARD)[1].split()


def test_a_contradiction_has_a_sentence_and_repairs(run):
    status, result, err = run("fit", "crane:gbbbb", "cloud:bbbbb", "--json")
    assert (status, result["count"], result["arrangements"]) == (1, 0, [])
    assert result["conflict"]["message"] in err
    assert run("fit", *result["conflict"]["repairs"][0], "--limit", 1)[0] == 0


def test_words_come_likeliest_first(run):
    chances = [each["chance"] for each in run("words", *BOARD[:2], "--json")[1]["words"]]
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) == pytest.approx(1)


def test_hidden_words_are_counted_but_not_shown(run):
    word = min(builtin_lexicon(5).hidden & builtin_lexicon(5).weights.keys())
    _, result, err = run("words", f"{word}:ggggg", "--json")
    assert (result["count"], result["words"]) == (1, [])
    assert "1 offensive word" in err


def test_no_word_is_no_failure(run):
    status, out, err = run("words", "qxzjv:ggggb")
    assert (status, out) == (0, "")
    assert "No word" in err


def test_own_answers_are_equally_likely(run, tmp_path):
    (tmp_path / "answers").write_text("MOCHA\nnacho\nslate\n")
    words = run("words", *BOARD[:2], "--answers", tmp_path / "answers", "--json")[1]["words"]
    assert [(each["word"], each["chance"]) for each in words] == [("mocha", 0.5), ("nacho", 0.5)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "COMMAND"),
        (["master"], "COMMAND"),
        (["fits"], "fits"),
        (["fit", "slat:bbbbb"], "4 letters"),
        (["fit", "--green", "o6"], "slot 6"),
        (["fit", "--limit", "-1"], "whole number"),
        (["fit", BOARD[0], "--green", "o2"], "one way"),
        (["fit", "--from", "missing.txt"], "missing.txt"),
        (["fit", "--from", FIXTURES / "forms/nyt_dark.txt"], "not the words"),
        (["fit", "--from", FIXTURES / "forms/list_json.txt"], "no Wordle clues"),
        (["words", BOARD[0], "--answers", FIXTURES / "forms/list_json.txt"], "add --length 6"),
    ],
)
def test_bad_input_names_its_cause(run, arguments, cause):
    status, out, err = run(*arguments)
    assert (status, out) == (2, "")
    assert cause in err


def test_the_stream_ends_quietly_when_its_reader_leaves():
    environment = os.environ | {"PYTHONPATH": str(ROOT / "py")}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-m", "clutch", "fit"], env=environment, **pipes) as process:
        assert process.stdout.readline().strip() == b"AAAAA"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize(
    ("command", "key"),
    [(["best"], "guess"), (["hint"], "levels"), (["check", "slate"], "fits"), (["review"], "turns")],
)
def test_a_contradiction_still_prints_the_commands_own_keys(run, command, key):
    status, result, _ = run(*command, "crane:gbbbb", "cloud:bbbbb", "--json")
    assert (status, bool(result[key])) == (1, False)


def test_a_lost_game_has_no_best_guess(run):
    status, result, _ = run("best", *["fuzzy:bbbbb"] * 6, "--json")
    assert (status, result["guess"]) == (1, None)


def test_an_empty_list_and_a_closed_input_are_named(run, tmp_path, monkeypatch):
    (tmp_path / "empty.txt").touch()
    assert "empty.txt" in run("words", "--answers", tmp_path / "empty.txt")[2]
    monkeypatch.setattr(sys, "stdin", None)
    assert "closed" in run("read", "-")[2]


def test_rows_may_be_joined_by_commas_as_in_a_link(run):
    assert run("fit", ",".join(BOARD), "--json") == run("fit", *BOARD, "--json")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("--json fit", "the command comes before its flags"),
        ("master --json next words.txt", "the command comes before its flags"),
        ("check", "required: WORD. "),
        ("master next", "required: FILE. "),
        ("check slate:bbybb", "Give the word to check before the rows"),
        ("fit slate:bbybb chair:yyybb --tries 1", "at most 1 row,"),
        ("best --green o2 --tries 1 --left 2", "at most 1 guess,"),
    ],
)
def test_a_mistake_in_the_arguments_is_named(run, arguments, said):
    status, out, err = run(*arguments.split())
    assert (status, out) == (2, "")
    assert said in err
