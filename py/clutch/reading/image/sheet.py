"""What a grid's tiles hold. The blobs suggest the rows and columns; the tiles have the last word."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple, TypeAlias

from clutch.budget import Pausing
from clutch.reading.image.gaps import Gaps, gaps_of, share_in_view
from clutch.reading.image.grid import Grid, Span, box_at, middle_of
from clutch.reading.image.letters import UNSEEN, Capitals, Sighting, capitals_of, is_centred, sight
from clutch.reading.image.picture import SAME_SHADE, Box, Colour, Picture, difference
from clutch.reading.image.tiles import Tile, tile_at

_LEAST_IN_VIEW = 0.45
_MOST_SPANS = 60
_TILES_TO_JUDGE_BY, _LEAST_LEGIBLE = 20, 0.25


class Cell(NamedTuple):
    tile: Tile
    letter: Sighting


Cells: TypeAlias = list[Cell]


class Sheet(NamedTuple):
    """A grid, grown to its full size and read."""

    grid: Grid
    rows: list[Cells]
    gap_colour: Colour
    cut_rows: tuple[bool, bool] = (False, False)
    """Whether a coloured row above, or below, is too far out of the picture to read."""
    cut_column: bool = False


def sheet_of(picture: Picture, grid: Grid) -> Pausing[Sheet]:
    gaps = gaps_of(picture, grid)
    grid = _grown_by_gaps(gaps, grid)
    tiles = []
    for row in grid.rows:
        tiles.append((yield from _tiles(picture, [middle_of(column, row) for column in grid.columns])))
    capitals = capitals_of([tile for row_tiles in tiles for tile in row_tiles])
    rows: list[Cells] = []
    for row_tiles in tiles:
        rows.append((yield from _sighted(row_tiles, capitals if _is_worth_reading(rows) else None)))
    if capitals is None or not _is_worth_reading(rows):
        return Sheet(grid, rows, gaps.colour)
    for way in (-1, 1):
        yield from _add_columns(picture, grid, rows, capitals, way)
    for way in (-1, 1):
        yield from _add_rows(picture, grid, rows, capitals, way)
    return _with_cuts(gaps, Sheet(grid, rows, gaps.colour))


def legible(cells: Iterable[Cell]) -> int:
    return sum(cell.letter.legible for cell in cells)


def _is_worth_reading(rows: list[Cells]) -> bool:
    """Calendars and thumbnails are given up early."""
    inked = [cell for row in rows for cell in row if cell.tile.ink_colour]
    return len(inked) < _TILES_TO_JUDGE_BY or legible(inked) >= _LEAST_LEGIBLE * len(inked)


def _grown_by_gaps(gaps: Gaps, grid: Grid) -> Grid:
    """Only the rows at the top can be under a toast, and only those below can be the keyboard."""

    def filled(boxes: Iterable[Box]) -> int:
        in_view = (box for box in boxes if share_in_view(gaps.picture, box) >= _LEAST_IN_VIEW)
        return sum(bool(gaps.edge_colour(box)) for box in in_view)

    def is_row(way: int, share: float, row: Span) -> bool:
        """The next board of several is not quite a row away, so the near end of each tile must show."""
        near, far = (Span(row.middle + side * 0.41 * row.size, 0.1 * row.size) for side in (-way, way))

        def shows(part: Span) -> bool:
            return filled(box_at(column, part) for column in columns) >= share * len(columns)

        return shows(near) and (shows(row) or shows(far))

    def grow(spans: list[Span], way: int, is_there: Callable[[Span], bool]) -> None:
        while len(spans) < _MOST_SPANS and is_there(span := grid.beyond(spans, way)):
            spans.insert(0 if way < 0 else len(spans), span)

    def is_column(column: Span) -> bool:
        whole = share_in_view(gaps.picture, box_at(column._replace(size=column.size + 2 * grid.gap), rows[0]))
        return whole >= 1 and 2 * filled(box_at(column, row) for row in rows) > len(rows)

    columns = list(grid.columns)
    rows = [
        row for row in grid.rows if share_in_view(gaps.picture, box_at(columns[1], row)) >= _LEAST_IN_VIEW
    ]
    rows = rows or list(grid.rows)
    for way in (-1, 1):
        grow(columns, way, is_column)
    grow(rows, -1, partial(is_row, -1, 0.4))
    grow(rows, 1, partial(is_row, 1, 0.8))
    return grid._replace(columns=columns, rows=rows)


def _add_columns(
    picture: Picture, grid: Grid, rows: list[Cells], capitals: Capitals, way: int
) -> Pausing[None]:
    lettered = sum(2 * legible(row) > len(row) for row in rows)
    while lettered and len(grid.columns) < _MOST_SPANS:
        column = grid.beyond(grid.columns, way)
        cells = yield from _read(picture, [middle_of(column, row) for row in grid.rows], capitals)
        if 2 * sum(map(_is_plainly_lettered, cells)) <= lettered:
            return
        place = 0 if way < 0 else len(grid.columns)
        grid.columns.insert(place, column)
        for row, cell in zip(rows, cells, strict=True):
            row.insert(place, cell)


def _add_rows(picture: Picture, grid: Grid, rows: list[Cells], capitals: Capitals, way: int) -> Pausing[None]:
    """Below the letters, one more row is kept whatever it holds: it shows what an empty one looks like."""
    while len(rows) < _MOST_SPANS and (way < 0 or legible(rows[-1])):
        row = grid.beyond(grid.rows, way)
        boxes = [middle_of(column, row) for column in grid.columns]
        if share_in_view(picture, boxes[1]) < _LEAST_IN_VIEW:
            return
        cells = yield from _read(picture, boxes, capitals)
        is_typed = all(_is_plainly_lettered(cell) or cell.tile.is_blank for cell in cells)
        if 2 * sum(map(_is_plainly_lettered, cells)) <= len(cells) and not (way > 0 and is_typed):
            return
        place = 0 if way < 0 else len(rows)
        grid.rows.insert(place, row)
        rows.insert(place, cells)


def _is_plainly_lettered(cell: Cell) -> bool:
    return cell.letter.legible and not cell.letter.suspect and is_centred(cell.tile)


def _with_cuts(gaps: Gaps, sheet: Sheet) -> Sheet:
    grid = sheet.grid
    fills = [cell.tile.fill for row in sheet.rows for cell in row if cell.tile.fill and cell.letter.legible]

    def is_cut(box: Box) -> bool:
        colour = gaps.edge_colour(box) if 0 < share_in_view(gaps.picture, box) < 1 else None
        return colour is not None and any(difference(colour, fill) < SAME_SHADE for fill in fills)

    def is_cut_row(row: Span) -> bool:
        return 2 * sum(is_cut(box_at(column, row)) for column in grid.columns) > len(grid.columns)

    def is_cut_column(column: Span) -> bool:
        boxes = [
            box_at(column, row) for row, cells in zip(grid.rows, sheet.rows, strict=True) if legible(cells)
        ]
        return 2 * sum(is_cut(box) and gaps.shows_under(box) for box in boxes) > len(boxes)

    above, below = (is_cut_row(grid.beyond(grid.rows, way)) for way in (-1, 1))
    beside = any(is_cut_column(grid.beyond(grid.columns, way)) for way in (-1, 1))
    return sheet._replace(cut_rows=(above, below), cut_column=beside)


def _read(picture: Picture, boxes: list[Box], capitals: Capitals) -> Pausing[Cells]:
    return (yield from _sighted((yield from _tiles(picture, boxes)), capitals))


def _tiles(picture: Picture, boxes: list[Box]) -> Pausing[list[Tile]]:
    tiles = []
    for box in boxes:
        tiles.append(tile_at(picture, box))
        yield None
    return tiles


def _sighted(tiles: list[Tile], capitals: Capitals | None) -> Pausing[Cells]:
    cells = []
    for tile in tiles:
        cells.append(Cell(tile, (yield from sight(tile, capitals)) if capitals else UNSEEN))
        yield None
    return cells
