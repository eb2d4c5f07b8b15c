"""One tile: its colour, its ink, and what is hidden by a toast, a pen or the picture's edge."""

import re
from collections.abc import Iterable
from itertools import groupby
from operator import sub
from typing import NamedTuple

from clutch.reading.image.picture import Box, Colour, Picture, brightness, median, median_colour

_INSET = 0.1
_STEPS = [0.14 + 0.72 * step / 7 for step in range(8)]
_RING = [(x, y) for x in _STEPS for y in _STEPS if {x, y} & {_STEPS[0], _STEPS[-1]}]
_FOOT = [(x, y) for x, y in _RING if y >= _STEPS[-2]]
_MIDDLE = [(0.3 + 0.1 * across, 0.26 + 0.04 * down) for across in range(5) for down in range(13)]
_FOREIGN = 55
_FAINTEST_INK = 22
_FAINTEST_COVER = 24
_SOLID = 0.75
_RIPPLE = 30
_INKED = bytes(value >= 90 for value in range(256))


class Tile(NamedTuple):
    box: Box
    fill: Colour | None
    """None when too little of the tile is in view."""
    ink: list[bytes]
    """The inside of the tile, line by line, from 0 for its fill to 255 for its letter."""
    hidden: list[bytes]
    """The same area, with 255 where it cannot be seen."""
    ink_colour: Colour | None
    """None when the tile shows no letter."""
    is_marked: bool = False
    """Whether a stroke crosses the tile. Unlike a toast, it may go on where it is not noticed."""

    @property
    def is_clear(self) -> bool:
        return 255 not in b"".join(self.hidden)

    @property
    def is_blank(self) -> bool:
        return self.ink_colour is None and self.is_clear

    @property
    def origin(self) -> tuple[int, int]:
        """Where `ink` starts in the picture."""
        return self.box.x(_INSET), self.box.y(_INSET)


def tile_at(picture: Picture, box: Box) -> Tile:
    left, top = box.x(_INSET), box.y(_INSET)
    width, height = box.x(1 - _INSET) - left + 1, box.y(1 - _INSET) - top + 1
    fill = _fill(picture, box)
    if fill is None:
        return Tile(box, None, [bytes(width)] * height, [b"\xff" * width] * height, None)
    level = brightness(fill)
    lines, outside = _cut_out(picture, left, top, width, height, level)
    if 255 not in b"".join(outside) and _is_even(lines, level):
        return Tile(box, fill, outside, outside, None)
    hidden = list(map(_either, outside, _covered(lines, level)))
    lines = [_blanked(line, mask, level) for line, mask in zip(lines, hidden, strict=True)]
    peak = _ink_level(lines, level)
    if abs(peak - level) < _FAINTEST_INK:
        return Tile(box, fill, [bytes(width)] * height, hidden, None)
    peaks = [(left + line.index(peak), top + y) for y, line in enumerate(lines) if peak in line]
    ink_colour = median_colour(picture.colour(x, y) for x, y in peaks)
    scale = _ink_scale(level, peak)
    # A toast or a crop hides the top or the bottom; a stroke leaves clear lines on both sides of it.
    crossed = b"\0\1" in bytes(map(any, hidden)).rstrip(b"\1")
    marked = crossed or _has_foreign_colour(picture, box, fill)
    ink = [line.translate(scale) for line in lines]
    ink = ink if 255 in b"".join(hidden) else _without_badge(ink)
    return Tile(box, fill, ink, hidden, ink_colour, is_marked=marked)


def _ink_scale(level: int, peak: int) -> bytes:
    """From brightness to ink. A little is taken off the bottom, where JPEG ripples are."""
    inks = (int((255 + _RIPPLE) * (value - level) / (peak - level)) - _RIPPLE for value in range(256))
    return bytes(min(255, max(0, ink)) for ink in inks)


def _fill(picture: Picture, box: Box) -> Colour | None:
    """The usual colour round the letter. A toast comes from above, so the tile's foot is asked first."""
    for places, share in ((_FOOT, 0.75), (_RING, 0.2)):
        points = [(box.x(x), box.y(y)) for x, y in places]
        colours = [picture.colour(x, y) for x, y in points if picture.holds(x, y)]
        if colours:
            usual = median_colour(colours)
            if _count_near(brightness(usual), map(brightness, colours)) >= share * len(places):
                return usual
    return None


def is_solid(picture: Picture, box: Box) -> bool:
    """Whether most of the way round a letter is of one brightness, as it is on a tile but not in text."""
    points = [(box.x(x), box.y(y)) for x, y in _RING]
    levels = [picture.light[y * picture.width + x] for x, y in points if picture.holds(x, y)]
    return bool(levels) and _count_near(median(levels), levels) > _SOLID * len(levels)


def _count_near(usual: int, levels: Iterable[int]) -> int:
    return sum(abs(level - usual) < _FAINTEST_COVER / 2 for level in levels)


