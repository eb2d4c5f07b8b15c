"""A game of Guess the Word as one value."""

from collections.abc import Iterable
from typing import NamedTuple

from clutch.letters import Word
from clutch.master.rules import Clue, checked_allowance, checked_clue, checked_member, checked_words


class CheckedGame(NamedTuple):
    """A game whose every word is in its list, in lower case."""

    words: tuple[Word, ...]
    clues: list[Clue]
    struck: set[Word]
    """Duds: neither candidates nor guesses."""
    allowed: int | None
    """None when there is no limit."""
    secret: Word | None

    @property
    def left(self) -> int | None:
        return None if self.allowed is None else max(0, self.allowed - len(self.clues))


def checked_game(
    words: Iterable[str],
    clues: Iterable[tuple[str, int]] = (),
    allowed: int | None = None,
    secret: str | None = None,
    struck: Iterable[str] = (),
) -> CheckedGame:
    kept, _ = checked_words(words)
    known = set(kept)
    return CheckedGame(
        kept,
        [checked_clue(*clue, known) for clue in clues],
        {checked_member(word, known, "The dud") for word in struck},
        None if allowed is None else checked_allowance(allowed),
        None if secret is None else checked_member(secret, known, "The secret"),
    )
