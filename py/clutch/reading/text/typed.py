"""Rows as people type them: `SLATE bbybb`, `slate:--y--` or `slate 0 0 1 0 0`."""

import re
from collections import Counter
from itertools import groupby

from clutch.errors import InputError
from clutch.letters import Word, lowered
from clutch.phrases import counted, quoted
from clutch.reading.reading import Reading, ReadRow
from clutch.reading.text.plain import numbered_lines, without_numbering
from clutch.wordle.notation import check_row_count, parse_word
from clutch.wordle.rules import GREEN, GREY, YELLOW, Marks
from clutch.wordle.variant import MOST_TRIES

_MARK = dict.fromkeys("bw-._x0—", GREY) | dict.fromkeys("y1", YELLOW) | dict.fromkeys("g2", GREEN)
_SEPARATORS = re.compile(r"""->|["'](?:rows|word|guess|marks)["'] ?:|[\s:=,;>→|/"'`*()\[\]{}]""")
_LETTER = r"[^\W\d_]"
_WORD_AND_MARKS = re.compile(
    rf"(?<!\w)(?=({_LETTER}{{4,11}})[\s:=,\"']{{1,4}}([-bgy._wx012]{{4,11}})(?![-\w]))"
)
_RULED = re.compile(r"^(?:[-=_]{6,}+|\|[-:| ]++) *+$", re.MULTILINE)
_MOST_LINES, _LONGEST_LINE = 60, 1200


def read_typed_rows(text: str, usual_length: int) -> Reading | None:
    text = _RULED.sub("", text)
    written = numbered_lines(text)
    top = [(number, lowered(line[:_LONGEST_LINE])) for number, line in written[:_MOST_LINES]]
    length = _length_of_rows("\n".join(line for _, line in top), usual_length)
    lines = [(number, line, _tokens(line, length)) for number, line in top]
    lines = [(number, line, tokens) for number, line, tokens in lines if tokens]
    if not _looks_like_rows(text, [tokens for _, _, tokens in lines], length):
        return None
    if len(written) > _MOST_LINES or any(len(line) > _LONGEST_LINE for _, line in written):
        raise InputError(f"A board has at most {MOST_TRIES} rows, and this is far longer.")
    if all(len(tokens) == 1 for _, _, tokens in lines):
        column = [tokens[0] for _, _, tokens in lines]
        if all(map(_is_marks, column)):
            return _board([ReadRow(None, _marks(token, "The text", length)) for token in column])
        return _board(_paired(column, "The text", length))
    marked = [index for index, (_, _, tokens) in enumerate(lines) if _is_row(tokens, length)] or [0]
    rows: list[ReadRow] = []
    reading, word = Reading(), f"{_LETTER}{{{length}}}"
    for index, (number, line, tokens) in enumerate(lines):
        lone_word = len(tokens) == 1 and re.fullmatch(word, tokens[0])
        mistyped = index == marked[-1] + 1 and list(map(len, tokens)) == [length, length]
        if marked[0] <= index <= marked[-1] or mistyped or re.fullmatch(rf"{word}:\S+", line):
            rows += _paired(tokens, f"Line {number}", length)
        elif lone_word and index == marked[-1] + 1:
            reading = reading._replace(typed=tokens[0])
        elif re.match(r"wordle\b.*/\d+\*|hard mode$", line):
            reading = reading._replace(hard=True)
        else:
            reading = reading.noting(f"Left out line {number}, {quoted(line)}, which has no marks.")
    return reading._replace(rows=_board(rows).rows)


def _length_of_rows(text: str, usual: int) -> int:
    """The usual length, unless words with as many marks are all of another."""
    lengths = Counter(len(word) for word, marks in _WORD_AND_MARKS.findall(text) if len(word) == len(marks))
    return usual if usual in lengths or not lengths else lengths.most_common(1)[0][0]


