"""C++, Java, JavaScript and PHP, with their real compilers and runtimes."""

import json
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest

import clutch
from clutch import InputError
from clutch.cli import main
from clutch.master.judging.harnesses.program import compiled
from clutch.master.judging.harnesses.toolchains import TOOLCHAINS
from clutch.master.judging.running.referee import Referee
from clutch.master.judging.source import SUFFIXES, checked_source, language_of
from tests.solutions import FIRST, FIRST_IN, TRAP, starting_with
from tests.unit.page.player import Player

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the harnesses need a POSIX system")

BEHAVIOURS = {
    "C++": {
        "when": 'if (words[0] == "{}") {{ {} }}',
        "print": 'static int games; cout << "guess aaaaaa " << ++games << endl; getchar();',
        "crash": "words.at(99);",
        "fault": "words[99] = words[98];",
        "exit": "exit(0);",
        "hang": "if (!fork()) while (true) sleep(9); while (true) sleep(9);",
        "flood": 'while (true) puts("flood");',
        "guesses": 'while (true) master.guess("a\\nb");',
        "memory": "while (true) master.guess(*new string(1 << 27, 'a'));",
        "rand": "srand(time(0)); cout << rand();",
        "device": "cout << mt19937(std::random_device{}())();",
        "clock": "cout << chrono::steady_clock::now().time_since_epoch().count();",
    },
    "Java": {
        "when": 'if (list[0].equals("{}")) {{ {} }}',
        "print": 'System.out.println("guess aaaaaa " + new Pair<>(++games, 0).getKey());',
        "crash": "list[99] = null;",
        "exit": "System.exit(0);",
        "hang": "while (games == 0) {}",
        "flood": 'while (games == 0) System.out.println("flood");',
        "guesses": 'while (games == 0) master.guess("a\\nb");',
        "memory": "var kept = new ArrayList<long[]>(); while (games == 0) kept.add(new long[1 << 25]);",
        "rand": "System.out.print(new Random().nextInt() + Math.random());",
        "device": "Collections.shuffle(Arrays.asList(list)); System.out.print(Arrays.asList(list));",
    },
    "JavaScript": {
        "when": 'if (words[0] === "{}") {{ {} }}',
        "print": 'Array.games = (Array.games ?? 0) + 1; console.log("guess aaaaaa", Array.games);',
        "crash": "words[99].length;",
        "exit": "process.exit(0);",
        "hang": "while (true);",
        "flood": 'while (true) console.log("flood");',
        "guesses": 'while (true) master.guess("a\\nb");',
        "memory": "const kept = []; while (true) kept.push(new Uint8Array(2 ** 28));",
        "rand": "console.log(Math.random());",
    },
    "PHP": {
        "when": 'if ($words[0] === "{}") {{ {} }}',
        "print": 'static $games = 0; echo "guess aaaaaa ", ++$games, "\\n"; fgets(STDIN);',
        "crash": "intdiv(1, 0);",
        "exit": "exit();",
        "hang": "while (true);",
        "flood": 'while (true) echo "flood\\n";',
        "guesses": 'while (true) $master->guess("a\\nb");',
        "memory": "while (true) $kept[] = str_repeat('a', 1 << 28);",
        "rand": "echo rand();",
        "device": "echo random_int(0, 99999);",
    },
}
"""One program holds them all, to be compiled once. The list's first word says which to show."""
CAUSES = {
    "fault": "It aborted",
    "exit": "It called exit()",
    "hang": "an endless loop",
    "flood": "an endless loop",
    "guesses": "stopped after 103 guesses",
    "memory": "too much memory",
}


@pytest.fixture(params=FIRST_IN)
def language(request, tmp_path, monkeypatch):
    """Also checks that the test leaves no file or process behind."""
    if not shutil.which(program := TOOLCHAINS[request.param].program):
        pytest.skip(f"{program} is not installed")
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    yield request.param
    assert list(scratch.iterdir()) == []
    assert [folder for folder in working_folders() if folder.is_relative_to(scratch)] == []


def working_folders():
    for link in Path("/proc").glob("[0-9]*/cwd"):
        with suppress(OSError):
            yield link.readlink()


