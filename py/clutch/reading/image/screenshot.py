"""A screenshot of the game, read into rows: find the tiles, see their colours and letters, settle doubts."""

from clutch.budget import Pausing
from clutch.errors import InputError
from clutch.lexicon.builtin import builtin_lexicon
from clutch.phrases import listed
from clutch.reading.image.board import SeenBoard, board_in
from clutch.reading.image.columns import THRESHOLDS, find_columns
from clutch.reading.image.grid import find_grids
from clutch.reading.image.layout import MOST_ROWS
from clutch.reading.image.picture import Picture, picture_of
from clutch.reading.image.settling import can_all_be_true, settled
from clutch.reading.reading import Reading, ReadRow
from clutch.wordle.rules import is_solved
from clutch.wordle.variant import PLAIN, Variant

NO_BOARD = "No Wordle board was found in that image. It needs all five columns of tiles in view."
UNREADABLE = "No Wordle board could be read in that image. Its tiles are blank, blurred or too small."
_MOST_COLUMNS_TRIED = 4


class NoBoardError(InputError):
    """Nothing in the picture is like a board."""


def read_screenshot(width: int, height: int, rgba: bytes, variant: Variant) -> Pausing[Reading]:
    picture = yield from picture_of(width, height, rgba)
    board = yield from _find_board(picture)
    found = yield from settled(board.rows, builtin_lexicon(PLAIN.length))
    rows = tuple(each.row for each in found)
    doubts = tuple((index, slot) for index, each in enumerate(found) for slot in each.doubts)
    typed = "" if is_solved(rows) else board.typed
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


def _find_board(picture: Picture) -> Pausing[SeenBoard]:
    """The first board that is nearly all legible, or else the clearest that any threshold shows."""
    unclear: list[SeenBoard] = []
    unplayed: list[SeenBoard] = []
    tried: set[tuple[int, ...]] = set()
    unreadable = False
    for sign, level in THRESHOLDS:
        played: list[SeenBoard] = []
        for columns in (yield from find_columns(picture, sign, level))[:_MOST_COLUMNS_TRIED]:
            for grid in (yield from find_grids(picture, columns)):
                if grid.place in tried:
                    continue
                tried.add(grid.place)
                board = yield from board_in(picture, grid)
                unreadable |= board is None and len(grid.rows) > 1
                if board:
                    (played if board.rows else unplayed).append(board)
        if any(board.is_convincing for board in played):
            return _only(played)
        unclear += played
    if unclear:
        return _only([max(unclear, key=lambda board: board.clarity)])
    if unreadable or not unplayed:
        raise InputError(UNREADABLE) if unreadable else NoBoardError(NO_BOARD)
    if not any(board.typed for board in unplayed):
        raise InputError("The board in that image has no guesses yet.")
    return max(unplayed, key=lambda board: len(board.typed))


def _only(boards: list[SeenBoard]) -> SeenBoard:
    """Thumbnails and keys are much smaller than the board, and a rival that overlaps it is a misfit."""
    widest = max(board.area.width for board in boards)
    large = [board for board in boards if board.area.width > 0.8 * widest]
    best = max(large, key=lambda board: board.clarity)
    if not all(board.area.overlaps(best.area) for board in large):
        raise InputError("That image shows more than one board. Crop it to the one you want.")
    if len(best.rows) > MOST_ROWS:
        raise InputError(f"A board has at most {MOST_ROWS} rows, and that one has more.")
    return best
