"""Tiles that no blob showed, found by the gaps beside them: under a toast, say, or cut by the edge."""

from itertools import pairwise, product
from typing import NamedTuple

from clutch.reading.image.colours.palettes import is_dull
from clutch.reading.image.layout.grid import Grid, Span, box_at
from clutch.reading.image.picture import Box, Colour, Picture, brightness, is_among, median_colour

LEAST_IN_VIEW = 0.45
MOST_SPANS = 60
_FAINTEST = 9
"""The least difference in brightness that is not taken for noise."""
_HEIGHTS = [0.06 + 0.11 * step for step in range(9)]
_OUTLINE_DEEP, _INSIDE = 0.04, 0.1
_THIN_GAP = 2.1
_LEAST_SHARE = 0.6
_LEAST_UNCOVERED = {-1: 0.4, 1: 0.8}
"""Of a row above the grid, which may be under a toast, and of one below, which may be keys."""


class Gaps(NamedTuple):
    picture: Picture
    colour: Colour
    width: float

    def edge_colour(self, box: Box) -> Colour | None:
        """The colour just inside a box, if its sides stand out from gaps as a filled tile's do."""
        colours = []
        in_view = [y for y in map(box.y, _HEIGHTS) if 0 <= y < self.picture.height]
        for y in in_view:
            sides = [
                (inside, between)
                for inside, between in (
                    (box.x(_INSIDE), box.left - self.width / 2),
                    (box.x(1 - _INSIDE), box.left + box.width + self.width / 2),
                )
                if self.picture.holds(inside, y) and 0 <= between < self.picture.width
            ]
            if sides and all(self._stands_out(inside, between, y) for inside, between in sides):
                colours.append(self.picture.colour(sides[0][0], y))
        return median_colour(colours) if colours and len(colours) >= _LEAST_SHARE * len(in_view) else None

    def shows_under(self, box: Box) -> bool:
        """Whether a box at the picture's side ends at a gap, as a tile would and a margin would not."""
        x = box.x(_INSIDE) if box.left > 0 else box.x(1 - _INSIDE)
        lines = self.picture.column(x)[max(0, box.y(1 - _INSIDE)) : round(box.y(1) + self.width) + 1]
        return not lines or max(lines) - min(lines) >= _FAINTEST

    def _stands_out(self, inside: int, between: float, y: int) -> bool:
        """A thin gap falls between pixels, so the best of the nearest is taken."""
        line, level = self.picture.line(y), brightness(self.colour)
        nearest = min(abs(value - level) for value in line[max(0, int(between) - 1) : int(between) + 2])
        return abs(line[inside] - level) >= max(_FAINTEST, 2 * nearest)


def gaps_of(picture: Picture, grid: Grid) -> Gaps:
    """A thin gap falls between pixels, so there the one least like the tile is taken."""
    reach = int(grid.gap < _THIN_GAP)
    colours = []
    for (left, right), row, share in product(pairwise(grid.columns), grid.rows, (-0.3, 0, 0.3)):
        x = int((left.middle + right.middle) / 2)
        y = min(max(int(row.middle + share * row.size), 0), picture.height - 1)
        line = picture.line(y)
        level = line[int(right.middle - (0.5 - _INSIDE) * right.size)]
        _, x = max((abs(line[each] - level), each) for each in range(x - reach, x + reach + 1))
        colours.append(picture.colour(x, y))
    return Gaps(picture, median_colour(colours), grid.gap)


def with_covered_rows(gaps: Gaps, grid: Grid) -> Grid:
    """The grid with the rows that a toast above it, or a bar across them, kept from making blobs."""

    def shows(row: Span, way: int) -> bool:
        boxes = (box_at(column, row) for column in grid.columns)
        in_view = (box for box in boxes if share_in_view(gaps.picture, box) >= LEAST_IN_VIEW)
        uncovered = sum(bool(gaps.edge_colour(box)) for box in in_view)
        return uncovered >= _LEAST_UNCOVERED[way] * len(grid.columns)

    rows = [
        row for row in grid.rows if share_in_view(gaps.picture, box_at(grid.columns[1], row)) >= LEAST_IN_VIEW
    ]
    rows = rows or list(grid.rows)
    for way in (-1, 1):
        while len(rows) < MOST_SPANS:
            row = grid.beyond(rows, way)
            # The next board of several is not quite a row away, so the near end of each tile must show.
            near, far = (Span(row.middle + side * 0.41 * row.size, 0.1 * row.size) for side in (-way, way))
            if not (shows(near, way) and (shows(row, way) or shows(far, way))):
                break
            rows.insert(0 if way < 0 else len(rows), row)
    return grid._replace(columns=list(grid.columns), rows=rows)


def strip_colours(gaps: Gaps, grid: Grid, row: Span, fills: list[Colour]) -> list[Colour]:
    """The colours of a played row that still show along its top or its bottom, if any do."""
    for depth, side in product((_OUTLINE_DEEP, _INSIDE), (-1, 1)):
        strip = Span(row.middle + side * (0.5 - depth) * row.size, 0)
        colours = [each for column in grid.columns if (each := gaps.edge_colour(box_at(column, strip)))]
        known = [each for each in colours if is_among(each, fills)]
        # An empty tile's outline may be the grey of a played one.
        is_played = depth > _OUTLINE_DEEP or not all(map(is_dull, known))
        if is_played and 2 * len(known) > len(grid.columns):
            return known
    return []


def share_in_view(picture: Picture, box: Box) -> float:
    """Of its width or its height, whichever is less."""
    across = (min(box.left + box.width, picture.width) - max(box.left, 0)) / box.width
    return min(across, (min(box.top + box.height, picture.height) - max(box.top, 0)) / box.height)
