"""Today's answer stays out of the past ones, whatever the day and however the list tells it."""

import json
import random
from calendar import timegm
from datetime import date, timedelta

import pytest

from clutch.reading.text.past.answers import read_past

PUZZLE_ZERO = date(2021, 6, 19)
WORDS = ("glyph", "fjord", "waltz", "nymph", "vixen", "crypt")
"""Today's, yesterday's and so on."""
DAYS = [date(2026, 12, 28) + timedelta(ahead) for ahead in (*range(12), *range(22, 369, 59), 81, 82, 368)]
"""From 30 December 2026 to 19 March 2027, puzzle numbers look like years."""


def fields(today, back, word):
    day = today - timedelta(back)
    recent = ("Today", "Yesterday")[back : back + 1]
    return {
        "w": word,
        "W": word.upper(),
        "d": day,
        "n": (day - PUZZLE_ZERO).days,
        "dotted": f"{(day - PUZZLE_ZERO).days:,}".replace(",", "."),
        "from_one": (day - PUZZLE_ZERO).days + 1,
        "unix": timegm(day.timetuple()),
        "noon": timegm(day.timetuple()) + 12 * 3600,
        "in_berlin": timegm(day.timetuple()) - 3600,
        "eve": day - timedelta(1),
        "r": (*recent, f"{day:%B} {day.day}")[0],
        "R": (*recent, f"{day:%b} {day.day}")[0].upper(),
        "iso": (*recent, str(day))[0].lower(),
        "ago": ("3 hours ago", "a day ago", f"{back} days ago")[min(abs(back), 2)],
        "chat": (*recent, f"{day:%A}")[0],
    }


def check(text, today, count):
    past = read_past(text, 5, today)
    assert (set(past.words), past.newest) == (set(WORDS[1:count]), str(today - timedelta(1))), (today, text)
    assert "glyph" not in repr(past).lower()


@pytest.mark.parametrize(
    "form",
    [
        "{d:%B} {d.day} {n} {W}",
        "{d:%b} {d.day}, {n}, {w}",
        "{d.day} {d:%B} {n} {W}",
        "{d.day} {d:%B} {n:,} {W}",
        "{W} {d:%b} {d.day}-{n}",
        "{d:%B} {d.day}, {d.year} {n} {W}",
        "{d:%B} {d.day}, {d.year} {W}",
        "{n}\n{d:%B} {d.day} {W}",
        "{d:%B} {d.day}\n{n}\n{W}",
        "{n} {w}",
        "{W} {n}",
        "Wordle {dotted} {W}",
        "Wordle {n:,}, {W}",
        "{unix} {w}",
        "{w},{noon}000",
        "{in_berlin}.0\t{W}",
        "{eve}T23:00:00.000Z {w}",
        "{d:%Y%m%d}T060000 {w}",
        "{r} {W}",
        "{R} {W}",
        "{W} ({r})",
        "{iso},{w}",
        "{w} {iso}",
        "{r}\n{W}",
        "{R}\n{W}",
        "{W}\n{r}",
        "{r}\n#{n}\n{W}",
        "{n}\n{W}\n{R}",
        "{r}, {d:%b} {d.day}: {W}",
        "{ago} - {W}",
        "{W}\n{ago}",
        "{chat}: {W}",
        "{d:%A} {W}",
        "{d:%a}\n{W}",
        "{d}\n{W}\n{d:%A}",
        "time,word|{noon},{w}",
        "word;published;level|{w};{d};tough",
        "when,answer|{iso},{w}",
        "year,month,day,word|{d.year},{d.month},{d.day},{w}",
        "Month,Day,Answer|{d:%B},{d.day},{W}",
        "id,solution|{n},{w}",
        "{d:%b} {d.day}\t{n}\t{W}",
        "{n};{d:%b} {d.day};{W}",
        "{d:%b} {d.day},{W},{n}",
        "{d:%m/%d} {n} {W}",
        "{d:%d/%m} {n} {W}",
        "{n} {d:%d/%m} {W}",
        "{d.day} {d:%b %y} {W}",
    ],
)
def test_lines(form):
    *header, line = form.split("|")
    for index, today in enumerate(DAYS):
        for count in (2, 6):
            rows = [line.format(**fields(today, back, word)) for back, word in enumerate(WORDS[:count])]
            check("\n".join(header + rows[:: (1, -1)[index % 2]]), today, count)