def _tokens(line: str, length: int) -> list[str]:
    """Words and marks, with spaced-out letters closed up and dashes between them dropped."""
    pieces = _SEPARATORS.sub(" ", line).split()
    if sum(len(piece) == 1 for piece in pieces) % length or (pieces and len(pieces[0]) > 1):
        pieces = _SEPARATORS.sub(" ", without_numbering(line)).split()
    tokens: list[str] = []
    for single, group in groupby(pieces, key=lambda piece: len(piece) == 1):
        if single:
            run = "".join(group)
            run = run[1:] if len(run) % length == 1 and run[0] in "-—." else run
            tokens += [run[start : start + length] for start in range(0, len(run), length)]
        else:
            for piece in group:
                joined = re.fullmatch(
                    rf"([a-z]{{{length}}})(?:-|(?=[a-z]*[^a-z]))([-._\da-z]{{{length}}})", piece
                )
                tokens += joined.groups() if joined else [piece]
    return tokens


def _is_marks(token: str) -> bool:
    return len(token) >= 3 and all(char in _MARK for char in token)


def _is_nearly_marks(token: str, length: int) -> bool:
    """Marks, or marks with one typo that does not make them a word such as BUGGY."""
    typos = [char for char in token if char not in _MARK]
    return 3 <= len(token) <= length + 2 and len(typos) <= 1 and not set(typos) & set("aeiou")


def _is_row(tokens: list[str], length: int) -> bool:
    """Whether a line holds marks. A puzzle number or a ruled line in a title is not marks."""
    return any(
        _is_nearly_marks(token, length)
        and (len(token) == length or (len(tokens) == 2 and len(tokens[0]) == length))
        for token in tokens
    )


def _looks_like_rows(text: str, lines: list[list[str]], length: int) -> bool:
    """Whether marks alternate with words. A list may hold BBBBB, but not at every second place."""
    if re.fullmatch(rf"[a-z]{{{length}}}:[a-z]{{{length - 2},{length + 2}}}", text.strip()):
        return True
    tokens = [token for line in lines for token in line]
    if all(len(line) == 1 for line in lines):
        marks = [token for token in tokens if _is_marks(token) and len(token) == length]
        return 2 * len(marks) >= len(tokens) and any(len(set(token)) > 1 for token in marks)
    marked = [token for line in lines if len(line) > 1 and _is_row(line, length) for token in line]
    marks = [token for token in marked if _is_nearly_marks(token, length)]
    others = sum(len(token) == length for token in tokens) - len(marked)
    if all(len(set(token)) == 1 and token.isalpha() for token in marked):
        return False
    return 2 * len(marks) + 1 >= len(marked) and others <= len(marked) + 2


def _paired(tokens: list[str], where: str, length: int) -> list[ReadRow]:
    if all(map(_is_marks, tokens)) and len(tokens) != 2:
        return [ReadRow(None, _marks(token, where, length)) for token in tokens]
    if len(tokens) % 2:
        raise InputError(f"{where} needs a word and its marks for each row, as in SLATE bbybb.")
    words, marks = tokens[::2], tokens[1::2]
    if all(map(_is_marks, words)):
        if all(map(_is_marks, marks)) and not words[0].isalpha():
            return [ReadRow(None, _marks(token, where, length)) for token in tokens]
        if not all(map(_is_marks, marks)):
            words, marks = marks, words
    return [
        ReadRow(word_of_length(word, length), _marks(each, where, length))
        for word, each in zip(words, marks, strict=True)
    ]


def word_of_length(text: str, length: int) -> Word:
    word = parse_word(text)
    if len(word) != length:
        raise InputError(f"The word {quoted(text)} has {len(word)} letters, but the rows have {length}.")
    return word


def _marks(token: str, where: str, length: int) -> Marks:
    if len(token) < length:
        token = token.replace("—", "--")  # Phones turn two hyphens into a dash.
    if len(token) == length + 1 and token.find(".") == length:
        token = token[:length]  # A full stop.
    for char in token:
        if char not in _MARK:
            raise InputError(f"{where} has the mark {quoted(char)}; use b (grey), y (yellow) or g (green).")
    if len(token) != length:
        raise InputError(
            f"{where} has {counted(len(token), 'mark')} in {quoted(token)}; a row needs {length}."
        )
    return "".join(_MARK[char] for char in token)


def _board(rows: list[ReadRow]) -> Reading:
    check_row_count(len(rows))
    return Reading(tuple(rows))
