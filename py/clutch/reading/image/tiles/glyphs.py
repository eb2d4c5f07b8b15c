"""The shape of a letter as a small grid of numbers, and the templates it is compared with."""

import math
import struct
import zlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from operator import mul
from pathlib import Path
from typing import NamedTuple

from clutch.letters import A_TO_Z
from clutch.reading.image.picture import Box

TEMPLATES_FILE = "glyphs.bin"
ASPECT_UNIT = 100
TAILED = "çşţțąęįųķļņ"
SHAPES = A_TO_Z + TAILED + "æøœþðłßə" + "δθλξσψω" + "бгґдђєжзиклљњпћуфцчџшщъыьэюя"
"""The capitals that have templates. An accent above is outside a letter's frame, but a tail is in it."""

_ACROSS, _DOWN, _BELOW = 12, 12, 2
"""Cells across a letter, down a capital, and below the baseline, for the tail of a Q."""
CELLS = _ACROSS * (_DOWN + _BELOW)
_OVERLAP = 0.25
_NARROWEST = 0.55
"""A frame is at least this wide for its height, or an I would be stretched into a block."""
_HALF_INK = 110
_ASPECT_COST = 0.25
_LOW_OF_SQUARE = bytes(value * value % 256 for value in range(256))
_HIGH_OF_SQUARE = bytes(value * value // 256 for value in range(256))


def extent(profile: Sequence[int]) -> tuple[float, float] | None:
    """Where the ink starts and ends along a profile, to a fraction of a pixel."""
    inked = [index for index, value in enumerate(profile) if value >= _HALF_INK]
    if not inked:
        return None

    def spill(inner: int, outer: int) -> float:
        beyond = profile[outer] if 0 <= outer < len(profile) else 0
        return (profile[inner] - _HALF_INK) / (profile[inner] - beyond)

    first, last = inked[0], inked[-1]
    return first + 0.5 - spill(first, first - 1), last + 0.5 + spill(last, last + 1)


def frame_of(ink: Sequence[bytes], top: float, height: float) -> Box | None:
    """The frame of the letter whose capitals run down from `top`."""
    lines = ink[max(0, int(top)) : max(0, math.ceil(top + height))]
    across = extent(list(map(max, zip(*lines, strict=True))))
    return across and framed((across[0] + across[1]) / 2, across[1] - across[0], top, height)


def framed(middle: float, width: float, top: float, height: float) -> Box:
    width = max(width, _NARROWEST * height)
    return Box(middle - width / 2, top, width, height)


def shape_in(ink: Sequence[bytes], frame: Box) -> list[int]:
    """The mean ink in each cell of the frame, column by column."""
    across = _cells(frame.left, frame.width / _ACROSS, _ACROSS, len(ink[0]))
    down = _cells(frame.top, frame.height / _DOWN, _DOWN + _BELOW, len(ink))
    area = (1 + 2 * _OVERLAP) ** 2 * frame.width * frame.height / (_ACROSS * _DOWN)
    blank = [0.0] * _ACROSS
    lines = [_sums(line, across) if any(line) else blank for line in ink]
    return [round(total / area) for column in zip(*lines, strict=True) for total in _sums(column, down)]


def _cells(start: float, size: float, count: int, limit: int) -> list[tuple[int, float, int, float]]:
    """Each cell's two ends, as a whole pixel and a fraction. Cells overlap, which forgives small shifts."""

    def split(cells: float) -> tuple[int, float]:
        position = min(max(start + cells * size, 0), limit - 1e-9)
        return int(position), position % 1

    return [(*split(cell - _OVERLAP), *split(cell + 1 + _OVERLAP)) for cell in range(count)]


def _sums(values: Sequence[float], cells: list[tuple[int, float, int, float]]) -> list[float]:
    before = list(accumulate(values, initial=0))
    return [
        before[last] + more * values[last] - before[first] - less * values[first]
        for first, less, last, more in cells
    ]


class _Templates(NamedTuple):
    """Some shapes, each in several typefaces."""

    places: dict[str, slice]
    log_aspects: list[float]
    cells: list[int]
    """For each cell, its value in every template, packed by `packed`."""
    squares: list[int]


def packed(values: bytes) -> int:
    """Many numbers in one integer, 32 bits each, so that one multiplication scales them all."""
    lanes = bytearray(4 * len(values))
    lanes[::4] = values
    return int.from_bytes(lanes, "little")


def packed_squares(values: bytes) -> int:
    """The same for their squares, each made from its low byte and its high one."""
    return packed(values.translate(_LOW_OF_SQUARE)) + 256 * packed(values.translate(_HIGH_OF_SQUARE))


def weighted_sums(weights: Sequence[int], columns: Sequence[int], count: int) -> tuple[int, ...]:
    """The sum of packed columns, each times its weight. Sums of byte products stay far below 32 bits."""
    total = sum(map(mul, weights, columns))
    return struct.unpack(f"<{count}I", total.to_bytes(4 * count, "little"))


@lru_cache(maxsize=4)
def _templates(shapes: str) -> _Templates:
    """The file has a record for each: its place in SHAPES, its width for its height, and its cells."""
    data, size = zlib.decompress(Path(__file__).with_name(TEMPLATES_FILE).read_bytes()), CELLS + 2
    starts = range(0, len(data), size)
    data = b"".join(data[start : start + size] for start in starts if SHAPES[data[start]] in shapes)
    names, aspects, *cells = (data[offset::size] for offset in range(size))
    places = {SHAPES[name]: slice(names.index(name), names.rindex(name) + 1) for name in names}
    log_aspects = [math.log(aspect / ASPECT_UNIT) for aspect in aspects]
    return _Templates(places, log_aspects, list(map(packed, cells)), list(map(packed_squares, cells)))


@lru_cache(maxsize=8)
def _ink_in_view(shapes: str, visible: tuple[int, ...]) -> tuple[tuple[int, ...], list[float]]:
    """Each template's total in these cells, and 1 over its spread. Nearly always they are all the cells."""
    known = _templates(shapes)
    totals, squares = (
        weighted_sums(visible, each, len(known.log_aspects)) for each in (known.cells, known.squares)
    )
    cells = sum(visible)
    return totals, [
        (cells * square - total * total + 1) ** -0.5 for total, square in zip(totals, squares, strict=True)
    ]


def distances(shape: list[int], visible: list[int], aspect: float, shapes: str) -> dict[str, float]:
    """How unlike each of the shapes the cells are: 1 less the best correlation, more for a wrong width."""
    known = _templates(shapes)
    shape = list(map(mul, shape, visible))
    cells, total = sum(visible), sum(shape)
    spread = math.sqrt(cells * sum(map(mul, shape, shape)) - total * total)
    if not spread:
        return dict.fromkeys(known.places, 1.0)
    products = weighted_sums(shape, known.cells, len(known.log_aspects))
    gain, offset, own = cells / spread, total / spread, math.log(aspect)
    each = [
        1 - (gain * product - offset * ink) * scale + _ASPECT_COST * (own - usual) * (own - usual)
        for product, ink, scale, usual in zip(
            products, *_ink_in_view(shapes, tuple(visible)), known.log_aspects, strict=True
        )
    ]
    return {name: min(each[place]) for name, place in known.places.items()}
