"""The boards in a grid of tiles: side by side, or one above another."""

from itertools import pairwise
from typing import NamedTuple

from clutch.reading.image.colours.palettes import is_green
from clutch.reading.image.layout.grid import Span, gaps_between
from clutch.reading.image.picture import SAME_SHADE, Box, Colour, difference, median, median_colour
from clutch.reading.image.tiles.read_grid import Cells, ReadGrid, legible, word_in
from clutch.wordle.variant import LENGTHS, PLAIN

_CONVINCING = 0.6


class SeenBoard(NamedTuple):
    rows: list[Cells]
    """Down to the last that holds anything, which may be only typed."""
    empty_colour: Colour | None
    """That of the tiles still to be played, or of whatever is below the board."""
    gap_colour: Colour
    area: Box
    unread: list[int]
    """As in a `ReadGrid`, from just above the board to just below it."""
    cut_column: bool = False
    has_margins: bool = False

    @property
    def length(self) -> int:
        return len(self.rows[0])

    @property
    def empty_colours(self) -> list[Colour]:
        """What a tile that is not yet played may look like."""
        return [colour for colour in (self.empty_colour, self.gap_colour) if colour]

    @property
    def letters_read(self) -> int:
        return sum(map(legible, self.rows))

    @property
    def clarity(self) -> int:
        """Legible letters less illegible ones."""
        cells = [cell for row in self._guesses for cell in row if not cell.tile.is_blank]
        return 2 * legible(cells) - len(cells)

    @property
    def is_convincing(self) -> bool:
        return self.clarity >= _CONVINCING * self.length * len(self._guesses)

    @property
    def _guesses(self) -> list[Cells]:
        """The row being typed may be mostly dots, which are no sign of a poor picture."""
        return self.rows[:-1] if self.rows[1:] and 2 * legible(self.rows[-1]) < self.length else self.rows


def boards_in(read: ReadGrid, usual_length: int) -> list[SeenBoard]:
    """Those that are illegible are given too, so that their loss can be told."""
    found = []
    for part in _side_by_side(read, usual_length):
        rows = [row[part] for row in read.rows]
        found += [_board(read, part, rows[first:end], first) for first, end in _stacked(rows, read.grid.rows)]
    return found


def _board(read: ReadGrid, part: slice, rows: list[Cells], first: int) -> SeenBoard:
    used = 1 + max(index for index, row in enumerate(rows) if _holds_something(row, rows))
    empty = [cell.tile.fill for row in rows[used:] for cell in row if cell.tile.fill]
    grid = read.grid._replace(columns=read.grid.columns[part], rows=read.grid.rows[first : first + used])
    unread = [row - first for row in read.unread if first - 1 <= row <= first + used]
    empty_colour = median_colour(empty) if empty else None
    board = SeenBoard(rows[:used], empty_colour, read.gap_colour, grid.area, unread)
    return board._replace(cut_column=read.cut_column, has_margins=read.has_margins)


def look_alike(row: Cells, other: Cells) -> bool:
    """Whether the two rows are one guess, as far as both can be read."""
    pairs = [pair for pair in zip(word_in(row), word_in(other), strict=True) if "?" not in pair]
    return bool(pairs) and sum(a != b for a, b in pairs) <= len(pairs) // 3


def clear_differences(row: Cells, other: Cells) -> int:
    """In how many slots the rows clearly have different letters."""
    return sum(a.letter.clearly_differs_from(b.letter) for a, b in zip(row, other, strict=True))


def _side_by_side(read: ReadGrid, usual_length: int) -> list[slice]:
    """Boards are parted by wider gaps. Where they are not, the guesses repeat, but so does COUSCOUS."""
    count = len(read.grid.columns)
    wide = _wide_gaps(read.grid.columns)
    lettered = [row for row in read.rows if 2 * legible(row) > count]
    for length in LENGTHS:
        parts = [slice(start, start + length) for start in range(0, count, length)]
        if count % length or len(parts) == 1:
            continue
        repeats = (
            bool(lettered)
            and length in (usual_length, PLAIN.length)
            and all(look_alike(lettered[0][parts[0]], lettered[0][part]) for part in parts)
            and not any(clear_differences(row[a], row[b]) for row in lettered for a, b in pairwise(parts))
        )
        if wide == {part.start for part in parts[1:]} or (repeats and count != usual_length):
            return parts
    return [slice(0, count)]


def _wide_gaps(spans: list[Span]) -> set[int]:
    """The spans that follow a gap wider than the others."""
    gaps = gaps_between(spans)
    widest = gaps and median(gaps) + 1.5 + 0.03 * spans[0].size
    return {index for index, gap in enumerate(gaps, 1) if widest and gap > widest}


def _stacked(rows: list[Cells], spans: list[Span]) -> list[tuple[int, int]]:
    """Each board's first row, and the row after its last, empty or not."""
    wide = _wide_gaps(spans)
    bounds: list[tuple[int, int]] = []
    first: int | None = None
    blanks = 0
    for index, row in enumerate(rows):
        if not _holds_something(row, rows):
            blanks += 1
            continue
        if first is not None:
            # Guesses that rhyme look alike too, so a second board starts only after a gap.
            starts_again = look_alike(row, rows[first]) and not clear_differences(row, rows[first])
            if blanks > 1 or ((blanks or index in wide) and starts_again):
                bounds.append((first, index))
                first = None
        first, blanks = index if first is None else first, 0
    return bounds if first is None else [*bounds, (first, len(rows))]


def _holds_something(row: Cells, rows: list[Cells]) -> bool:
    """A row that is blurred or covered stays, to be doubted. Dropping it would hide the loss."""
    fills = [cell.tile.fill for cell in row if cell.tile.fill]
    mixed = any(difference(fill, fills[0]) > 2 * SAME_SHADE for fill in fills)
    return (
        bool(legible(row))
        or mixed
        or _is_a_painted_win(row, rows)
        or 2 * sum(not cell.tile.is_blank for cell in row) > len(row)
    )


def _is_a_painted_win(row: Cells, rows: list[Cells]) -> bool:
    """Players hide the answer. Several blank green rows are only the look of a game's empty ones."""

    def is_bare_green(cells: Cells) -> bool:
        return all(tile.is_blank and tile.fill and is_green(tile.fill) for tile, _ in cells)

    return is_bare_green(row) and sum(map(is_bare_green, rows)) == 1