@pytest.mark.parametrize(
    "form",
    [
        '{{"time": {noon}, "word": "{w}"}}',
        '{{"t": {unix}000, "answer": "{w}", "updated": 1700000000}}',
        '{{"word": "{w}", "timestamp": "{unix}"}}',
        '{{"word": "{w}", "date": {{"$date": {unix}000}}}}',
        '{{"solution": "{w}", "created": {{"seconds": {noon}, "nanoseconds": 0}}}}',
        '{{"day": "{r}", "word": "{w}"}}',
        '[{unix}, "{w}"]',
        '{{"{unix}000": "{w}"}}',
    ],
)
def test_records(form):
    for today in DAYS:
        records = [form.format(**fields(today, back, word)) for back, word in enumerate(WORDS)]
        check(f"[{','.join(records)}]", today, 6)
        check("\n".join(records), today, 6)


@pytest.mark.parametrize(
    "text",
    [
        "Today GLYPH, yesterday FJORD, 2 days ago WALTZ",
        "Today: GLYPH Yesterday: FJORD\nThe day before yesterday: WALTZ",
        "Today's answer is GLYPH\nYesterday's answer was FJORD\nTwo days ago: WALTZ",
        "Tomorrow: NYMPH\nToday: GLYPH\nYesterday: FJORD\n#1000 WALTZ",
        "Heute\nGLYPH\n2027-01-04\nFJORD\n2027-01-03\nWALTZ",
        json.dumps({"today": "glyph", "yesterday": "fjord", "2027-01-03": "waltz"}),
        json.dumps({"today": {"word": "glyph"}, "yesterday": {"word": "fjord"}, "2027-01-03": "waltz"}),
        json.dumps({"todaysWord": "glyph", "answers": {"2027-01-04": "fjord", "2027-01-03": "waltz"}}),
        json.dumps({"upcoming": ["glyph", "nymph"], "answers": {"2027-01-04": "fjord", "1": "waltz"}}),
    ],
)
def test_days_by_name(text):
    check(text, date(2027, 1, 5), 3)


@pytest.mark.parametrize(
    "form",
    [
        "{d:%b} {d.day}, {d.year},{W}",
        "{d:%b} {d.day}; {d.year} {W}",
        "{d:%B} {d.day}\t{d.year}\t{W}",
        '"{d:%b} {d.day}"," {d.year}","{W}"',
        "{d:%A};{d.day} {d:%B};{d.year};{n};{W}",
        "{d:%b},{d.day},{d.year},{W}",
        "{d.day}\t{d:%B}\t{d.year}\t{W}",
        "{d:%m/%d},{d.year},{W}",
        "{d:%m,%d,%Y},{W}",
        "{d.day} {d.month} {d.year} {W}",
        "{W}\t{d.year}\t{d.month}\t{d.day}",
        "{d.year},{d:%b} {d.day},{W}",
        "{d:%Y-%b-%d} {W}",
        "{d:%b} {d.day},{W},{d.year}",
        "{d:%b} {d.day}, '{d:%y} {W}",
        "{d.day} {d:%b %y} {W}",
        "{d:%b} {d.day}\n{d.year}\n{W}",
        "Date,Answer|{d:%b} {d.day}, {d.year},{W}",
        "Date,Answer,,|{d:%A, %b} {d.day}, {d.year},{W}",
        "Date,Answer|{d:%b} {d.day}, {d.year} {W}",
        "Date,Answer,Notes|{d:%b} {d.day}, {d.year},{W}",
        "Answer,Date,|{W},{d:%b} {d.day}, {d.year}",
        "Date,,Answer|{d:%b} {d.day}, {d.year},{W}",
        "Date;Year;Answer|{d:%m/%d};{d.year};{W}",
        "Year,Level,Answer,Date|{d.year},tough,{W},{d:%b} {d.day}",
        '{{"date": "{d:%b} {d.day}", "word": "{w}", "year": {d.year}}}',
    ],
)
def test_a_year_apart_from_its_date_still_counts(form):
    """Without its year, the answer of next autumn would pass for one of last autumn."""
    *header, line = form.split("|")
    for today in (date(2025, 3, 14), *DAYS):
        days = [*enumerate(WORDS), (-250, "jumbo"), (-1500, "toxic")]
        check("\n".join(header + [line.format(**fields(today, *each)) for each in days]), today, 6)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"2026": {"Jan 3": "waltz"}, "2027": {"Jan 4": "fjord", "Sep 5": "glyph"}}),
        json.dumps({"2027": [["Jan 3", "waltz"], ["Jan 4", "fjord"], ["Sep 5", "glyph"]]}),
        "Jan,3,WALTZ\nJan,4,FJORD\nJan,5,GLYPH",
        "WALTZ Dec 31\n2027\nFJORD Jan 4\nGLYPH Sep 5",
        "date,number,word\n2027-01-03,#N/A,WALTZ\n2027-01-04,NaN,FJORD\n2027-01-05,2026,GLYPH",
    ],
)
def test_dates_in_pieces(text):
    check(text, date(2027, 1, 5), 3)


