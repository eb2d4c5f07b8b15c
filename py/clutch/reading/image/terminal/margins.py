"""What lies outside the dump: the blocks above it that count the tries left, and the log to its right.

Fallout 4 keeps neither to the dump's grid, so each line is found and followed on its own.
"""

import string
from collections.abc import Iterator
from functools import partial

from clutch.budget import Pausing
from clutch.reading.image.terminal.addresses import HALF
from clutch.reading.image.terminal.cells import SeenCharacter, ink, mean
from clutch.reading.image.terminal.dump import Dump
from clutch.reading.image.terminal.network import BLOCK
from clutch.reading.image.terminal.surface import Surface

_LINE = 18
"""The most cells in a line of the log, after its `>`."""
_FIRST_BLOCK = (19, 20, 21)
_SECOND_BLOCK = 20.6
"""The first is in column 19 in the older games and 20 in Fallout 4, so one past this may be the second."""
_ROWS_ABOVE = [1 + step / 4 for step in range(9)]
_LIKE_A_BLOCK = 0.2
_BLOCK_STEPS = (1.8, 2, 2.2, 2.4, 2.6)
_SHARE_OF_INK = 0.62
_MOST_TRIES = 8
_PROMPT_SHIFTS = (0, 0.25, 0.5, 0.75, -0.25)
_IN_VIEW = 6
_SURELY_BLANK = 0.9
_LIKE_A_LINE = 0.25
_LINES_APART = 0.7


def tries_left(dump: Dump) -> Pausing[int | None]:
    """None if no block is in view."""
    seen = {}
    for above in _ROWS_ABOVE:
        yield None
        for column in _FIRST_BLOCK:
            place = dump.left + column, dump.rows.start - above
            seen[place] = dump.surface.look(*place)
    (column, row), best = max(seen.items(), key=lambda pair: pair[1].of(BLOCK))
    if best.chance(BLOCK) < _LIKE_A_BLOCK:
        return None
    line = dump.surface.restarted(column + best.right, row + best.below)
    is_second = column + best.right - dump.left > _SECOND_BLOCK and _more_blocks(line, -1) > 0
    return 1 + is_second + _more_blocks(line, 1)


def _more_blocks(line: Surface, direction: int) -> int:
    """Blur makes a block like a letter, but beside one there is only a colon or nothing: far less ink."""
    cell = line.cell(0, 0)
    least = _SHARE_OF_INK * ink(line.image, cell)
    for count in range(_MOST_TRIES):
        nearby = [cell.moved(direction * step, 0) for step in _BLOCK_STEPS]
        cell = max(nearby, key=partial(ink, line.image))
        if ink(line.image, cell) < least:
            return count
    return _MOST_TRIES


def log_lines(dump: Dump) -> Pausing[list[list[SeenCharacter]]]:
    """From the top down. The last is the prompt."""
    surface, last = dump.surface, dump.rows[-1]
    edge = dump.left + 2 * HALF
    seen = {edge + shift: surface.look(edge + shift, last) for shift in _PROMPT_SHIFTS}
    column = max(seen, key=lambda each: seen[each].of(">") - abs(seen[each].right))
    column += seen[column].right
    starts = []
    for halves in range(2 * len(dump.rows)):
        yield None
        starts.append(_start_near(surface, column, last - halves / 2))
    rows = [float(last)]
    for likeness, row in sorted(starts, reverse=True):
        if likeness > _LIKE_A_LINE and all(abs(row - other) > _LINES_APART for other in rows):
            rows.append(row)
    lines = []
    for row in sorted(rows):
        yield None
        lines.append(_line(surface.restarted(column, row)))
    return lines


def is_log_cut_off(dump: Dump) -> bool:
    """Whether too little of a line would be in view to read it."""
    return not dump.surface.shows(dump.left + 2 * HALF + _IN_VIEW, dump.rows[-3])


def _start_near(surface: Surface, column: float, row: float) -> tuple[float, float]:
    """How like the start of a line the cells there are, and that line's row."""
    if surface.look(column + 1, row).chance(" ") > _SURELY_BLANK:
        return 0, row
    row += mean(surface.look(column + slot, row).below for slot in range(3))
    mark, *text = (surface.look(column + slot, row) for slot in range(4))
    letters = mean(each.chance(string.ascii_letters + string.digits + "/") for each in text)
    return (mark.chance(">") + letters) / 2 - abs(mean(each.below for each in text)), row


def _line(surface: Surface) -> list[SeenCharacter]:
    """The cells after the `>`, looked at once the whole line has shown how it runs."""
    cells = sum(1 for _ in _followed(surface))
    return [surface.look_closely(column, 0) for column in range(1, cells)]


def _followed(surface: Surface) -> Iterator[SeenCharacter]:
    """Up to the second space in a row."""
    spaces = 0
    for column in range(_LINE + 1):
        seen = surface.follow(column, 0)
        yield seen
        spaces = spaces + 1 if seen.chance(" ") > 0.5 else 0
        if spaces == 2:
            return
