"""The accent over a letter."""

from typing import Literal, TypeAlias

from clutch.reading.image.tiles.tile import Tile, inked_spans

Accent: TypeAlias = Literal["none", "dots", "stroke", "hidden"]

_LOWEST, _HIGHEST = 0.1, 0.36
"""Where accents lie, in capitals' heights above the letter."""
_NARROWEST = 0.12


def accent_over(tile: Tile, top: float, height: float) -> Accent:
    band = slice(max(0, round(top - _HIGHEST * height)), max(0, round(top - _LOWEST * height - 0.3)))
    if tile.is_marked or any(map(any, tile.hidden[band])):
        return "hidden"
    middle = tile.box.middle - tile.origin[0]
    across = slice(max(0, round(middle - 0.5 * height)), round(middle + 0.5 * height))
    lines = [line[across] for line in tile.ink[band]]
    marks = inked_spans(lines)
    if not marks or marks[-1][1] - marks[0][0] < _NARROWEST * height or marks[-1][1] < 0.4 * len(lines[0]):
        return "none"
    return "dots" if len(marks) == 2 else "stroke"
