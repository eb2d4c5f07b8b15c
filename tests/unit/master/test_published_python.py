"""Python in the styles in which people publish it is run properly or refused, and never blamed."""

import pytest

import clutch
from clutch import InputError
from clutch.master.judging.running.program import PythonProgram
from clutch.master.judging.running.referee import Referee
from tests.solutions import FIRST, TRAP, doing

OLD = '''\
class Solution(object):
    def findSecretWord(self, wordlist, master):
        """
        :type wordlist: List[Str]
        """
        for _ in range(10):
            guess = wordlist[0]
            n = master.guess(guess)
            if n == 6:
                return
            wordlist = [w for w in wordlist if self.match(w, guess) == n]

    def match(self, a, b):
        return sum(x == y for x, y in zip(a, b))
'''
NARROWING = "[w for w in wordlist if self.match(w, guess) == n]"
FILTERING = OLD.replace(NARROWING, "filter(lambda w: self.match(w, guess) == n, wordlist)")
OWN_MASTER = """
class Master:
    def __init__(self, secret):
        self.secret = secret

    def guess(self, word):
        return sum(map(eq, word, self.secret))
"""


def guessing(expression):
    return OLD.replace("wordlist[0]", expression)


def games(code, allowed=10):
    referee = Referee(PythonProgram(code))
    return [referee.play(TRAP, secret, allowed, 1, 5) for secret in TRAP]


REFUSED = [
    (OLD.replace("range", "xrange"), "Line 6: xrange is Python 2"),
    (OLD.replace("zip", "itertools.izip"), "Line 14: izip is Python 2"),
    (OLD.replace("range(10)", "range(sys.maxint)"), "maxint is Python 2"),
    (OLD.replace("x == y", "not cmp(x, y)"), "cmp is Python 2"),
    (OLD.replace("return\n", "print guess\n"), "Line 10: print without brackets is Python 2"),
    (FILTERING, "Taking filter for a list"),
    (FILTERING.replace("wordlist[0]", "random.choice(wordlist)"), "Taking filter for a list"),
    (FILTERING.replace("wordlist[0]", "min(wordlist)"), "Line 11: Taking filter for a list"),
    (FILTERING.replace("wordlist[0]", "min(wordlist, default='')"), "Line 11: Taking filter for a list"),
    (FILTERING.replace("wordlist[0]", "wordlist.pop()"), "Taking filter for a list"),
    (guessing("Counter(wordlist).keys()[0]"), "Taking dict_keys for a list"),
    (guessing("max(Counter(wordlist).iteritems())[0]"), "iteritems is Python 2"),
    (guessing("max(Counter(wordlist).items(), key=lambda (w, n): n)[0]"), "Unpacking a parameter"),
    (guessing("wordlist[len(wordlist) / 2]"), "Line 7: Dividing whole numbers with /"),
    (guessing("wordlist[range(len(wordlist)).pop()]"), "Taking range for a list"),
    (guessing("sorted(wordlist, cmp=lambda a, b: 0)[0]"), "Sorting by cmp"),
    (guessing("max([None] + wordlist)"), "Ordering None"),
    (guessing("iter(wordlist).next()"), r"\.next\(\) is Python 2"),
    (guessing("unicode(wordlist[0])"), "unicode is Python 2"),
    (guessing("wordlist[string.lowercase.index('a')]"), "cannot run this.*lowercase"),
    (guessing("random.sample(set(wordlist), 1)[0]"), "cannot run this.*Population"),
    (guessing("wordlist[0] if len(wordlist) > 2 else wordlist[xrange(1)[0]]"), "xrange"),
    (guessing("SortedList(wordlist)[0]"), "SortedList is not here"),
    ("import Queue\n" + OLD, "Line 1: Queue is Python 2"),
    ("from itertools import izip\n" + OLD, "Line 1: .*izip"),
    ("from collections import Iterable\n" + FIRST, "Line 1: .*Iterable"),
    ("import no_such_package as np\n" + FIRST, "Line 1: There is no module no_such_package"),
    ("from .master import Master\n" + FIRST, "Line 1: .*relative import"),
    (doing("import no_such_package"), "Line 2: There is no module no_such_package"),
    (FIRST + "Solution().findSecretWord(['aa'], Master('aa'))", "Line 9 fails before any game"),
    (FIRST + "master = Master('aa', ['aa'], 10)", "Line 9 fails before any game"),
    (FIRST + "print(Solution().findSecretWord(words, master))", "Line 9 fails.*NameError"),
    (FIRST + "secret = input()", "Line 9 fails.*EOFError"),
    (FIRST + "words = open('no such file').read()", "Line 9 fails.*FileNotFoundError"),
    (FIRST + "sys.exit(0)", "Line 9 fails"),
    (FIRST + OWN_MASTER + "assert Solution().findSecretWord(['aa'], Master('aa'))", "Line 16 fails"),
    (FIRST.replace("Solution:", "Solution(Base):"), "Line 1 fails.*Base"),
    (FIRST.replace("'Master')", "'Master', allowed)"), r"Line 2: .* take \(self, words, master\)"),
    (FIRST.replace("self, ", ""), r"Line 2: .* take \(self, words, master\)"),
    (FIRST + "    def __init__(self, secret): pass", "TypeError.*secret"),
    (doing("pass") + FIRST, "2 solutions, on lines 1 and 4"),
    (OLD + FIRST.replace("words[0]", "words[-1]"), "2 solutions, on lines 2 and 16"),
    (OLD + "def solve(words, master): pass", "2 solutions"),
    (OLD + "    def findSecretWord(self, words, master): pass", "2 solutions"),
]


@pytest.mark.parametrize(("code", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_what_cannot_be_run_gets_its_cause_and_no_verdict(code, cause):
    with pytest.raises(InputError, match=cause):
        games(code)


@pytest.mark.parametrize(
    "code",
    [
        OLD,
        OLD.partition("\n")[2],
        OLD.replace("range(10)", "range(maxsize)"),
        "setrecursionlimit(10**4)\n" + OLD.replace("return\n", "return stdout.write(intern(guess))\n"),
        "xrange = range\n" + OLD.replace("in range", "in xrange"),
        "try:\n    import no_such_package\nexcept ImportError:\n    pass\n" + OLD,
        OLD + OWN_MASTER + "Solution().findSecretWord(['aaaaaa'], Master('aaaaaa'))",
        OLD + "if __name__ == '__main__':\n    import no_such_package",
        OLD + "    def findSecretWord2(self, words, master): pass",
        OLD.replace("Solution", "Solver") + doing("Solver().findSecretWord(words, master)"),
        OLD.replace("return sum(x == y for x, y in zip(a, b))", "same = map(eq, a, b); return sum(same)"),
    ],
)
def test_what_can_be_run_wins_and_loses_as_it_should(code):
    assert [bout.guesses for bout in games(code, 3)] == [bout.guesses for bout in games(FIRST, 3)]
    assert not any(bout.mishap for bout in games(code))


def test_a_crash_in_one_game_is_a_loss_of_that_game():
    found = clutch.judge(guessing("wordlist[0 // (len(wordlist) - 1)]"), TRAP[:3])
    assert (found.lost, "ZeroDivisionError" in found.errors["cccccc"]) == (["cccccc"], True)


def test_neither_the_judge_nor_the_hunt_keeps_games_from_before_a_refusal():
    code = guessing("wordlist[0] if len(wordlist) != 2 else wordlist[xrange(1)[0]]")
    for run in (lambda: clutch.judge(code, TRAP), lambda: clutch.hunt(code)):
        with pytest.raises(InputError, match="Line 7: xrange is Python 2"):
            run()
