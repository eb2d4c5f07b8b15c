"""The words that a Fallout terminal may show. Unlike Wordle's answers, they are often inflected."""

from functools import lru_cache

from clutch.errors import InputError
from clutch.letters import Word
from clutch.lexicon.builtin import hidden_words, word_classes
from clutch.lexicon.weights import weight

TERMINAL_LENGTHS = range(4, 16)
_RARE_IN_TERMINALS = frozenset(("variant", "unlisted"))


def terminal_words(length: int) -> tuple[Word, ...]:
    """Commonest first."""
    return tuple(terminal_weights(length))


@lru_cache(maxsize=2)
def terminal_weights(length: int) -> dict[Word, float]:
    """Commonest first, from 1 down, with no odds against a plural or a tense."""
    if length not in TERMINAL_LENGTHS:
        raise InputError(
            f"A terminal's words have {TERMINAL_LENGTHS[0]} to {TERMINAL_LENGTHS[-1]} letters, not {length}."
        )
    hidden = hidden_words()
    weighed = [
        (weight(level, _RARE_IN_TERMINALS.intersection(traits)), words)
        for level, traits, words in word_classes(length)
    ]
    weighed.sort(key=lambda group: -group[0])
    return {word: each for each, words in weighed for word in words if word not in hidden}
