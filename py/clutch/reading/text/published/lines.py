"""Plain text that is more than one list of words: lists under labels, or words with a gloss each."""

import re
from collections import Counter
from itertools import pairwise

from clutch.letters import lowered
from clutch.reading.reading import Reading
from clutch.reading.text.plain import numbered_lines
from clutch.reading.text.published.lists import NamedList
from clutch.reading.text.wordlist import COMMENT, ENTRY, read_list

_LABEL = re.compile(r"^(\w[\w ]{0,39}+) ?[:=][ \t]*+(.*)", re.MULTILINE)
_LETTERS = re.compile(r"[^\W\d_]++")
_REMARK = re.compile(rf"^([ \t]*+{ENTRY.pattern})(?:[ \t]*+\(.*|[ \t]++(?:[-—]++|[;%]) .*)", re.MULTILINE)
_SURE_MARKS = ("\t", ":", "=")
_MARKS = (*_SURE_MARKS, "|", ";", ",", "/", " ")
_MOST_LINES_STUDIED = 1000
_NOTE = "Took the first word of each line, and left out what follows it."


def labelled_lists(text: str, is_entry: re.Pattern[str]) -> list[NamedList]:
    """`answers:` and `guesses:`, each with its words beside it or below."""
    labels = list(_LABEL.finditer(text))
    if len(labels) < 2 or not all(_is_a_list(label[2]) or not label[2] for label in labels):
        return []
    ends = [label.start() for label in labels] + [len(text)]
    parts = [((), text[: ends[0]])]
    named = [
        ((each[1].strip(),), text[each.start(2) : end])
        for each, (_, end) in zip(labels, pairwise(ends), strict=True)
    ]
    return [NamedList(name, read_list(part, is_entry)) for name, part in (*parts, *named) if _has_words(part)]


def glossed_words(text: str) -> Reading | None:
    """A dictionary with a meaning, a part of speech or a speller's flags after each word."""
    lines = [line for line in map(str.strip, text.split("\n")) if line and not COMMENT.match(line)]
    if len(lines) > 1 and lines[0].isdigit() and "/" in text:
        return _first_words(lines[1:], "/")
    sample = lines[:: len(lines) // _MOST_LINES_STUDIED + 1]
    for mark in _MARKS:
        parts = [
            (word.strip('" '), rest.strip()) for word, _, rest in (line.partition(mark) for line in sample)
        ]
        glossed = [(word, rest) for word, rest in parts if _LETTERS.search(rest) and ENTRY.fullmatch(word)]
        if 2 * len(glossed) > len(sample) and _are_glosses(glossed, mark):
            return _first_words(lines, mark)
    return None


def without_remarks(text: str) -> tuple[str, tuple[str, ...]]:
    """The text without the ends of `crane (a bird)` and `slate - maybe`, and a note if it had any."""
    if not re.search(r"\(|[ \t][-—;%]", text):
        return text, ()
    shorter = _REMARK.sub(lambda line: line[0] if _is_dashed_list(line[0]) else line[1], text)
    is_whole = shorter == text or "\n" not in text.strip()
    return (text, ()) if is_whole else (shorter, (_NOTE,))


def _first_words(lines: list[str], mark: str) -> Reading:
    words = (line.partition(mark)[0].strip('" ') for line in lines)
    return Reading(words=tuple(map(lowered, filter(None, words))), notes=(_NOTE,))


def _are_glosses(glossed: list[tuple[str, str]], mark: str) -> bool:
    """Whether what follows the words is unlike more words of the list."""
    if len(glossed) < 2 + (mark == " "):
        return False
    if len(glossed) >= 2 * len(Counter(rest for _, rest in glossed)):
        return True
    as_long = [len(other) == len(word) for word, rest in glossed for other in _LETTERS.findall(rest)]
    if 2 * sum(as_long) > len(as_long):
        return False
    phrases = sum(re.search(r"\w \w", rest) is not None for _, rest in glossed)
    are_even = len({len(word) for word, _ in glossed}) == 1
    return are_even or mark in _SURE_MARKS[1:] or (mark != " " and 2 * phrases > len(glossed))


def _is_dashed_list(line: str) -> bool:
    return _is_a_list(line) and len(_LETTERS.findall(line)) > 2


def _is_a_list(text: str) -> bool:
    words = _LETTERS.findall(text)
    return len(words) > 1 and len(set(map(len, words))) == 1


def _has_words(text: str) -> bool:
    return any(_LETTERS.search(line) and not COMMENT.match(line) for _, line in numbered_lines(text))
