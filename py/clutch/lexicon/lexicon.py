"""The words a Wordle game is played with."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Five-letter lower-case words: those that can be the answer, and those that may be played."""

    weights: dict[str, float]
    """Every possible answer, likeliest first, with a positive weight in proportion to its chance."""
    guesses: tuple[str, ...]
    """The words that may be suggested: any answer or extra guess that is not hidden."""
    obscure: frozenset[str] = frozenset()
    """Answers that are possible but unlikely. The rest are the likely words."""
    hidden: frozenset[str] = frozenset()
    """Slurs and obscenities: counted as answers, never shown or suggested."""

    @classmethod
    def equally_likely(cls, answers: Iterable[str], guesses: Iterable[str] = ()) -> "Lexicon":
        """The player's own lists. An answer may always be guessed."""
        weights = dict.fromkeys(sorted(answers), 1.0)
        return cls(weights, tuple(sorted({*weights, *guesses})))
