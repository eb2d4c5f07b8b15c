"""`clutch master judge` and its Python twins, with the code in a real child process."""

import json
import sys

import pytest

import clutch
from clutch.cli import main
from tests.solutions import FIRST, JAVA, RANDOM, TRAP, doing

posix = pytest.mark.skipif(sys.platform != "linux", reason="the limits are the system's")


@pytest.fixture
def judge(tmp_path, capsys):
    def judge(code, *flags, words=TRAP):
        (tmp_path / "code.py").write_text(code, encoding="utf-8")
        (tmp_path / "list.txt").write_text(json.dumps(words))
        files = [str(tmp_path / name) for name in ("code.py", "list.txt")[: 1 + bool(words)]]
        status = main(["master", "judge", *files, *flags])
        out, err = capsys.readouterr()
        return status, json.loads(out) if out and "--json" in flags else out, err

    return judge


def test_every_secret_is_played_and_the_status_says_if_all_were_won(judge):
    status, result, _ = judge(FIRST, "--allowed", "3", "--json")
    assert (status, result["lost"], result["errors"], result["certain"]) == (1, TRAP[3:], {}, True)
    assert result["games"] == clutch.solve_list(TRAP, strategy="first").games
    assert judge(FIRST)[:2] == (0, "Wins all 6 secrets, with 10 guesses allowed.\n")


def test_a_test_without_an_allowance_gets_leetcodes(judge, tmp_path):
    (tmp_path / "test.txt").write_text(f'secret = "eeeeee", words = {json.dumps(TRAP)}')
    status, result, _ = judge(FIRST, str(tmp_path / "test.txt"), "--json", words=None)
    assert (status, result["allowed"], clutch.judge(FIRST, TRAP).allowed) == (0, 10, 10)


def test_a_loss_ends_with_the_missing_idea(judge):
    assert judge(FIRST, "--allowed", "3")[1].split("\n")[-2].startswith("The missing idea: guess the")


def test_a_list_that_nothing_wins_is_said_to_be(judge):
    assert (
        "No solution could be certain on this list in 3" in judge(FIRST, "--allowed", "3", words=TRAP[:5])[1]
    )


def test_one_secret_is_replayed(judge):
    _, out, _ = judge(FIRST, "--allowed", "3", "--secret", "EEEEEE")
    assert "  2  BBBBBB 0  4 left, optimal: CCDEEE, no longer certain" in out


def test_output_by_any_means_stays_out_of_the_json(judge):
    _, result, err = judge(doing("import os\nos.write(1, b'{}\\n')\nprint('é')\nwords[9]"), "--json")
    assert result["errors"] == dict.fromkeys(TRAP, "Line 5: IndexError: list index out of range")
    assert (result["printed"]["aaaaaa"], "Line 5" in err) == ("é\n", True)


@pytest.mark.parametrize(
    ("code", "flags", "message"),
    [(JAVA, (), "Java"), (doing("x = ("), (), "Line 2: SyntaxError"), (FIRST, ("--hunt",), "takes no FILE")],
)
def test_what_cannot_be_run_is_bad_input(judge, code, flags, message):
    status, out, err = judge(code, *flags)
    assert (status, out, message in err) == (2, "", True)


@posix
def test_a_loop_on_one_secret_costs_only_that_secret(judge):
    code = FIRST.replace(
        "if reply ==", "while reply == 1 and guess == 'dddddd': pass\n            if reply =="
    )
    code = code.replace("words[0]", "'dddddd' if 'dddddd' in words else words[0]")
    _, result, _ = judge(code, "--seconds", "3", "--json")
    assert result["lost"] == ["ccdeee"]
    assert result["errors"]["ccdeee"].startswith("Line 6: It was stopped after")


@posix
@pytest.mark.thorough
@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("while True:\n  try:\n    while True: pass\n  except Exception: pass", "endless loop"),
        ("time.sleep(1000)", "endless loop"),
        ("sum(itertools.count())", "endless loop"),
        (
            "kept = []\nwhile True: kept.append(bytes(10**6) + b'1')",
            "Line 3: It was stopped for using too much memory",
        ),
        ("import os\nos._exit(0)", "brought Python down"),
    ],
)
def test_runaway_code_is_stopped_and_named(judge, body, message):
    status, result, _ = judge(doing(body), "--seconds", "30" if "memory" in message else "2", "--json")
    assert (status, result["lost"], message in result["errors"]["aaaaaa"]) == (1, TRAP, True)


@pytest.mark.parametrize(
    "draw", ["Random().choice", "random.SystemRandom().choice", "random.seed() or choice"]
)
def test_every_source_of_chance_is_noticed_and_repeats(draw):
    code = RANDOM.replace("random.choice", f"({draw})")
    first, again = (clutch.judge(code, TRAP, allowed=3) for _ in range(2))
    assert (first, first.seeds) == (again, list(range(1, 11)))


def test_a_hunt_gives_a_test_in_leetcodes_form(judge):
    status, result, _ = judge(FIRST, "--hunt", "--json", words=None)
    words, secret, allowed = map(result["counterexample"].get, ("words", "secret", "allowed"))
    assert (status, allowed, len(words) <= 30, result["minimal"]) == (1, 10, True, True)
    assert (
        clutch.solve_list(words).worst <= 10 < len(clutch.solve_list(words, strategy="first").games[secret])
    )
    reading = clutch.read(judge(FIRST, "--hunt", words=None)[1])
    assert (reading.words, reading.secret, reading.allowed) == clutch.hunt(FIRST).counterexample


def test_a_hunt_that_finds_nothing_gives_null(judge):
    status, result, err = judge(FIRST, "--hunt", "--allowed", "100", "--seconds", "0.5", "--json", words=None)
    assert (status, result["counterexample"], "does not show that there is none" in err) == (0, None, True)
