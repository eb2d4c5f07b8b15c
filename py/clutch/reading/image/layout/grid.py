"""From blobs to grids: neighbours of one size are gathered, and give the columns and the rows."""

from bisect import bisect
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from clutch.budget import Pausing
from clutch.reading.image.picture import Box, Picture, median
from clutch.wordle.variant import LENGTHS

_WIDEST_GAP = 0.5
_STEEPEST = 0.2
"""The slope of a tilt of 11 degrees."""
_FEWEST_BLOBS = 3
_SHORTEST_ROW, _TALLEST_ROW = 0.72, 1.7
_SQUAREST = 1.3
"""A letter is in the middle of its tile, so no more of a wide or tall tile than this is looked at."""

Neighbours: TypeAlias = list[tuple[Box, Box]]


class Span(NamedTuple):
    middle: float
    size: float

    def moved(self, distance: float) -> "Span":
        return Span(self.middle + distance, self.size)


class Grid(NamedTuple):
    """Tiles in line with each other. They may be those of several boards, and keys too."""

    columns: list[Span]
    rows: list[Span]
    gap: float
    support: float
    """The area of the blobs that showed it."""

    @property
    def area(self) -> Box:
        first, last = box_at(self.columns[0], self.rows[0]), box_at(self.columns[-1], self.rows[-1])
        return Box(first.left, first.top, last.x(1) - first.left, last.y(1) - first.top)

    def beyond(self, spans: list[Span], way: int) -> Span:
        """Where one more column or row would be: before the first for -1, and after the last for 1."""
        end = spans[0 if way < 0 else -1]
        return end.moved(way * (end.size + median(gaps_between(spans) or [self.gap])))


def gaps_between(spans: list[Span]) -> list[float]:
    return [b.middle - a.middle - (a.size + b.size) / 2 for a, b in pairwise(spans)]


def box_at(column: Span, row: Span) -> Box:
    return Box(column.middle - column.size / 2, row.middle - row.size / 2, column.size, row.size)


def middle_of(column: Span, row: Span) -> Box:
    most = _SQUAREST * min(column.size, row.size)
    return box_at(column._replace(size=min(column.size, most)), row._replace(size=min(row.size, most)))


def neighbours_among(blobs: list[Box]) -> Pausing[Neighbours]:
    pairs = []
    blobs = sorted(blobs, key=lambda blob: blob.top)
    for index, blob in enumerate(blobs):
        lowest, slack = blob.top + blob.height + _WIDEST_GAP * blob.width, 2 + 0.08 * blob.width
        for other in blobs[index + 1 :]:
            if other.top > lowest:
                break
            if abs(other.width - blob.width) <= slack and _are_neighbours(blob, other):
                pairs.append((blob, other))
        if index % 20 == 0:
            yield None
    return pairs


def is_beside(blob: Box, neighbour: Box) -> bool:
    """Rather than above or below it."""
    return abs(neighbour.middle - blob.middle) > 0.8 * blob.width


def _are_neighbours(upper: Box, other: Box) -> bool:
    across, down = abs(other.middle - upper.middle), other.level - upper.level
    if is_beside(upper, other):
        # A toast or a crop takes the top or the bottom off a tile, but seldom both.
        astray = min(other.top - upper.top, abs(other.top + other.height - upper.top - upper.height))
        return across < (1 + _WIDEST_GAP) * upper.width and astray <= _STEEPEST * across
    return down > 0.4 * (upper.height + other.height) and across <= _STEEPEST * min(down, upper.width)


def grids_of(picture: Picture, neighbours: Neighbours) -> list[Grid]:
    parts = (part for group in groups_of(neighbours) for part in _side_by_side(group))
    return [grid for part in parts if (grid := _grid(picture, part))]


def groups_of(neighbours: Neighbours) -> list[list[Box]]:
    """The blobs that are joined by a chain of neighbours."""
    groups: dict[Box, list[Box]] = {}
    for pair in neighbours:
        small, large = sorted((groups.setdefault(blob, [blob]) for blob in pair), key=len)
        if small is not large:
            large += small
            groups.update(dict.fromkeys(small, large))
    return [group for blob, group in groups.items() if group[0] is blob and len(group) >= _FEWEST_BLOBS]


