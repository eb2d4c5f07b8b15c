"""The candidates on a board, and the chance that the answer has some feature."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeVar

from clutch.budget import Pausing
from clutch.errors import ContradictionError
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.candidates import candidates
from clutch.wordle.clues import Clues, constraint_of
from clutch.wordle.conflicts import conflict_in
from clutch.wordle.rules import Word

Feature = TypeVar("Feature")

_WORDS_BETWEEN_PAUSES = 500


class Field:
    def __init__(self, clues: Clues, lexicon: Lexicon) -> None:
        if conflict := conflict_in(clues):
            raise ContradictionError(conflict.message)
        self.clues = clues
        self.lexicon = lexicon
        self.constraint = constraint_of(clues)
        self.words = candidates(self.constraint, lexicon)
        self.likely = [word for word in self.words if word not in lexicon.obscure]

    def chance_among(self, words: Iterable[Word]) -> float:
        weight = self.lexicon.weights.__getitem__
        return sum(map(weight, words)) / sum(map(weight, self.words))

    def chances(self, features_of: Callable[[Word], Iterable[Feature]]) -> Pausing[dict[Feature, float]]:
        """The chance of each feature that some candidate has, likeliest first.

        A feature of every candidate is summed exactly as the total is, so its chance is exactly 1.
        """
        weights: defaultdict[Feature, float] = defaultdict(float)
        total = 0.0
        for index, word in enumerate(self.words):
            weight = self.lexicon.weights[word]
            total += weight
            for feature in features_of(word):
                weights[feature] += weight
            if index % _WORDS_BETWEEN_PAUSES == 0:
                yield None
        return {feature: weight / total for feature, weight in sorted(weights.items(), key=lambda f: -f[1])}
