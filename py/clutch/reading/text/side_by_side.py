"""A share of several boards: side by side, in blocks one under another, and padded once they are solved."""

import re
from collections import Counter
from itertools import pairwise, zip_longest
from typing import NamedTuple

from clutch.errors import InputError
from clutch.phrases import counted
from clutch.reading.text.headings import ONE_AT_A_TIME, ShareHeading
from clutch.reading.text.palette import COLOUR, RUN
from clutch.wordle.rules import BETWEEN_BOARDS, GREY, SOLVED_EARLIER, Marks, wins
from clutch.wordle.variant import LENGTHS, MOST_BOARDS, MOST_TRIES, PLAIN, usual_tries

_GAP = re.compile(r"[^\w]*+")
_USUAL_WIDTH = 2
_MOST_LINES = MOST_BOARDS * MOST_TRIES


class Strip(NamedTuple):
    """One guess on the boards that share a line, and the text on either side of them."""

    number: int
    boards: list[list[str]]
    """The colours of each."""
    before: str
    after: str


def strips_in(lines: list[tuple[int, str]], heading: ShareHeading) -> list[Strip]:
    """Nothing, unless the lines or the heading show several boards."""
    strips = [strip for number, line in lines if (strip := _strip(number, line, heading))]
    widths = Counter(len(strip.boards) for strip in strips)
    if not heading.boards:
        is_wide = len(strips) > 1 and (strips[0].boards[1:] and strips[1].boards[1:])
        return _checked(strips) if is_wide else []
    if len(strips) == 1 and max(widths) > _USUAL_WIDTH and max(widths) != heading.boards:
        number, boards, *_ = strips[0]  # A chat app has joined the lines.
        width = heading.boards if heading.boards % _USUAL_WIDTH else _USUAL_WIDTH
        strips = [Strip(number, boards[at : at + width], "", "") for at in range(0, len(boards), width)]
    return _checked(strips) if heading.rows is None or max(widths, default=0) > 1 else []


def rows_of_boards(
    strips: list[Strip], mark_of: dict[str, str], heading: ShareHeading
) -> tuple[list[Marks], list[Strip]]:
    """The marks of each guess on every board, and the strips of the block that shows the most guesses."""
    blocks = _blocks(strips, mark_of, heading)
    boards = [board for each, _ in blocks for board in each]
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
    return rows, max((each for _, each in blocks), key=len)


def _strip(number: int, line: str, heading: ShareHeading) -> Strip | None:
    """The longest stretch of the line that has only squares and what parts boards."""
    parts = RUN.split(line)
    rows = [at for at in range(1, len(parts), 2) if _boards_in(parts[at])]
    if not rows or not all(_GAP.fullmatch("".join(parts[a + 1 : b])) for a, b in pairwise(rows)):
        return None
    boards = [board for at in rows for board in _boards_in(parts[at])]
    if heading.boards and len(boards) == 1 and len(boards[0]) % PLAIN.length == 0:
        boards = [boards[0][at : at + PLAIN.length] for at in range(0, len(boards[0]), PLAIN.length)]
    return Strip(number, boards, parts[rows[0] - 1], parts[rows[-1] + 1])


def _boards_in(run: str) -> list[list[str]]:
    """A space parts boards, or a wider gap if spaces part the squares. A red one is a lost board's score."""
    groups = run.split() if max(map(len, run.split())) > 1 else re.split(r"\t|  ", run)
    boards = [[COLOUR[square] for square in group if square in COLOUR] for group in groups]
    rows = [board for board in boards if len(board) > 2 or set(board) - {"red"}]
    return rows if any(len(board) > 2 for board in rows) else []


def _checked(strips: list[Strip]) -> list[Strip]:
    if len(strips) > _MOST_LINES:
        raise InputError(ONE_AT_A_TIME)
    sizes = Counter(len(board) for strip in strips for board in strip.boards)
    for strip in strips:
        [(length, _)] = sizes.most_common(1)
        if odd := [len(board) for board in strip.boards if len(board) != length]:
            raise InputError(
                f"Line {strip.number} has a row of {counted(odd[0], 'square')}; it needs {length}."
            )
        if length not in LENGTHS:
            raise InputError(
                f"Those rows have {length} squares, and a game's have {LENGTHS[0]} to {LENGTHS[-1]}."
            )
    return strips


def _blocks(
    strips: list[Strip], mark_of: dict[str, str], heading: ShareHeading
) -> list[tuple[list[list[Marks]], list[Strip]]]:
    """A block ends at a wider gap than its rows have, or else when its boards are solved or out of tries."""
    least_gap = min((after.number - before.number for before, after in pairwise(strips)), default=0)
    tries = heading.tries or (usual_tries(heading.boards) if heading.boards else None)
    # Where white is grey, black only pads.
    black_pads = any("white" in board for strip in strips for board in strip.boards)
    blocks: list[tuple[list[list[Marks]], list[Strip]]] = []
    for previous, strip in zip([None, *strips], strips, strict=False):
        marks = ["".join(map(mark_of.__getitem__, board)) for board in strip.boards]
        is_black = all(set(board) == {"black"} for board in strip.boards)
        boards, played = blocks[-1] if blocks else ([], [])
        is_over = all(wins(board[-1]) for board in boards) or len(played) == tries
        has_all = sum(len(each) for each, _ in blocks) == heading.boards
        is_apart = not previous or (strip.number - previous.number > least_gap and not has_all)
        if is_black and (black_pads or is_over) and not is_apart:
            continue
        if is_apart or is_over:
            blocks.append(([[each] for each in marks], [strip]))
        else:
            _add(strip.number, marks, boards)
            played.append(strip)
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
