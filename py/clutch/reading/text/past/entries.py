"""Tells the answers in a page, each with its date and number, from its headings and prose."""

import re
from collections import Counter
from datetime import date
from itertools import groupby
from typing import Literal

from clutch.errors import InputError
from clutch.letters import capitals, is_letters, lowered
from clutch.phrases import counted, listed
from clutch.reading.text.past import dates
from clutch.reading.text.past.records import ANSWER_HEADING, SURE_HEADINGS, lines_of
from clutch.reading.text.past.relative import AGO, TODAY_OR_LATER, WEEKDAYS, Entry, dated_from, with_days_ago
from clutch.reading.text.plain import plain

_NOISE = re.compile(
    r"https?://[^\s,\"]++|<[^<>\n]*+>|&\w++;|\x1b\[[\d;]*+m|\[\^?\w{1,2}\]|^sep=.$|^```.*"
    r"|(?<=\w )# [a-z].*|(?:Click|Tap) to [Rr]eveal|Reveal(?=\s[A-Z]{2})",
    re.MULTILINE,
)
_FOOTNOTE_MARKS = "*†‡⁰¹²³⁴⁵⁶⁷⁸⁹"
_THOUSANDS = re.compile(
    r"(?:(?<=dle [12])|(?<=#[12]))[,.' ](?=\d{3}\b)|(?<=\b[12])[,.'](?=\d{3}\b(?![,;]\S))"
)
_TOKEN = re.compile(
    rf"({dates.STAMP}|{AGO})|((?:[Ww](?:ordle|ORDLE) (?:#|No\.? )?|#)?\d++)"
    r"|([^\W\d_](?:[^\W\d]++|[\u0300-\u036f]|'(?=\w))*)"
)
_LABELS = {
    *TODAY_OR_LATER,
    *WEEKDAYS,
    *(noun + end for noun in (*SURE_HEADINGS, "wordle", "puzzle", "date", "number") for end in ("", "s")),
    *("day", "game", "no", "nyt", "the", "for", "of", "on", "to", "is", "was", "yesterday", "yesterday's"),
}
_DAYS = {f"{day:0{width}}" for day in range(1, 32) for width in (1, 2)}
_YEARS = set(map(str, range(2021, 2040)))
_TOLD_IN_PROSE = re.compile(r"(?i)(?:answer|solution|word).{0,60}?(?: is|:)\W{1,4}(\w++)\W*+$")
_ANNOUNCEMENT = re.compile(r"(?i)today's.{0,60}(?: is\W*+|answer:\s*+)$")
_SMALL_HEADING = re.compile(
    rf"(?i)(?:with|letter) \W?\w\W*+$|^\W*+(?:\w(?:\W++words)?|{'|'.join(WEEKDAYS)})\W*+$"
)
_FEWEST_IN_A_RUN = 3

Case = Literal["upper", "lower", "title"]


def entries_in(text: str, length: int, today: date) -> tuple[list[Entry], list[str]]:
    """Those with a word of that length, and notes on the rest."""
    lines, other_lists = lines_of(_plain_with_capitals(text))
    text = with_days_ago(dates.stamped(_THOUSANDS.sub("", _NOISE.sub(" ", "\n".join(lines))), length))
    case = _usual_case(text, length)
    parts = [part for line in text.split("\n") if line for part in _parts(line, length, case)]
    parts = dated_from(today, parts)
    _check_pairing(parts)
    joined = _joined(parts, case)
    entries = _without_strays(joined, length, case)
    if not entries:
        raise InputError("Found no list of answers in that text, only headings, dates or sentences.")
    lengths = [len(lowered(entry["word"])) for entry in entries]
    fitting = [entry for entry, each in zip(entries, lengths, strict=True) if each == length]
    if not fitting:
        raise InputError(f"The list has no words of {length} letters, only of {listed(sorted({*lengths}))}.")
    skipped = (
        (sum(not entry or "word" in entry for entry in joined) - len(entries), "piece", "of other text"),
        (len(entries) - len(fitting), "word", "of another length"),
    )
    left_out = listed(f"{counted(number, noun)} {kind}" for number, noun, kind in skipped if number)
    return fitting, [other_lists, left_out and f"Left out {left_out}."]


