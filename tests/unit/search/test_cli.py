import json
import sys

import pytest

from clutch.cli import main
from tests.unit.search.plain import TRAP


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command on the six words that end in ATCH."""
    monkeypatch.chdir(tmp_path)
    for name, words in {"answers": TRAP, "guesses": ["blimp"], "stranger": ["fuzzy"]}.items():
        (tmp_path / name).write_text("\n".join(words))

    def run(line):
        status = main([*line.split(), "--answers", "answers", "--guesses", "guesses"])
        out, err = capsys.readouterr()
        return status, json.loads(out) if "--json" in line else out, err

    return run


def test_best(run):
    status, result, _ = run("best --json")
    facts = [result[key] for key in ("guess", "expected", "proven", "guaranteed")]
    assert (status, facts) == (0, ["blimp", 13 / 6, True, True])
    _, out, err = run("best")
    assert out.startswith("BLIMP  2.167 guesses on average, 3 at worst: tests B, L, M and P\n")
    assert err.startswith("Chosen from all 7 words in your own list.\nBLIMP is proven best.")


def test_best_in_hard_mode(run):
    _, result, _ = run("best watch:bgggg --hard --json")
    assert (result["guess"], result["proven"], result["guaranteed"]) == ("batch", True, False)


def test_play(run):
    status, result, err = run("play --secrets answers --opener MATCH --json")
    assert (status, err, list(result["games"])) == (0, "", TRAP)
    assert result["games"]["match"] == ["match"]
    assert result["games"]["patch"] == ["match", "blimp", "patch"]


def test_a_lost_game_is_status_one(run):
    status, result, err = run("play --secrets stranger --json")
    assert (status, result["lost"]) == (1, ["fuzzy"])
    assert "Not among the words that may be guessed: FUZZY" in err


def test_a_terminal_gets_a_progress_bar(run, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert f"[{'#' * 15}{' ' * 15}] 3/6" in run("play --secrets answers")[2]


def test_review(run):
    _, result, _ = run("review blimp:bbbyb match:ggggg --json")
    assert [(turn["before"], turn["after"], turn["skill"]) for turn in result["turns"]] == [
        (6, 1, 100),
        (1, 1, 100),
    ]
    status, out, err = run("review fuzzy:gbbbb fable:ggggg")
    assert status == 0
    assert ["FABLE", "0", "-", "-", "-"] in map(str.split, out.splitlines())
    assert "not in the word list" in err


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("best fuzzy:gbbbb", 1, "No word in your own list"),
        ("best match:ggggg", 2, "won"),
        ("best --seconds soon", 2, "seconds"),
        ("best --left 7", 2, "at most 6"),
        ("best blimp:bbbbb --left 2", 2, "known letters"),
        ("play --secrets answers --opener abc", 2, "3 letters"),
        ("play --secrets missing", 2, "missing"),
        ("review", 2, "nothing to review"),
    ],
)
def test_failures_name_their_cause(run, line, status, words):
    actual, _, err = run(line)
    assert actual == status
    assert words in err
