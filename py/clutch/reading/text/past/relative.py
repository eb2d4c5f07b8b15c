"""Days that a list names from where it stands: Today, Yesterday, 3 days ago, Monday."""

import re
from datetime import date, timedelta

from clutch.reading.text.past.dates import puzzle_number

Entry = dict[str, str]
"""Any of `word`, `date`, `number`, `today` and `ago`, as written. One with none is a line of prose."""

_WEEKDAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
WEEKDAYS = (*_WEEKDAY_NAMES, *(name[:3] for name in _WEEKDAY_NAMES), "tues", "thur", "thurs")
TODAY_OR_LATER = {
    *(day + end for day in ("today", "tonight", "tomorrow") for end in ("", "'s", "s")),
    *("current", "upcoming", "hoy", "hoje", "heute", "aujourd'hui"),
}
AGO = r"\0\d++;"
"""So many days before today, in the one form."""

_PHRASE = re.compile(
    r"(?i)\b(?P<limit>(?:until|till|to|through|since|including|as of|updated:?) )?"
    r"(?:(?P<before>day before )?(?P<yesterday>yesterday)(?:'?s)?|just now"
    r"|(?P<count>\d\d?|an?|one|two|three|four|five|six) ?(?P<unit>[smhdw])[a-z]{0,6} ago)\b"
)
_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}


def with_days_ago(text: str) -> str:
    """The text with each phrase for a recent day as an `AGO`."""

    def counted_back(found: re.Match[str]) -> str:
        if found["limit"]:
            return found[0]
        days = bool(found["yesterday"]) + bool(found["before"])
        if found["count"]:
            count, unit = _COUNTS.get(found["count"].lower()) or int(found["count"]), found["unit"].lower()
            days = count * (28 if "month" in found[0].lower() else {"d": 1, "w": 7}.get(unit, 0))
        return f" \0{days};"

    return _PHRASE.sub(counted_back, text)


def dated_from(today: date, parts: list[Entry]) -> list[Entry]:
    """The parts with each such day as a date or a number, so that it pairs with a word as the others do."""
    kinds = "".join(map(_kind, parts))
    has_weekdays_too = bool(re.search(r"kn?d|dn?k", kinds))
    # Where each answer has only its number, a recent day stands in the number's place.
    labels = sum(map(kinds.count, "nak"))
    by_number = "n" in kinds and "d" not in kinds and labels <= kinds.count("w") - ("a" in kinds)
    dated = []
    for index, part in enumerate(parts):
        before = kinds[max(index - 3, 0) : index][::-1]
        kind = kinds[index]
        after = kinds[index + 1 : index + 4]
        is_dated = any(re.match("n?d", side) for side in (before, after))
        if kind == "t" or (kind == "w" and part["word"].lower() in TODAY_OR_LATER):
            if not is_dated and _is_a_label(before, after, is_word=kind == "w", by_number=by_number):
                part, kind = {"ago": "0"}, "a"
        elif (kind == "a" and is_dated) or (kind == "k" and has_weekdays_too):
            continue
        if "ago" in part:
            day = _day_of(part.pop("ago"), today)
            if by_number and "word" not in part:
                part["number"] = f"Wordle {puzzle_number(day)}"
            else:
                part["date"] = f"\0{day.month}-{day.day}-{day.year}"
        dated.append(part)
    return dated


def _kind(part: Entry) -> str:
    """One letter for a part, so that patterns can look at its neighbours.

    w is a word, d a date, n a number, t today, a some days ago, k a weekday and E a whole entry.
    """
    if "word" in part:
        return "w" if len(part) == 1 else "E"
    if part.get("ago", "").isalpha():
        return "k"
    return next((kind[0] for kind in ("date", "ago", "number", "today") if kind in part), "-")


def _is_a_label(before: str, after: str, *, is_word: bool, by_number: bool) -> bool:
    """Whether Today stands where other answers have their day. Each side's kinds run outwards from it."""
    if is_word and any(re.match("n?[ak]", side) for side in (before, after)):
        return False
    if "n" in (before[:1], after[:1]):
        return not by_number
    around = f"{before[1::-1]}T{after[:2]}"
    if is_word:
        return around.count("w") < 3 and bool(re.search("Tw|wT", around) and re.search("[Ednak]", around))
    return bool(re.search("Tw[dnak]|[dnak]wT", around))


def _day_of(ago: str, today: date) -> date:
    """A weekday's name means the latest, which may be today."""
    if ago.isalpha():
        return today - timedelta((today.weekday() - WEEKDAYS.index(ago[:3].lower())) % 7)
    return today - timedelta(int(ago.strip("\0;")))
