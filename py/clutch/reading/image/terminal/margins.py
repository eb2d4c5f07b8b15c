"""What lies outside the dump: the blocks above it that count the tries left, and the log to its right.

Fallout 4 keeps neither to the dump's grid, so each line is found and followed on its own.
"""

from collections.abc import Iterator
from statistics import fmean

from clutch.budget import Pausing
from clutch.reading.image.terminal.cells import Glimpse
from clutch.reading.image.terminal.dump import HALF, Dump
from clutch.reading.image.terminal.network import BLOCK
from clutch.reading.image.terminal.surface import Surface

LINE = 18
"""The most cells in a line of the log, after its `>`."""
_FIRST_BLOCK = (19, 20, 21)
_ROWS_ABOVE = [1 + step / 4 for step in range(9)]
_BLOCK_STEP = 2
_PROMPT_SHIFTS = (0, 0.25, 0.5, 0.75, -0.25)
_ON_THE_LINE = 0.27


def tries_left(dump: Dump) -> int | None:
    """None if no block is in view."""
    places = [(dump.left + column, dump.rows.start - above) for above in _ROWS_ABOVE for column in _FIRST_BLOCK]
    seen = {place: dump.surface.look(*place) for place in places}
    column, row = max(places, key=lambda place: seen[place].of(BLOCK))
    if seen[column, row].chance(BLOCK) < 0.5:
        return None
    line = dump.surface.restarted(column + seen[column, row].right, row + seen[column, row].below)
    return 1 + sum(_blocks_in_a_row(line, step) for step in (_BLOCK_STEP, -_BLOCK_STEP))


def _blocks_in_a_row(line: Surface, step: int) -> int:
    count = 0
    while line.follow(step * (count + 1), 0).chance(BLOCK) > 0.3:
        count += 1
    return count


def log_lines(dump: Dump) -> Pausing[list[list[Glimpse]]]:
    """From the top down. The last is the prompt."""
    surface, last = dump.surface, dump.rows[-1]
    edge = dump.left + 2 * HALF
    seen = {edge + shift: surface.look(edge + shift, last) for shift in _PROMPT_SHIFTS}
    column = max(seen, key=lambda each: seen[each].of(">") - abs(seen[each].right))
    column += seen[column].right
    lines = [_line(surface.restarted(column, last))]
    row = last - 1.0
    while row > dump.rows.start - 1:
        yield None
        start = [surface.look(column + slot, row) for slot in range(3)]
        below = fmean(each.below for each in start)
        if fmean(each.chance(" ") for each in start) < 0.4 and abs(below) < _ON_THE_LINE:
            lines.append(_line(surface.restarted(column, row + below)))
            row += below - 1
        else:
            row -= 0.5
    return lines[::-1]


def _line(surface: Surface) -> list[Glimpse]:
    """The cells after the `>`, looked at once the whole line has shown how it runs."""
    cells = sum(1 for _ in _followed(surface))
    return [surface.stare(column, 0) for column in range(1, cells)]


def _followed(surface: Surface) -> Iterator[Glimpse]:
    """Up to the second space in a row."""
    spaces = 0
    for column in range(LINE + 1):
        seen = surface.follow(column, 0)
        yield seen
        spaces = spaces + 1 if seen.chance(" ") > 0.5 else 0
        if spaces == 2:
            return
