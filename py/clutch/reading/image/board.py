"""The boards in a sheet of tiles: side by side, one above another, and without the keyboard."""

from itertools import pairwise
from operator import eq
from typing import NamedTuple

from clutch.languages import LANGUAGES
from clutch.letters import A_TO_Z
from clutch.reading.image.grid import Span
from clutch.reading.image.palettes import is_green
from clutch.reading.image.picture import SAME_SHADE, Box, Colour, difference, median, median_colour
from clutch.reading.image.sheet import Cells, Sheet, legible
from clutch.wordle.variant import LENGTHS

_KEYS = (A_TO_Z, *{row for language in LANGUAGES.values() for row in language.keys})
_FEWEST_KEYS = 5
_CONVINCING = 0.6


class SeenBoard(NamedTuple):
    rows: list[Cells]
    """Down to the last that holds anything, which may be only typed."""
    empty_colour: Colour | None
    """That of the tiles still to be played, or of whatever is below the board."""
    gap_colour: Colour
    area: Box
    unread: list[int]
    """As in a `Sheet`, from just above the board to just below it."""
    cut_column: bool
    has_margins: bool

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


def boards_in(sheet: Sheet, usual_length: int) -> list[SeenBoard]:
    """Those that are illegible are given too, so that their loss can be told."""
    depth = next((index for index, row in enumerate(sheet.rows) if is_keys(row)), len(sheet.rows))
    found = []
    for part in _side_by_side(sheet, usual_length):
        rows = [row[part] for row in sheet.rows[:depth]]
        found += [
            _board(sheet, part, rows[first:end], first) for first, end in _stacked(rows, sheet.grid.rows)
        ]
    return [board for board in found if not _is_ruled_lines(board)]


def _board(sheet: Sheet, part: slice, rows: list[Cells], first: int) -> SeenBoard:
    used = 1 + max(index for index, row in enumerate(rows) if _holds_something(row, rows))
    empty = [cell.tile.fill for row in rows[used:] for cell in row if cell.tile.fill]
    grid = sheet.grid._replace(columns=sheet.grid.columns[part], rows=sheet.grid.rows[first : first + used])
    unread = [row - first for row in sheet.unread if first - 1 <= row <= first + used]
    empty_colour = median_colour(empty) if empty else None
    return SeenBoard(
        rows[:used], empty_colour, sheet.gap_colour, grid.area, unread, sheet.cut_column, sheet.has_margins
    )


def _is_ruled_lines(board: SeenBoard) -> bool:
    """A grid that is out of step with the tiles sees their edges, each as an I."""
    letters = "".join(map(word_in, board.rows)).replace("?", "")
    return sum(map(letters.count, "ij")) > 0.7 * len(letters)


def word_in(row: Cells) -> str:
    return "".join(cell.letter.likeliest if cell.letter.legible else "?" for cell in row)


def look_alike(row: Cells, other: Cells) -> bool:
    """Whether the two rows are one guess, as far as both can be read."""
    pairs = [pair for pair in zip(word_in(row), word_in(other), strict=True) if "?" not in pair]
    return bool(pairs) and sum(a != b for a, b in pairs) <= len(pairs) // 3


def _side_by_side(sheet: Sheet, usual_length: int) -> list[slice]:
    """Boards are parted by wider gaps. Where they are not, the guesses repeat."""
    count = len(sheet.grid.columns)
    wide = _wide_gaps(sheet.grid.columns)
    lettered = [row for row in sheet.rows if 2 * legible(row) > count]
    for length in LENGTHS:
        parts = [slice(start, start + length) for start in range(0, count, length)]
        if count % length or len(parts) == 1:
            continue
        repeats = lettered and all(look_alike(lettered[0][parts[0]], lettered[0][part]) for part in parts)
        if wide == {part.start for part in parts[1:]} or (repeats and count != usual_length):
            return parts
    if count > LENGTHS[-1]:
        return [slice(start, end) for start, end in pairwise([0, *sorted(wide), count])]
    return [slice(0, count)]


def _wide_gaps(spans: list[Span]) -> set[int]:
    """The spans that follow a gap wider than the others."""
    gaps = [b.middle - a.middle - (a.size + b.size) / 2 for a, b in pairwise(spans)]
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
            goes_on_alike = index + 1 < len(rows) and look_alike(rows[index + 1], rows[first + 1])
            parted = blanks or index in wide or (goes_on_alike and index > first + 1)
            if blanks > 1 or (parted and look_alike(row, rows[first])):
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


def is_keys(row: Cells) -> bool:
    """Whether the letters follow the keys. WERT and WARTY are words, so a short row must match in full."""
    word = word_in(row)
    if len(word) < _FEWEST_KEYS:
        return any(keys.startswith(word) for keys in _KEYS)
    wanted = max(_FEWEST_KEYS - ("?" in word), 0.7 * len(word))
    return any(
        sum(map(eq, word, f"  {keys}"[start:])) >= wanted for keys in _KEYS for start in range(len(keys))
    )
