"""Share text: rows of coloured squares, with or without their words, inside whatever a chat app added."""

import re
from itertools import pairwise
from typing import NamedTuple

from clutch.errors import InputError
from clutch.phrases import counted
from clutch.reading.plain import numbered_lines, without_numbering
from clutch.reading.reading import Reading, ReadRow
from clutch.wordle.rules import GREEN, GREY, LENGTH, MAX_ROWS, SOLVED, YELLOW, Marks, Word, parse_word

_SQUARES = {
    "black": "⬛◼◾▪⚫🖤🔲",
    "white": "⬜◻◽▫⚪🤍🔳",
    "yellow": "🟨🟡💛",
    "blue": "🟦🔵💙",
    "green": "🟩🟢💚",
    "orange": "🟧🟠🧡",
    "red": "🟥🔴",
    "purple": "🟪🟣💜",
    "brown": "🟫🟤🤎",
}
_HEARTS = "🖤🤍💛💙💚🧡💜🤎 "
_COLOUR = {square: colour for colour, squares in _SQUARES.items() for square in squares}
_MARK = {"black": GREY, "white": GREY, "yellow": YELLOW, "blue": YELLOW, "green": GREEN, "orange": GREEN}
_SQUARE = f"[{''.join(_COLOUR)}]"
_RUN = re.compile(f"({_SQUARE}(?:[ \t]*+{_SQUARE})*+)")
_SHORTCODE = re.compile(
    rf":(?:large_)?({'|'.join(_SQUARES)})(?:_large|_medium|_small){{0,2}}_(?:square|circle|heart):"
)
_HEADER = re.compile(r"(\*{0,3})(?:wordle|scoredle)\b[^\n/]{0,30}?(?<![\d/])([1-6x]) ?/ ?6(?![\d/])(\*{0,4})")
_COUNT_LEFT = re.compile(r"\d (?:(?:possible|words?|answers?|left|remain(?:s|ing)?|options?)\b ?)+")
_MOST_ROWS_LOOKED_AT = 4 * MAX_ROWS


class _Found(NamedTuple):
    """Five squares, and the text on either side of them in their line."""

    colours: list[str]
    before: str
    after: str


def read_squares(text: str) -> Reading | None:
    text = _SHORTCODE.sub(lambda code: _SQUARES[code[1]][0], _unescaped(text))
    lines = numbered_lines(text) if _RUN.search(text) else []
    found = _rows_in(lines)
    if not found:
        return None
    rows = _one_game(list(map(ReadRow, _words(found, lines), _marks(found))))
    headers = _HEADER.findall(text)
    # Stars before the header open bold type, and as many after it close it.
    reading = Reading(rows, hard=any(len(closing) > len(opening) for opening, _, closing in headers))
    said = {MAX_ROWS if score == "x" else int(score) for _, score, _ in headers}
    if len(said) > 1:
        raise InputError("That holds more than one game. Give one game at a time.")
    if said and len(rows) not in said:
        return reading.noting(f"The heading says {counted(min(said), 'row')}, but the text has {len(rows)}.")
    return reading


def _unescaped(text: str) -> str:
    """Undo what chat exports do to a message: JSON, Markdown and HTML escapes."""
    text = re.sub(r"\\u([0-9a-f]{4})", lambda escape: chr(int(escape[1], 16)), text)
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").replace("\ufe0f", "")
    text = re.sub(r"\\n|<br ?/?>", "\n", text)
    return re.sub(r"\\r|\\(?=[*_/])|&(?:gt|lt|nbsp);", "", text)


def _rows_in(lines: list[tuple[int, str]]) -> list[_Found]:
    found: list[_Found] = []
    last_row = -2
    for index, (number, line) in enumerate(lines):
        follows_a_row = index == last_row + 1
        parts = _RUN.split(line)
        for before, run, after in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
            colours = [_COLOUR[square] for square in run if square in _COLOUR]
            if set(run) <= set(_HEARTS) and len(colours) != LENGTH:
                continue
            if len(colours) < 3 and (before or after or not follows_a_row):
                continue  # A bullet or a flourish.
            last_row = index
            sizes = {len(group) for group in run.split()}
            for size in {len(colours)} if sizes == {1} else sizes:
                if size % LENGTH:
                    raise InputError(f"Line {number} has a row of {counted(size, 'square')}; it needs 5.")
            for start in range(0, len(colours), LENGTH):
                last = start + LENGTH == len(colours)
                found.append(_Found(colours[start : start + LENGTH], before * (start == 0), after * last))
                if len(found) > _MOST_ROWS_LOOKED_AT:
                    raise InputError(f"A board has at most {MAX_ROWS} rows. Give one game at a time.")
    return found


def _marks(found: list[_Found]) -> list[Marks]:
    used = {colour for row in found for colour in row.colours}
    if strange := sorted(used - set(_MARK)):
        raise InputError(f"Wordle has no {strange[0]} squares, so their meaning is unclear.")
    if {"green", "orange"} <= used:
        raise InputError(
            "The squares are both green and orange, so it is unclear which means the right place."
        )
    return ["".join(_MARK[colour] for colour in row.colours) for row in found]


def _words(found: list[_Found], lines: list[tuple[int, str]]) -> list[Word | None]:
    """The guesses: after their squares, before them, or on lines of their own."""
    sides = (
        [_lone_word(row.after) for row in found],
        [_lone_word(without_numbering(row.before)) for row in found],
    )
    lone_guess = len(found) == 1 and _marks(found) != [SOLVED]
    for side in sorted(sides, key=lambda side: -len(set(filter(_is_guess, side)))):
        guesses = list(filter(_is_guess, side))
        if len(guesses) > 1 and len(set(guesses)) == 1 and side is sides[1]:
            continue  # The sender's name, on every line.
        if _is_guess(side[0]) or len(guesses) > 1 or (all(side) and (guesses or lone_guess)):
            return [parse_word(word) if word else None for word in side]
    leading = [word for row in found for word in re.findall(r"^[^\w:]*+([a-z]{5})\b", row.after)]
    if len(leading) == len(found) > 1:
        return list(leading)  # Each is followed by a remark.
    alone = [word for _, line in lines if not _RUN.search(line) and _is_guess(word := _lone_word(line))]
    if len(alone) == len(found) and (len(found) > 1 or len(lines) == 2):
        return [parse_word(word) for word in alone]
    return [None] * len(found)


def _lone_word(text: str) -> str:
    """The only word in the text, ignoring spoiler marks and counts; or nothing."""
    if re.search(r"\d[:/]\d", text):
        return ""  # A time, a date or a score: this is the top of a message.
    words: list[str] = re.findall(r"[^\W\d_]+", _COUNT_LEFT.sub("", text))
    if len(words) == LENGTH == len("".join(words)):
        return "".join(words)
    return words[0] if len(words) == 1 else ""


def _is_guess(word: str) -> bool:
    return len(word) == LENGTH


def _one_game(rows: list[ReadRow]) -> tuple[ReadRow, ...]:
    games: list[list[ReadRow]] = [[]]
    for row in rows:
        if games[-1] and games[-1][-1].marks == SOLVED:
            games.append([])
        games[-1].append(row)
    # A reply quotes a game, and Scoredle repeats it with its words.
    if any([row.marks for row in a] != [row.marks for row in b] for a, b in pairwise(games)):
        raise InputError("The squares go on after a winning row. Give one game at a time.")
    game = max(games, key=lambda game: sum(row.word is not None for row in game))
    if len(game) > MAX_ROWS:
        raise InputError(f"A board has at most {MAX_ROWS} rows, and this one has {len(game)}.")
    return tuple(game)
