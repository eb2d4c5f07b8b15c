"""A small neural network that names the character in a window, and says how far off centre it is.

One input's weights for a whole layer are the 32-bit lanes of one integer, so that a layer costs one
multiplication and one addition for each input. `build.py regenerate terminal` trains it, on drawn text
only. Its weights differ from one machine to another, so compare `bench terminals` before committing them.
"""

import math
import struct
import zlib
from array import array
from collections.abc import Sequence
from functools import cache
from itertools import compress, pairwise
from operator import getitem, mul
from pathlib import Path
from typing import NamedTuple

BLOCK, HIGHLIGHT = "■", "▒"
CHARACTERS = "".join(map(chr, range(32, 127))) + BLOCK + HIGHLIGHT
"""A block stands for one try. A highlighted cell is read again with its shades turned over."""

ACROSS, DOWN = 12, 16
WINDOW_WIDTH, WINDOW_HEIGHT = 1.4, 1.1
"""The window has ACROSS by DOWN samples, and covers this many cells."""
LEVELS = 32
SIZES = (ACROSS * DOWN, 144, 96, len(CHARACTERS) + 2)
"""The last two outputs are the offsets."""
OFFSET_UNIT = 0.1
HIDDEN_UNIT = 256
"""A hidden value of 1 is this whole number."""
WEIGHTS_FILE = "network.bin"

_HALF_LANE = 1 << 31


class Layer(NamedTuple):
    weights: list[int]
    start: int
    """The biases, plus half a lane so that no lane borrows from the next."""
    halves: int
    size: int
    unit: float
    """What 1 in a lane is worth."""

    def lanes(self, total: int) -> Sequence[int]:
        return memoryview((total ^ self.halves).to_bytes(4 * self.size, "little")).cast("i")


def outputs(levels: bytes) -> tuple[list[float], float, float]:
    """The logarithm of each character's chance, and how far right and down it lies, in cells."""
    layers = _layers()
    total = sum(map(getitem, _first_products(), levels), layers[0].start)
    for layer, following in pairwise(layers):
        lanes, gain = layer.lanes(total), layer.unit * HIDDEN_UNIT
        values = [int(gain * lane) if lane > 0 else 0 for lane in lanes]
        total = sum(map(mul, compress(following.weights, values), filter(None, values)), following.start)
    unit = layers[-1].unit
    *scores, right, down = [unit * lane for lane in layers[-1].lanes(total)]
    whole = math.log(sum(map(math.exp, scores)))
    return [score - whole for score in scores], OFFSET_UNIT * right, OFFSET_UNIT * down


@cache
def _first_products() -> list[list[int]]:
    return [[level * weights for level in range(LEVELS)] for weights in _layers()[0].weights]


@cache
def _layers() -> list[Layer]:
    """For each layer the file has its unit, its biases, then a signed byte for each weight."""
    data = zlib.decompress(Path(__file__).with_name(WEIGHTS_FILE).read_bytes())
    layers, at = [], 0
    for inputs, size in pairwise(SIZES):
        form = struct.Struct(f"<f{size}i{inputs * size}b")
        unit, *numbers = form.unpack_from(data, at)
        at += form.size
        halves = int.from_bytes(_HALF_LANE.to_bytes(4, "little") * size, "little")
        biases, *weights = (
            (int.from_bytes(array("i", numbers[start : start + size]), "little") ^ halves) - halves
            for start in range(0, len(numbers), size)
        )
        layers.append(Layer(weights, biases + halves, halves, size, unit))
    return layers
