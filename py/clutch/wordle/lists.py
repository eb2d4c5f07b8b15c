"""Which words a game is played with, when the player brings one list, both or neither."""

from collections.abc import Sequence
from dataclasses import replace

from clutch.errors import InputError
from clutch.lexicon.builtin import builtin_lexicon
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.rules import Word


def chosen_lexicon(answers: Sequence[Word] | None, guesses: Sequence[Word] | None) -> Lexicon:
    """The built-in words stand in for a list that is not given. An answer may always be guessed."""
    if answers is None:
        builtin = builtin_lexicon()
        if guesses is None:
            return builtin
        return replace(builtin, guesses=tuple(sorted({*builtin.guesses, *guesses} - builtin.hidden)))
    if not answers:
        raise InputError("The list of answers is empty.")
    return Lexicon.equally_likely(answers, builtin_lexicon().guesses if guesses is None else guesses)
