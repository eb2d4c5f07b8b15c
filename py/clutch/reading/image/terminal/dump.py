"""Finds the memory dump: two columns, each row of which is an address, a space and twelve cells."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from heapq import nlargest
from typing import NamedTuple

from clutch.budget import Pausing
from clutch.reading.image.terminal.cells import Cell, Glimpse
from clutch.reading.image.terminal.planes import Plane, suited
from clutch.reading.image.terminal.surface import Surface
from clutch.reading.image.terminal.texture import busy_places
from clutch.reading.image.terminal.waves import cells_at

HALF = 20
"""The columns from one address to the next."""
CELLS = range(7, 19)
MOST_ROWS = 17
_HEX = "0123456789ABCDEF"
_ADDRESS = ("0", "x", _HEX, _HEX)
"""How an address starts."""
_LAST_DIGIT = 5
_LIKE_AN_ADDRESS = 0.45
_SOME_ADDRESSES, _CLEAR_ADDRESSES = 3.5, 11.0
"""The likeness of a column's rows, added up."""
_GRIDS_TRIED = 2
_CLEAR_ENOUGH = 0.45


class Effort(NamedTuple):
    """Where a terminal is looked for: in how many places, how busy, and with how strong a grid."""

    places: int
    busyness: float
    strength: float


QUICK, THOROUGH = Effort(8, 0.25, 0.03), Effort(12, 0.06, 0.01)
"""Hardly a board has a place that the first would try, and hardly a legible terminal lacks one."""


class Dump(NamedTuple):
    surface: Surface
    left: int
    """The column where the left addresses start."""
    rows: range

    def places(self) -> list[tuple[int, int]]:
        """The cells, in reading order."""
        return [(self.left + half + cell, row) for half in (0, HALF) for row in self.rows for cell in CELLS]


def find_addresses(plane: Plane, effort: Effort) -> Pausing[Dump | None]:
    """One column of addresses, taken for the left one. None if the picture is of something else.

    Moiré can suggest a skewed grid that reads in part, so the search goes on until a column is clear.
    """
    best, most = None, _SOME_ADDRESSES
    for surface in _starts(plane, effort):
        yield None
        if surface and (address := (yield from _nearest_address(surface))):
            rows, total = yield from _address_rows(address)
            if total > most:
                best, most = Dump(address, 0, rows), total
            if total > _CLEAR_ADDRESSES:
                break
    return best


def _starts(plane: Plane, effort: Effort) -> Iterator[Surface | None]:
    """Wherever there seems to be a grid of text. None is a pause."""
    sized = cache(partial(suited, plane))
    for place in busy_places(plane, effort.busyness, effort.places):
        yield None
        grids = {cell: strength for strength, cell in cells_at(plane, place) if strength > effort.strength}
        for cell in nlargest(_GRIDS_TRIED, grids, key=grids.__getitem__):
            sampled, scale, shift = sized(_rounded(abs(cell.across)))
            yield Surface(
                sampled, Cell(scale * cell.centre + shift * (1 + 1j), scale * cell.across, scale * cell.down)
            )


def whole_dump(found: Dump) -> Pausing[Dump]:
    """Follows the text from one column of addresses across the whole dump."""
    surface, _, rows = found
    yield from _sweep(surface, range(len(_ADDRESS), HALF), rows)
    # Were these the right addresses, the log would be next, and it may not keep to the grid.
    beside = [_likeness([surface.look(HALF + slot, row) for slot in range(2)]) for row in rows]
    is_left = sum(beside) > _LIKE_AN_ADDRESS * len(rows) / 2
    yield from _sweep(surface, range(HALF, HALF + CELLS.stop) if is_left else range(-2, -HALF - 1, -1), rows)
    left = 0 if is_left else -HALF

    def has_address(row: int) -> bool:
        return max(_follow_address(surface, left + half, row) for half in (0, HALF)) > _LIKE_AN_ADDRESS

    while len(rows) < MOST_ROWS and has_address(rows.start - 1):
        rows = range(rows.start - 1, rows.stop)
    while len(rows) < MOST_ROWS and has_address(rows.stop):
        rows = range(rows.start, rows.stop + 1)
    return Dump(surface, left, rows)