def _side_by_side(blobs: list[Box]) -> list[list[Box]]:
    """Parted at wide gaps, since a board that is solved may have shorter rows than its neighbour."""
    middles = _middles(blobs)
    steps = [right - left for left, right in pairwise(middles)]
    cuts = [
        left + step / 2 for left, step in zip(middles, steps, strict=False) if step > 1.15 * median(steps) + 1
    ]
    parts: list[list[Box]] = [[] for _ in range(len(cuts) + 1)]
    for blob in blobs:
        parts[bisect(cuts, blob.middle)].append(blob)
    return parts if all(len(_middles(part)) >= LENGTHS[0] for part in parts) else [blobs]


def _middles(blobs: list[Box]) -> list[float]:
    """The keys under a board can be its neighbours, so the columns are those that most rows have."""
    width = median(blob.width for blob in blobs)
    middles: list[float] = []
    for column in sorted(_lines(blobs, lambda blob: blob.middle, 0.2 * width), key=len, reverse=True):
        middle = sum(blob.middle for blob in column) / len(column)
        if all(abs(middle - other) > 0.9 * width for other in middles):
            middles.append(middle)
    return sorted(middles)


def _grid(picture: Picture, blobs: list[Box]) -> Grid | None:
    width = median(blob.width for blob in blobs)
    height = median(blob.height for blob in blobs)
    rows = _lines(blobs, lambda blob: blob.level, 0.45 * height)
    middles = _middles(blobs)
    if len(middles) < 2:
        return None
    gap = max(0, sorted(b - a for a, b in pairwise(middles))[(len(middles) - 2) // 2] - width)
    # A blob stops short of its tile's blurred edge.
    grown = min(2, gap / 2)
    fullest = max(map(len, rows))
    spans = [_row(picture, row, height, grown) for row in rows if 2 * len(row) >= fullest]
    support = sum((blob.width + gap) * (blob.height + gap) for blob in blobs)
    columns = [Span(middle, width + grown) for middle in middles]
    return Grid(columns, _evenly_spaced(spans, gap - grown), gap - grown, support)


def _lines(blobs: list[Box], place: Callable[[Box], float], slack: float) -> list[list[Box]]:
    lines: list[list[Box]] = []
    for blob in sorted(blobs, key=place):
        if lines and place(blob) - place(lines[-1][0]) <= slack:
            lines[-1].append(blob)
        else:
            lines.append([blob])
    return lines


def _row(picture: Picture, blobs: list[Box], usual: float, grown: float) -> Span:
    """By its whole tiles. If the picture's edge cuts them all, they are as tall as the others."""
    tallest = max(blob.height for blob in blobs)
    whole = [blob for blob in blobs if abs(blob.height - usual) <= 2 + 0.06 * usual] or [
        blob for blob in blobs if blob.height >= 0.9 * tallest
    ]
    top, bottom = median(blob.top for blob in whole), median(blob.top + blob.height for blob in whole)
    if top <= 1:
        top = min(top, bottom - usual)
    elif bottom >= picture.height - 3:
        bottom = max(bottom, top + usual)
    return Span((top + bottom) / 2, bottom - top + grown)


def _evenly_spaced(rows: list[Span], gap: float) -> list[Span]:
    """A stroke parts a row into scraps, and blur joins two. Those go, and whole rows take their place."""
    usual = median(row.size for row in rows)
    kept: list[Span] = []
    for row in sorted(rows, key=lambda row: abs(row.size - usual)):
        apart = all(abs(row.middle - other.middle) > 0.45 * (row.size + other.size) for other in kept)
        if apart and _SHORTEST_ROW <= row.size / usual <= _TALLEST_ROW:
            kept.append(row)
    for above, below in pairwise(sorted(kept)):
        distance = below.middle - above.middle
        steps = int(distance / (usual + gap) + 0.25)
        kept += [Span(above.middle + distance * step / steps, usual) for step in range(1, steps)]
    return sorted(kept)
