"""Share text: rows of coloured squares, with or without their words, inside whatever a chat app added."""

import re
from collections import Counter
from itertools import pairwise

from clutch.errors import InputError
from clutch.phrases import counted
from clutch.reading.reading import Reading, ReadRow
from clutch.reading.text.guesses import Beside, guesses_of
from clutch.reading.text.headings import heading_in
from clutch.reading.text.palette import COLOUR, HEARTS, RUN, marks_of_colours, with_squares
from clutch.reading.text.plain import numbered_lines
from clutch.reading.text.side_by_side import Squares, lines_of_boards, rows_of_boards
from clutch.wordle.notation import check_row_count
from clutch.wordle.rules import BETWEEN_BOARDS, wins
from clutch.wordle.variant import LENGTHS, MOST_BOARDS, MOST_TRIES, PLAIN, usual_tries

_SCORES = re.compile(r"(?:\d\u20e3|[🔟🕚🕛🕐🟥]) ?(?:\d\u20e3|[🔟🕚🕛🕐🟥])")
_MOST_ROWS_LOOKED_AT = MOST_BOARDS * MOST_TRIES


def read_squares(written: str, usual_length: int) -> Reading | None:
    """The text is as it was written, since the letter case of an escape matters."""
    text = with_squares(written)
    lines, heading = numbered_lines(text), heading_in(text)
    length = _length_of_rows(lines, usual_length)
    # Some games leave no gap between their boards.
    found = _rows_in(lines, PLAIN.length if heading.boards and length % PLAIN.length == 0 else length)
    if not found:
        if _SCORES.search(written.replace("\ufe0f", "")):
            raise InputError("That share has only each board's score. Copy one with its rows of squares.")
        return None
    mark_of, notes = marks_of_colours({colour for row in found for colour in row.colours}, found[-1].colours)
    if side_by_side := lines_of_boards(found, heading):
        marks, texts = rows_of_boards(side_by_side, mark_of, heading)
    else:
        marks = ["".join(map(mark_of.__getitem__, row.colours)) for row in found]
        texts = [row.text for row in found]
    words, left_out = guesses_of(marks, texts, [line for _, line in lines], written)
    rows = _one_game(list(map(ReadRow, words, marks)))
    notes += left_out if any(row.word is None for row in rows) else []
    boards, tries = marks[0].count(BETWEEN_BOARDS) + 1, heading.tries
    if boards == 1:
        if heading.rows not in (None, len(rows)):
            notes.append(
                f"The heading says {counted(heading.rows or 0, 'row')}, but the text has {len(rows)}."
            )
    elif heading.boards is None:
        notes.append(f"Took the squares for one game of {boards} boards.")
    elif heading.boards != boards:
        notes.append(f"That game has {heading.boards} boards, but the text shows {boards}.")
        tries = tries or min(usual_tries(heading.boards), MOST_TRIES)
    return Reading(rows, hard=heading.hard and boards == 1, tries=tries).noting(*notes)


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
    """Spaces part the rows of a run, or wider gaps if spaces part every square."""
    sizes = list(map(len, run.split()))
    wider = [len(row.split()) for row in re.split(r"\t|  +", run)]
    return sizes if max(sizes) > 1 else wider if max(wider) > 1 else [len(sizes)]


def _rows_in(lines: list[tuple[int, str]], length: int) -> list[Squares]:
    found: list[Squares] = []
    last_row = -2
    for index, (number, line) in enumerate(lines):
        follows_a_row = index == last_row + 1
        parts = RUN.split(line)
        for before, run, after in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
            colours = [COLOUR[square] for square in run if square in COLOUR]
            if set(run) <= set(HEARTS) and len(colours) != length:
                continue
            if max(_row_sizes(run)) < 3 and (before or after or not follows_a_row):
                continue  # A bullet, a flourish, or the red score of a board that was lost.
            last_row = index
            for size in _row_sizes(run):
                if size % length:
                    raise InputError(
                        f"Line {number} has a row of {counted(size, 'square')}; it needs {length}."
                    )
            for start in range(0, len(colours), length):
                beside = Beside(before if start == 0 else "", after if start + length == len(colours) else "")
                found.append(Squares(number, colours[start : start + length], beside))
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
