"""Dates as lists write them, and the day that each stands for once the whole list is known."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from datetime import UTC, date, datetime, timedelta
from functools import partial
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
_YEAR = r"(?:(?:,? {1,2}|[,/-])(?P<year>\d{4})\b(?![-/]\d)|[/-](?P<short>\d\d)\b)?"
_ISO = re.compile(
    r"\b(?P<year>20\d\d)(?:[-/.]|(?=[01]\d[0-3]\d\b))(?P<month>\d\d?)[-/.]?(?P<day>(?<=\D)\d\d?|\d\d)(?!\d)"
)
_NUMERIC = re.compile(
    r"(?<![\0\w])(?P<month>\d\d?)(?:/|[-.](?=\d\d?[-.]\d\d))(?P<day>\d\d?)(?:[-/.](?:20)?(?P<short>\d\d))?\b"
)
_MONTH_FIRST = re.compile(rf"(?i)\b(?=[adfjmnos])(?<!\d-)(?P<month>{MONTH})\.?[ -]{{0,2}}{_DAY}{_YEAR}")
_DAY_FIRST = re.compile(rf"(?i)(?=\d)(?<![#\w]){_DAY}(?:\.? | of |[/-])(?P<month>{MONTH})\.?{_YEAR}")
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


class Stamp(NamedTuple):
    month: int
    day: int
    year: int
    may_swap: bool


def stamped(text: str, length: int) -> str:
    """The text with each date as a `STAMP`, and no times."""
    text = _ISO.sub(_as_stamp, _TIME.sub(" ", _MOMENT.sub(_as_day, text)))
    text = _NUMERIC.sub(_as_stamp, text)
    # The commoner order goes first, for the sake of `12 March 5`.
    top = text[:5000]
    for form in sorted((_MONTH_FIRST, _DAY_FIRST), key=lambda form: -len(form.findall(top))):
        parts = list(islice(form.finditer(text), 3))
        numbers = _other_numbers(form, text) if 0 < len(parts) <= 2 else set()
        if not all(_is_an_answer(each, "day", numbers, length) and not each["year"] for each in parts):
            text = form.sub(partial(_as_stamp, numbers=_false_years(form, text)), text)
    numbers = _other_numbers(_WHOLE_MONTH, text)
    return _WHOLE_MONTH.sub(
        lambda found: found[0] if _is_an_answer(found, "year", numbers, length) else _as_stamp(found), text
    )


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


def _false_years(form: re.Pattern[str], text: str) -> set[str]:
    """The dates whose year is a puzzle number, which rises by one a day as a year does not."""
    found = {each[0]: each for each in form.finditer(text) if each["year"]}
    offsets = {written: _first_day(each) for written, each in found.items()}
    days = {(each["year"], offsets[written]) for written, each in found.items()}
    years, runs = Counter(year for year, _ in days), Counter(offset for _, offset in days)
    most_of_a_year = max(years.values(), default=0)
    return {
        written
        for written, offset in offsets.items()
        if not "2021" <= (year := found[written]["year"]) <= "2099"
        or runs[offset] > max(most_of_a_year, 2)
        or (offset == _PUZZLE_ZERO and (years[year] == 1 or runs[offset] > most_of_a_year))
    }


def _first_day(found: re.Match[str]) -> int:
    """The day of puzzle 0, if the year is a number in the winter when numbers look like years."""
    month = month_number(found["month"])
    return date(2026 + (month < 7), month, 1).toordinal() + int(found["day"]) - 1 - int(found["year"])


def _as_stamp(found: re.Match[str], numbers: Collection[str] = ()) -> str:
    parts = found.groupdict()
    month = parts["month"] if parts["month"].isdigit() else month_number(parts["month"])
    year = parts.get("year") or (f"20{parts['short']}" if parts.get("short") else 0)
    ending = f"0; {year}" if found[0] in numbers else f"{year};"
    return f" \0{month}{'/' if found.re is _NUMERIC else '-'}{parts.get('day', 0)}-{ending}"


def month_number(name: str) -> int:
    return _MONTHS.find(name[:3].lower()) // 4 + 1


def read_stamp(stamp: str) -> Stamp:
    month, day, year = stamp[1:].replace("/", "-").split("-")
    return Stamp(int(month), int(day), int(year), "/" in stamp)


def puzzle_day(number: int) -> date:
    return date.fromordinal(_PUZZLE_ZERO + number)


def puzzle_number(day: date) -> int:
    return day.toordinal() - _PUZZLE_ZERO


def readings(stamps: Sequence[Stamp | None], today: date) -> list[list[date | None]]:
    """Each stamp's day: one list of them, or two if nothing tells the day from the month."""
    # In a list that goes round the year, next week's dates are last year's.
    ahead = MOST_DAYS_AHEAD if len(set(stamps)) < _MOST_OF_A_YEAR else 0
    latest = date.fromordinal(today.toordinal() + ahead)
    written = [stamp and _day(*stamp[:3], latest) for stamp in stamps]
    doubtful = [stamp for stamp in stamps if stamp and stamp.may_swap]
    if not doubtful:
        return [written]
    swapped = [
        _day(stamp.day, stamp.month, stamp.year, latest) if stamp and stamp.may_swap else day
        for stamp, day in zip(stamps, written, strict=True)
    ]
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


def _day(month: int, day: int, year: int, latest: date) -> date | None:
    try:
        return date(year or latest.year - ((month, day) > (latest.month, latest.day)), month, day)
    except ValueError:
        return None
