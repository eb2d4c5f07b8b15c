"""Positions, written shortly."""

from clutch import known_letters
from clutch.letters import in_order
from clutch.wordle.clues import KnownLetters
from clutch.wordle.game import length_for
from clutch.wordle.notation import parse_rows
from clutch.wordle.position import Position
from clutch.wordle.variant import PLAIN, Variant

WIDE_ALPHABET = in_order(PLAIN.alphabet + "ñßä")


def position(clues=(), lexicon=None, hard=False, left=None, **variant):
    """`clues` may be rows as text. The length and the alphabet follow from the lexicon or the clues."""
    if not isinstance(clues, KnownLetters):
        clues = parse_rows(clues.split() if isinstance(clues, str) else map(str, clues))
    usual = (
        {"length": lexicon.length, "alphabet": lexicon.alphabet} if lexicon else {"length": length_for(clues)}
    )
    return Position(Variant(hard=hard, **usual | variant), clues, left, lexicon)


def known(green="", yellow="", unguessed=None, length=5):
    return known_letters(green, yellow, unguessed, length=length)
