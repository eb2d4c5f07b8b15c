"""A game in progress: what its clues leave, or which of them to recheck."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from clutch.bitset import Bitset, lowest
from clutch.letters import Word
from clutch.master.rules import NOT_IN_LIST, Clue, matches
from clutch.master.table import MatchTable
from clutch.master.vectors import Tally
from clutch.phrases import listed


class Misfit(NamedTuple):
    message: str
    clues: list[int]
    """The positions of the clues to recheck."""


def fitting(table: MatchTable, clues: Sequence[Clue]) -> Bitset:
    candidates = table.everyone
    for clue in set(clues):
        candidates &= _agreeing(table, clue)
    return candidates


def against_the_secret(secret: Word, clues: Sequence[Clue], struck: Collection[Word]) -> Misfit | None:
    """The numbers that this secret would not have given, or else its being struck out."""
    wrong = {
        index: f"{guess.upper()} gets {matches(guess, secret)}, not {reply}"
        for index, (guess, reply) in enumerate(clues)
        if reply != NOT_IN_LIST and reply != matches(guess, secret)
    }
    if not wrong:
        return Misfit(f"{secret.upper()} is the secret, so it is no dud.", []) if secret in struck else None
    named = listed(dict.fromkeys(wrong.values()), most=3)
    return Misfit(f"With the secret {secret.upper()}, {named}.", list(wrong))


def conflict_in(table: MatchTable, clues: Sequence[Clue], struck: Collection[Word] = ()) -> Misfit:
    """Why no word is left. The suspects are the clues broken by the words that break fewest."""
    everyone = table.everyone
    if fits := fitting(table, clues):
        if not clues:
            return Misfit("Every word is struck out.", [])
        names = listed(map(str.upper, table.words_in(fits)), most=3)
        verb = "fits, and it is" if fits.bit_count() == 1 else "fit, and they are"
        return Misfit(f"Only {names} {verb} struck out.", [])
    standing = sum(1 << index for index, word in enumerate(table.words) if word not in struck) or everyone
    breakers = [standing & ~_agreeing(table, clue) for clue in clues]
    closest = next(filter(None, Tally(breakers).by_count(standing)))
    suspects = [index for index, words in enumerate(breakers) if words & closest]
    wrong = sum(words >> lowest(closest) & 1 for words in breakers)
    names = listed(
        dict.fromkeys(f"{clues[index].guess.upper()} ({clues[index].matches})" for index in suspects),
        "or" if wrong == 1 else "and",
    )
    return Misfit(
        f"No word fits {'that number' if len(clues) == 1 else 'those numbers'}. Recheck {names}.", suspects
    )


def _agreeing(table: MatchTable, clue: Clue) -> Bitset:
    return table.everyone if clue.matches == NOT_IN_LIST else table.giving(*clue)
