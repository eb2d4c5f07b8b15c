"""Which column of a table has the words, and which their weights."""

import math
import re
from itertools import pairwise
from typing import NamedTuple

from clutch.errors import InputError
from clutch.letters import lowered
from clutch.phrases import listed, quoted
from clutch.reading.reading import Reading
from clutch.reading.text.published.lists import NamedList
from clutch.reading.text.published.numbers import MISSING, NUMBER, weights_in

WORD = re.compile(r"[^\W\d_][^\s\d,;:=\[\]{}()\"]*")
WORD_HEADING = re.compile(
    r"(?:[a-z]++[ _])?(?:(?:head)?word|answer|guess|solution|term|lemma|palabra|palavra|mot|wort)(?:e?s)?"
)
_WEIGHT_HEADINGS = tuple(
    map(re.compile, (r"fr[eé][qc]|count|weight|prob|occur|chance|likel|prior|ufig|anzahl", "score|zipf"))
)
"""The surest first."""
_OTHER_HEADING = re.compile(
    r"rank|rang|index|idx|(?<![a-z])id$|^n[or]\.?$|^num$|number(?![ _]of)|day|date|year|^#$|^unnamed|order"
    r"|position|length|^len$|letter|vowel|syllab|level|difficult|scrabble|entropy"
)
_LOGARITHM = re.compile(r"zipf|(?<![a-z])(?:log|lg10)")
_ROWS_SAMPLED = 200
_FEWEST_RANKS = 10
_GREATEST_POWER = 100

Record = tuple[int, list[str]]
"""A line's number and its cells."""


class WordTable(NamedTuple):
    heading: list[str]
    """Empty if there is none."""
    entries: list[Record]
    titles: tuple[str, ...] = ()
    is_parsed: bool = False
    """From JSON or code, where the entries are counted and not the lines."""

    @property
    def width(self) -> int:
        return len(self.heading or self.entries[0][1])

    def column(self, index: int, rows: int | None = None) -> list[str]:
        return [cells[index] if index < len(cells) else "" for _, cells in self.entries[:rows]]

    def where(self, number: int) -> str:
        return f"{'Entry' if self.is_parsed else 'Line'} {number}"

    def name(self, index: int) -> str:
        return quoted(self.heading[index]) if self.heading and self.heading[index] else str(index + 1)


def is_weight_heading(heading: str) -> bool:
    return any(each.search(heading) for each in _WEIGHT_HEADINGS) and not _OTHER_HEADING.search(heading)


def lists_in_table(table: WordTable) -> list[NamedList]:
    """One list, unless several columns are headed as words and none as weights."""
    word_columns = _word_columns(table) if table.entries else []
    if not word_columns:
        return []
    weight_column = _weight_column(table, word_columns[0])
    word_columns = word_columns if weight_column is None else word_columns[:1]
    last_needed = 0 if len(word_columns) > 1 else max(word_columns[0], weight_column or 0)
    for number, cells in table.entries:
        if len(cells) <= last_needed or any(cells[table.width :]):
            shown = quoted(" ".join(cells))
            raise InputError(f"{table.where(number)} has {shown}, unlike the columns of the others.")
    notes = [f"Took {quoted(title)} for a title." for title in table.titles]
    unused = [
        table.name(index)
        for index in range(table.width)
        if index not in (*word_columns, weight_column) and any(table.column(index, _ROWS_SAMPLED))
    ]
    if unused:
        notes.append(f"Left out column{'s' * (len(unused) > 1)} {listed(unused)}.")
    if weight_column is not None:
        return [NamedList(("",), _weighed(table, word_columns[0], weight_column, notes))]
    if table.heading and not (unused or table.is_parsed):
        notes.append(f"Took {quoted(' '.join(table.heading))} for a heading.")
    return [
        NamedList(
            (table.heading[index] if len(word_columns) > 1 else "",),
            Reading(words=tuple(map(lowered, filter(None, table.column(index))))).noting(*notes),
        )
        for index in word_columns
    ]


def _weighed(table: WordTable, word_column: int, weight_column: int, notes: list[str]) -> Reading:
    words = tuple(map(lowered, table.column(word_column)))
    cells = table.column(weight_column)
    weights = weights_in(cells, lambda index: table.where(table.entries[index][0]), is_parsed=table.is_parsed)
    if is_logarithm := bool(table.heading and _LOGARITHM.search(table.heading[weight_column])):
        weights = [weight and 10 ** min(weight, _GREATEST_POWER) for weight in weights]
    may_be_sum = not cells[-1] or math.isclose(2 * weights[-1], sum(weights), rel_tol=0.01)
    if words[-1] in ("total", "sum") and may_be_sum and len(words) > 2 and not table.is_parsed:
        words, weights = words[:-1], weights[:-1]
        notes.append("Left out the last line, which is the total.")
    if missing := [quoted(word) for word, cell in zip(words, cells, strict=False) if MISSING.fullmatch(cell)]:
        notes.append(f"Made each word with no weight unlikely: {listed(missing, most=4)}.")
    source = f"the column {table.name(weight_column)}" if table.heading else "the number beside each word"
    notes.append(f"Took {'ten to the power of ' * is_logarithm}{source} for the weights.")
    return Reading(words=words, weights=tuple(weights)).noting(*notes)


def _word_columns(table: WordTable) -> list[int]:
    """Those that are headed as words, else the one with the most different words."""
    variety = [
        len(set(filter(WORD.fullmatch, table.column(index, _ROWS_SAMPLED)))) for index in range(table.width)
    ]
    named = [
        index for index, cell in enumerate(table.heading) if WORD_HEADING.fullmatch(cell) and variety[index]
    ]
    nearly_most = [index for index, each in enumerate(variety) if each and 4 * each >= 3 * max(variety)]
    return named or nearly_most[:1]


def _weight_column(table: WordTable, word_column: int) -> int | None:
    numeric = [
        index
        for index in range(table.width)
        if index != word_column
        and _is_numeric(table.column(index, _ROWS_SAMPLED))
        and not (table.heading and _OTHER_HEADING.search(table.heading[index]))
    ]
    for pattern in _WEIGHT_HEADINGS if table.heading else ():
        if named := [index for index in numeric if pattern.search(table.heading[index])]:
            return named[0]
    others = [
        at for at in numeric if not _only_counts_lines(table.column(at), is_before_the_word=at < word_column)
    ]
    if len(others) > 1 and not table.heading:
        columns = listed(index + 1 for index in others)
        raise InputError(f'Columns {columns} could each be the weights. Head the right one "weight".')
    return others[0] if len(others) == 1 else None


def _is_numeric(cells: list[str]) -> bool:
    given = [cell for cell in cells if not MISSING.fullmatch(cell)]
    return 2 * sum(bool(NUMBER.fullmatch(cell)) for cell in given) >= len(given) > 0


def _only_counts_lines(column: list[str], *, is_before_the_word: bool) -> bool:
    """Numbering rises, or falls one at a time. After the word, only a long 1, 2, 3 is numbering."""
    cells = [cell.rstrip(".") for cell in column if cell]
    numbers = [int(cell) for cell in cells if cell.isascii() and cell.isdigit() and len(cell) < 19]
    steps = {after - before for before, after in pairwise(numbers)}
    if len(numbers) < len(cells):
        return False
    if is_before_the_word:
        return min(steps, default=1) > 0 or steps == {-1}
    return steps == {1} and len(numbers) >= _FEWEST_RANKS
