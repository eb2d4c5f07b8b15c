"""The game in a picture: its boards, and which of their rows were played rather than typed."""

from typing import NamedTuple

from clutch.errors import InputError
from clutch.reading.image.boards.board import SeenBoard
from clutch.reading.image.boards.same_game import of_one_game
from clutch.reading.image.colours.lighting import Lighting, lighting_of
from clutch.reading.image.colours.palettes import is_dull, is_green
from clutch.reading.image.picture import Colour, is_among
from clutch.reading.image.tiles.alphabet import Alphabet
from clutch.reading.image.tiles.letters import SeenLetter, merged
from clutch.reading.image.tiles.read_grid import Cell, Cells, legible
from clutch.wordle.variant import MOST_TRIES


class SeenGame(NamedTuple):
    boards: list[list[Cells]]
    """Each board's played rows. A board that was solved early has fewer."""
    length: int
    alphabet: Alphabet
    lighting: Lighting
    empty_colours: list[Colour]
    typed: str = ""
    notes: tuple[str, ...] = ()

    @property
    def depth(self) -> int:
        return max(map(len, self.boards))

    def cells_in(self, row: int) -> Cells:
        return [cell for board in self.boards if row < len(board) for cell in board[row]]

    def letters_in(self, row: int) -> list[SeenLetter]:
        rows = [board[row] for board in self.boards if row < len(board)]
        return [
            self.alphabet.spelled(merged([cell.letter for cell in slot])) for slot in zip(*rows, strict=True)
        ]

    @property
    def may_end_typed(self) -> bool:
        """Where grey tiles look like empty ones, nothing shows whether a last grey row was entered."""
        return all(map(self.looks_empty, self.cells_in(self.depth - 1)))

    def colour(self, cell: Cell) -> Colour | None:
        """The one that carries the tile's mark."""
        colour = cell.tile.ink_colour if self.lighting.in_the_ink else cell.tile.fill
        return colour and self.lighting.undone(colour)

    def looks_empty(self, cell: Cell) -> bool:
        """Whether the tile has the colour of one that is not yet played."""
        return not self.lighting.in_the_ink and is_among(self.colour(cell), self.empty_colours)

    def without_last_row(self) -> "SeenGame":
        """The row is taken as typed, from the left and as far as its letters are clear."""
        typed = ""
        for letter in self.letters_in(self.depth - 1):
            if not (letter.legible and letter.is_clear):
                break
            typed += letter.likeliest
        return self._replace(boards=[board[: self.depth - 1] for board in self.boards], typed=typed)


def game_of(found: list[SeenBoard], alphabet: Alphabet) -> SeenGame:
    boards, notes = of_one_game(found)
    lighting = lighting_of(boards)
    empty = [lighting.undone(colour) for board in boards for colour in board.empty_colours]
    rows = [board.rows for board in boards]
    game = SeenGame(rows, boards[0].length, alphabet, lighting, empty, notes=notes)
    while game.depth and not _was_played(game):
        game = game.without_last_row()
    if game.depth > MOST_TRIES:
        raise InputError(f"A board has at most {MOST_TRIES} rows, and that one has more.")
    # The row beyond a board may be another board's.
    is_stacked = any(board.area.top > boards[0].area.y(1) for board in boards)
    if not is_stacked and any(not 0 <= row < game.depth for board in boards for row in board.unread):
        return game._replace(notes=(*notes, "A row is hidden or cut off, and was left out."))
    return game


def _was_played(game: SeenGame) -> bool:
    """Of the last row. One that is still turning over counts as typed."""
    row = game.cells_in(game.depth - 1)
    earlier = [game.colour(cell) for index in range(game.depth - 1) for cell in game.cells_in(index)]
    known = [colour for colour in earlier if colour]
    colours = [colour for cell in row if (colour := game.colour(cell))]
    is_whole = not any(cell.tile.is_blank for cell in row)
    if all(map(game.looks_empty, row)):
        return legible(row) > 0.7 * len(row) and is_whole and is_among(colours[0], known)
    unfilled = sum(cell.tile.ink_colour is None and game.looks_empty(cell) for cell in row)
    if not colours or 2 * unfilled > len(row) or (game.lighting.in_the_ink and not is_whole):
        return False
    if _stops_short(row, colours):
        return False
    greys = [colour for colour in known if is_dull(colour)]
    strange = [colour for colour in colours if is_dull(colour) and not is_among(colour, known)]
    if len(strange) == len(colours) and all(is_among(colour, strange[:1]) for colour in strange):
        has_colour = game.lighting.in_the_ink or len(greys) < len(known)
        return is_whole and not (greys and has_colour)
    if not legible(row):
        return len(strange) < 0.3 * len(row) or not greys
    unturned = [
        cell for cell in row[-2:] if game.looks_empty(cell) and not is_among(game.colour(cell), known)
    ]
    has_grey = any(is_dull(colour) and not is_among(colour, game.empty_colours) for colour in known + colours)
    return not (len(unturned) == 2 and has_grey and not all(map(is_dull, known + colours)))


def _stops_short(row: Cells, colours: list[Colour]) -> bool:
    """A few letters and then none, on tiles of one colour. Green ones would be a win, partly painted out."""
    is_plain = all(is_among(colour, colours[:1]) for colour in colours) and not is_green(colours[0])
    return is_plain and row[0].letter.legible and not any(cell.tile.ink_colour for cell in row[-2:])
