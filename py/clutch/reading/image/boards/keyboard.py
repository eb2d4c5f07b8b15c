"""The game's keyboard, painted out before boards are sought, since keys can be just like tiles."""

from itertools import pairwise
from operator import eq
from typing import TypeAlias

from clutch.budget import Pausing
from clutch.languages import LANGUAGES
from clutch.letters import A_TO_Z
from clutch.reading.image.layout.grid import Neighbours, groups_of, is_beside
from clutch.reading.image.picture import Box, Picture, brightness, median_colour
from clutch.reading.image.tiles.read_grid import word_at

Line: TypeAlias = list[Box]
"""Blobs that stand side by side, from the left."""

_KEYS = (A_TO_Z, *{row for language in LANGUAGES.values() for row in language.keys})
_FEWEST_SPELLED, _WHOLE_LINE, _LONGEST_LINE = 4, 7, 13
_LINES_OF_KEYS = 3
_STAGGER = 0.15


def without_keyboard(picture: Picture, groups: list[Neighbours]) -> Pausing[tuple[Picture, list[Neighbours]]]:
    """The picture and each group of its neighbours, less the keys."""
    beside = [[pair for pair in neighbours if is_beside(*pair)] for neighbours in groups]
    lines = [sorted(line) for pairs in beside for line in groups_of(pairs)]
    lines = [line for line in lines if _FEWEST_SPELLED <= len(line) <= _LONGEST_LINE]
    for line in sorted(lines, key=lambda line: (line[0].top // line[0].height, -len(line))):
        yield None
        if (yield from _is_top_line(picture, line, lines)):
            area = _area_under(line, _next_to(line, lines, 1))
            kept = [[pair for pair in each if not any(map(area.overlaps, pair))] for each in groups]
            return _painted(picture, area, line), kept
    return picture, groups


def _is_top_line(picture: Picture, line: Line, lines: list[Line]) -> Pausing[bool]:
    """Letters alone never make a keyboard of a row in a grid, since QWERTY can be a guess."""
    above, below = _next_to(line, lines, -1), _next_to(line, lines, 1)
    is_whole, continues_a_grid = len(line) >= _WHOLE_LINE, bool(above) and _are_in_step(line, above)
    if not below:
        return is_whole and not continues_a_grid and (yield from _are_keys(picture, line))
    if _are_in_step(line, below):
        return is_whole and (yield from _are_keys(picture, line)) and (yield from _are_keys(picture, below))
    if not continues_a_grid and len(line) > _WHOLE_LINE and len(line) != len(below) >= _WHOLE_LINE:
        return True  # No board has such lines, whatever their alphabet.
    # A board's last row is out of step with the keys under it too.
    return (is_whole or not continues_a_grid) and (yield from _are_keys(picture, line))


def _next_to(line: Line, lines: list[Line], way: int) -> Line:
    """The longest line that is just above for -1, or just below for 1."""
    first, last = line[0], line[-1]
    near = (
        other
        for other in lines
        if 0.4 < way * (other[0].level - first.level) / (first.height + other[0].height) < 0.8
        and other[0].left < last.left
        and first.left < other[-1].left
    )
    return max(near, key=len, default=[])


def _are_in_step(line: Line, other: Line) -> bool:
    """Whether most of the shorter one's blobs are in the other's columns."""
    shorter, longer = sorted((line, other), key=len)
    astray = [min(abs(blob.middle - each.middle) for each in longer) / blob.width for blob in shorter]
    return 3 * sum(share > _STAGGER for share in astray) <= len(astray)


def _are_keys(picture: Picture, line: Line) -> Pausing[bool]:
    word = yield from word_at(picture, line)
    wanted = max(_FEWEST_SPELLED, 0.7 * len(word.replace("?", "")))
    return any(
        sum(map(eq, word, f"  {keys}"[start:])) >= wanted for keys in _KEYS for start in range(len(keys))
    )


def _area_under(line: Line, below: Line) -> Box:
    """With room for a wide key, such as Enter, at each end."""
    key = line[0]
    left, right = min(line + below).left - 1.5 * key.width, max(line + below).left + 2.5 * key.width
    top = min(blob.top for blob in line) - 2
    step = below[0].level - key.level if below else key.height
    return Box(left, top, right - left, _LINES_OF_KEYS * step + 4)


def _painted(picture: Picture, area: Box, line: Line) -> Picture:
    """In the colour that shows between the keys."""
    colour = median_colour(picture.colour((a.x(1) + b.x(0)) // 2, a.y(0.1)) for a, b in pairwise(line))
    left, right = max(0, area.x(0)), min(picture.width, area.x(1))
    rgba, light = bytearray(picture.rgba), bytearray(picture.light)
    for y in range(max(0, area.y(0)), min(picture.height, area.y(1))):
        start, end = y * picture.width + left, y * picture.width + right
        rgba[4 * start : 4 * end] = bytes([*colour, 255]) * (right - left)
        light[start:end] = bytes([brightness(colour)]) * (right - left)
    return picture._replace(rgba=bytes(rgba), light=bytes(light))
