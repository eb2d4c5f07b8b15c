"""A screenshot of the game, read into rows: find the tiles, see their colours and letters, settle doubts."""

from typing import NamedTuple

from clutch.budget import Pausing
from clutch.errors import InputError
from clutch.lexicon.lexicon import Lexicon
from clutch.phrases import listed
from clutch.reading.colours import ANY_MARK, possible_marks
from clutch.reading.columns import THRESHOLDS, find_columns
from clutch.reading.grid import FAINTEST, Grid, find_grids
from clutch.reading.letters import Capitals, Sighting, capitals_of, sight
from clutch.reading.picture import Box, Picture, brightness, picture_of
from clutch.reading.reading import Reading, ReadRow
from clutch.reading.settling import SeenRow, can_all_be_true, settled
from clutch.reading.tiles import Tile, tile_at
from clutch.wordle.rules import LENGTH, MAX_ROWS, SLOTS, SOLVED

NO_BOARD = "No Wordle board was found in that image. It needs all five columns of tiles in view."
_MOST_COLUMNS_TRIED = 4
_LEAST_ROW_IN_VIEW = 0.45


class _Board(NamedTuple):
    rows: list[SeenRow]
    typed: str
    cut_off: bool
    tile_width: float


def read_screenshot(width: int, height: int, rgba: bytes, lexicon: Lexicon) -> Pausing[Reading]:
    picture = yield from picture_of(width, height, rgba)
    board = yield from _find_board(picture)
    found = yield from settled(board.rows, lexicon)
    rows = tuple(each.row for each in found)
    doubts = tuple((index, slot) for index, each in enumerate(found) for slot in each.doubts)
    typed = "" if len(rows) == MAX_ROWS or any(row.marks == SOLVED for row in rows) else board.typed
    reading = Reading(tuple(ReadRow(*row) for row in rows), typed=typed, doubts=doubts)
    if board.cut_off:
        reading = reading.noting("A row is cut off by the edge of the image, and was left out.")
    if doubts:
        unsure = [
            f"row {index} ({each.row.word.upper()})" for index, each in enumerate(found, 1) if each.doubts
        ]
        return reading.noting(f"Check {listed(unsure)}: not every tile was clear.")
    if not can_all_be_true(rows):
        return reading.noting("These rows contradict each other, so check them against the image.")
    return reading


def _find_board(picture: Picture) -> Pausing[_Board]:
    """The first threshold that shows coloured rows decides. A board without any is the last resort."""
    unplayed = None
    for sign, level in THRESHOLDS:
        boards = []
        for columns in (yield from find_columns(picture, sign, level))[:_MOST_COLUMNS_TRIED]:
            for grid in (yield from find_grids(picture, columns)):
                if board := (yield from _board_in(picture, grid)):
                    boards.append(board)
        if played := [board for board in boards if board.rows]:
            return _only(played)
        unplayed = unplayed or next(iter(boards), None)
    if unplayed is None:
        raise InputError(NO_BOARD)
    if not unplayed.typed:
        raise InputError("The board in that image has no guesses yet.")
    return unplayed


def _only(boards: list[_Board]) -> _Board:
    """Thumbnails and keys are much smaller than the board's tiles."""
    largest, *others = sorted(boards, key=lambda board: -board.tile_width)
    if others and others[0].tile_width > 0.8 * largest.tile_width:
        raise InputError("That image shows more than one board. Crop it to the one you want.")
    if len(largest.rows) > MAX_ROWS:
        raise InputError(f"A board has at most {MAX_ROWS} rows, and that one has more.")
    return largest


def _board_in(picture: Picture, grid: Grid) -> Pausing[_Board | None]:
    """The board, if the grid's tiles turn out to hold letters."""
    in_view = [row for row in grid.rows if _share_in_view(picture, row[0]) >= _LEAST_ROW_IN_VIEW]
    tiles = []
    for box in [box for row in in_view for box in row] + grid.next_row:
        tiles.append(tile_at(picture, box, grid.sign))
        yield None
    coloured, typing = tiles[:-LENGTH], tiles[-LENGTH:]
    capitals = capitals_of(coloured or typing)
    if capitals is None:
        return None if grid.rows else _Board([], "", False, grid.next_row[0].width)
    letters = []
    for tile in coloured:
        letters.append((yield from sight(tile, capitals)))
        yield None
    if 2 * sum(each.legible for each in letters) < len(letters):
        return None
    marks = [
        marks if _is_filled(tile, grid) else ANY_MARK
        for tile, marks in zip(coloured, possible_marks(coloured), strict=True)
    ]
    starts = range(0, len(coloured), LENGTH)
    rows = [SeenRow(letters[start : start + LENGTH], marks[start : start + LENGTH]) for start in starts]
    typed = yield from _typed(typing, capitals)
    return _Board(rows, typed, len(in_view) < len(grid.rows), grid.next_row[0].width)


def _share_in_view(picture: Picture, box: Box) -> float:
    return (min(box.top + box.height, picture.height) - max(box.top, 0)) / box.height


def _is_filled(tile: Tile, grid: Grid) -> bool:
    return tile.fill is not None and grid.sign * (brightness(tile.fill) - grid.background) >= FAINTEST / 2


def _typed(tiles: list[Tile], capitals: Capitals) -> Pausing[str]:
    """The letters from the left, as far as they are clear."""
    letters = ""
    for slot in SLOTS:
        seen: Sighting = yield from sight(tiles[slot], capitals)
        if not (seen.legible and tiles[slot].is_clear):
            break
        letters += min(seen.costs, key=seen.costs.__getitem__)
    return letters
