"""The player's code is played, scored, replayed and hunted as the plain rules would have it."""

from random import Random

import pytest

from clutch import InputError, Master
from clutch.budget import final
from clutch.master.judging.limits import MOST_PRINTED
from clutch.master.judging.records import Bout, Mishap
from clutch.master.judging.replay import replay
from clutch.master.judging.running.hunter import Hunter
from clutch.master.judging.running.program import PythonProgram
from clutch.master.judging.running.referee import Referee
from clutch.master.judging.running.rounds import bouts
from clutch.master.judging.scorecard import about_the_hunt, scorecard, with_halt
from clutch.master.judging.source import MOST_CHARACTERS, checked_source
from clutch.master.rules import Clue, matches
from clutch.master.search.optimal import MODEST
from clutch.master.table import MatchTable
from tests.solutions import FIRST, JAVA, MINIMAX, PROBING, RANDOM, TRAP, doing
from tests.unit.master.plain import Exhaustive, small_list, still_possible


def referee_of(code, **options):
    return Referee(PythonProgram(code), **options)


def played(code, secret="eeeeee", words=TRAP, allowed=3, seed=1):
    return referee_of(code).play(words, secret, allowed, seed, 5)


def replayed(guesses, secret="eeeeee", words=TRAP, allowed=3, mishap=None):
    return final(replay(MatchTable(words), Bout(secret, tuple(guesses), mishap=mishap), allowed, MODEST))


def ticking(step):
    """A clock that moves only by being read."""
    times = iter(range(10**9))
    return lambda: next(times) * step


@pytest.mark.parametrize("seed", range(25))
def test_replies_and_wins_are_the_masters(seed):
    rng, words = Random(seed), small_list(seed)
    secret, allowed = rng.choice(words), rng.randint(1, 5)
    guesses = rng.choices([*words, "nope", words[0].upper()], k=rng.randint(0, 6))
    bout = played(doing(f"print([master.guess(word) for word in {guesses}])"), secret, words, allowed)
    master = Master(secret, words, allowed)
    assert bout.printed == f"{[master.guess(word) for word in guesses]}\n"
    assert bout.is_won(allowed) == master.won