def _plain_with_capitals(text: str) -> str:
    """Plain, but with its capitals, which tell the answer MARCH from the heading March."""
    plain(text)  # Refuses what is empty, too long or not text.
    table = {ord(char): "" if char in _FOOTNOTE_MARKS else plain(f"({char})")[1:-1] for char in set(text)}
    table |= {code: capitals(char) for code, char in table.items() if chr(code).isupper()}
    return text.replace("\r\n", "\n").translate(table)


def _usual_case(text: str, length: int) -> Case:
    """Prose is in lower case too, so a fair share of capitals outweighs it."""
    words = re.findall(rf"\b[^\W\d_]{{{length}}}\b", text)
    cases = Counter(_case(word) for word in words if word.lower() not in _LABELS)
    if 3 * cases["upper"] > cases.total():
        return "upper"
    return "title" if cases["title"] > cases["lower"] else "lower"


def _case(word: str) -> Case:
    return "upper" if word.isupper() else "lower" if word.islower() else "title"


def _parts(line: str, length: int, case: Case) -> list[Entry]:
    """A whole entry, or the pieces of entries in their order, or prose."""
    tokens = _TOKEN.findall(line)
    words = [word for _, _, word in tokens if len(word) > 1]
    stamps = [stamp for stamp, _, _ in tokens if "-" in stamp]
    numbers = [number for _, number, _ in tokens if number]
    recent = [stamp for stamp, _, _ in tokens if stamp.endswith(";")]
    if len(tokens) == len(words) == 1 and words[0].lower() not in _LABELS:
        return [{"word": words[0]}]
    when = {"date": stamps[0]} if stamps else {}
    if stamps and "-0-" in stamps[0] and not (numbers and words):
        return [{"month": stamps[0]}, *_after_label(line.replace(";", ":", 1))]
    if numbers:
        when["number"] = max(numbers, key=len)
    if recent and not stamps:
        when["ago"] = recent[0]
    todays = [word for word in words if word.lower() in TODAY_OR_LATER]
    days = len(stamps) + len(recent) + (len(words) > 2 and bool(todays))
    if (days > 1 or len(numbers) > 1) if when else not re.search(r"[:=(]| -", line):
        answers = [word for word in words if not when or len(word) == length or word.lower() not in _LABELS]
        listed_words = [word for word in answers if not recent or word not in todays]
        if _is_list(listed_words, line, is_dated=bool(when)):
            kinds = dict.fromkeys(todays, "today")
            for kind, pieces in {"word": answers, "date": stamps, "number": numbers, "ago": recent}.items():
                kinds |= dict.fromkeys(pieces, kind)
            return [{kinds[piece]: piece} for piece in map("".join, tokens) if piece in kinds]
    others = [word for word in words if word.lower() not in _LABELS]
    is_label = line.rstrip().endswith(":")
    # TODAY and WORDS may be answers themselves.
    may_be_answer = words and (when or len(words) == 1) and not is_label
    if not others and may_be_answer and len(words[-1]) == length and _case(words[-1]) in (case, "upper"):
        others = words[-1:]
    elif when and len(others) > 1 and not any(map(str.isupper, others)):
        others = [word for word in words if word.isupper() and len(word) == length][:1] + others
    weekdays = [word for word in words if word.lower() in WEEKDAYS and word not in others]
    if len(others) < len(words) and any(word not in others[:1] for word in todays):
        when["today"] = ""
    elif weekdays and not when:
        when["ago"] = weekdays[0]
    if not others:
        is_heading = words and not (is_label or _SMALL_HEADING.search(line))
        return [when] if when or is_heading else []
    is_lone = len(others) == 1 and (when or len(words) == 1 or ":" in line)
    if when.keys() in ({"today"}, {"ago"}) and _case(others[0]) not in (case, "upper") and ":" not in line:
        is_lone = False  # "Today's Wordle hints"
    is_surely_dated = stamps or recent or (numbers and "#" in line)
    if (is_lone and not is_label) or (is_surely_dated and _stands_out(others, line)):
        return [{**when, "word": others[0]}]
    if told := "today" in when and _TOLD_IN_PROSE.search(line[-200:]):
        return [{"today": "", "word": told[1]}, {}]
    if "today" in when and _ANNOUNCEMENT.search(line[-200:]):
        return [{}, {"today": ""}]
    return _after_label(line) or ([] if _SMALL_HEADING.search(line) else [{}])


