"""What a thumb may have meant: the words one typo from the one it typed."""

from collections.abc import Container
from functools import cache

from clutch.languages import ENGLISH, LANGUAGES
from clutch.letters import Word
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.variant import Variant

NEXT_KEY, SWAPPED, ANY_KEY = 1.0, 0.5, 0.1
"""How likely each kind of typo is, beside the others."""

_INDENTS = (0.0, 0.5, 1.5)
"""How many keys each row of the keyboard is set in from the left. A full row is not."""


@cache
def _keys(language: str) -> dict[str, tuple[int, float]]:
    rows = LANGUAGES[language].keys
    return {
        key: (row, _INDENTS[row] * (len(keys) < len(rows[0])) + column)
        for row, keys in enumerate(rows)
        for column, key in enumerate(keys)
    }


def are_neighbours(first: str, second: str, language: str = ENGLISH) -> bool:
    keys = _keys(language)
    if first == second or first not in keys or second not in keys:
        return False
    return all(abs(a - b) <= 1 for a, b in zip(keys[first], keys[second], strict=True))


def meant_for(typed: Word, words: Container[Word], variant: Variant) -> dict[Word, float]:
    """Each such word, with the odds of the typo that makes `typed` of it."""
    typos = {}
    for slot, wrong in enumerate(typed):
        for letter in variant.alphabet:
            typos[typed[:slot] + letter + typed[slot + 1 :]] = (
                NEXT_KEY if are_neighbours(letter, wrong, variant.language) else ANY_KEY
            )
        if slot:
            typos[typed[: slot - 1] + wrong + typed[slot - 1] + typed[slot + 1 :]] = SWAPPED
    return {word: odds for word, odds in typos.items() if word != typed and word in words}


def likely_meant(typed: Word, lexicon: Lexicon, variant: Variant) -> Word:
    """The word itself, unless the list lacks it and a likely word is a near typo away."""
    if lexicon.is_listed(typed):
        return typed
    odds = {
        word: typo * lexicon.weights[word]
        for word, typo in meant_for(typed, lexicon.weights, variant).items()
        if typo > ANY_KEY and word not in lexicon.obscure and word not in lexicon.hidden
    }
    return max(odds, key=odds.__getitem__, default=typed)
