"""Dates as lists write them, and the day that each stands for once the whole list is known."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from itertools import islice
from typing import NamedTuple

from clutch.errors import InputError

MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\b"
)
STAMP = r"\0\d+[-/]\d+-\d+"
"""A date in the one form: `3-14-2024`, or `3/14-2024` if the two may be swapped. A part not given is 0."""

PUZZLE_ZERO_IN_A_SPREADSHEET = 44366

_DAY = r"(?P<day>3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?\b"
_GAP = r"""[-/"',:;|\t ]{1,8}"""
"""Between the parts of a date, which a table may have split into columns."""
_YEAR = rf"(?:[/-](?P<short>\d\d)\b|(?={_GAP}(?P<number_after>\d{{4}})\b))?"
_ISO = re.compile(
    r"\b(?P<year>20\d\d)(?:[-/.]|(?=[01]\d[0-3]\d\b))(?P<month>\d\d?)[-/.]?(?P<day>(?<=\D)\d\d?|\d\d)(?!\d)"
)
_NUMERIC = re.compile(
    r"(?<![\0\w])(?P<month>\d\d?)(?:/|[-.](?=\d\d?[-.]\d\d))(?P<day>\d\d?)(?:[-/.](?:20)?(?P<short>\d\d))?\b"
)
_MONTH_FIRST = re.compile(
    rf"(?i)\b(?=[adfjmnos])(?<!\b\d-)(?<!\b\d\d-)(?P<month>{MONTH})\.?[ -]{{0,2}}{_DAY}{_YEAR}"
)
_DAY_FIRST = re.compile(rf"(?i)(?=\d)(?<![#\w]){_DAY}(?:\.? | of |[/-])(?P<month>{MONTH})\.?{_YEAR}")
_SPLIT_DATE = re.compile(rf"(?i)\b(?:({MONTH}){_GAP}\d\d?|\d\d?{_GAP}({MONTH}))\b")
_CELL_BREAK = r"""["',;|\t ]{1,8}"""
_THREE_CELLS = (
    (re.compile(rf"(?<![#\w])(?P<year>\d{{4}})({_CELL_BREAK})(\d\d?)\2(\d\d?)\b"), r"\1\2\3/\4"),
    (re.compile(rf"(?<![#\w])(\d\d?)({_CELL_BREAK})(\d\d?)\2(?P<year>\d{{4}})\b"), r"\1/\3\2\4"),
)
"""A date as three numbers in a table, and the way to join its month and day."""
_SHORT_YEAR = re.compile(rf"(?i)\b(\d\d? {MONTH}|{MONTH}\.? \d\d?\b){_GAP}(\d\d)\b(?![:.]\d)")
_YEARLESS = r"(?P<stamp>\0\d+[-/]\d+-)0;"
_ABOVE_A_NUMBER = re.compile(rf"(?m)({_YEARLESS}),? *\n(?=(?P<year>\d{{4}})$)")
_WITH_A_YEAR = (
    re.compile(rf"(?i){_YEARLESS}(?P<gap>{_GAP}(?:(?!wordle)[^\W\d]++{_GAP})?)(?P<year>\d{{4}})\b"),
    re.compile(rf"(?i)(?<![#\w-])(?<!wordle )(?P<year>\d{{4}})(?P<gap>{_GAP}){_YEARLESS}"),
)
"""A date and a number that may be its year: after it, even past the answer, or else before it."""
_WHOLE_MONTH = re.compile(rf"(?i)\b(?=[adfjmnos])(?P<month>{MONTH})\.?,? (?P<year>20[2-9]\d)\b")
_TIME = re.compile(
    r"(?i)(?:t|\b)\d\d?:\d\d(?::[\d.]++)?(?: ?[ap]m\b)?(?:z\b|[-+]\d\d:?\d\d| utc| gmt)?"
    r"|(?<=\b20\d\d[01]\d[0-3]\d)t?\d{6}z?\b"
)
_MOMENT = re.compile(
    r"(?i)\b(?P<seconds>1[6-9]\d{8}|[23]\d{9})(?:\d{3}){0,2}(?:\.\d++)?\b"
    r"|\b(?P<utc>20\d\d-\d\d-\d\d[t ]\d\d:\d\d(?::\d\d)?)(?:\.\d++)?(?:z| ?\+00:?00| utc)\b"
)
"""A Unix time in seconds, milliseconds or microseconds, or a time in UTC."""
ANY_DATE = re.compile(rf"{_MOMENT.pattern}|\b20\d\d-\d\d-\d\d|\b\d\d?/\d\d?/\d\d|\b{MONTH}\.? \d|\d {MONTH}")
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
_PUZZLE_ZERO = date(2021, 6, 19).toordinal()
MOST_DAYS_AHEAD = 14
_MOST_OF_A_YEAR = 300
_MONTHS_AS_ANSWERS = 2
"""MARCH and APRIL may be answers. More months than that are dates."""


class Stamp(NamedTuple):
    month: int
    day: int
    year: int
    may_swap: bool


def stamped(text: str, length: int) -> str:
    """The text with each date as a `STAMP`, and no times."""
    text = _ISO.sub(_as_stamp, _with_cells_joined(_TIME.sub(" ", _MOMENT.sub(_as_day, text))))
    text = _with_short_years_in_full(_NUMERIC.sub(_as_stamp, text))
    months = [before or after for before, after in _SPLIT_DATE.findall(text)]
    if len(months) > _MONTHS_AS_ANSWERS or any(len(month) != length or month.istitle() for month in months):
        text = _SPLIT_DATE.sub(lambda found: re.sub(_CELL_BREAK, " ", found[0]), text)
    # `12 March 5` fits both orders, so the one that the list uses more goes first.
    top = text[:5000]
    for form in sorted((_MONTH_FIRST, _DAY_FIRST), key=lambda form: -len(form.findall(top))):
        parts = list(islice(form.finditer(text), _MONTHS_AS_ANSWERS + 1))
        numbers = _other_numbers(form, text) if 0 < len(parts) <= _MONTHS_AS_ANSWERS else set()
        if any(each["number_after"] or not _is_an_answer(each, "day", numbers, length) for each in parts):
            text = form.sub(_as_stamp, text)
    # The year below each date repeats, as a heading or a puzzle number would not.
    below = [each["year"] for each in _ABOVE_A_NUMBER.finditer(text)]
    if len(set(below)) < len(below):
        text = _ABOVE_A_NUMBER.sub(r"\1 ", text)
    for form in _WITH_A_YEAR:
        text = _with_years(form, text)
    numbers = _other_numbers(_WHOLE_MONTH, text)
    return _WHOLE_MONTH.sub(
        lambda found: found[0] if _is_an_answer(found, "year", numbers, length) else _as_stamp(found), text
    )


def _with_cells_joined(text: str) -> str:
    """`2027,3,4` is a date, unless its year changes from line to line as a puzzle's number does."""
    for form, joined in _THREE_CELLS:
        years = Counter(each["year"] for each in form.finditer(text))
        if len(years) <= max(2, years.total() / 2) and all("2021" <= year <= "2039" for year in years):
            text = form.sub(joined, text)
    return text


def _other_numbers(form: re.Pattern[str], text: str) -> set[int]:
    return set(map(int, re.findall(r"\b\d{1,4}\b", re.sub(STAMP, "", form.sub(" ", text)))))


def _is_an_answer(found: re.Match[str], number: str, others: set[int], length: int) -> bool:
    """`12. MARCH` and `MARCH 2026` are an answer and its number if a number next to that is there too."""
    return len(found["month"]) == length and any(int(found[number]) + step in others for step in (-1, 1))


def _as_day(found: re.Match[str]) -> str:
    """The day of a moment: the reader's own, or a later one that starts just then in another time zone."""
    try:
        seconds = int(found["seconds"] or datetime.fromisoformat(f"{found['utc'].upper()}Z").timestamp())
    except ValueError:
        return found[0]
    day = date.fromtimestamp(seconds)
    if seconds % timedelta(minutes=15).seconds == 0:
        day = max(day, (datetime.fromtimestamp(seconds, UTC) + timedelta(hours=11.75)).date())
    return day.isoformat()


def _with_short_years_in_full(text: str) -> str:
    """In `5 Jan 27` the last number is a year, unless it changes from line to line as a day does."""
    found = set(_SHORT_YEAR.findall(text))
    years, months = {year for _, year in found}, {day.strip("0123456789 ") for day, _ in found}
    are_years = len(years) <= max(len(months), len(found) / 2) and all("21" <= year <= "39" for year in years)
    return _SHORT_YEAR.sub(r"\1 20\2", text) if are_years else text


def _with_years(form: re.Pattern[str], text: str) -> str:
    """The text with each year that the form finds moved into its stamp."""
    stamps = {each[0]: read_stamp(each["stamp"] + each["year"]) for each in form.finditer(text)}
    numbered = _with_puzzle_numbers(set(stamps.values()))
    numbered |= set(map(_swapped, _with_puzzle_numbers(set(map(_swapped, stamps.values())))))
    with_year = r" \g<stamp>\g<year>;\g<gap>"
    return form.sub(lambda each: each[0] if stamps[each[0]] in numbered else each.expand(with_year), text)


def _with_puzzle_numbers(stamps: set[Stamp]) -> set[Stamp]:
    """The stamps whose year is a puzzle number, which rises by one a day as a year does not."""
    first_days = {stamp: _first_day(stamp) for stamp in stamps if 1 <= stamp.month <= 12}
    years, runs = Counter(stamp.year for stamp in first_days), Counter(first_days.values())
    most_of_a_year = max(years.values(), default=0)
    return {
        stamp
        for stamp, first_day in first_days.items()
        if not 2021 <= stamp.year <= 2099
        or runs[first_day] > max(most_of_a_year, 2)
        or (first_day == _PUZZLE_ZERO and (years[stamp.year] == 1 or runs[first_day] > most_of_a_year))
    }


def _first_day(stamp: Stamp) -> int:
    """The day of puzzle 0, if the year is a puzzle's number. Those look like years in the winter of 2026."""
    return date(2026 + (stamp.month < 7), stamp.month, 1).toordinal() + stamp.day - 1 - stamp.year


def _swapped(stamp: Stamp) -> Stamp:
    return stamp._replace(month=stamp.day, day=stamp.month) if stamp.may_swap else stamp


def _as_stamp(found: re.Match[str]) -> str:
    parts = found.groupdict()
    month = parts["month"] if parts["month"].isdigit() else month_number(parts["month"])
    year = parts.get("year") or (f"20{parts['short']}" if parts.get("short") else 0)
    return f" \0{month}{'/' if found.re is _NUMERIC else '-'}{parts.get('day', 0)}-{year};"


def month_number(name: str) -> int:
    return _MONTHS.find(name[:3].lower()) // 4 + 1


def read_stamp(stamp: str) -> Stamp:
    month, day, year = stamp[1:].replace("/", "-").split("-")
    return Stamp(int(month), int(day), int(year), may_swap="/" in stamp)


def puzzle_day(number: int) -> date:
    return date.fromordinal(_PUZZLE_ZERO + number)


def puzzle_number(day: date) -> int:
    return day.toordinal() - _PUZZLE_ZERO


def readings(stamps: Sequence[Stamp | None], today: date) -> list[list[date | None]]:
    """Each stamp's day: one list of them, or two if nothing tells the day from the month."""
    # In a list that goes round the year, next week's dates are last year's.
    ahead = MOST_DAYS_AHEAD if len(set(stamps)) < _MOST_OF_A_YEAR else 0
    latest = date.fromordinal(today.toordinal() + ahead)
    written = [stamp and _day(stamp, latest) for stamp in stamps]
    doubtful = [stamp for stamp in stamps if stamp and stamp.may_swap]
    if not doubtful:
        return [written]
    swapped = [stamp and _day(_swapped(stamp), latest) for stamp in stamps]
    day_first = any(stamp.month > 12 >= stamp.day for stamp in doubtful)
    month_first = any(stamp.day > 12 >= stamp.month for stamp in doubtful)
    if day_first and month_first:
        raise InputError("Some dates have the day first and some the month. Write them all one way.")
    if day_first or month_first or written == swapped:
        return [swapped if day_first else written]
    daily = [days for days in (written, swapped) if is_dense([day.toordinal() for day in days if day])]
    return daily or [written, swapped]


def is_dense(numbers: Sequence[int]) -> bool:
    """Whether they run on with few gaps, in whatever order, as days and puzzle numbers do."""
    distinct = set(numbers)
    return len(distinct) > max(2, len(numbers) / 3) and max(distinct) - min(distinct) < 2 * len(distinct)


def _day(stamp: Stamp, latest: date) -> date | None:
    month, day, year, _ = stamp
    try:
        return date(year or latest.year - ((month, day) > (latest.month, latest.day)), month, day)
    except ValueError:
        return None
