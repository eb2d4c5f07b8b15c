"""A word as a set of ten features: five of "this letter in this slot", five of "a k-th copy of this letter".

The features that a guess shares with the answer say just what its marks say: the shared slots are the
greens, and the shared copies are how often each letter is green or yellow. So two answers get the same
marks exactly when they share the same features with the guess, and hard mode is the rule that a shared
feature must be kept.
"""

from typing import TypeAlias

from clutch import bitset
from clutch.wordle.clues import BLANK, Constraint
from clutch.wordle.rules import ALPHABET, GREEN, GREY, LENGTH, Row, Word

Features: TypeAlias = int
"""A bitset. Feature `kind * 26 + letter` is a slot for kinds 0 to 4, and a copy for kinds 5 to 9."""

_LETTERS = len(ALPHABET)
SLOT_FEATURES = bitset.everything(LENGTH * _LETTERS)
COPY_FEATURES = SLOT_FEATURES << LENGTH * _LETTERS


def _feature(kind: int, letter: str) -> int:
    return kind * _LETTERS + ALPHABET.index(letter)


def features_of(word: Word) -> Features:
    found = 0
    for slot, letter in enumerate(word):
        number = ord(letter) - ord("a")
        found |= 1 << slot * _LETTERS + number
        found |= 1 << (LENGTH + word.count(letter, 0, slot)) * _LETTERS + number
    return found


def shown_by(row: Row) -> Features:
    """The features that the row's word shares with the answer."""
    found, shown = 0, ""
    for slot, (letter, mark) in enumerate(zip(*row, strict=True)):
        if mark != GREY:
            found |= 1 << _feature(LENGTH + shown.count(letter), letter)
            shown += letter
        if mark == GREEN:
            found |= 1 << _feature(slot, letter)
    return found


def required_by(constraint: Constraint) -> Features:
    """What hard mode asks of the next guess."""
    greens = (_feature(slot, letter) for slot, letter in enumerate(constraint.greens) if letter != BLANK)
    copies = (
        _feature(LENGTH + copy, letter) for letter, least in constraint.least.items() for copy in range(least)
    )
    return bitset.of(greens) | bitset.of(copies)


def letter_of(feature: int) -> str:
    return ALPHABET[feature % _LETTERS]


def is_present(feature: int, slots: bitset.Bitset) -> bool:
    """Whether a word has the feature, given the slots in which it has the feature's letter."""
    kind = feature // _LETTERS
    return bool(slots >> kind & 1) if kind < LENGTH else slots.bit_count() > kind - LENGTH
