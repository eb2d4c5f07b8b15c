"""The real words among the arrangements."""

import re
from typing import NamedTuple

from clutch.lexicon.lexicon import Lexicon
from clutch.phrases import counted
from clutch.wordle.clues import Constraint
from clutch.wordle.rules import Word


def candidates(constraint: Constraint, lexicon: Lexicon) -> list[Word]:
    """The possible answers that fit, likeliest first. Hidden words are among them."""
    if not all(constraint.allowed):
        return []
    slots = "".join(f"[{letters}]" for letters in constraint.allowed)
    words = list(filter(re.compile(slots).match, lexicon.weights))
    for letter, least in constraint.least.items():
        words = [word for word in words if word.count(letter) >= least]
    for letter, most in constraint.most.items():
        if most:  # A letter that may not appear at all is in no slot.
            words = [word for word in words if word.count(letter) <= most]
    return words


def chances(words: list[Word], lexicon: Lexicon) -> dict[Word, float]:
    """Each candidate's chance of being the answer."""
    total = sum(lexicon.weights[word] for word in words)
    return {word: lexicon.weights[word] / total for word in words}


class Candidate(NamedTuple):
    word: Word
    chance: float
    obscure: bool


class WordList(NamedTuple):
    """The candidates as a player is shown them."""

    words: list[Candidate]
    hidden: int
    """How many more fit but are slurs or obscenities."""

    @property
    def total(self) -> int:
        return len(self.words) + self.hidden

    @property
    def note(self) -> str | None:
        if self.hidden:
            return f"Counted but not shown: {counted(self.hidden, 'offensive word')}."
        return None if self.words else "No word in the list fits, though some arrangements do."


def word_list(constraint: Constraint, lexicon: Lexicon) -> WordList:
    odds = chances(candidates(constraint, lexicon), lexicon)
    shown = [
        Candidate(word, chance, word in lexicon.obscure)
        for word, chance in odds.items()
        if word not in lexicon.hidden
    ]
    return WordList(shown, len(odds) - len(shown))
