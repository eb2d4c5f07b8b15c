"""Areas of a picture that are shaped like a tile, whatever their colour."""

import re
from typing import TypeAlias

from clutch.budget import Pausing
from clutch.reading.image.layout.masks import TOP_BIT, Mask
from clutch.reading.image.picture import Box, Picture

_NARROWEST_TILE = 11
_WIDEST, _TALLEST = 3.2, 1.7
_LEAST_SOLID = 0.3
_MOST_BLOBS = 1000
_LINES_SCANNED = 500
_RUNS_BETWEEN_PAUSES, _RUNS_FOR_A_LINE = 2500, 20
_RUN = re.compile(b"%c{2,}" % TOP_BIT)


class _Blob:
    """A growing area. Once it meets a larger area, `joined` leads to that one."""

    __slots__ = ("area", "bottom", "joined", "left", "right", "top")

    def __init__(self, left: int, right: int, y: int) -> None:
        self.left, self.right, self.top, self.bottom, self.area = left, right, y, y, 0
        self.joined: _Blob | None = None

    def whole(self) -> "_Blob":
        blob = self
        while blob.joined:
            blob = blob.joined
        return blob

    def merged(self, other: "_Blob") -> "_Blob":
        larger, smaller = (self, other) if self.area >= other.area else (other, self)
        larger.left, larger.right = min(self.left, other.left), max(self.right, other.right)
        larger.top, larger.area = min(self.top, other.top), self.area + other.area
        smaller.joined = larger
        return larger


_Run: TypeAlias = tuple[int, int, _Blob]


def find_blobs(picture: Picture, mask: Mask) -> Pausing[list[Box]]:
    """The bounds of each connected area that could be a tile, or the inside of an outlined one."""
    if picture.width < _NARROWEST_TILE:
        return []
    stride = min(3, 1 + picture.height // _LINES_SCANNED)
    blobs: list[_Blob] = []
    above: list[_Run] = []
    unpaused = 0
    # Lines are taken a few at a time. An edge in any of them is kept, so that thin gaps survive.
    for y, lines in enumerate(zip(*[mask.lines(picture)] * stride, strict=False)):
        shared = lines[0]
        for line in lines[1:]:
            shared &= line
        above = _next_line(shared.to_bytes(picture.width, "little"), y, above, blobs)
        unpaused += len(above) + _RUNS_FOR_A_LINE
        if unpaused > _RUNS_BETWEEN_PAUSES:
            unpaused = 0
            yield None
    boxes = [
        _bounds(blob, stride, mask.reach)
        for blob in blobs
        if not blob.joined
        and blob.right - blob.left >= _NARROWEST_TILE - mask.reach
        and blob.area >= _LEAST_SOLID * (blob.right - blob.left) * (blob.bottom + 1 - blob.top)
    ]
    shapely = [box for box in boxes if box.width / _WIDEST <= box.height <= box.width * _TALLEST]
    return sorted(shapely, key=lambda box: -box.width)[:_MOST_BLOBS]


def _next_line(line: bytes, y: int, above: list[_Run], blobs: list[_Blob]) -> list[_Run]:
    """The line's runs, each added to the blobs that it touches in the line above, or else a new one."""
    runs = []
    first, count = 0, len(above)
    for run in _RUN.finditer(line):
        start, end = run.span()
        while first < count and above[first][1] <= start:
            first += 1
        blob, index = None, first
        while index < count and above[index][0] < end:
            touched = above[index][2].whole()
            blob = touched if blob is None or blob is touched else blob.merged(touched)
            index += 1
        if blob is None:
            blobs.append(blob := _Blob(start, end, y))
        blob.left, blob.right = min(blob.left, start), max(blob.right, end)
        blob.bottom = y
        blob.area += end - start
        runs.append((start, end, blob))
    return runs


def _bounds(blob: _Blob, stride: int, reach: int) -> Box:
    lost = (stride - 1) / 2
    height = (blob.bottom + 1 - blob.top) * stride + 2 * lost + reach
    return Box(blob.left, blob.top * stride - lost, blob.right - blob.left + reach, height)
