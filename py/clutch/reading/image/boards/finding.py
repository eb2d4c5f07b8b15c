"""The search for boards: each round of masks in turn, until what has been found is nearly all legible."""

from functools import reduce

from clutch.budget import Pausing
from clutch.errors import InputError
from clutch.reading.image.boards.board import SeenBoard, boards_in
from clutch.reading.image.boards.keyboard import without_keyboard
from clutch.reading.image.layout.blobs import find_blobs
from clutch.reading.image.layout.grid import Grid, Neighbours, grids_of, middle_of, neighbours_among
from clutch.reading.image.layout.masks import ROUNDS, Mask
from clutch.reading.image.layout.tilt import straightened, tilt_of
from clutch.reading.image.picture import SAME_SHADE, Picture, chroma, difference, median_colour
from clutch.reading.image.tiles.read_grid import ReadGrid, legible, read_grid
from clutch.reading.image.tiles.tile import is_solid
from clutch.wordle.variant import LENGTHS

_NO_BOARD = (
    "No Wordle board was found in that image. It needs one that is upright, not tiny, and in full view."
)
NO_GUESSES = "The board in that image has no guesses yet."
_UNREADABLE = (
    "No Wordle board could be read in that image. "
    "Its tiles are blank, blurred, sideways, too small or not capitals."
)
_MOST_GRIDS = 60
_MOST_TILES = 2500
"""In all. The largest game has 8 boards of 13 rows."""
_SAME_SIZE = 0.12
_ROWS_SAMPLED = 6
_COLOURFUL = 50
_MOST_FILLS = 4
_FEWEST_EMPTY_ROWS = 4


class NoBoardError(InputError):
    """Nothing in the picture is like a board."""

    def __init__(self, cause: str = _NO_BOARD) -> None:
        super().__init__(cause)


def find_boards(picture: Picture, usual_length: int, shapes: str) -> Pausing[list[SeenBoard]]:
    """Boards that do not overlap, of any game."""
    boards: list[SeenBoard] = []
    grids_read: list[ReadGrid] = []
    tried: set[tuple[int, ...]] = set()
    may_tilt = True
    for masks in ROUNDS:
        groups = yield from _neighbours(picture, masks)
        if may_tilt and not _legible(boards) and (tilt := tilt_of(max(groups, key=_area_of))):
            picture, may_tilt = (yield from straightened(picture, tilt)), False
            groups = yield from _neighbours(picture, masks)
        picture, groups = yield from without_keyboard(picture, groups)
        grids = [grid for neighbours in groups for grid in grids_of(picture, neighbours)]
        for grid in sorted(grids, key=lambda grid: -grid.support)[:_MOST_GRIDS]:
            yield None
            is_new = _place(grid) not in tried and _may_add(grid, boards)
            if is_new and _is_worth_a_look(picture, grid, grids_read):
                tried.add(_place(grid))
                grids_read.append((yield from read_grid(picture, grid, shapes)))
                boards = reduce(_with_the_clearer, boards_in(grids_read[-1], usual_length), boards)
        # One board of several may be too faint for the first round.
        if any(map(_is_clear, boards)) and (len(_legible(boards)) == 1 or masks != ROUNDS[0]):
            return boards
    if not _legible(boards):
        raise _refusal(grids_read)
    return boards


def _neighbours(picture: Picture, masks: tuple[Mask, ...]) -> Pausing[list[Neighbours]]:
    found = []
    for mask in masks:
        found.append((yield from neighbours_among((yield from find_blobs(picture, mask)))))
    return found


def _area_of(neighbours: Neighbours) -> float:
    return sum(blob.width * blob.height for blob, _ in neighbours)


def _legible(boards: list[SeenBoard]) -> list[SeenBoard]:
    return [board for board in boards if board.clarity > 0]


def _is_clear(board: SeenBoard) -> bool:
    return board.is_convincing and board.length in LENGTHS


def _place(grid: Grid) -> tuple[int, ...]:
    """The same for grids that would read alike, which several masks may find."""
    return len(grid.rows), len(grid.columns), *(round(side / 3) for side in grid.area)


def _is_worth_a_look(picture: Picture, grid: Grid, seen: list[ReadGrid]) -> bool:
    """Not if it is large letters or a pattern, which make blobs in rows too."""
    grids = [grid, *(read.grid for read in seen)]
    if sum(len(each.rows) * len(each.columns) for each in grids) > _MOST_TILES:
        return False
    boxes = [middle_of(column, row) for row in grid.rows[:_ROWS_SAMPLED] for column in grid.columns]
    return 2 * sum(is_solid(picture, box) for box in boxes) >= len(boxes)


def _may_add(grid: Grid, boards: list[SeenBoard]) -> bool:
    """A grid must reach past a clear board or, if beside it, have tiles as large or several rows."""
    clear = list(filter(_is_clear, boards))
    if not clear:
        return True
    area = grid.area
    pitch = area.width / len(grid.columns)
    if covered := [board.area for board in clear if board.area.overlaps(area)]:
        wider = area.width - max(each.x(1) for each in covered) + min(each.left for each in covered)
        return max(wider, min(each.top for each in covered) - area.top) > pitch / 2
    sizes = [pitch * board.length / board.area.width for board in clear]
    return min(abs(size - 1) for size in sizes) < _SAME_SIZE or (len(grid.rows) > 2 and max(sizes) > 0.6)


def _with_the_clearer(boards: list[SeenBoard], found: SeenBoard) -> list[SeenBoard]:
    """Of boards in one place, the clearer is kept, but a part never ousts the whole."""
    rivals = [board for board in boards if board.area.overlaps(found.area)]
    clarity = sum(board.clarity for board in rivals)
    if {board.length for board in rivals} == {found.length}:
        letters_read = sum(board.letters_read for board in rivals)
        is_better = (found.letters_read, found.clarity) > (letters_read, clarity)
    else:
        is_better = not rivals or found.clarity > clarity
    if not is_better:
        return boards
    return [*(board for board in boards if not board.area.overlaps(found.area)), found]


def _refusal(grids_read: list[ReadGrid]) -> InputError:
    shaped = [read for read in grids_read if len(read.grid.columns) >= LENGTHS[0] and len(read.rows) > 1]
    if any(map(_is_coloured_but_illegible, shaped)):
        return InputError(_UNREADABLE)
    if any(map(_is_empty, shaped)):
        return InputError(NO_GUESSES)
    return NoBoardError()


def _is_coloured_but_illegible(read: ReadGrid) -> bool:
    cells = [cell for row in read.rows[:2] for cell in row]
    fills = [cell.tile.fill for cell in cells if cell.tile.fill]
    coloured = [fill for fill in fills if chroma(fill) > _COLOURFUL]
    distinct = sum(
        all(difference(fill, other) > SAME_SHADE for other in fills[:index])
        for index, fill in enumerate(fills)
    )
    return 1 < distinct <= _MOST_FILLS and len(coloured) > 1 and 2 * legible(cells) < len(cells)


def _is_empty(read: ReadGrid) -> bool:
    tiles = [cell.tile for row in read.rows[:_FEWEST_EMPTY_ROWS] for cell in row]
    fills = [tile.fill for tile in tiles if tile.fill and tile.is_blank]
    if len(read.rows) < _FEWEST_EMPTY_ROWS or len(fills) < len(tiles):
        return False
    usual = median_colour(fills)
    return sum(difference(fill, usual) > SAME_SHADE for fill in fills) <= len(read.grid.columns)
