"""How far a picture is tilted, going by its tiles, and the picture set straight."""

import math
from array import array
from collections.abc import Sequence
from functools import cache

from clutch.budget import Pausing
from clutch.reading.image.picture import Box, Picture, median

_SLIGHTEST = math.radians(0.5)
_AGREE = math.radians(2)
_FEWEST_PAIRS = 3
_STEPS = 8
"""A line is moved to the nearest eighth of a pixel."""
_LINES_BETWEEN_PAUSES = 100


def tilt_of(neighbours: Sequence[tuple[Box, Box]]) -> float:
    """The angle at which the rows run downhill, or 0 if it is too slight to matter."""
    angles = []
    for first, second in neighbours:
        if abs(first.height - second.height) <= 2 + 0.05 * first.height:
            across, down = second.middle - first.middle, second.level - first.level
            angles.append(math.atan(down / across if abs(across) > abs(down) else -across / down))
    if len(angles) < _FEWEST_PAIRS:
        return 0
    usual = median(angles)
    agreeing = [angle for angle in angles if abs(angle - usual) <= _AGREE]
    tilt = sum(agreeing) / len(agreeing)
    return tilt if abs(tilt) >= _SLIGHTEST and 2 * len(agreeing) > len(angles) else 0


def straightened(picture: Picture, tilt: float) -> Pausing[Picture]:
    """Sliding the lines sets the columns upright, and sliding the columns then levels the rows."""
    upright = yield from _slid_and_transposed(picture, math.tan(tilt))
    return (yield from _slid_and_transposed(upright, -math.sin(tilt) * math.cos(tilt)))


def _slid_and_transposed(picture: Picture, slope: float) -> Pausing[Picture]:
    """Each line slides `slope` further than the last, and becomes a column. Its ends are drawn out."""
    height = picture.height
    spare = math.ceil(abs(slope) * height) + 1
    width = picture.width + spare
    light, pixels = bytearray(width * height), array("I", bytes(4 * width * height))
    for y in range(height):
        shift, part = divmod(round(_STEPS * abs(slope) * (y if slope > 0 else height - 1 - y)), _STEPS)
        line = picture.line(y)
        line = line[:1] * (shift + 1) + line + line[-1:] * (spare - shift)
        mixed = _scaled(line[1:], _STEPS - part) + _scaled(line[:-1], part)
        light[y::height] = mixed.to_bytes(width)
        # Only brightness has to be smooth: colours are taken far from any edge.
        shift += 2 * part >= _STEPS
        colours = array("I", picture.rgba[4 * y * picture.width : 4 * (y + 1) * picture.width])
        pixels[y::height] = colours[:1] * shift + colours + colours[-1:] * (spare - shift)
        if y % _LINES_BETWEEN_PAUSES == 0:
            yield None
    return Picture(height, width, pixels.tobytes(), bytes(light))


def _scaled(line: bytes, steps: int) -> int:
    """A share of each byte, as one integer. Shares that make a whole add up without carrying."""
    return int.from_bytes(line.translate(_share_table(steps)))


@cache
def _share_table(steps: int) -> bytes:
    return bytes(value * steps // _STEPS for value in range(256))
