"""What the shell needs to type in the game on screen, with or without Python."""

import math
from functools import lru_cache
from typing import Any

from clutch.languages import LANGUAGES
from clutch.letters import lowered
from clutch.page.state import State
from clutch.wordle.layouts import LAYOUTS
from clutch.wordle.variant import PLAIN, Variant

_KEYS_ACROSS = 10
_ACCENTED_KEYS = "".join(map(chr, (*range(0xC0, 0x180), *range(0x386, 0x3CF)))) + "ẞёЁ"
"""Latin and Greek letters with accents, and others that a game may spell in its own way."""


def keyboard_for(state: State) -> dict[str, Any]:
    return keyboard_of(state.game.variant if state.document.shows_wordle else PLAIN)


@lru_cache(maxsize=2)
def keyboard_of(variant: Variant) -> dict[str, Any]:
    """`letters` has, for each character that may be typed in either case, the game's letter or letters.

    It is saved with the game, so `capitals` has only those that a browser would get wrong, as SS for ß.
    """
    variant = variant.checked()
    shown = {letter: variant.capitals(letter) for letter in variant.alphabet}
    keys = variant.alphabet + "".join(shown.values()) + _ACCENTED_KEYS
    typed = {key: lowered(variant.spelled(key)) for key in keys}
    typed = {key: letters for key, letters in typed.items() if set(letters) <= shown.keys()}
    typed |= {letter: letter for letter in variant.alphabet}
    unusual = {letter: capital for letter, capital in shown.items() if capital != letter.upper()}
    return {"language": variant.language, "rows": list(_rows(variant)), "letters": typed, "capitals": unusual}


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
