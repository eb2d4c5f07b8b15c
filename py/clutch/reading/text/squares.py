"""Share text: rows of coloured squares, with or without their words, inside whatever a chat app added."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from clutch.errors import InputError
from clutch.phrases import counted
from clutch.reading.reading import Reading, ReadRow
from clutch.reading.text.guesses import Beside, Message, guesses_of, message_of
from clutch.reading.text.headings import ShareHeading, heading_in
from clutch.reading.text.palette import COLOUR, HEARTS, RUN, marks_of_colours, with_squares
from clutch.reading.text.plain import numbered_lines
from clutch.reading.text.side_by_side import rows_of_boards, strips_in
from clutch.wordle.notation import check_row_count
from clutch.wordle.rules import BETWEEN_BOARDS, wins
from clutch.wordle.variant import LENGTHS, MOST_TRIES, usual_tries

_SCORES = re.compile(r"(?:\d\u20e3|[🔟🕚🕛🕐🟥]) ?(?:\d\u20e3|[🔟🕚🕛🕐🟥])")
_MOST_ROWS_LOOKED_AT = 4 * MOST_TRIES


class _Found(NamedTuple):
    """A row of squares."""

    colours: list[str]
    text: Beside


def read_squares(written: str, usual_length: int) -> Reading | None:
    """The text is as it was written, since the letter case of an escape matters."""
    lines = numbered_lines(text) if (text := with_squares(written)) else []
    heading = heading_in(text) if text else None
    if heading and (several := _several_boards(lines, heading, message_of(written, lines))):
        return several
    found = _rows_in(lines, _length_of_rows(lines, usual_length))
    if not (text and heading and found):
        if _SCORES.search(written.replace("\ufe0f", "")):
            raise InputError("That share has only each board's score. Copy one with its rows of squares.")
        return None
    used = {colour for row in found for colour in row.colours}
    mark_of, notes = marks_of_colours(used, found[-1].colours)
    marks = ["".join(map(mark_of.__getitem__, row.colours)) for row in found]
    words, left_out = guesses_of(marks, [row.text for row in found], message_of(written, lines))
    rows = _one_game(list(map(ReadRow, words, marks)))
    notes += left_out * any(row.word is None for row in rows)
    if heading.rows not in (None, len(rows)):
        notes.append(f"The heading says {counted(heading.rows or 0, 'row')}, but the text has {len(rows)}.")
    return Reading(rows, heading.hard, heading.tries).noting(*notes)


def _several_boards(lines: list[tuple[int, str]], heading: ShareHeading, message: Message) -> Reading | None:
    if not (strips := strips_in(lines, heading)):
        return None
    used = {colour for strip in strips for board in strip.boards for colour in board}
    mark_of, notes = marks_of_colours(used, [])
    marks, longest = rows_of_boards(strips, mark_of, heading)
    check_row_count(len(marks))
    boards = marks[0].count(BETWEEN_BOARDS) + 1
    if boards == 1:
        return None
    words, left_out = guesses_of(marks, [Beside(strip.before, strip.after) for strip in longest], message)
    tries = heading.tries
    if heading.boards is None:
        notes.append(f"Took the squares for one game of {boards} boards.")
    elif heading.boards != boards:
        notes.append(f"That game has {heading.boards} boards, but the text shows {boards}.")
        tries = tries or min(usual_tries(heading.boards), MOST_TRIES)
    return Reading(tuple(map(ReadRow, words, marks)), tries=tries).noting(*notes, *left_out)


def _length_of_rows(lines: list[tuple[int, str]], usual: int) -> int:
    """That of most runs of squares, or the usual one. One run alone may be rows joined up."""
    runs = [run for _, line in lines for run in RUN.findall(line) if not set(run) <= set(HEARTS)]
    sizes = Counter(size for run in runs for size in _row_sizes(run) if size >= 3)
    length = max(sizes, key=lambda size: (sizes[size], size == usual, size), default=usual)
    if sizes.total() == 1 and length % usual == 0:
        return usual
    if length not in LENGTHS and sizes[length] > 1 and length % usual:
        raise InputError(
            f"Those rows have {length} squares, and a game's have {LENGTHS[0]} to {LENGTHS[-1]}."
        )
    return length if length in LENGTHS and not (usual in sizes and length % usual == 0) else usual


def _row_sizes(run: str) -> list[int]:
    """Spaces part the rows of a run, unless they part every square."""
    sizes = list(map(len, run.split()))
    return [len(sizes)] if set(sizes) == {1} else sizes


def _rows_in(lines: list[tuple[int, str]], length: int) -> list[_Found]:
    found: list[_Found] = []
    last_row = -2
    for index, (number, line) in enumerate(lines):
        follows_a_row = index == last_row + 1
        parts = RUN.split(line)
        for before, run, after in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
            colours = [COLOUR[square] for square in run if square in COLOUR]
            if set(run) <= set(HEARTS) and len(colours) != length:
                continue
            if len(colours) < 3 and (before or after or not follows_a_row):
                continue  # A bullet or a flourish.
            last_row = index
            for size in _row_sizes(run):
                if size % length:
                    raise InputError(
                        f"Line {number} has a row of {counted(size, 'square')}; it needs {length}."
                    )
            for start in range(0, len(colours), length):
                last = start + length == len(colours)
                beside = Beside(before * (start == 0), after * last)
                found.append(_Found(colours[start : start + length], beside))
                if len(found) > _MOST_ROWS_LOOKED_AT:
                    raise InputError(f"A board has at most {MOST_TRIES} rows. Give one game at a time.")
    return found


def _one_game(rows: list[ReadRow]) -> tuple[ReadRow, ...]:
    games: list[list[ReadRow]] = [[]]
    for row in rows:
        if games[-1] and wins(games[-1][-1].marks):
            games.append([])
        games[-1].append(row)
    # A reply quotes a game, and Scoredle repeats it with its words.
    if any([row.marks for row in a] != [row.marks for row in b] for a, b in pairwise(games)):
        raise InputError("The squares go on after a winning row. Give one game at a time.")
    game = max(games, key=lambda game: sum(row.word is not None for row in game))
    check_row_count(len(game))
    return tuple(game)
