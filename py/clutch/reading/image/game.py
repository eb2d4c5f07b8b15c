"""The one game that a picture's boards are of: which boards, in what order, and which rows were played."""

from typing import NamedTuple

from clutch.errors import InputError
from clutch.reading.image.board import SeenBoard, look_alike
from clutch.reading.image.colours import Lighting, colour_of, is_in_the_ink, lighting_of
from clutch.reading.image.finding import NoBoardError
from clutch.reading.image.letters import Sighting, merged
from clutch.reading.image.palettes import is_dull
from clutch.reading.image.picture import SAME_SHADE, Colour, difference
from clutch.reading.image.settling import SURE
from clutch.reading.image.sheet import Cell, Cells, legible
from clutch.wordle.variant import LENGTHS, MOST_BOARDS, MOST_TRIES

_RIVAL_SIZE = 0.35


class SeenGame(NamedTuple):
    boards: list[list[Cells]]
    """Each board's played rows. A board that was solved early has fewer."""
    lighting: Lighting
    in_the_ink: bool
    empty_colours: list[Colour]
    typed: str = ""
    notes: tuple[str, ...] = ()

    @property
    def depth(self) -> int:
        return max(map(len, self.boards))

    def cells_in(self, row: int) -> Cells:
        return [cell for board in self.boards if row < len(board) for cell in board[row]]

    def letters_in(self, row: int) -> list[Sighting]:
        rows = [board[row] for board in self.boards if row < len(board)]
        return [merged([cell.letter for cell in slot]) for slot in zip(*rows, strict=True)]

    @property
    def may_end_typed(self) -> bool:
        """Where grey tiles look like empty ones, nothing shows whether a last grey row was entered."""
        return all(map(self.looks_empty, self.cells_in(self.depth - 1)))

    def colour(self, cell: Cell) -> Colour | None:
        return colour_of(cell, self.lighting, self.in_the_ink)

    def looks_empty(self, cell: Cell) -> bool:
        """Whether the tile has the colour of one that is not yet played."""
        return not self.in_the_ink and _is_among(self.colour(cell), self.empty_colours)

    def without_last_row(self) -> "SeenGame":
        """The row is taken as typed, from the left and as far as its letters are clear."""
        typed = ""
        for letter in self.letters_in(self.depth - 1):
            if letter.suspect or not letter.legible or letter.lead < SURE:
                break
            typed += letter.likeliest
        return self._replace(boards=[board[: self.depth - 1] for board in self.boards], typed=typed)


def game_of(found: list[SeenBoard]) -> SeenGame:
    boards, notes = _of_one_game(found)
    if any(board.cut_row for board in boards):
        notes += ("A row is cut off by the edge of the image, and was left out.",)
    lighting = lighting_of(boards)
    empty = [colour for board in boards for colour in (board.empty_colour, board.gap_colour) if colour]
    rows = [_without_empty_rows(board) for board in boards]
    game = SeenGame(rows, lighting, is_in_the_ink(boards), list(map(lighting.undone, empty)), notes=notes)
    while game.depth and not _was_played(game):
        game = game.without_last_row()
    if game.depth > MOST_TRIES:
        raise InputError(f"A board has at most {MOST_TRIES} rows, and that one has more.")
    return game


def _of_one_game(found: list[SeenBoard]) -> tuple[list[SeenBoard], tuple[str, ...]]:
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


def _without_empty_rows(board: SeenBoard) -> list[Cells]:
    """An outline or a ripple can make an empty row seem to hold something."""
    empty = [colour for colour in (board.empty_colour, board.gap_colour) if colour]
    rows = list(board.rows)
    while (
        len(rows) > 1 and not legible(rows[-1]) and all(_is_among(cell.tile.fill, empty) for cell in rows[-1])
    ):
        rows.pop()
    return rows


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
    denials = [sum(a.letter.denies(b.letter) for a, b in zip(*rows, strict=True)) for rows in pairs]
    alike = sum(look_alike(*rows) for rows in pairs)
    return 2 * alike > len(pairs) and sum(denials) <= 1


def _is_part_of(board: SeenBoard, other: SeenBoard) -> bool:
    """Whether it is another board of the game, with its top scrolled out of view."""
    later = (other._replace(rows=other.rows[start:]) for start in range(1, len(other.rows)))
    return any(_has_the_same_guesses(board, each) for each in later)


def _was_played(game: SeenGame) -> bool:
    """Of the last row. One that is still turning over counts as typed."""
    row = game.cells_in(game.depth - 1)
    earlier = [game.colour(cell) for index in range(game.depth - 1) for cell in game.cells_in(index)]
    known = [colour for colour in earlier if colour]
    colours = [colour for cell in row if (colour := game.colour(cell))]
    is_whole = not any(cell.tile.is_blank for cell in row)
    if all(map(game.looks_empty, row)):
        return legible(row) > 0.7 * len(row) and is_whole and _is_among(colours[0], known)
    if not colours or (game.in_the_ink and not is_whole):
        return False
    greys = [colour for colour in known if is_dull(colour)]
    strange = [colour for colour in colours if is_dull(colour) and not _is_among(colour, known)]
    if len(strange) == len(colours) and all(_is_among(colour, strange[:1]) for colour in strange):
        has_colour = game.in_the_ink or len(greys) < len(known)
        return is_whole and not (greys and has_colour)
    if not legible(row):
        return len(strange) < 0.3 * len(row) or not greys or not any(cell.tile.is_clear for cell in row)
    unturned = [
        cell for cell in row[-2:] if game.looks_empty(cell) and not _is_among(game.colour(cell), known)
    ]
    has_grey = any(
        is_dull(colour) and not _is_among(colour, game.empty_colours) for colour in known + colours
    )
    return not (len(unturned) == 2 and has_grey and not all(map(is_dull, known + colours)))


def _is_among(colour: Colour | None, others: list[Colour]) -> bool:
    return colour is not None and any(difference(colour, other) < SAME_SHADE for other in others)
