"""What a grid's tiles hold. The blobs suggest the rows and columns; the tiles have the last word."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple, TypeAlias

from clutch.budget import Pausing
from clutch.letters import A_TO_Z
from clutch.reading.image.colours.palettes import is_dull
from clutch.reading.image.layout.gaps import (
    LEAST_IN_VIEW,
    MOST_SPANS,
    Gaps,
    gaps_of,
    share_in_view,
    strip_colours,
    with_covered_rows,
)
from clutch.reading.image.layout.grid import Grid, Span, box_at, middle_of
from clutch.reading.image.picture import Box, Colour, Picture, is_among
from clutch.reading.image.tiles.letters import Capitals, SeenLetter, capitals_of, is_centred, letter_on
from clutch.reading.image.tiles.tile import Tile, tile_at

_TILES_TO_JUDGE_BY, _LEAST_LEGIBLE = 20, 0.25


class Cell(NamedTuple):
    tile: Tile
    letter: SeenLetter


Cells: TypeAlias = list[Cell]
_Reader: TypeAlias = Callable[[list[Box]], Pausing[Cells]]


class ReadGrid(NamedTuple):
    """A grid, grown to its full size and read."""

    grid: Grid
    rows: list[Cells]
    gap_colour: Colour
    unread: tuple[int, ...] = ()
    """The coloured rows that are too far hidden or out of the picture to read. -1 is above the first."""
    cut_column: bool = False
    has_margins: bool = False
    """Whether bare page shows on both sides, so that no column can be missing."""


def read_grid(picture: Picture, grid: Grid, shapes: str) -> Pausing[ReadGrid]:
    gaps = gaps_of(picture, grid)
    grid = with_covered_rows(gaps, grid)
    tiles = []
    for row in grid.rows:
        tiles.append((yield from _tiles(picture, [middle_of(column, row) for column in grid.columns])))
    capitals = capitals_of([tile for row_tiles in tiles for tile in row_tiles])
    rows: list[Cells] = []
    for row_tiles in tiles:
        cells = yield from _with_letters(row_tiles, capitals if _is_worth_reading(rows) else None, shapes)
        rows.append(cells)
    found = ReadGrid(grid, rows, gaps.colour)
    if capitals is None or not _is_worth_reading(rows):
        return found
    read = partial(_read, picture, capitals, shapes)
    left = yield from _add_columns(found, read, -1)
    right = yield from _add_columns(found, read, 1)
    for way in (-1, 1):
        yield from _add_rows(picture, grid, rows, read, way)
    return _with_losses(gaps, found._replace(has_margins=left and right))


def legible(cells: Iterable[Cell]) -> int:
    return sum(cell.letter.legible for cell in cells)


def word_in(row: Cells) -> str:
    return "".join(cell.letter.likeliest if cell.letter.legible else "?" for cell in row)


def word_at(picture: Picture, boxes: list[Box]) -> Pausing[str]:
    tiles = yield from _tiles(picture, boxes)
    return word_in((yield from _with_letters(tiles, capitals_of(tiles), A_TO_Z)))


def _is_worth_reading(rows: list[Cells]) -> bool:
    """Calendars and thumbnails are given up early."""
    inked = [cell for row in rows for cell in row if cell.tile.ink_colour]
    return len(inked) < _TILES_TO_JUDGE_BY or legible(inked) >= _LEAST_LEGIBLE * len(inked)


def _add_columns(found: ReadGrid, read: _Reader, way: int) -> Pausing[bool]:
    """Those that a crop kept from making blobs. Returns whether bare page lies beyond."""
    grid, rows = found.grid, found.rows
    lettered = [index for index, row in enumerate(rows) if 2 * legible(row) > len(row)]
    while len(grid.columns) < MOST_SPANS:
        column = grid.beyond(grid.columns, way)
        cells = yield from read([middle_of(column, row) for row in grid.rows])
        if 2 * sum(_is_plainly_lettered(cells[index]) for index in lettered) <= len(lettered):
            bare = sum(is_among(cells[index].tile.fill, [found.gap_colour]) for index in lettered)
            return 2 * bare > len(lettered)
        place = 0 if way < 0 else len(grid.columns)
        grid.columns.insert(place, column)
        for row, cell in zip(rows, cells, strict=True):
            row.insert(place, cell)
    return False


def _add_rows(picture: Picture, grid: Grid, rows: list[Cells], read: _Reader, way: int) -> Pausing[None]:
    """Below the letters, a blank row is kept too: it shows what an empty one looks like."""
    while len(rows) < MOST_SPANS and (way < 0 or legible(rows[-1])):
        row = grid.beyond(grid.rows, way)
        boxes = [middle_of(column, row) for column in grid.columns]
        if share_in_view(picture, boxes[1]) < LEAST_IN_VIEW:
            return
        cells = yield from read(boxes)
        is_typed = all(_is_plainly_lettered(cell) or cell.tile.is_blank for cell in cells)
        if 2 * sum(map(_is_plainly_lettered, cells)) <= len(cells) and not (way > 0 and is_typed):
            return
        place = 0 if way < 0 else len(rows)
        grid.rows.insert(place, row)
        rows.insert(place, cells)


def _is_plainly_lettered(cell: Cell) -> bool:
    return cell.letter.legible and not cell.letter.suspect


def _with_losses(gaps: Gaps, found: ReadGrid) -> ReadGrid:
    grid = found.grid
    fills = [cell.tile.fill for row in found.rows for cell in row if cell.tile.fill and cell.letter.legible]

    def are_cut(boxes: list[Box], among: int) -> bool:
        colours = [
            colour
            for box in boxes
            if 0 < share_in_view(gaps.picture, box) < 1 and (colour := gaps.edge_colour(box))
        ]
        return 2 * len(colours) > among and any(
            is_among(each, fills) or not is_dull(each) for each in colours
        )

    def is_unread(row: Span, cells: Cells) -> bool:
        boxes = [box_at(column, row) for column in grid.columns]
        if share_in_view(gaps.picture, boxes[1]) < LEAST_IN_VIEW:
            return are_cut(boxes, len(boxes))
        strips = [] if legible(cells) else strip_colours(gaps, grid, row, fills)
        return bool(strips) and 2 * sum(is_among(cell.tile.fill, strips) for cell in cells) <= len(cells)

    def is_cut_column(column: Span) -> bool:
        boxes = [
            box_at(column, row) for row, cells in zip(grid.rows, found.rows, strict=True) if legible(cells)
        ]
        return are_cut(list(filter(gaps.shows_under, boxes)), len(boxes))

    spans = [grid.beyond(grid.rows, -1), *grid.rows, grid.beyond(grid.rows, 1)]
    rows = enumerate(zip(spans, [[], *found.rows, []], strict=True), -1)
    unread = tuple(index for index, (row, cells) in rows if is_unread(row, cells))
    beside = any(is_cut_column(grid.beyond(grid.columns, way)) for way in (-1, 1))
    return found._replace(unread=unread, cut_column=beside)


def _read(picture: Picture, capitals: Capitals, shapes: str, boxes: list[Box]) -> Pausing[Cells]:
    """Beyond the grid, only what sits where a letter would is worth comparing with the templates."""
    cells = []
    for tile in (yield from _tiles(picture, boxes)):
        is_likely = is_centred(tile) and (tile.is_clear or share_in_view(picture, tile.box) < 1)
        cells += yield from _with_letters([tile], capitals if is_likely else None, shapes)
    return cells


def _tiles(picture: Picture, boxes: list[Box]) -> Pausing[list[Tile]]:
    tiles = []
    for box in boxes:
        tiles.append(tile_at(picture, box))
        yield None
    return tiles


def _with_letters(tiles: list[Tile], capitals: Capitals | None, shapes: str) -> Pausing[Cells]:
    cells = []
    for tile in tiles:
        cells.append(Cell(tile, (yield from letter_on(tile, capitals, shapes))))
        yield None
    return cells
