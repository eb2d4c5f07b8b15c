"""Four solutions to start from, each with one more idea. They are text, to be pasted into LeetCode as is."""

from typing import NamedTuple

RANDOM_GAMES, TRAP_LISTS = 1000, 100


class Record(NamedTuple):
    """As measured with 10 guesses allowed. tests/bench/bench_solutions.py measures it again."""

    games_lost: int
    """Of `RANDOM_GAMES`: every secret of random lists of 100 words."""
    traps_lost: int
    """Of `TRAP_LISTS` lists of look-alike words, on each of which some strategy wins every secret."""


class Reference(NamedTuple):
    title: str
    idea: str
    code: str
    record: Record


_FIRST = """\
class Solution:
    def findSecretWord(self, words, master):
        def matches(a, b):
            return sum(x == y for x, y in zip(a, b))

        while words:
            guess = words[0]
            reply = master.guess(guess)
            if reply == len(guess):
                return
            # Keep the words that would have given this reply.
            words = [w for w in words if matches(w, guess) == reply]
"""

_OVERLAP = """\
from collections import Counter


class Solution:
    def findSecretWord(self, words, master):
        def matches(a, b):
            return sum(x == y for x, y in zip(a, b))

        while words:
            # A reply of 0 is the likeliest, so guess the word
            # whose letters most others have in the same places.
            count = Counter(pair for w in words for pair in enumerate(w))
            guess = max(words, key=lambda w: sum(count[pair] for pair in enumerate(w)))
            reply = master.guess(guess)
            if reply == len(guess):
                return
            words = [w for w in words if matches(w, guess) == reply]
"""

_MINIMAX = """\
from collections import Counter
from operator import eq


class Solution:
    def findSecretWord(self, words, master):
        def matches(a, b):
            return sum(map(eq, a, b))

        def most_left(guess):
            replies = Counter(matches(guess, w) for w in left if w != guess)
            return max(replies.values(), default=0)

        left = words
        while left:
            # A word that is ruled out can still split the rest best.
            # On a tie, take one that may be the secret.
            guess = min(words, key=lambda w: (most_left(w), w not in left))
            reply = master.guess(guess)
            if reply == len(guess):
                return
            left = [w for w in left if matches(w, guess) == reply]
"""

_LOOKAHEAD = """\
from functools import cache
from operator import eq

# How far the search may stray from minimax's choices. More is stronger, and slower.
DETOURS = 4


class Solution:
    def findSecretWord(self, words, master):
        # A set of words is a number, with one bit for each.
        # giving[guess][reply] is the set of secrets that give that reply.
        giving = {guess: {} for guess in words}
        for index, secret in enumerate(words):
            for guess in words:
                if guess != secret:
                    reply = sum(map(eq, guess, secret))
                    giving[guess][reply] = giving[guess].get(reply, 0) | 1 << index

        @cache
        def best_splits(left):
            \"\"\"The most promising guesses, each with the groups that it may leave.\"\"\"
            splits = {}
            for guess in words:
                groups = [left & group for group in giving[guess].values() if left & group]
                groups.sort(key=int.bit_count, reverse=True)
                splits.setdefault(tuple(groups), guess)
            ranked = sorted(splits, key=lambda groups: list(map(int.bit_count, groups)))
            return [(splits[groups], groups) for groups in ranked[: DETOURS + 1]]

        @cache
        def winning_guess(left, tries, detours):
            \"\"\"A guess that wins in time whatever the secret, if the search finds one.\"\"\"
            splits, size = best_splits(left), left.bit_count()
            guess, groups = splits[0]
            if size <= tries:
                return guess
            # No later guess can be sure to rule out more words than the best one now.
            if not groups or size > 1 + (tries - 1) * (size - groups[0].bit_count()):
                return None
            for rank, (guess, groups) in enumerate(splits[: detours + 1]):
                if all(winning_guess(group, tries - 1, detours - rank) for group in groups):
                    return guess
            return None

        left = (1 << len(words)) - 1
        tries = len(words)
        while left:
            # Aim for the fewest guesses in which a win can be made sure.
            while winning_guess(left, tries - 1, DETOURS):
                tries -= 1
            guess = winning_guess(left, tries, DETOURS)
            reply = master.guess(guess)
            if reply == len(guess):
                return
            left &= giving[guess][reply]
            tries -= 1
"""

REFERENCES = {
    "first": Reference(
        "First candidate", "Guess the first word that fits every reply so far.", _FIRST, Record(78, 97)
    ),
    "overlap": Reference(
        "Most overlap", "Guess the possible word that is most like the others.", _OVERLAP, Record(0, 82)
    ),
    "minimax": Reference(
        "Minimax",
        "Guess the word, even a ruled-out one, whose worst reply leaves the fewest.",
        _MINIMAX,
        Record(0, 5),
    ),
    "lookahead": Reference(
        "Look ahead",
        "Play the best few guesses out to the end, and take one that is sure to win.",
        _LOOKAHEAD,
        Record(0, 0),
    ),
}
"""From the weakest to the strongest."""
