"""Small random games of several boards, and their optimum by trying everything with the plain scorer."""

import random
from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

from clutch.wordle.position import Boards
from clutch.wordle.rules import rows_on_boards, score
from clutch.wordle.variant import Variant
from tests.unit.search.plain import cheapest, random_game


def boards_with(lexicon, secrets, guesses=(), left=4, **options):
    tries = len(guesses) + left
    variant = Variant(lexicon.length, tries, len(secrets), alphabet=lexicon.alphabet, **options)
    return Boards.of_rows(variant, rows_on_boards(guesses, secrets), lexicon)


def random_boards(seed, count, length=5):
    """Odd seeds have weights. Secrets may coincide, and the tries are so few that games are often lost."""
    rng = random.Random(seed)
    opened = seed % 5 > 0
    lexicon = random_game(seed, 12 - count if opened else 7 - count, length)[0]
    secrets = rng.choices(list(lexicon.weights), k=count)
    guesses = [rng.choice([word for word in lexicon.guesses if word not in secrets])] * opened
    return boards_with(lexicon, secrets, guesses, count + rng.choice([-1, 0, 1, 1, 2, 3]))


def optimum(boards, firsts=None, strict=False):
    """The chance of a win and the mean guesses of the best strategy that opens with any of `firsts`."""
    lexicon = boards.lexicon

    def weight(words):
        return sum(Fraction(lexicon.weights[word]) for word in words)

    @cache
    def outcomes(words, guess):
        parts = defaultdict(list)
        for word in words:
            parts[score(guess, word)].append(word)
        return [
            (weight(part) / weight(words), () if part == [guess] else tuple(part)) for part in parts.values()
        ]

    def after(guess, groups, left):
        lost, used = 0, 1
        for outcome in product(*(outcomes(words, guess) for words in groups)):
            chance = prod(share for share, _ in outcome)
            later = best(tuple(sorted(words for _, words in outcome if words)), left - 1)
            lost, used = lost + chance * later[0], used + chance * later[1]
        return lost, used

    @cache
    def best(groups, left):
        if not (groups and left):
            return int(bool(groups)), 0
        return cheapest((after(guess, groups, left) for guess in lexicon.guesses), lexicon, strict)

    groups = [
        tuple(
            word for word in lexicon.weights if all(score(row.word, word) == row.marks for row in each.rows)
        )
        for each in boards.unsolved.values()
    ]
    costs = (after(guess, groups, boards.left) for guess in firsts or lexicon.guesses)
    lost, used = cheapest(costs, lexicon, strict)
    return float(1 - lost), float(used)
