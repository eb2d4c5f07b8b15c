"""The words a Wordle game is played with."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from clutch.letters import A_TO_Z, Word


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Words of one length: those that can be the answer, and those that may be played."""

    weights: dict[Word, float]
    """Every possible answer, likeliest first, with a positive weight in proportion to its chance."""
    guesses: tuple[Word, ...]
    """The words that may be suggested: any answer or extra guess that is not hidden."""
    obscure: frozenset[Word] = frozenset()
    """Answers that are possible but unlikely. The rest are the likely words."""
    hidden: frozenset[Word] = frozenset()
    """Slurs and obscenities: they count as answers or guesses, but are never shown or suggested."""
    alphabet: str = A_TO_Z
    """Every letter of these words, and of any other that the player may guess."""
    familiar: frozenset[Word] | None = None
    """The words that nearly any player knows, and would think of playing. None if that is all of them."""
    past: frozenset[Word] = frozenset()
    """Earlier answers. Their weights already allow for it."""
    origin: "Lexicon | None" = None
    """These words as they were before past answers were weighed down and refused words struck out."""
    spellings: Mapping[Word, str] = field(default_factory=dict)
    """The usual spelling, in small letters, of each word that the game spells otherwise."""

    @property
    def length(self) -> int:
        return len(next(iter(self.weights)))

    def is_listed(self, word: Word) -> bool:
        """Whether the game accepts it."""
        return word in self.weights or word in self.hidden or word in self.guesses

    def is_familiar(self, word: Word) -> bool:
        return self.familiar is None or word in self.familiar

    def with_nothing_hidden(self) -> "Lexicon":
        """The hidden words come last, so that a tie goes to another."""
        return replace(self, guesses=(*self.guesses, *sorted(self.hidden)), hidden=frozenset())
