"""A look at one cell of the screen. A point is a complex number: x to the right, and y down."""

import math
import struct
from collections.abc import Iterable
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from clutch.reading.image.terminal import network
from clutch.reading.image.terminal.greyscale import Greyscale
from clutch.reading.image.terminal.network import ACROSS, CHARACTERS, DOWN, HIGHLIGHT, LEVELS

_SAMPLES = struct.Struct(f"<{ACROSS * DOWN}I")
_FRACTION_BITS = 12
_ONES = int.from_bytes(_SAMPLES.pack(*[1] * (ACROSS * DOWN)), "little")
_COLUMNS = int.from_bytes(_SAMPLES.pack(*[*range(ACROSS)] * DOWN), "little")
_ROWS = int.from_bytes(_SAMPLES.pack(*sorted([*range(DOWN)] * ACROSS)), "little")
_WHOLE_PIXELS = _ONES * ((1 << 32 - _FRACTION_BITS) - 1)
_TURNED_OVER = bytes(max(0, LEVELS - 1 - level) for level in range(256))
_MIDDLE = itemgetter(
    *(row * ACROSS + column for row in range(5, DOWN - 5) for column in range(3, ACROSS - 3))
)
_INDEX = {character: index for index, character in enumerate(CHARACTERS)}


class ScreenCell(NamedTuple):
    centre: complex
    across: complex
    """The step to the next cell of the row."""
    down: complex

    def moved(self, columns: float, rows: float) -> "ScreenCell":
        return ScreenCell(self.centre + columns * self.across + rows * self.down, self.across, self.down)


class SeenCharacter(NamedTuple):
    odds: list[float]
    """The logarithm of the chance of each of CHARACTERS."""
    right: float
    below: float
    """With `right`, where the character's centre seems to be, in cells."""
    contrast: int
    highlighted: bool = False

    def of(self, character: str) -> float:
        return self.odds[_INDEX[character]]

    def chance(self, characters: str) -> float:
        return sum(math.exp(self.odds[_INDEX[each]]) for each in characters)

    @property
    def character(self) -> str:
        return CHARACTERS[self.odds.index(max(self.odds))]

    @property
    def clarity(self) -> float:
        """The chance of the likeliest character but a space."""
        return math.exp(max(self.odds[1:]))


def character_at(image: Greyscale, cell: ScreenCell, least_contrast: int) -> SeenCharacter:
    """Shades are stretched to fill the levels, but no further than `least_contrast` would be."""
    shades = window(image, cell)
    darkest = min(shades)
    contrast = max(shades) - darkest
    levels = shades.translate(bytes(darkest) + _stretch(max(contrast, least_contrast, 1))[: 256 - darkest])
    seen = SeenCharacter(*network.outputs(levels), contrast)
    if seen.chance(HIGHLIGHT) < 0.5:
        return seen
    return SeenCharacter(*network.outputs(levels.translate(_TURNED_OVER)), contrast, highlighted=True)


def ink(image: Greyscale, cell: ScreenCell) -> float:
    """How much brighter the middle of a cell is than the darkest part round it."""
    shades = window(image, cell)
    return mean(_MIDDLE(shades)) - sorted(shades)[len(shades) // 8]


def mean(values: Iterable[float]) -> float:
    """The page would have to download `statistics`, and the three modules that it imports."""
    numbers = list(values)
    return sum(numbers) / len(numbers)


def window(image: Greyscale, cell: ScreenCell) -> bytes:
    """The shades round a cell, row by row. Past the picture's edge they are those of the edge."""
    across, down = cell.across * network.WINDOW_WIDTH / ACROSS, cell.down * network.WINDOW_HEIGHT / DOWN
    wide, tall = (ACROSS - 1) * across, (DOWN - 1) * down
    first = cell.centre - (wide + tall) / 2
    width, height, shades = image
    corners = (first, first + wide, first + tall, first + wide + tall)
    if all(1 <= each.real < width - 1 and 1 <= each.imag < height - 1 for each in corners):
        xs, ys = _pixels(first.real, across.real, down.real), _pixels(first.imag, across.imag, down.imag)
        places = _SAMPLES.unpack((ys * width + xs).to_bytes(_SAMPLES.size, "little"))
        return bytes(itemgetter(*places)(shades))
    points = (first + column * across + row * down for row in range(DOWN) for column in range(ACROSS))
    return bytes(
        shades[min(max(int(point.imag), 0), height - 1) * width + min(max(int(point.real), 0), width - 1)]
        for point in points
    )


def _pixels(first: float, across: float, down: float) -> int:
    """One coordinate of every sample, a lane each. All are positive, so no lane borrows from the next."""
    one = 1 << _FRACTION_BITS
    lanes = round(first * one) * _ONES + round(across * one) * _COLUMNS + round(down * one) * _ROWS
    return lanes >> _FRACTION_BITS & _WHOLE_PIXELS


@cache
def _stretch(contrast: int) -> bytes:
    return bytes(round(shade * (LEVELS - 1) / contrast) for shade in range(contrast + 1)).ljust(256)
