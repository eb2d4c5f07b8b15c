"""Rows as people type them: `SLATE bbybb`, `slate:--y--`, `slate 0 0 1 0 0`, or a Clutch link."""

import re
from itertools import groupby

from clutch.errors import InputError
from clutch.phrases import counted, quoted
from clutch.reading.plain import numbered_lines, without_numbering
from clutch.reading.reading import Reading, ReadRow
from clutch.wordle.rules import GREEN, GREY, LENGTH, MAX_ROWS, YELLOW, Marks, parse_rows, parse_word

_MARK = dict.fromkeys("bw-._x0—", GREY) | dict.fromkeys("y1", YELLOW) | dict.fromkeys("g2", GREEN)
_SEPARATORS = re.compile(r"""->|["'](?:rows|word|guess|marks)["'] ?:|[\s:=,;>→|/"'`*()\[\]{}]""")
_JOINED = re.compile(r"([a-z]{5})(?:-|(?=[a-z]*[^a-z]))([-._\da-z]{5})")
_RULED = re.compile(r"^(?:[-=_]{6,}+|\|[-:| ]++) *+$", re.MULTILINE)
_MOST_LINES, _LONGEST_LINE = 60, 1200


def read_link(text: str) -> Reading | None:
    link = re.search(r"[#&]rows=([^&\s\"'<>)]*)", text)
    if not link:
        return None
    value = re.sub(r"%([0-7][0-9a-f])", lambda escape: chr(int(escape[1], 16)), link[1])
    rows = parse_rows(filter(None, value.rstrip(".!?").split(",")))
    if not rows:
        raise InputError("That link holds no rows.")
    hard = re.search(r"[#&]hard(?:=1|=true)?(?![=\w])", text) is not None
    return Reading(tuple(ReadRow(*row) for row in rows), hard)


def read_typed_rows(text: str) -> Reading | None:
    text = _RULED.sub("", text)
    written = numbered_lines(text)
    lines = [(number, line, _tokens(line[:_LONGEST_LINE])) for number, line in written[:_MOST_LINES]]
    lines = [(number, line, tokens) for number, line, tokens in lines if tokens]
    if not _looks_like_rows(text, [tokens for _, _, tokens in lines]):
        return None
    if len(written) > _MOST_LINES or any(len(line) > _LONGEST_LINE for _, line in written):
        raise InputError(f"A board has at most {MAX_ROWS} rows, and this is far longer.")
    if all(len(tokens) == 1 for _, _, tokens in lines):
        column = [tokens[0] for _, _, tokens in lines]
        if all(map(_is_marks, column)):
            return _board([ReadRow(None, _marks(token, "The text")) for token in column])
        return _board(_paired(column, "The text"))
    marked = [index for index, (_, _, tokens) in enumerate(lines) if _is_row(tokens)] or [0]
    rows: list[ReadRow] = []
    reading = Reading()
    for index, (number, line, tokens) in enumerate(lines):
        lone_word = len(tokens) == 1 and re.fullmatch("[a-z]{5}", tokens[0])
        mistyped = index == marked[-1] + 1 and list(map(len, tokens)) == [LENGTH, LENGTH]
        if marked[0] <= index <= marked[-1] or mistyped or re.fullmatch(r"[a-z]{5}:\S+", line):
            rows += _paired(tokens, f"Line {number}")
        elif lone_word and index == marked[-1] + 1:
            reading = reading._replace(typed=tokens[0])
        elif re.match(r"wordle\b.*/6\*|hard mode$", line):
            reading = reading._replace(hard=True)
        else:
            reading = reading.noting(f"Left out line {number}, {quoted(line)}, which has no marks.")
    return reading._replace(rows=_board(rows).rows)


