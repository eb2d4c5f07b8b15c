"""The accent over a letter, and the letter that the game makes of the two."""

import unicodedata
from typing import Literal, TypeAlias

from clutch.languages import ENGLISH, folded
from clutch.reading.image.tiles import Tile, inked_spans
from clutch.wordle.variant import Variant

Accent: TypeAlias = Literal["dots", "stroke"] | None

_LOWEST, _HIGHEST = 0.1, 0.36
"""Where accents lie, in capitals' heights above the letter."""
_NARROWEST = 0.18
_DIAERESIS = "\u0308"


def accent_over(tile: Tile, top: float, height: float) -> Accent:
    band = slice(max(0, round(top - _HIGHEST * height)), max(0, round(top - _LOWEST * height - 0.3)))
    if tile.is_marked or any(map(any, tile.hidden[band])):
        return None
    middle = tile.box.middle - tile.origin[0]
    across = slice(max(0, round(middle - 0.5 * height)), round(middle + 0.5 * height))
    lines = [line[across] for line in tile.ink[band]]
    marks = inked_spans(lines)
    if not marks or marks[-1][1] - marks[0][0] < _NARROWEST * height or marks[-1][1] < 0.4 * len(lines[0]):
        return None
    return "dots" if len(marks) == 2 else "stroke"


def accented(letter: str, accent: Accent, variant: Variant) -> str:
    """A tile holds one letter, so an umlaut stays one even where the language would spell it with two."""
    if accent and letter == "n":
        return "ñ"
    if letter not in "aou" or not accent:
        return letter
    umlaut = unicodedata.normalize("NFC", letter + _DIAERESIS)
    # In bold type the dots run together, but a language that respells umlauts has no other accent.
    is_kept = accent == "dots" if variant.language == ENGLISH else len(folded(umlaut, variant.language)) > 1
    return umlaut if is_kept else letter
