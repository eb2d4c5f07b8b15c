"""JSON, code and tables with a header, cut down to lines of dates, numbers and words."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

from clutch.errors import InputError
from clutch.phrases import listed, quoted
from clutch.reading.text.past.dates import ANY_DATE, MONTH
from clutch.reading.text.past.relative import TODAY_OR_LATER
from clutch.reading.text.published.numbers import MISSING
from clutch.reading.text.published.source import CODE, Named, data_in
from clutch.reading.text.published.tables import cells_of

ANSWER_HEADING = re.compile(r"(?:[a-z]++[ _])?(?:word|answer|solution)s?|wordle")
_DATE_OR_NUMBER_HEADING = re.compile(r"(?<!up)date|num|^no\b|#|puzzle|game|wordle|launch|^day$")
_PAIR = re.compile(r"""\b(\w++)["']?: *+["']?([^,"'}\n]*+)""")
SURE_HEADINGS = ("word", "answer", "solution")
_EDIT_TIME = re.compile(r"updat|modif|edit|fetch|scrap|retriev")
"""A heading over times that are not the puzzle's."""
_COUNTERS = ("id", "index", "idx", "n", "nr", "offset")
_RECENT_DAY = re.compile(rf"(?i)(?:yesterdays?|{'|'.join(sorted(TODAY_OR_LATER))})(?-i:\b|(?=[A-Z_]))")
_STARTS_AS_DATA = re.compile(
    r"""\s*+(?>(?:(?:#|//).*+\s*+)*)(?:[\w.]++ ?= ?)?(?:[\[(]\s*+["'{\[(]|\{\s*+["'\w])"""
)
_NAMES_GUESSES = re.compile(r"(?i)^(?!.*(?:answer|solution|past)).*(?:guess|valid|allowed)")
_DATE_WITHOUT_A_YEAR = re.compile(rf"(?i)(?=.*\d)(?!.*\d{{4}}).*\b{MONTH}|\d\d?/\d\d?$")
_SEPARATOR = re.compile(r"[,;|\t]")


def lines_of(text: str) -> tuple[Iterable[str], str]:
    """With a note on any lists of guesses, which are left out."""
    if _STARTS_AS_DATA.match(text) or CODE.search(text):
        with suppress(InputError, RecursionError):
            found = [each for named in data_in(text) for each in _lists_apart(named)]
            guesses = [quoted(name) for name, _ in found if _NAMES_GUESSES.search(name)]
            answers = [(data, _day_in(name)) for name, data in found if not _NAMES_GUESSES.search(name)]
            if lines := [line for each in answers for line in _json_lines(*each)]:
                return lines, f"Left out {listed(guesses)}, as a list of guesses." if guesses else ""
    # Records that were cut short.
    if len(records := re.findall(r"\{[^{}]*+\}", text)) > 1:
        pairs = (dict(_PAIR.findall(record)) for record in records)
        if all(lines := [_record_line(tuple(each), [*each.values()]) for each in pairs]):
            return lines, ""
    return _table_lines(text.split("\n")), ""


def _lists_apart(named: Named) -> list[Named]:
    """An object's lists of guesses, each under its own name, and then the rest of it."""
    if not isinstance(named.data, dict):
        return [named]
    lists = {
        key: each for key, each in named.data.items() if isinstance(each, list) and _NAMES_GUESSES.search(key)
    }
    rest = {key: each for key, each in named.data.items() if key not in lists}
    return [*map(Named, lists, lists.values()), named._replace(data=rest)]


def _json_lines(data: object, key: str = "") -> Iterator[str]:
    if isinstance(data, dict):
        flat = {name: str(value) for name, value in data.items() if not isinstance(value, list | dict)}
        columns = _columns(tuple(flat))
        if columns and not re.search(r"\d", [*flat.values()][columns[-1]]) and not any(map(_day_in, flat)):
            # A database's export wraps a time: `{"$date": 1709294400000}`.
            for name, value in data.items():
                if isinstance(value, dict) and (when := ANY_DATE.search(str(value))):
                    flat[name] = when[0]
            yield f"{key}: {_record_line(tuple(flat), [*flat.values()])}"
            return
        for name, value in data.items():
            # A name is a date, a number or a label, unless a date or number is its value.
            if len(flat) == len(data) and flat[name][:1].isdigit() and not name[:1].isdigit():
                yield f"{name} {value}"
            elif len(flat) == len(data) or name not in flat or _day_in(name) or ANY_DATE.search(name):
                lines = _json_lines(value, name if re.search(r"\d", name) else _day_in(name))
                yield from (_with_year(line, name) for line in lines)
    elif isinstance(data, list) and not any(isinstance(each, list | dict) for each in data):
        yield f"{key}{':' * key.isalpha()} {' | '.join(str(each) for each in data if each is not None)}"
    elif isinstance(data, list):
        for each in data:
            yield from _json_lines(each, key if key.isalpha() else "")
    elif isinstance(data, str):
        yield f"{key}: {data}"