def _rounded(cell_width: float) -> int:
    """Widths that want the same plane share it."""
    return 10 * int(cell_width / 10)


def _nearest_address(surface: Surface) -> Pausing[Surface | None]:
    """Follows three rows to the left, then to the right, for as long as they read like text."""
    band = (0, -1, 1)
    seen: dict[tuple[int, int], Glimpse] = {}
    for columns in (range(3, -HALF - 3, -1), range(4, HALF + 3)):
        clarity = 0.7
        for column in columns:
            yield None
            seen |= {(column, row): surface.follow(column, row) for row in band}
            start = column if columns.step < 0 else column - len(_ADDRESS) + 1
            if (start + len(_ADDRESS) - 1, 0) in seen:
                likeness = {
                    row: _likeness([seen[start + slot, row] for slot in range(len(_ADDRESS))]) for row in band
                }
                if sorted(likeness.values())[1] > _LIKE_AN_ADDRESS:
                    return surface.restarted(start, max(band, key=likeness.__getitem__))
            clarity += 0.2 * (sum(seen[column, row].clarity for row in band) / len(band) - clarity)
            if clarity < _CLEAR_ENOUGH - 0.1:
                break
    return None


def _address_rows(surface: Surface) -> Pausing[tuple[range, float]]:
    """Up and down from row 0, with their total likeness. The pointer may hide an address or two."""
    found = {0: _follow_address(surface, 0, 0)}
    for step in (1, -1):
        row = step
        while (row - step in found or row - 2 * step in found) and max(found) - min(found) < MOST_ROWS - 1:
            yield None
            if (likeness := _follow_address(surface, 0, row)) > _LIKE_AN_ADDRESS:
                found[row] = likeness
            row += step
    return range(min(found), max(found) + 1), sum(found.values())


def _follow_address(surface: Surface, start: int, row: int) -> float:
    """Learns only from what looks like an address, since the header has rows of its own."""
    columns = range(start, start + len(_ADDRESS))
    trial = surface.copy()
    likeness = _likeness([trial.follow(column, row) for column in columns])
    if likeness > _LIKE_AN_ADDRESS:
        surface.adopt(trial)
    return likeness


def _likeness(seen: list[Glimpse]) -> float:
    """To the start of an address. Capitals can pass for its digits, so the first two cells count most."""
    zero, x, *digits = (each.chance(characters) for each, characters in zip(seen, _ADDRESS, strict=False))
    return (2 * zero + 3 * x + sum(digits)) / (5 + len(digits))


def _sweep(surface: Surface, columns: Iterable[int], rows: range) -> Pausing[None]:
    """Every third cell is enough to learn from."""
    for column in columns:
        if column % HALF not in (CELLS.start - 1, CELLS.stop):
            for row in rows[column % 3 :: 3]:
                surface.follow(column, row)
            yield None


def is_cut_off(dump: Dump) -> bool:
    """Addresses go up by twelve, so the two of a row end alike just when a column has sixteen rows."""
    surface, left, rows = dump
    corners = [
        surface.cell(left + column, row)
        for column in (CELLS[0], HALF + CELLS[-1])
        for row in (rows[0], rows[-1])
    ]
    if len(rows) < MOST_ROWS - 1 or not all(surface.plane.holds(cell.centre) for cell in corners):
        return True
    if len(rows) == MOST_ROWS:
        return False
    ends = [[surface.look(left + half + _LAST_DIGIT, row) for half in (0, HALF)] for row in rows]
    return sum(max(_HEX, key=one.of) == max(_HEX, key=other.of) for one, other in ends) < len(rows) / 4