def _is_list(words: list[str], line: str, *, is_dated: bool) -> bool:
    """Unlike a sentence, it has words of one length but for a typo, or more than a space between them."""
    if len(words) < 2:
        return False
    odd = len(words) - max(Counter(map(len, words)).values())
    if odd == 0 and (len(words) > 3 or len(set(map(_case, words))) == 1):
        return True
    words_per_typo = 4 if len(set(map(_case, words))) == 1 else 8
    return words_per_typo * odd < len(words) > 3 or not (is_dated or re.search(r"[^\W\d_] ++[^\W\d_]", line))


def _after_label(line: str) -> list[Entry]:
    """The words of `Used so far: ...`, `words = [...]` or `Q: ...`."""
    label, _, rest = line.replace("=", ":").rpartition(":")
    words = [word for _, _, word in _TOKEN.findall(rest) if len(word) > 1]
    is_list = _is_list(words, rest, is_dated=False) or (len(words) == 1 and _SMALL_HEADING.search(label))
    when = {"today": ""} if label.strip().lower() in TODAY_OR_LATER else {}
    return [{**when, "word": word} for word in words] if is_list else []


def _stands_out(words: list[str], line: str) -> bool:
    """Whether the first word is an answer and the rest a remark on it."""
    if words[0].isupper() and not "".join(words[1:2]).isupper():
        return True
    return line.partition(words[0])[2].lstrip(" ")[:1] in tuple(",;|\t(") and not words[0].istitle()


def _joined(parts: list[Entry], case: Case) -> list[Entry]:
    """Parts join into one entry until it would have a second word, date or number."""
    entries: list[Entry] = [{}]
    heading, is_open = dates.Stamp(0, 0, 0, may_swap=False), False
    numbers_are_days = all(part["number"] in _DAYS for part in parts if "number" in part)
    # A year heads many dates, and a puzzle number one.
    has_years = 2 * sum(part.keys() == {"number"} for part in parts) <= sum("date" in part for part in parts)
    for index, part in enumerate(parts):
        last, following = entries[-1], parts[index + 1 : index + 4] or [{}]
        is_year = has_years and part.keys() == {"number"} and part["number"] in _YEARS
        if is_year and following[0].keys() >= {"word", "date"}:
            part = {"month": f"\0{0}-0-{part['number']}"}
        if "month" in part:
            heading, is_open = dates.read_stamp(part["month"]), False
            continue
        part = _dated_by_heading(heading, part, numbers_are_days=numbers_are_days) if heading.year else part
        is_whole = "word" in part and len(part) > 1
        is_awaited = is_open and "word" not in last
        words_lead = is_open and len(last) > 1 and next(iter(last)) == "word"
        may_be_heading = _is_bare(part) and not (is_awaited or words_lead)
        if may_be_heading and _is_heading(part["word"], following[0], case):
            part = {}
        if _is_bare(following[0]) and not is_whole and (_is_bare(last) or "word" not in last):
            # Amid bare words, "Today" is the label of the next, and a date or a count is only the page's.
            is_open &= is_awaited or part.keys() != {"today"}
            if _may_describe_the_page(part) and not is_open and sum(map(_is_bare, following)) == 3:
                part = {}
        if part and is_open and part.keys().isdisjoint(last) and (is_awaited or not is_whole):
            last |= part
        else:
            entries.append(dict(part))
        is_open = bool(part) and not is_whole
    return entries[1:]


