"""The candidates on a board, and what can fairly be said of whichever is the answer."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from clutch.budget import Pausing
from clutch.letters import Word
from clutch.wordle.position import Position

Feature = TypeVar("Feature")

ALMOST_SURELY, PROBABLY = 0.95, 0.75
"""The least chances for those words. Anything less likely would mislead too often, and goes unsaid."""

_WORDS_BETWEEN_PAUSES = 500


class Claim(NamedTuple, Generic[Feature]):
    """That the answer has one of these features."""

    features: list[Feature]
    chance: float
    is_certain: bool
    """It holds for every candidate, however unlikely."""

    def hedged(self, sentence: str) -> str:
        """`sentence` has `{}` where a "probably" would go."""
        hedge = "" if self.is_certain else "almost surely " if self.chance >= ALMOST_SURELY else "probably "
        text = sentence.format(hedge)
        return text[0].upper() + text[1:]


class Field:
    def __init__(self, position: Position) -> None:
        self.position = position.consistent()
        self.lexicon, self.constraint, self.words = position.lexicon, position.constraint, position.words
        self.likely = [word for word in self.words if word not in self.lexicon.obscure]
        self._total = sum(map(self.lexicon.weights.__getitem__, self.words))

    @property
    def letters_lacking(self) -> int:
        return self.lexicon.length - sum(self.constraint.least.values())

    def chance_among(self, words: Iterable[Word]) -> float:
        return sum(map(self.lexicon.weights.__getitem__, words)) / self._total

    def claim(
        self, features_of: Callable[[Word], Iterable[Feature]], most: int = 1, enough: float = ALMOST_SURELY
    ) -> Pausing[Claim[Feature]]:
        """Takes the feature that adds the most chance, until there are `most` or the chance is `enough`."""
        having: defaultdict[Feature, list[Word]] = defaultdict(list)
        for index, word in enumerate(self.words):
            for feature in features_of(word):
                having[feature].append(word)
            if index % _WORDS_BETWEEN_PAUSES == 0:
                yield None
        features: list[Feature] = []
        covered: dict[Word, None] = {}
        while having and len(features) < most and self.chance_among(covered) < enough:
            features.append(max(having, key=lambda feature: self.chance_among(having[feature])))
            covered |= dict.fromkeys(having[features[-1]])
            rest = ((each, [word for word in words if word not in covered]) for each, words in having.items())
            having = defaultdict(list, {each: words for each, words in rest if words})
            yield None
        return Claim(features, self.chance_among(covered), is_certain=len(covered) == len(self.words))
