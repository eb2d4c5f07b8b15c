"""Small random games, and their optimum found by trying everything with the plain rules."""

import random
from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import product

from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.rules import Row, fits, legal_in_hard_mode, score
from clutch.wordle.search.results import GUESSES_PER_LOSS
from tests.unit.positions import WIDE_ALPHABET

TRAP = ["batch", "catch", "hatch", "latch", "match", "patch"]


def random_words(rng, count, letters="abcde", length=5):
    return ["".join(rng.choices(letters, k=length)) for _ in range(count)]


def random_game(seed, answers=9, length=5):
    """A lexicon, rows, hard mode and guesses left. The words are much alike, so that traps are common."""
    rng, letters = random.Random(seed), "abcdefgh" if length == 5 else "aäbcnñsß"
    sizes = [6, 3, 2, 1, 1, 2, 1, 1, 2, 1, 1][:length]
    slots = [rng.sample(letters, size) for size in rng.sample(sizes, length)]
    words = rng.sample(["".join(word) for word in product(*slots)], answers)
    weights = {word: rng.choice([1, 2, 7, 0.125, 40]) if seed % 2 else 1 for word in words}
    guesses = tuple(sorted({*words, *random_words(rng, 8, letters, length)}))
    lexicon = Lexicon(
        dict(sorted(weights.items(), key=lambda item: -item[1])), guesses, alphabet=WIDE_ALPHABET
    )
    opener = "".join(rng.choices("abxyz", k=length))
    rows = (Row(opener, score(opener, words[0])),) if seed % 3 == 0 else ()
    return lexicon, rows, rng.random() < 0.5, rng.randint(1, 4)


def fitting(lexicon, rows):
    return [word for word in lexicon.weights if fits(word, rows)]


def cheapest(costs, lexicon, strict=False):
    """Of pairs of games lost and guesses used. Losses come first unless the words have weights."""
    if strict or len(set(lexicon.weights.values())) == 1:
        return min(costs)
    return min(costs, key=lambda cost: GUESSES_PER_LOSS * cost[0] + cost[1])


def optimum(lexicon, rows, hard, left, first=None, strict=False):
    """The chance of a win and the mean guesses of the best strategy that opens with `first`."""
    weights = {word: Fraction(weight) for word, weight in lexicon.weights.items()}

    def allowed(guesses, rows):
        return tuple(guess for guess in guesses if not hard or legal_in_hard_mode(guess, rows))

    def after(guess, words, guesses, left):
        parts = defaultdict(list)
        for word in words:
            parts[score(guess, word)].append(word)
        parts.pop("g" * len(guess), None)
        costs = [
            best(tuple(part), allowed(guesses, [Row(guess, marks)]), left - 1)
            for marks, part in parts.items()
        ]
        return sum(lost for lost, _ in costs), sum(map(weights.get, words)) + sum(used for _, used in costs)

    @cache
    def best(words, guesses, left):
        if left == 0:
            return sum(map(weights.get, words)), 0
        if len(words) == 1:
            return 0, weights[words[0]]
        return cheapest((after(guess, words, guesses, left) for guess in guesses), lexicon, strict)

    words, guesses = tuple(fitting(lexicon, rows)), allowed(lexicon.guesses, rows)
    lost, used = after(first, words, guesses, left) if first else best(words, guesses, left)
    total = sum(map(weights.get, words))
    return float(1 - lost / total), float(used / total)
