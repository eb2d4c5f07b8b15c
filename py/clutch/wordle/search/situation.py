"""A board as the search sees it."""

from typing import NamedTuple

from clutch.errors import ContradictionError, InputError
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.candidates import candidates
from clutch.wordle.clues import Clues, KnownLetters, constraint_of
from clutch.wordle.conflicts import conflict_in
from clutch.wordle.rules import MAX_ROWS, Word, is_solved
from clutch.wordle.search.features import Features, features_of, required_by
from clutch.wordle.search.table import Group, Table, table_of


class Situation(NamedTuple):
    lexicon: Lexicon
    group: Group
    left: int
    hard: bool
    required: Features = 0
    """What every later guess must keep. Nothing, outside hard mode."""

    @property
    def table(self) -> Table:
        return table_of(self.lexicon)

    @property
    def has_a_word_to_show(self) -> bool:
        return not self.table.hidden.issuperset(self.group)

    def outcomes(self, guess: Word) -> dict[Features, "Situation"]:
        """What may follow the guess, by the features that its marks show. A win is among them."""
        lexicon, group, left, hard, required = self
        return {
            shown: Situation(lexicon, tuple(part), left - 1, hard, required | shown if hard else 0)
            for shown, part in self.table.split(group, features_of(guess)).items()
        }


def situation_of(words: list[Word], clues: Clues, lexicon: Lexicon, hard: bool, left: int) -> Situation:
    required = required_by(constraint_of(clues)) if hard else 0
    return Situation(lexicon, table_of(lexicon).group(words), left, hard, required)


def open_situation(clues: Clues, lexicon: Lexicon, hard: bool, left: int) -> Situation:
    """A board on which there is a guess to suggest. Any other raises a sentence that says why not."""
    if clues and (conflict := conflict_in(clues)):
        raise ContradictionError(conflict.message)
    if not isinstance(clues, KnownLetters) and is_solved(clues):
        raise InputError("This game is won, so there is nothing left to guess.")
    if left <= 0:
        raise ContradictionError("The game is lost: there are no guesses left.")
    if left > MAX_ROWS:
        raise InputError(f"A game has at most {MAX_ROWS} guesses left, not {left}.")
    words = candidates(constraint_of(clues), lexicon)
    if not words:
        raise ContradictionError("No word in the list fits these clues. Check the colours.")
    situation = situation_of(words, clues, lexicon, hard, left)
    if not situation.has_a_word_to_show:
        raise ContradictionError("Only offensive words fit these clues, and those are never suggested.")
    return situation