def _dated_by_heading(heading: dates.Stamp, part: Entry, *, numbers_are_days: bool) -> Entry:
    """The part with what its date owes to the heading of a month or a year."""
    stamp = part.get("date", "")
    if numbers_are_days and heading.month and part.keys() == {"number", "word"}:
        return {"date": f"\0{heading.month}-{part['number']}-{heading.year}", "word": part["word"]}
    if stamp.endswith("-0") and heading.month in (0, dates.read_stamp(stamp).month):
        return {**part, "date": f"{stamp[:-1]}{heading.year}"}
    return part


def _may_describe_the_page(part: Entry) -> bool:
    return part.keys() == {"date"} or (part.keys() == {"number"} and part["number"][0].isdigit())


def _is_bare(entry: Entry) -> bool:
    return len(entry) == 1 and "word" in entry


def _check_pairing(parts: list[Entry]) -> None:
    """With a date at both ends, every word could be a day out, and today's be kept."""
    # A letter for each part: d for a date, w for a word, n for a number and m for a month.
    kinds = "".join(next(iter(part))[0] if len(part) == 1 else " " for part in parts)
    if any(re.fullmatch(r"dw(?:n?dn?w){2,}n?dn?", run) for run in kinds.replace("m", " ").split()):
        raise InputError(
            "The list starts and ends with a date, so each could be that of the word above or below it. "
            "Remove the spare one."
        )


def _is_heading(word: str, following: Entry, case: Case) -> bool:
    """Whether a lone word is the heading of the dates or numbers under it."""
    if not following.keys() & {"date", "number"}:
        return False
    if re.fullmatch(dates.MONTH, word.lower()) and "date" in following:
        return dates.read_stamp(following["date"]).month == dates.month_number(word) or _case(word) != case
    return _case(word) != case or bool(ANSWER_HEADING.fullmatch(word.lower()))


def _without_strays(entries: list[Entry], length: int, case: Case) -> list[Entry]:
    """A page's menus and headings have lone words too: out of the list's case, or away from the list."""
    dated = sum("word" in entry and len(entry) > 1 for entry in entries)
    is_dated = dated > sum(map(_is_bare, entries))
    is_page = is_dated or {} in entries
    runs: list[tuple[list[Entry], bool]] = []
    for is_bare, group in groupby(entries, _is_bare):
        run = [entry for entry in group if is_letters(lowered(entry.get("word", "")))]
        if is_bare and run and ANSWER_HEADING.fullmatch(run[0]["word"].lower()):
            del run[0]
        if case != "title":
            run = [entry for entry in run if not _is_title(entry, is_page=is_page)]
        if dated < _FEWEST_IN_A_RUN and not is_dated:  # `1,200 games` is a count.
            run = [each for each in run if each.keys() != {"number", "word"} or each["number"][0] in "#Ww"]
        fitting = sum(len(entry["word"]) == length for entry in run)
        is_menu = fitting < _FEWEST_IN_A_RUN or 8 * (len(run) - fitting) > len(run)
        runs.append((run, is_bare and is_page and is_menu))
    every = [entry for run, _ in runs for entry in run]
    together = [entry for run, is_apart in runs if not is_apart for entry in run]
    return together if is_dated or 2 * len(together) > len(every) else every


def _is_title(entry: Entry, *, is_page: bool) -> bool:
    """In a list typed on a phone, a capital first means nothing."""
    word = entry["word"]
    if _case(word) != "title" or "today" in entry or entry.keys() >= {"date", "number"}:
        return False
    return is_page or bool(re.fullmatch(dates.MONTH, word.lower()))