def inked_spans(ink: list[bytes]) -> list[tuple[int, int]]:
    """Where each run of columns that have ink starts and ends."""
    profile = bytes(map(max, zip(*ink, strict=True))).translate(_INKED)
    return [run.span() for run in re.finditer(b"\1+", profile)]


def _without_badge(ink: list[bytes]) -> list[bytes]:
    """Some games put a sign at a letter's shoulder. Of a letter, only the two dots of Ï stand so."""
    parts = inked_spans(ink)
    if len(parts) < 2:
        return ink
    high = [part for part in parts if not inked_spans([line[slice(*part)] for line in ink[len(ink) // 2 :]])]
    for start, end in high if high != [parts[0], parts[-1]] else ():
        ink = [line[:start] + bytes(end - start) + line[end:] for line in ink]
    return ink


def _is_even(lines: list[bytes], level: int) -> bool:
    near = bytes(range(max(0, level - _FAINTEST_INK + 1), min(256, level + _FAINTEST_INK)))
    return not b"".join(lines).translate(None, near)


def _has_foreign_colour(picture: Picture, box: Box, fill: Colour) -> bool:
    """Finds a pen as bright as the tile. Two pixels side by side tell it from the fringes of screen type."""
    level = brightness(fill)
    # JPEG drains the fill near a letter.
    shades = [[value + drained * (level - value) for value in fill] for drained in (0, 0.5, 1)]

    def is_foreign(x: int, y: int) -> bool:
        if not picture.holds(x, y) or abs(picture.light[y * picture.width + x] - level) > _FAINTEST_COVER:
            return False
        colour = picture.colour(x, y)
        return all(max(map(abs, map(sub, colour, shade))) > _FOREIGN for shade in shades)

    points = [(box.x(x), box.y(y)) for x, y in _MIDDLE]
    return sum(is_foreign(x, y) and is_foreign(x + 1, y) for x, y in points) > 1


def _cut_out(
    picture: Picture, left: int, top: int, width: int, height: int, level: int
) -> tuple[list[bytes], list[bytes]]:
    """The lines of an area, padded with `level` where it leaves the picture, and a mask of that padding."""
    before = min(width, max(0, -left))
    lines, outside = [], []
    for y in range(top, top + height):
        part = picture.line(y)[max(0, left) : max(0, left + width)] if 0 <= y < picture.height else b""
        padding = bytes([level])
        lines.append((padding * before + part).ljust(width, padding))
        outside.append((b"\xff" * before + bytes(len(part))).ljust(width, b"\xff"))
    return lines, outside


def _covered(lines: list[bytes], level: int) -> list[bytes]:
    """A letter never reaches the sides of its tile, so whatever comes in from a side lies on top of it."""
    width = len(lines[0])
    differs = bytes(abs(value - level) > _FAINTEST_COVER for value in range(256))
    flags = [line.translate(differs) for line in lines]
    from_left = _reaches([width - len(line.lstrip(b"\1")) for line in flags], width)
    from_right = _reaches([width - len(line.rstrip(b"\1")) for line in flags], width)
    return [
        b"\xff" * width if left and right else b"\xff" * left + bytes(width - left - right) + b"\xff" * right
        for left, right in zip(from_left, from_right, strict=True)
    ]


def _reaches(depths: list[int], width: int) -> list[int]:
    """How far in each line is covered. A toast's own text breaks its lines, so each patch is squared off."""
    reaches: list[int] = []
    for _, patch in groupby(depths, key=lambda depth: depth > _rim(width)):
        lines = list(patch)
        deepest = max(lines)
        reaches += [min(width, deepest + 1) if deepest > _rim(width) else 0] * len(lines)
    # One line more each way, for the blur at a patch's edge.
    return list(map(max, reaches, [0, *reaches], [*reaches[1:], 0]))


def _rim(width: int) -> int:
    """What comes in no further than this is the tile's own blurred edge, or too slight to matter."""
    return 1 + width // 25


def _either(mask: bytes, other: bytes) -> bytes:
    return bytes(map(max, mask, other)) if any(mask) else other


def _blanked(line: bytes, mask: bytes, level: int) -> bytes:
    if any(mask):
        line = bytes(level if hidden else value for value, hidden in zip(line, mask, strict=True))
    rim = bytes([level]) * _rim(len(line))
    return rim + line[len(rim) : -len(rim)] + rim


def _ink_level(lines: list[bytes], level: int) -> int:
    """The letter's brightness, which is above its tile's unless it is plainly below."""
    trim = len(lines) // 6
    inner = (line[len(line) // 6 : -(len(line) // 6) or None] for line in lines[trim : -trim or None])
    middle = sorted(b"".join(inner))
    spare = len(middle) // 60
    darkest, lightest = middle[spare], middle[-1 - spare]
    return lightest if lightest - level > 0.4 * (level - darkest) else darkest
