"""Which of a picture's boards are of one game, and their order."""

from clutch.errors import InputError
from clutch.reading.image.boards.board import SeenBoard, clear_differences, look_alike
from clutch.reading.image.boards.finding import NoBoardError
from clutch.reading.image.tiles.read_grid import legible
from clutch.wordle.variant import LENGTHS, MOST_BOARDS

_RIVAL_SIZE = 0.35


def of_one_game(found: list[SeenBoard]) -> tuple[list[SeenBoard], tuple[str, ...]]:
    """In reading order. Thumbnails, titles and keys are much smaller than the board, or less clear."""
    main = max(
        found, key=lambda board: (board.is_convincing, board.clarity * board.area.width / board.length)
    )
    if main.cut_column:
        raise InputError("The edge of that image cuts off a column of tiles. It needs every column in view.")
    if main.length not in LENGTHS:
        if not main.is_convincing or len(main.rows) < 2:
            raise NoBoardError
        raise NoBoardError(
            f"That image has rows of {main.length} letters, but a board's have {LENGTHS[0]} to {LENGTHS[-1]}."
        )
    boards, left_out = [], 0
    for board in found:
        if board is main or _has_the_same_guesses(board, main):
            boards.append(board)
        elif _is_part_of(board, main) or _is_part_of(main, board):
            left_out += 1
        elif _is_in_line(board, main):
            raise InputError(
                "A row of that board is hidden, or the image shows two games. It needs one, whole."
            )
        elif board.is_convincing and _size(board) >= _RIVAL_SIZE * _size(main) and board.length in LENGTHS:
            raise InputError(
                "That image shows more than one board, with different guesses. Crop it to one game."
            )
        else:
            is_as_wide = abs(board.area.width / main.area.width - 1) < 0.25
            left_out += board.length == main.length and (is_as_wide or board.is_convincing)
    if len(boards) > MOST_BOARDS:
        raise InputError(f"A game has at most {MOST_BOARDS} boards, and that image shows {len(boards)}.")
    places = {_place(board, boards): board for board in boards}
    down, across = map(set, zip(*places, strict=True))
    notes = []
    if left_out:
        notes.append("Some tiles beside the board do not show its guesses, and were left out.")
    elif len(boards) < len(down) * len(across):
        notes.append("A board may have been missed, so check their number.")
    return [places[place] for place in sorted(places)], tuple(notes)


def _place(board: SeenBoard, boards: list[SeenBoard]) -> tuple[int, int]:
    """How many boards are plainly higher, and how many further left."""
    slack = board.area.width / board.length
    higher = sum(other.area.top < board.area.top - slack for other in boards)
    return higher, sum(other.area.left < board.area.left - slack for other in boards)


def _is_in_line(board: SeenBoard, other: SeenBoard) -> bool:
    """Whether they could be the top and the bottom of one board, with a row or two between."""
    upper, lower = sorted((board.area, other.area), key=lambda area: area.top)
    tile = upper.width / board.length
    rows_between = (lower.top - upper.y(1)) / tile
    is_under = abs(upper.left - lower.left) + abs(upper.width - lower.width) < tile / 4
    return board.is_convincing and is_under and 1 <= rows_between < 2.5


def _size(board: SeenBoard) -> float:
    return board.area.width * board.area.height


def _has_the_same_guesses(board: SeenBoard, other: SeenBoard) -> bool:
    if board.length != other.length:
        return False
    pairs = [
        (a, b) for a, b in zip(board.rows, other.rows, strict=False) if 2 * min(map(legible, (a, b))) > len(a)
    ]
    alike = sum(look_alike(*rows) for rows in pairs)
    return 2 * alike > len(pairs) and sum(clear_differences(*rows) for rows in pairs) <= 1


def _is_part_of(board: SeenBoard, other: SeenBoard) -> bool:
    """Whether it is another board of the game, with its top scrolled out of view."""
    later = (other._replace(rows=other.rows[start:]) for start in range(1, len(other.rows)))
    return any(_has_the_same_guesses(board, each) for each in later)
