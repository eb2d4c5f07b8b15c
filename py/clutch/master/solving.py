"""A game that is played elsewhere, as far as the player has entered it."""

from typing import NamedTuple

from clutch.letters import Word
from clutch.master.rules import TERMINAL_ALLOWANCE

MOST_TRIES_LEFT = TERMINAL_ALLOWANCE + 1
"""With Fallout 4's perk."""


class Solving(NamedTuple):
    words: tuple[Word, ...] = ()
    struck: tuple[Word, ...] = ()
    clues: tuple[tuple[Word, int], ...] = ()
    """One for each try, so a word that was tried twice has two."""
    allowed: int = TERMINAL_ALLOWANCE
    """The tries used plus the tries left."""
    secret: str = ""
    reset: int = 0
    """How many of the tries came before a terminal last gave them back."""
    unsure: tuple[Word, ...] = ()
    """The words from a picture that the player has yet to check."""