def _day_in(name: str) -> str:
    """The day that a name such as `todaysWord` starts with, if any."""
    return found[0] if (found := _RECENT_DAY.match(name)) else name if name.endswith(" ago") else ""


def _table_lines(lines: list[str]) -> Iterator[str]:
    separator = ""
    header: tuple[str, ...] = ()
    for line in lines:
        found = _SEPARATOR.search(line) if not re.search(r"\d", line) else None
        names = cells_of(line, found[0]) if found else []
        if found and _columns(tuple(names)) and _is_header(names):
            separator, header = found[0], tuple(names)
        elif header and _is_under(header, cells := cells_of(line, separator)):
            yield _record_line(header, cells)
        else:
            yield line


def _is_under(header: tuple[str, ...], cells: list[str]) -> bool:
    """A comma in a date pushes the later cells along, and leaves part of it where the word should be."""
    word = cells[_columns(header)[-1]] if len(cells) == len(header) else None
    return word is not None and not (word[:1].isdigit() or ANY_DATE.search(word))


def _is_header(names: list[str]) -> bool:
    """A row of answers may have WORDS in it, and a sentence may have commas."""
    sizes = Counter(len(name.strip()) for name in names if not _DATE_OR_NUMBER_HEADING.search(name.lower()))
    is_short = len(names) < 20 and all(len(name.split()) < 4 for name in names)
    return is_short and 2 * max(sizes.values(), default=0) <= len(names)


@lru_cache(maxsize=8)
def _columns(names: tuple[str, ...]) -> list[int]:
    """Where the dates and the puzzle number are, and last the word. Nothing if no name is the word's."""
    plain_names = [name.strip().lower() for name in names]
    words = [index for index, name in enumerate(plain_names) if ANSWER_HEADING.fullmatch(name)]
    word = sorted(words, key=lambda index: plain_names[index] not in SURE_HEADINGS)[:1]
    when = [index for index, name in enumerate(plain_names) if _DATE_OR_NUMBER_HEADING.search(name)]
    return word and [index for index in when if index not in word] + word


def _record_line(names: tuple[str, ...], cells: list[str]) -> str:
    """Its date, number and word. A date counts under any heading, and an `id` if there is neither."""
    if not (columns := _columns(names)):
        return ""
    *when, word = (cells[index] for index in columns)
    when = [cell for cell in when if not MISSING.fullmatch(cell.lower())]
    rest = {name.strip().lower(): cell.strip() for name, cell in zip(names, cells, strict=True)}
    if rest.keys() >= {"month", "day"}:
        year, month, day = rest.get("year", ""), rest["month"], rest["day"]
        when = [f"{year}/{month}/{day}".lstrip("/") if month.isdigit() else f"{month} {day} {year}"]
    del rest[names[columns[-1]].strip().lower()]
    if not any(map(ANY_DATE.search, when)):
        dated = (name for name, cell in rest.items() if ANY_DATE.search(cell) or _is_only_a_day(cell))
        others = [rest[name] for name in dated if not _EDIT_TIME.search(name) and rest[name] not in when]
        when += others[:1]
    # A date's year is under its own heading, or else in the next cell.
    next_cell = dict(pairwise(cells))
    when = [_with_year(day, rest.get("year") or next_cell.get(day, "")) for day in when]
    return " | ".join([*(when or [rest[name] for name in _COUNTERS if name in rest][:1]), word])


def _with_year(day: str, year: str) -> str:
    return f"{day} {year}" if _DATE_WITHOUT_A_YEAR.match(day) and re.fullmatch(r"20\d\d", year) else day


def _is_only_a_day(cell: str) -> bool:
    return bool(cell) and _day_in(cell) == cell
