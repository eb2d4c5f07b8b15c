"""The words that a Fallout terminal may show. Unlike Wordle's answers, they are often inflected."""

from functools import lru_cache

from clutch.errors import InputError
from clutch.letters import Word
from clutch.lexicon.builtin import hidden_words, word_classes

TERMINAL_LENGTHS = range(4, 16)
_LEVELS_TO_HALVE_THE_ODDS = 10
_RARE_TRAITS, _ODDS_OF_A_RARE_TRAIT = frozenset(("variant", "unlisted")), 0.2


@lru_cache(maxsize=2)
def terminal_weights(length: int) -> dict[Word, float]:
    """Commonest first, each with a weight in proportion to its chance."""
    if length not in TERMINAL_LENGTHS:
        raise InputError(
            f"A terminal's words have {TERMINAL_LENGTHS[0]} to {TERMINAL_LENGTHS[-1]} letters, not {length}."
        )
    hidden = hidden_words()
    weighed = [(_weight(level, traits), words) for level, traits, words in word_classes(length)]
    weighed.sort(key=lambda group: -group[0])
    return {word: each for each, words in weighed for word in words if word not in hidden}


def _weight(level: int, traits: tuple[str, ...]) -> float:
    """Steeper than Wordle's, and with no odds against a plural or a tense."""
    rare = len(_RARE_TRAITS.intersection(traits))
    return float(0.5 ** (level / _LEVELS_TO_HALVE_THE_ODDS) * _ODDS_OF_A_RARE_TRAIT**rare)
