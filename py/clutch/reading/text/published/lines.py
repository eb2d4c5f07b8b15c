"""Plain text that is more than one list of words: lists under labels, or words with a gloss each."""

import re
from collections import Counter

from clutch.letters import lowered
from clutch.reading.reading import Reading
from clutch.reading.text.published.lists import NamedList
from clutch.reading.text.wordlist import COMMENT, ENTRY, read_list

_LABEL = re.compile(r"^(\w[\w ]{0,39}+) ?[:=][ \t]*+", re.MULTILINE)
_LETTERS = re.compile(r"[^\W\d_]++")
_REMARK = re.compile(rf"^([ \t]*+{ENTRY.pattern})(?:[ \t]*+\(.*|[ \t]++(?:[-—]++|[;%]) .*)", re.MULTILINE)
_HOLDS_WORDS = re.compile(r"^[^\w#/\n]*+\w", re.MULTILINE)
_SURE_MARKS = ("\t", ":", "=")
_MARKS = (*_SURE_MARKS, "|", ";", ",", "/", " ")
_MOST_LINES_STUDIED = 1000
_NOTE = "Took the first word of each line, and left out what follows it."


def labelled_lists(text: str, is_entry: re.Pattern[str]) -> list[NamedList]:
    """`answers:` and `guesses:`, each with its words beside it or below."""
    above, *parts = _LABEL.split(text)
    lists = list(zip(parts[::2], parts[1::2], strict=True))
    if len(lists) < 2 or not all(
        part.startswith("\n") or _is_a_list(part.partition("\n")[0]) for _, part in lists
    ):
        return []
    lists = [(name, part) for name, part in [("", above), *lists] if _HOLDS_WORDS.search(part)]
    return [NamedList((name.strip(),), read_list(part, is_entry)) for name, part in lists]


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
    shorter = _REMARK.sub(lambda line: line[0] if _is_a_list(line[0], fewest=3) else line[1], text)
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


def _is_a_list(text: str, fewest: int = 2) -> bool:
    words = _LETTERS.findall(text)
    return len(words) >= fewest and len(set(map(len, words))) == 1
