"""All that typing needs of a game's letters, as plain data, so the page needs no rule about alphabets."""

import math
from typing import NamedTuple

from clutch.languages import LANGUAGES
from clutch.letters import capitals, lowered
from clutch.wordle.layouts import LAYOUTS
from clutch.wordle.variant import Variant

_KEYS_ACROSS = 10
_ACCENTED_KEYS = "".join(map(chr, (*range(0xC0, 0x180), *range(0x386, 0x3CF)))) + "ẞёЁ"
"""Latin and Greek letters with accents, and others that a game may spell in its own way."""


class Keyboard(NamedTuple):
    rows: tuple[str, ...]
    """Each of the game's letters once, from the top row down."""
    typed: dict[str, str]
    """For each character that may be typed, in either case, the game's letter or letters."""
    capitals: dict[str, str]
    """How each letter is shown. A browser's own capitals would make SS of ß, and I of the Turkish i."""


def keyboard_of(variant: Variant) -> Keyboard:
    variant = variant.checked()
    alphabet = variant.alphabet
    shown = {letter: capitals(letter, alphabet) for letter in alphabet}
    keys = alphabet + "".join(shown.values()) + _ACCENTED_KEYS
    typed = {key: lowered(variant.spelled(key)) for key in keys}
    typed = {key: letters for key, letters in typed.items() if set(letters) <= shown.keys()}
    return Keyboard(_rows(variant), typed | {letter: letter for letter in alphabet}, shown)


def _rows(variant: Variant) -> tuple[str, ...]:
    """The fullest usual keyboard that suits. Other letters end its second row if they fit, or go on top."""
    layouts = (LANGUAGES[variant.language].keys, *LAYOUTS.values())
    suitable = [rows for rows in layouts if set("".join(rows)) <= set(variant.alphabet)]
    usual = max(suitable, key=lambda rows: len("".join(rows)), default=())
    others = "".join(letter for letter in variant.alphabet if letter not in "".join(usual))
    widest = max([_KEYS_ACROSS, *map(len, usual)])
    if usual and len(usual[1] + others) <= widest:
        return usual[0], usual[1] + others, *usual[2:]
    width = math.ceil(len(others) / math.ceil(len(others) / widest))
    return *(others[start : start + width] for start in range(0, len(others), width)), *usual