@pytest.mark.parametrize(
    "code",
    [
        FIRST,
        FIRST.replace("\n", "\r\n"),
        "\ufeff" + FIRST.replace("    ", "\xa0" * 4),
        f"```python\n{FIRST}```",
        FIRST.partition("\n")[2],
        FIRST.partition("\n")[2].replace("self, ", "").replace("findSecretWord", "find_secret_word"),
        FIRST.partition("\n")[2].replace("findSecretWord", "solve"),
        FIRST.replace("words", "wordlist")
        .replace("'Master'", "Master")
        .replace("Solution:", "Solution(object):"),
        f"# class Master:\n{FIRST}\nif __name__ == '__main__':\n    1 / 0",
        f"@dataclasses.dataclass\nclass Pair:\n    a: 'int'\n{FIRST}",
        FIRST.replace("words[0]", "heapq.nsmallest(1, deque(words), key=lambda w: pow(1, 1, 2) + inf)[0]"),
    ],
)
def test_a_solution_in_any_usual_form_plays_the_same_game(code):
    assert played(code, "cccccc") == Bout("cccccc", ("aaaaaa", "bbbbbb", "cccccc"))


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (JAVA, "looks like Java."),
        (
            "class Solution {\npublic:\n  void findSecretWord(vector<string>& words, Master& m) {}\n};",
            "C\\+\\+",
        ),
        ("var findSecretWord = function(words, master) {\n};", "JavaScript"),
        ("function findSecretWord(words: string[], master: Master) {\n};", "TypeScript"),
        ("func findSecretWord(words []string, master *Master) {\n}", "like Go"),
        ("def find_secret_word(words, master)\n  master.guess(words[0])\nend", "like Ruby"),
        (" \n", "no code"),
        ("x = 1", "needs a class Solution"),
        (doing("x = 1\n  y = 2"), "Line 3: IndentationError"),
        (f"```\n{doing('print 1')}```", "Line 3: print without brackets is Python 2"),
        (doing("x = 1") + "return", "Line 3: SyntaxError"),
        ("#" * (MOST_CHARACTERS + 1), "over 100,000"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_run_is_refused_with_its_cause(code, message):
    with pytest.raises(InputError, match=message):
        referee_of(code)


def test_python_that_mentions_another_language_is_python():
    code = f"# Ported from String[] in Java;\n{FIRST}"
    assert checked_source(code) == code


@pytest.mark.parametrize(
    ("code", "mishap"),
    [
        (doing("x = 1\nrandom.choice([])"), "Line 3: IndexError: Cannot choose from an empty sequence"),
        (doing("master.guess(0)"), "Line 2: TypeError: master.guess takes a word as a str, not int"),
        (doing("master.secret"), "Line 2: AttributeError"),
        (doing("findSecretWord(words, master)"), "Line 2: RecursionError"),
        (doing("sys.exit()"), "Line 2: It called exit()"),
        (doing("input()"), "Line 2: EOFError"),
        (doing("mastre.guess(words[0])"), "Line 2: NameError"),
        (doing("len(None)"), "Line 2: TypeError"),
        (doing("half: int = 2\nwords[len(words) / half]"), "Line 3: TypeError"),
        (doing("while True: master.guess(words[0])"), "Line 2: It was stopped after 103 guesses"),
    ],
)
def test_a_failure_has_its_line(code, mishap):
    assert str(played(code).mishap).startswith(mishap)


def test_finding_the_secret_and_then_failing_is_a_loss():
    assert not played(doing("master.guess('eeeeee')\n1 / 0")).is_won(3)


def test_output_is_cut_short():
    printed = played(doing("for _ in range(10_000): print('x' * 99)")).printed
    assert printed == ("x" * 99 + "\n") * (MOST_PRINTED // 100) + "\n… and more, which is not shown."


def test_no_game_leaves_anything_to_the_next():
    referee = referee_of("seen = []\n" + doing("seen.append(words.pop())\nprint(seen)"))
    assert {bout.printed for bout in bouts(referee, TRAP, TRAP, 3, 60)} == {"['ccdeee']\n"}


def test_only_random_code_is_run_again_and_each_seed_repeats():
    assert len(list(bouts(referee_of(FIRST), TRAP, TRAP, 3, 60))) == 6
    all_games = list(bouts(referee_of(RANDOM), TRAP, TRAP, 3, 60))
    card = scorecard(TRAP, all_games, 3)
    assert (len(all_games), card.seeds) == (60, list(range(1, 11)))
    assert card.pass_rate == sum(len(bout.guesses) <= 3 for bout in all_games) / 60
    assert card.lost == [
        word for word in TRAP if any(len(b.guesses) > 3 for b in all_games if b.secret == word)
    ]
    assert all(len(card.games[word]) > 3 for word in card.lost)
    assert all(played(RANDOM, bout.secret, seed=bout.seed) == bout for bout in all_games[::7])


def test_a_run_that_is_cut_short_claims_nothing_of_the_rest():
    card = scorecard(TRAP, with_halt(TRAP, [played(FIRST, "aaaaaa")], "hung"), 3)
    assert (card.lost, card.unplayed) == (TRAP[1:], TRAP[2:])
    assert card.sentence.startswith("Loses 1 of the 2 secrets played")
    assert "endless loop" in card.errors["bbbbbb"]


@pytest.mark.parametrize("seed", range(40))
def test_a_replay_agrees_with_exhaustive_search(seed):
    rng, words = Random(seed), small_list(seed, 9)
    plain, secret = Exhaustive(words), rng.choice(words)
    allowed = max(1, plain.worst(words) + rng.choice([-1, 0, 0, 1]))
    guesses = [*rng.choices([word for word in words if word != secret], k=allowed), secret]
    found, positions = replayed(guesses, secret, words, allowed), [words]
    for guess in guesses:
        positions.append(tuple(still_possible(positions[-1], Clue(guess, matches(guess, secret)))))
    assert [tuple(move.examples) for move in found.moves] == positions[1:]
    first = next(made for made, left in enumerate(positions) if plain.worst(left) > allowed - made)
    assert found.turning == (first or None)
    for left, move in zip(positions[:first], found.moves, strict=False):
        assert plain.worst_after(move.best, left) == plain.worst(left)


@pytest.mark.parametrize(
    ("guesses", "finding"),
    [
        (["EEEEEE"], 'Guess 1 ("EEEEEE") was outside the list.'),
        (["aaaaaa", "aaaaaa"], "Guess 2 (AAAAAA) was made before"),
        ([], "It returned without ever calling master.guess."),
        (["ccdeee"], "It stopped after 1 guess, before guessing the secret, with only the secret"),
        (TRAP[:3], "It ran out of guesses, with 2 words still possible."),
        (TRAP[4::-1], "It found the secret with guess 1 but went on guessing"),
        (TRAP[:5], "It found the secret with guess 5, and 3 were allowed."),
    ],
)
def test_a_classic_mistake_is_named(guesses, finding):
    assert replayed(guesses).findings[0].startswith(finding)


def test_a_last_guess_that_passes_over_the_only_word_is_called_its_last_chance():
    assert replayed(["ccdeee"] * 3).findings[-1].startswith("Guess 3 was its last chance")


def test_a_crash_is_not_called_stopping_early_and_a_win_has_no_findings():
    assert replayed([], mishap=Mishap("IndexError", 2)).findings == []
    assert replayed(["ccdeee", "eeeeee"]).findings == []


@pytest.mark.parametrize(
    ("code", "allowed"), [(FIRST, 3), (FIRST, 6), (RANDOM, 4), (MINIMAX, 4), (PROBING, 3)]
)
def test_a_hunt_ends_with_a_list_that_can_be_won_and_can_lose_no_word(code, allowed):
    referee = referee_of(code, clock=lambda: 0)
    hunt = final(Hunter(referee, allowed, 30).stream())
    words, secret, _ = hunt.counterexample

    def breaks(words, secrets):
        games = (referee.play(words, each, allowed, hunt.loss.seed or 1, 5) for each in secrets)
        return not all(game.is_won(allowed) for game in games) and Exhaustive(words).worst(words) <= allowed

    assert hunt.minimal and breaks(words, [secret])
    shorter = [tuple(word for word in words if word != dropped) for dropped in words]
    assert not any(breaks(each, each) for each in shorter)


def test_a_plain_mistake_needs_one_word():
    hunt = final(Hunter(referee_of(doing("return words[0]"), clock=lambda: 0), 10, 30).stream())
    assert hunt.counterexample.as_test_case() == '"aaaaaa"\n["aaaaaa"]\n10'


def test_finding_nothing_says_what_was_tried():
    hunt = final(Hunter(referee_of(FIRST, clock=ticking(0.02)), 100, 30).stream())
    assert (hunt.counterexample, hunt.lists > 10) == (None, True)
    assert f"{hunt.games} games on {hunt.lists} lists" in about_the_hunt(hunt, None)