@pytest.mark.thorough
def test_each_game_is_its_own_however_the_last_one_ended(language):
    when, *names = behaviours = BEHAVIOURS[language]
    statements = " ".join(behaviours[when].format(name, behaviours[name]) for name in names)
    with compiled(starting_with(statements, language), language, 60) as program:

        def play(name, seed=1):
            seconds = 0.2 if name in ("hang", "flood") else 20
            return Referee(program).play([name], name, 3, seed, seconds)

        for name in names:
            bout = play(name)
            if name == "crash":
                assert bout.mishap.line == (None if language == "C++" else 8)
            elif name in CAUSES:
                assert CAUSES[name] in bout.mishap.cause
                assert len(bout.printed) < 2_100
            elif name != "print":
                assert (bout.seed, bout.mishap) == (1, None)
                assert play(name) == bout
                assert language == "Java" or play(name, 2).printed != bout.printed
            after = play("print")
            assert (after.printed, after.guesses, after.seed) == ("guess aaaaaa 1\n", ("print",), None)
            assert after.is_won(3)
        many = [f"{number:020}" for number in range(10_000)]
        assert Referee(program).play(many, many[0], 3, 1, 20).is_won(3)


@pytest.mark.thorough
def test_the_command_judges_and_replays_as_it_does_python(language, tmp_path, capsys):
    def judge(code, suffix, *flags):
        (tmp_path / f"code{suffix}").write_text(code)
        (tmp_path / "list.txt").write_text(json.dumps(TRAP))
        files = [str(tmp_path / name) for name in (f"code{suffix}", "list.txt")]
        return main(["master", "judge", *files, "--allowed", "3", "--json", *flags]), capsys.readouterr()

    for flags in ((), ("--secret", "eeeeee"))[language == "C++" :]:
        status, output = judge(FIRST_IN[language], SUFFIXES[language], *flags)
        assert (status, output) == (1, judge(FIRST, ".py", *flags)[1])


@pytest.mark.thorough
def test_the_hunt_breaks_it_as_it_does_python(language):
    assert clutch.hunt(FIRST_IN[language], seconds=120) == clutch.hunt(FIRST, seconds=120)


@pytest.mark.thorough
def test_a_compile_error_has_the_players_own_line(language):
    with pytest.raises(InputError, match=r"(?i)solution\.\w+:8:|line 8\b"):
        clutch.judge(starting_with("1 +* ;", language), TRAP, language=language)


@pytest.mark.thorough
def test_code_without_the_function_or_with_a_failing_driver_gets_no_verdict(language):
    with pytest.raises(InputError, match="findSecretWord"):
        clutch.judge(FIRST_IN[language].replace("findSecretWord", "solve"), TRAP, language=language)
    driver = {
        "C++": "int main() { Master master(1); }",
        "Java": "class Master { int guess(String word) { return 0; } }",
        "JavaScript": "findSecretWord(['aa'], new Master('aa'));",
        "PHP": "(new Solution())->findSecretWord(['aa'], $master);",
    }
    with pytest.raises(InputError):
        clutch.judge(FIRST_IN[language] + driver[language], TRAP)


def test_a_missing_toolchain_is_named(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(InputError, match=r"needs php on PATH\. Install PHP"):
        clutch.judge(FIRST_IN["PHP"], TRAP)


@pytest.mark.parametrize(
    ("code", "name"),
    [
        *((code, name) for name, code in FIRST_IN.items()),
        ("<?php\nfunction findSecretWord(array $words, Master $master) {\n}", "PHP"),
        ("// Like vector<string> in C++\nconst findSecretWord = (words, master) => {\n};", "JavaScript"),
        ("class Solution {\n  void findSecretWord(String words[], Master master) {\n  }\n}", "Java"),
        ("class Solution {\n  public void FindSecretWord(string[] words, Master master) {\n}}", "C#"),
        ("void findSecretWord(char** words, int wordsSize, Master* master) {\n}", "C"),
        ("impl Solution {\n  pub fn find_secret_word(words: Vec<String>, master: &Master) {\n}}", "Rust"),
        (
            "object Solution {\n def findSecretWord(words: Array[String], master: Master): Unit = {\n}}",
            "Scala",
        ),
        ("class Solution {\n  fun findSecretWord(words: Array<String>, master: Master) {\n}}", "Kotlin"),
        ("class Solution {\n  func findSecretWord(_ words: [String], _ master: Master) {\n}}", "Swift"),
        ("# @param {String[]} words\ndef find_secret_word(words, master)\nend", "Ruby"),
        ("def findSecretWord(words, master):  # Was String[] words;\n    n = 4 // 2;", "Python"),
    ],
    ids=lambda text: text[:12],
)
def test_a_language_is_named_rightly(code, name):
    assert language_of(code) == name
    assert ("Reference solutions" if name == "Python" else f"looks like {name}.") in Player().paste(code).text


def test_where_only_python_runs_another_language_gets_its_command():
    with pytest.raises(InputError, match=r"looks like PHP.*clutch master judge solution\.php"):
        checked_source(FIRST_IN["PHP"])
