"""Finds a column of addresses such as `0xF5C0`, which is what makes a picture a terminal."""

from functools import cache, partial
from heapq import nlargest
from typing import NamedTuple

from clutch.budget import Pausing
from clutch.reading.image.picture import picture_of
from clutch.reading.image.terminal.cell_size import cells_at
from clutch.reading.image.terminal.cells import ScreenCell, SeenCharacter, mean
from clutch.reading.image.terminal.greyscale import SIZE_STEP, Greyscale, resized_for_cells
from clutch.reading.image.terminal.surface import Surface
from clutch.reading.image.terminal.text_areas import busy_places

HALF = 20
"""Half the dump's width: the columns from one address to the next."""
MOST_ROWS = 17
HEX = "0123456789ABCDEF"
LIKE_AN_ADDRESS = 0.45
_ADDRESS = ("0", "x", HEX, HEX)
"""How an address starts."""
_SOME_ADDRESSES, _CLEAR_ADDRESSES = 3.5, 11.0
"""The likeness of a column's rows, added up."""
_GRIDS_TRIED = 2
_BAND = (0, -1, 1)
_CLEAR_AT_FIRST, _CLEAR_ENOUGH, _SMOOTHING = 0.7, 0.35, 0.2


class Thoroughness(NamedTuple):
    """Where a terminal is looked for: in how many places, how busy, and with how strong a grid."""

    places: int
    busyness: float
    strength: float


QUICK, THOROUGH = Thoroughness(8, 0.25, 0.03), Thoroughness(12, 0.06, 0.01)
"""QUICK finds a place to try in nearly every legible terminal, and in hardly any board."""


class AddressColumn(NamedTuple):
    surface: Surface
    """Its column 0 is where they start."""
    rows: range
    cell_width: float
    """In the picture's pixels."""


def find_addresses(
    width: int, height: int, rgba: bytes, thoroughness: Thoroughness
) -> Pausing[AddressColumn | None]:
    """One column of addresses. None if the picture is of something else.

    Moiré can suggest a skewed grid that reads in part, so the search goes on until a column is clear.
    """
    # Green, amber and white text are all bright in green, which is quick to get. JPEG keeps light sharper.
    places = busy_places(Greyscale(width, height, rgba[1::4]), thoroughness.busyness, thoroughness.places)
    if not places:
        return None
    light = Greyscale(width, height, (yield from picture_of(width, height, rgba)).light)
    sized = cache(partial(resized_for_cells, light))
    best, most = None, _SOME_ADDRESSES
    for place in places:
        yield None
        grids = {
            cell: strength for strength, cell in cells_at(light, place) if strength > thoroughness.strength
        }
        for cell in nlargest(_GRIDS_TRIED, grids, key=grids.__getitem__):
            image, scale, shift = sized(abs(cell.across) // SIZE_STEP * SIZE_STEP)
            centre = scale * cell.centre + shift * (1 + 1j)
            origin = ScreenCell(centre, scale * cell.across, scale * cell.down)
            if address := (yield from _nearest_address(Surface(image, origin))):
                rows, total = yield from _address_rows(address)
                if total > most:
                    best, most = AddressColumn(address, rows, abs(cell.across)), total
                if total > _CLEAR_ADDRESSES:
                    return best
    return best


def _nearest_address(surface: Surface) -> Pausing[Surface | None]:
    """Follows three rows to the left, then to the right, for as long as they read like text."""
    seen: dict[tuple[int, int], SeenCharacter] = {}
    for columns in (range(3, -HALF - 3, -1), range(4, HALF + 3)):
        clarity = _CLEAR_AT_FIRST
        for column in columns:
            yield None
            seen |= {(column, row): surface.follow(column, row) for row in _BAND}
            start = column if columns.step < 0 else column - len(_ADDRESS) + 1
            if (start + len(_ADDRESS) - 1, 0) in seen:
                likeness = {
                    row: address_likeness([seen[start + slot, row] for slot in range(len(_ADDRESS))])
                    for row in _BAND
                }
                if sorted(likeness.values())[1] > LIKE_AN_ADDRESS:
                    return surface.restarted(start, max(_BAND, key=likeness.__getitem__))
            clarity += _SMOOTHING * (mean(seen[column, row].clarity for row in _BAND) - clarity)
            if clarity < _CLEAR_ENOUGH:
                break
    return None


def _address_rows(surface: Surface) -> Pausing[tuple[range, float]]:
    """Up and down from row 0, with their total likeness. The pointer may hide an address or two."""
    found = {0: follow_address(surface, 0, 0)}
    for step in (1, -1):
        row = step
        while (row - step in found or row - 2 * step in found) and max(found) - min(found) < MOST_ROWS - 1:
            yield None
            if (likeness := follow_address(surface, 0, row)) > LIKE_AN_ADDRESS:
                found[row] = likeness
            row += step
    return range(min(found), max(found) + 1), sum(found.values())


def follow_address(surface: Surface, start: int, row: int) -> float:
    """Learns only from what looks like an address, since the header has rows of its own."""
    columns = range(start, start + len(_ADDRESS))
    before = surface.belief
    likeness = address_likeness([surface.follow(column, row) for column in columns])
    if likeness <= LIKE_AN_ADDRESS:
        surface.belief = before
    return likeness


def address_likeness(seen: list[SeenCharacter]) -> float:
    """To the start of an address. Capitals can pass for its digits, so the first two cells count most."""
    zero, x, *digits = (each.chance(characters) for each, characters in zip(seen, _ADDRESS, strict=False))
    return (2 * zero + 3 * x + sum(digits)) / (5 + len(digits))
