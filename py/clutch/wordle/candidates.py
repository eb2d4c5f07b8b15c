"""The real words among the arrangements."""

import re

from clutch.lexicon.lexicon import Lexicon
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
