"""Solutions to Guess the Word, as players write them."""

from textwrap import indent

FIRST = """\
class Solution:
    def findSecretWord(self, words: List[str], master: 'Master') -> None:
        while words:
            guess = words[0]
            reply = master.guess(guess)
            if reply == len(guess):
                return
            words = [word for word in words if sum(map(eq, word, guess)) == reply]
"""
RANDOM = FIRST.replace("words[0]", "random.choice(words)")
MINIMAX = FIRST.replace(
    "words[0]", "min(words, key=lambda a: max(Counter(sum(map(eq, a, b)) for b in words).values()))"
)
PROBING = """\
def findSecretWord(words, master):
    def shared(a, b):
        return sum(map(eq, a, b))

    left = words
    while True:
        guess = min(left + words, key=lambda a: max(Counter(shared(a, b) for b in left).values()))
        reply = master.guess(guess)
        if reply == len(guess):
            return
        left = [word for word in left if shared(word, guess) == reply]
"""
JAVA = "class Solution {\n    public void findSecretWord(String[] words, Master master) {\n    }\n}\n"

TRAP = ["aaaaaa", "bbbbbb", "cccccc", "dddddd", "eeeeee", "ccdeee"]
"""Three guesses are enough, if the last word is used as a probe."""


def doing(body):
    """Its first statement is on line 2."""
    return f"def findSecretWord(words, master):\n{indent(body, '    ')}\n"
