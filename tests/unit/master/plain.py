"""Exhaustive versions of the searches, straight from the rules, and lists to try them on."""

from collections import defaultdict
from functools import cache
from itertools import product
from random import Random

from clutch.budget import finished
from clutch.master.deal import random_words
from clutch.master.rules import matches
from clutch.master.solve import played

LETTERS = "abcdefghijklmnopqrstuvwxyz"
FIVE = ["rambo", "dumbo", "mamba", "brick", "tanks"]


def still_possible(words, clue):
    return [word for word in words if matches(clue.guess, word) == clue.matches]


def small_list(seed, most=11):
    """Few letters give families and symmetry; many give words that share little."""
    rng = Random(seed)
    length, letters = rng.choice([(2, 4), (2, 7), (3, 3), (3, 6), (3, 12), (4, 2), (4, 9), (6, 4), (6, 20)])
    words = ("".join(rng.choices(LETTERS[:letters], k=length)) for _ in range(rng.randint(most // 2, most)))
    return tuple(dict.fromkeys(words))


def classic_list(seed, count=100, length=6):
    return finished(random_words(count, length, Random(seed)))


def grid(*sides):
    return ["zz" + "".join(letters) for letters in product(*(LETTERS[:side] for side in sides))]


def groups(guess, candidates):
    by_reply = defaultdict(list)
    for word in candidates:
        if word != guess:
            by_reply[matches(guess, word)].append(word)
    return [tuple(by_reply[reply]) for reply in sorted(by_reply)]


class Exhaustive:
    def __init__(self, words):
        self.words = tuple(words)
        self.worst, self.best = cache(self._worst), cache(self._best)

    def worst_after(self, guess, candidates):
        return 1 + max(map(self.worst, groups(guess, candidates)), default=0)

    def optimum(self, candidates, tries):
        """(losses, worst, total), least in that order."""
        depths = range(self.worst(candidates), len(candidates) + 1)
        outcomes = [(self.best(candidates, depth, tries), depth) for depth in depths]
        return min((losses, depth, total) for (losses, total), depth in outcomes)

    def _useful(self, candidates):
        return [guess for guess in self.words if groups(guess, candidates) != [candidates]]

    def _worst(self, candidates):
        return min(self.worst_after(guess, candidates) for guess in self._useful(candidates))

    def _best(self, candidates, depth, tries):
        outcomes = []
        for guess in self._useful(candidates):
            if self.worst_after(guess, candidates) <= depth:
                parts = [self.best(group, depth - 1, tries - 1) for group in groups(guess, candidates)]
                lost_now = guess in candidates and tries < 1
                losses, total = map(sum, zip((lost_now, len(candidates)), *parts, strict=True))
                outcomes.append((losses, total))
        return min(outcomes)


def lengths(table, way, secrets=None):
    """The guesses that each secret takes when really played."""
    return [
        len(finished(played(table, lambda guess, secret=secret: matches(guess, secret), way)))
        for secret in secrets or table.words
    ]
