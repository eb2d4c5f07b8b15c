"""A share of several boards: side by side, in blocks one under another, and padded once they are solved."""

import re
from itertools import groupby, pairwise, zip_longest
from typing import NamedTuple

from clutch.errors import InputError
from clutch.phrases import counted
from clutch.reading.text.guesses import Beside
from clutch.reading.text.headings import ONE_AT_A_TIME, ShareHeading
from clutch.wordle.rules import BETWEEN_BOARDS, GREY, SOLVED_EARLIER, Marks, wins
from clutch.wordle.variant import MOST_BOARDS, usual_tries

_USUAL_WIDTH = 2


class Squares(NamedTuple):
    """One guess on one board."""

    line: int
    colours: list[str]
    text: Beside


class _Block(NamedTuple):
    boards: list[list[Marks]]
    texts: list[Beside]


def lines_of_boards(found: list[Squares], heading: ShareHeading) -> list[list[Squares]]:
    """Nothing, unless the lines or the heading show several boards."""
    lines = [list(line) for _, line in groupby(found, lambda row: row.line)]
    if any(re.search(r"\w", row.text.after) for line in lines for row in line[:-1]):
        return []
    if not heading.boards:
        return lines if len(lines) > 1 and len(lines[0]) > 1 and len(lines[1]) > 1 else []
    if len(lines) == 1 and len(found) != heading.boards:  # A chat app has joined the lines.
        width = heading.boards if heading.boards % _USUAL_WIDTH else _USUAL_WIDTH
        lines = [found[at : at + width] for at in range(0, len(found), width)]
    return lines if heading.rows is None or len(lines) < len(found) else []


def rows_of_boards(
    lines: list[list[Squares]], mark_of: dict[str, str], heading: ShareHeading
) -> tuple[list[Marks], list[Beside]]:
    """The marks of each guess on every board, and the text beside the block that shows the most guesses."""
    blocks = _blocks(lines, mark_of, heading)
    boards = [board for block in blocks for board in block.boards]
    if len(boards) > (heading.boards or len(boards)):
        raise InputError(ONE_AT_A_TIME)
    if len(boards) > MOST_BOARDS:
        raise InputError(f"A game has at most {MOST_BOARDS} boards, and that shows {len(boards)}.")
    height = max(map(len, boards))
    for number, board in enumerate(boards, 1):
        if len(board) < height and not wins(board[-1]):
            raise InputError(
                f"Board {number} is not solved, yet it has {counted(len(board), 'row')} and another has "
                f"{height}. Copy the whole of one game."
            )
    rows = [BETWEEN_BOARDS.join(row) for row in zip_longest(*boards, fillvalue=SOLVED_EARLIER)]
    return rows, max((block.texts for block in blocks), key=len)


def _blocks(lines: list[list[Squares]], mark_of: dict[str, str], heading: ShareHeading) -> list[_Block]:
    """A block ends at a wider gap than its rows have, or else when its boards are solved or out of tries."""
    gaps = [after[0].line - before[0].line for before, after in pairwise(lines)]
    tries = heading.tries or (heading.boards and usual_tries(heading.boards))
    # Where white is grey, black only pads.
    black_pads = any("white" in row.colours for line in lines for row in line)
    blocks: list[_Block] = []
    for gap, line in zip([None, *gaps], lines, strict=True):
        marks = ["".join(map(mark_of.__getitem__, row.colours)) for row in line]
        text = Beside(line[0].text.before, line[-1].text.after)
        boards, texts = blocks[-1] if blocks else _Block([], [])
        is_over = all(wins(board[-1]) for board in boards) or len(texts) == tries
        has_all = sum(len(block.boards) for block in blocks) == heading.boards
        is_apart = gap is None or (gap > min(gaps) and not has_all)
        if all(set(row.colours) == {"black"} for row in line) and (black_pads or is_over) and not is_apart:
            continue
        if is_apart or is_over:
            blocks.append(_Block([[each] for each in marks], [text]))
        else:
            _add(line[0].line, marks, boards)
            texts.append(text)
    return blocks


def _add(number: int, marks: list[Marks], boards: list[list[Marks]]) -> None:
    unsolved = [board for board in boards if not wins(board[-1])]
    if len(marks) not in (len(boards), len(unsolved)):
        raise InputError(
            f"Line {number} shows {counted(len(marks), 'board')}, and those above it {len(boards)}."
        )
    for board, row in zip(boards if len(marks) == len(boards) else unsolved, marks, strict=True):
        if not wins(board[-1]):
            board.append(row)
        elif set(row) != {GREY} and not wins(row):
            raise InputError(f"Line {number} goes on with a board that is solved. Give one game at a time.")
