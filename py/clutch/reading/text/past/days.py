"""The day of each answer, from its date or its puzzle number."""

import re
from datetime import date, timedelta

from clutch.reading.text.past import dates
from clutch.reading.text.past.relative import Entry


def days_of(entries: list[Entry], length: int, today: date) -> tuple[list[date | None], bool, str]:
    """Each entry's day, whether the order of day and month is certain, and a note on what was assumed.

    Where a date could be either of two days, one that is today or soon is taken, so that it is withheld.
    """
    stamps = [dates.read_stamp(entry["date"]) if "date" in entry else None for entry in entries]
    numbered = _by_number(entries, stamps, length, today)
    options = dates.readings(stamps, today)
    options = [days for days in options if _agree(days, numbered)] or options
    soon = today + timedelta(dates.MOST_DAYS_AHEAD)
    days: list[date | None] = []
    assumed = ""
    for entry, stamp, by_number, *by_date in zip(entries, stamps, numbered, *options, strict=True):
        day = min(filter(None, by_date), key=lambda day: (not today <= day <= soon, day), default=None)
        if by_number and (not day or (day.month, day.day) == (by_number.month, by_number.day)):
            day = by_number
            assumed = assumed if stamp else "Dated the answers by their numbers."
        elif stamp and not stamp.year:
            assumed = "Took dates without a year for the most recent."
        days.append(today if "today" in entry else day)
    if len(options) > 1:
        assumed = "The dates could have the day or the month first, so the list's age is unknown."
    return days, len(options) == 1, assumed


def _agree(days: list[date | None], numbered: list[date | None]) -> bool:
    return all(day == each for day, each in zip(days, numbered, strict=True) if day and each)


def _by_number(
    entries: list[Entry], stamps: list[dates.Stamp | None], length: int, today: date
) -> list[date | None]:
    """The day of each puzzle number. If they may not be puzzle numbers, only today's or later get a day."""
    written = [entry.get("number", "") for entry in entries]
    digits = [re.sub(r"\D", "", each) for each in written]
    if all(re.fullmatch(r"4\d{4}", each) for each in digits if each):  # A spreadsheet's way of writing dates.
        zero = dates.PUZZLE_ZERO_IN_A_SPREADSHEET
        return [dates.puzzle_day(int(each) - zero) if each else None for each in digits]
    numbers = [int(each) if 0 < len(each) < 5 else None for each in digits]
    given = [number for number in numbers if number is not None]
    counts_lines = given[:1] in ([0], [1]) and given == sorted(given)
    is_named = any(each[:1] in ("W", "w") for each in written)
    is_up_to_date = abs(max(given, default=0) - dates.puzzle_number(today)) <= dates.MOST_DAYS_AHEAD
    is_likely = any("#" in each for each in written) or dates.is_dense(given) or is_up_to_date
    days = [None if number is None else dates.puzzle_day(number) for number in numbers]
    agree = (
        stamp[:2] == (day.month, day.day) for stamp, day in zip(stamps, days, strict=True) if stamp and day
    )
    if is_named or 2 * sum(agree) > len(entries) or (length == 5 and is_likely and not counts_lines):
        return days
    words = [entry["word"].lower() for entry in entries]
    if length != 5 or (counts_lines and words == sorted(words)):
        return [None] * len(entries)
    latest = date.max if counts_lines else today + timedelta(dates.MOST_DAYS_AHEAD)
    return [day if day and today <= day <= latest else None for day in days]