def _tokens(line: str) -> list[str]:
    """Words and marks, with spaced-out letters closed up and dashes between them dropped."""
    pieces = _SEPARATORS.sub(" ", line).split()
    if sum(len(piece) == 1 for piece in pieces) % LENGTH or (pieces and len(pieces[0]) > 1):
        pieces = _SEPARATORS.sub(" ", without_numbering(line)).split()
    tokens: list[str] = []
    for single, group in groupby(pieces, key=lambda piece: len(piece) == 1):
        if single:
            run = "".join(group)
            run = run[1:] if len(run) % LENGTH == 1 and run[0] in "-—." else run
            tokens += [run[start : start + LENGTH] for start in range(0, len(run), LENGTH)]
        else:
            for piece in group:
                joined = _JOINED.fullmatch(piece)
                tokens += joined.groups() if joined else [piece]
    return tokens


def _is_marks(token: str) -> bool:
    return len(token) >= 3 and all(char in _MARK for char in token)


def _is_nearly_marks(token: str) -> bool:
    """Marks, or marks with one slip that does not make them a word such as BUGGY."""
    slips = [char for char in token if char not in _MARK]
    return 3 <= len(token) <= LENGTH + 2 and len(slips) <= 1 and not set(slips) & set("aeiou")


def _is_row(tokens: list[str]) -> bool:
    """Whether a line holds marks. A puzzle number or a ruled line in a title is not marks."""
    return any(
        _is_nearly_marks(token) and (len(token) == LENGTH or (len(tokens) == 2 and len(tokens[0]) == LENGTH))
        for token in tokens
    )


def _looks_like_rows(text: str, lines: list[list[str]]) -> bool:
    """Whether marks alternate with words. A list may hold BBBBB, but not at every second place."""
    if re.fullmatch(r"[a-z]{5}:[a-z]{3,7}", text.strip()):
        return True
    tokens = [token for line in lines for token in line]
    if all(len(line) == 1 for line in lines):
        marks = [token for token in tokens if _is_marks(token) and len(token) == LENGTH]
        return 2 * len(marks) >= len(tokens) and any(len(set(token)) > 1 for token in marks)
    marked = [token for line in lines if len(line) > 1 and _is_row(line) for token in line]
    marks = list(filter(_is_nearly_marks, marked))
    others = sum(len(token) == LENGTH for token in tokens) - len(marked)
    if all(len(set(token)) == 1 and token.isalpha() for token in marked):
        return False
    return 2 * len(marks) + 1 >= len(marked) and others <= len(marked) + 2


def _paired(tokens: list[str], where: str) -> list[ReadRow]:
    if all(map(_is_marks, tokens)) and len(tokens) != 2:
        return [ReadRow(None, _marks(token, where)) for token in tokens]
    if len(tokens) % 2:
        raise InputError(f"{where} needs a word and its marks for each row, as in SLATE bbybb.")
    words, marks = tokens[::2], tokens[1::2]
    if all(map(_is_marks, words)):
        if all(map(_is_marks, marks)) and not words[0].isalpha():
            return [ReadRow(None, _marks(token, where)) for token in tokens]
        if not all(map(_is_marks, marks)):
            words, marks = marks, words
    return [ReadRow(parse_word(word), _marks(each, where)) for word, each in zip(words, marks, strict=True)]


def _marks(token: str, where: str) -> Marks:
    if len(token) < LENGTH:
        token = token.replace("—", "--")  # Phones turn two hyphens into a dash.
    if len(token) == LENGTH + 1 and token.find(".") == LENGTH:
        token = token[:LENGTH]  # A full stop.
    for char in token:
        if char not in _MARK:
            raise InputError(f"{where} has the mark {quoted(char)}; use b (grey), y (yellow) or g (green).")
    if len(token) != LENGTH:
        raise InputError(f"{where} has {counted(len(token), 'mark')} in {quoted(token)}; a row needs 5.")
    return "".join(_MARK[char] for char in token)


def _board(rows: list[ReadRow]) -> Reading:
    if len(rows) > MAX_ROWS:
        raise InputError(f"A board has at most {MAX_ROWS} rows, and this one has {len(rows)}.")
    return Reading(tuple(rows))
