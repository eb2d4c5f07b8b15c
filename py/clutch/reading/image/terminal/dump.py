"""The memory dump: two columns, each row of which is an address, a space and twelve cells."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from clutch.budget import Pausing
from clutch.reading.image.terminal.addresses import (
    HALF,
    HEX,
    LIKE_AN_ADDRESS,
    MOST_ROWS,
    AddressColumn,
    address_likeness,
    follow_address,
)
from clutch.reading.image.terminal.surface import Surface

_CELLS = range(7, 19)
_LAST_DIGIT = 5
_SPACES = (_CELLS.start - 1, _CELLS.stop)


class Dump(NamedTuple):
    surface: Surface
    left: int
    """The column where the left addresses start."""
    rows: range

    def places(self) -> list[tuple[int, int]]:
        """The cells, in reading order."""
        return [(self.left + half + cell, row) for half in (0, HALF) for row in self.rows for cell in _CELLS]


def whole_dump(addresses: AddressColumn) -> Pausing[Dump]:
    """Follows the text from one column of addresses across the whole dump."""
    surface, rows, _ = addresses
    yield from _sweep(surface, range(_LAST_DIGIT - 1, HALF), rows)
    # If these are the right-hand addresses, the log comes next, and it may not keep to the grid.
    beside = [address_likeness([surface.look(HALF + slot, row) for slot in range(2)]) for row in rows]
    is_left = sum(beside) > LIKE_AN_ADDRESS * len(rows) / 2
    yield from _sweep(surface, range(HALF, HALF + _CELLS.stop) if is_left else range(-2, -HALF - 1, -1), rows)
    left = 0 if is_left else -HALF

    def has_address(row: int) -> bool:
        return max(follow_address(surface, left + half, row) for half in (0, HALF)) > LIKE_AN_ADDRESS

    while len(rows) < MOST_ROWS and has_address(rows.start - 1):
        rows = range(rows.start - 1, rows.stop)
    while len(rows) < MOST_ROWS and has_address(rows.stop):
        rows = range(rows.start, rows.stop + 1)
    return Dump(surface, left, rows)


def _sweep(surface: Surface, columns: Iterable[int], rows: range) -> Pausing[None]:
    """Every third cell is enough to learn from."""
    for column in columns:
        if column % HALF not in _SPACES:
            for row in rows[column % 3 :: 3]:
                surface.follow(column, row)
            yield None


def is_cut_off(dump: Dump) -> bool:
    """Addresses go up by twelve, so the two of a row end alike just when a column has sixteen rows."""
    surface, left, rows = dump
    corners = product((left + _CELLS[0], left + HALF + _CELLS[-1]), (rows[0], rows[-1]))
    if len(rows) < MOST_ROWS - 1 or not all(surface.shows(*corner) for corner in corners):
        return True
    if len(rows) == MOST_ROWS:
        return False
    ends = [[surface.look(left + half + _LAST_DIGIT, row) for half in (0, HALF)] for row in rows]
    return sum(max(HEX, key=one.of) == max(HEX, key=other.of) for one, other in ends) < len(rows) / 4
