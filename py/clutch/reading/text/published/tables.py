"""Text in columns: its separator, any titles and heading, and where the entries start."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from clutch.errors import InputError
from clutch.phrases import quoted
from clutch.reading.text.published.columns import WORD, WORD_HEADING, Record, WordTable, is_weight_heading
from clutch.reading.text.published.numbers import MISSING, NUMBER

_DATE = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{1,4}")
_QUOTED_CELL = re.compile(r'(?<![^,;\t\n])"(?![,;\s])(?>(?:[^"]|""){1,2000})"(?![^,;\t\n])')
_HEADING_LINE = re.compile(r'"?word"?[,;\t]\W*+(?:freq|count|weight)')
_HOLDS_CELLS = re.compile(r"\s*+(?!#|//|```|sep=)\W*+\w")
_SEPARATORS = "\t;|,:= "
_MOST_LINES_ABOVE = 6


def table_in(text: str) -> WordTable | None:
    """The separator is the first that makes a table of the lines near the top."""
    lines = list(islice(_lines(text), _MOST_LINES_ABOVE + 1))
    has_words = any(re.search(r"[^\W\d_]{2}", line) for _, line in islice(_lines(text), 1, None))
    if lines and _HEADING_LINE.match(lines[0][1]) and not has_words:
        raise InputError("The table has a heading, but no words under it.")
    for separator in _SEPARATORS:
        top = [(number, cells_of(line, separator)) for number, line in lines]
        # Spaces part the words of a title too, so with them only a number shows a table.
        is_table = _is_regular(top[-3:]) or (separator != " " and _first_entry(top))
        if is_table or any(_is_entry(cells) for _, cells in top[-2:]):
            return table_of([(number, cells_of(line, separator)) for number, line in _lines(text)])
    return None


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """A cell in quotes may run over several. A tab at a line's start or end stands for an empty cell."""
    if '"' in text:
        text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", "\r"), text)
    number = 1
    for line in (found[0] for found in re.finditer(r"(?m)^.*", text)):
        if _HOLDS_CELLS.match(line):
            yield number, line.replace("\r", " ").strip(" ")
        number += 1 + line.count("\r")


def table_of(records: list[Record]) -> WordTable | None:
    """None unless some line near the top is a word with a number, or a heading names a column of words."""
    start = _first_entry(records)
    if start is None:
        return None
    above, entries = records[:start], records[start:]
    first = entries[0][1]
    heading = above.pop()[1] if above and _is_heading(above[-1][1], first) else []
    length = len(next(filter(WORD.fullmatch, first), ""))
    for number, cells in above:
        # A word above the first entry is no title: it has lost its number.
        word = cells[0] if 0 < len(cells) <= len(first) and not heading else ""
        if len(word) == length and word.isalpha() and not WORD_HEADING.fullmatch(word):
            raise InputError(f"Line {number} has {quoted(word)} without the number that the others have.")
    width = len(heading or first)
    entries = [_closed_up(entry, width) for entry in entries if entry[1] != heading]
    titles = tuple(" ".join(cells).strip() for _, cells in above)
    return WordTable(heading, entries, titles) if entries else None


def cells_of(line: str, separator: str) -> list[str]:
    kept = line if separator == "\t" else line.strip()
    found = next(csv.reader([kept[: csv.field_size_limit()]], delimiter=separator, skipinitialspace=True))
    return [
        cell[1:-1] if len(cell) > 1 and cell[0] == cell[-1] == "'" else cell for cell in map(str.strip, found)
    ]


def _closed_up(entry: Record, width: int) -> Record:
    """A phrase such as `ice cream 20` is one entry, though the separator parts it."""
    number, cells = entry
    extra = len(cells) - width
    if extra > 0 and cells[-1] and not any(map(NUMBER.fullmatch, cells[1 : extra + 1])):
        return number, [" ".join(cells[: extra + 1]), *cells[extra + 1 :]]
    return entry


def _first_entry(records: list[Record]) -> int | None:
    top = records[: _MOST_LINES_ABOVE + 3]
    for index, (_, cells) in enumerate(top[: _MOST_LINES_ABOVE + 1]):
        is_headed = index and _names_the_words(top[index - 1][1], cells)
        if is_headed or _is_entry(cells) or _is_regular(top[index : index + 3]):
            return index
    return None


def _is_figure(cell: str) -> bool:
    return bool(NUMBER.fullmatch(cell) or _DATE.fullmatch(cell))


def _is_entry(cells: list[str]) -> bool:
    """One word, and figures."""
    others = [cell for cell in cells if cell and not _is_figure(cell)]
    return len(others) == 1 and any(map(_is_figure, cells)) and WORD.fullmatch(others[0]) is not None


def _is_regular(records: list[Record]) -> bool:
    """Whether lines with more in them, such as a part of speech, have one figure in the same place."""
    shapes = {tuple(map(_is_figure, cells)) for _, cells in records}
    words = [[cell for cell in cells if WORD.fullmatch(cell)] for _, cells in records]
    is_plain = len({len(word) for each in words for word in each}) == 1 and min(map(len, words)) > 1
    return len(records) > 1 and len(shapes) == 1 and any(min(shapes)) and all(words) and not is_plain


def _names_the_words(heading: list[str], cells: list[str]) -> bool:
    """A plain list may start with GUESS too, but then its other cells are words as long."""
    is_plain = len(set(map(len, heading + cells))) == 1 and not any(map(NUMBER.fullmatch, cells))
    is_named = any(map(WORD_HEADING.fullmatch, heading)) and not any(map(_is_figure, heading))
    return len(heading) == len(cells) > 1 and is_named and not is_plain


def _is_heading(above: list[str], cells: list[str]) -> bool:
    """A word whose number is missing is not."""
    if len(above) != len(cells):
        return False
    is_named = any(WORD_HEADING.fullmatch(cell) or is_weight_heading(cell) for cell in above)
    over_figures = [name for name, cell in zip(above, cells, strict=True) if _is_figure(cell)]
    if any(map(_is_figure, over_figures)):
        return False  # An entry such as `1st,20`.
    return is_named or not above[0] or not all(map(MISSING.fullmatch, over_figures))