@pytest.mark.parametrize("text", ["Mar,14,GLYPH\nMar,13,FJORD", "GLYPH;14;March\nFJORD;13;March"])
def test_two_lines_are_enough_to_tell_a_split_date(text):
    check(text, date(2027, 3, 14), 2)


def test_a_puzzle_number_beside_two_scores_is_no_year():
    check("2023,4,3,GLYPH\n2022,3,3,FJORD\n2021,5,4,WALTZ", PUZZLE_ZERO + timedelta(2023), 3)


def test_numbered_lines_have_no_short_years():
    assert read_past("1 Dec 21 FJORD\n2 Dec 22 GLYPH", 5, date(2026, 12, 22)).words == ("fjord",)


def test_numbers_that_are_not_the_new_york_timess_are_no_years_either():
    for today in DAYS:
        rows = ("{d:%B} {d.day} {from_one} {W}".format(**fields(today, *each)) for each in enumerate(WORDS))
        check("\n".join(rows), today, 6)


@pytest.mark.parametrize("today", [date(2026, 12, 30), date(2027, 1, 1), date(2027, 1, 5)])
@pytest.mark.parametrize(
    "form", ["{n} {w}", "{n}. {W}", "{d:%B} {d.day} {n} {W}", "{d:%B} {d.day}, {d.year} {W}"]
)
@pytest.mark.thorough
def test_every_answer_since_the_first(form, today):
    chance = random.Random(1)
    words = list(dict.fromkeys("".join(chance.choices("bcdfgklmpr", k=5)) for _ in range(2200)))
    words = words[: (today - PUZZLE_ZERO).days + 1]
    rows = [form.format(**fields(today, *each)) for each in enumerate(words)]
    assert read_past("\n".join(rows[::-1]), 5, today).words == tuple(words[:0:-1])


def test_an_alphabetical_list_with_numbered_lines_keeps_them_all():
    words = [f"z{a}{b}{c}z" for a in "abcdefghijklm" for b in "abcdefghijklm" for c in "abcdefghijklm"]
    text = "\n".join(f"{line}. {word}" for line, word in enumerate(words, 1))
    assert read_past(text, 5, date(2027, 1, 5)).words == tuple(words)


def test_a_month_with_its_number_is_an_answer():
    assert read_past("FJORD 2024\nMARCH 2025\nGLYPH 2026", 5, date(2027, 1, 5)).words == ("fjord", "march")


def test_a_date_that_could_be_todays_is():
    assert read_past("01/08 FJORD\n01/09 GLYPH", 5, date(2027, 1, 9)).words == ("fjord",)


@pytest.mark.parametrize(
    "line", ["Answers until yesterday", "Updated 2 hours ago", "Last updated: yesterday"]
)
def test_the_pages_own_age_dates_no_answer(line):
    assert read_past(f"{line}\nfjord\nwaltz\nnymph", 5, date(2027, 1, 5))[:2] == (WORDS[1:4], None)
