"""Plain word lists: lines, commas or spaces, with any quotes, a title, numbering or comments."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from clutch.errors import InputError
from clutch.letters import is_letters, lowered, why_not_letters
from clutch.phrases import quoted
from clutch.reading.reading import Reading

CUT_SHORT = "The word list has no closing bracket, so it may have been cut short."
COMMENT = re.compile(r"#(?!\d)|//|```|sep=.$")
LETTERS_AND_SIGNS = re.compile(r"(?>(?:[^\W\d_]++|[\u0300-\u036f'.&!-]++)+)")
ENTRY = re.compile(r"(?=[\d'.&-]*+[^\W\d_])(?>(?:[^\W_]++|[\u0300-\u036f'.&!-]++)+)")
"""What a dictionary lists: words, and the likes of `o'clock` and `1st`."""

_SEPARATORS = r"""\s,;|/"`*•·>\[\](){}"""
_TOKEN = re.compile(rf"[^{_SEPARATORS}']++(?:'[^{_SEPARATORS}']++)*")
_PHRASE_OR_CLIPPED_WORD = re.compile(r"'[^\W\d_]++|[^\W\d_]++'|[^\W\d_][\w'-]*+(?: [\w'-]++){1,3}")
_NUMBERING = re.compile(r"(?<![^\s,;|(\[\"])#?[0-9]{1,6}(?:[.):]|\b(?![-'&]\w))(?=[-\s,;|\"']*+[^\W\d_])")
_COMMENT_AFTER_A_WORD = re.compile(
    r"(?:(?<=[ \t,])(?:#(?!\d|n/a|[a-z/0]{3,5}[!?])|//)|(?<=\w\w)(?:#(?!\d)|//)).*"
)
_HEADING = re.compile(
    r"(?:word|answer|guess|secret|password|candidate|solution|option)(?:e?s)?|(?:word_?)?list|wordle"
)
_SURE_HEADING = re.compile(r"words?|answers|guesses|solutions?|word_?list|wordle")
_BULLET = re.compile(r"[-•] |\d+[.)] ")
_WITH_AN_APOSTROPHE = re.compile(r"[^\W\d_]++'[^\W\d_]++")
_MOST_TITLE_LINES = 5
_MOST_LINES_STUDIED = 1000

Line = tuple[int, str, list[str]]
"""A line's number, its text and its tokens."""


def read_list(text: str, is_entry: re.Pattern[str] | None = None) -> Reading:
    """The words in order, repeats and all. With `is_entry`, a dictionary's other entries are among them."""
    if text.rfind("[") > text.rfind("]"):
        raise InputError(CUT_SHORT)
    lines = without_comments(text).split("\n")
    top = list(islice(_rows(enumerate(lines, 1)), _MOST_LINES_STUDIED))
    end_of_top = top[-1][0] if top else 0
    # A long list's form shows in a sample, and the rest is then read a line at a time.
    step = len(lines) // _MOST_LINES_STUDIED + 1
    rows = top + list(_rows(islice(enumerate(lines, 1), end_of_top, None, step)))
    lone = [tokens[0] for _, _, tokens in rows if len(tokens) == 1]
    is_dictionary = bool(is_entry) and 3 * len(lone) >= 2 * len(rows) and len(set(map(len, lone))) > 1
    rows, notes = _without_titles(rows)
    words: list[str] = []
    for row in rows:
        if row[0] <= end_of_top:
            words += _entries(row, is_entry, is_dictionary=is_dictionary)
    for number, line in islice(enumerate(lines, 1), end_of_top, None):
        if is_entry and (line.isalpha() or _WITH_AN_APOSTROPHE.fullmatch(line)):
            words.append(line)
        else:
            for row in _rows([(number, line)]):
                words += _entries(row, is_entry, is_dictionary=is_dictionary)
    if not words:
        raise InputError("The word list is empty.")
    return Reading(words=tuple(words)).noting(*notes)


def words_in(text: str, where: str) -> list[str]:
    return _checked(_tokens(text), where, None)


def without_comments(text: str) -> str:
    """Those at the end of a line."""
    return _COMMENT_AFTER_A_WORD.sub("", text) if "#" in text or "//" in text else text


def usual_length(words: Iterable[str]) -> int:
    """The commonest length, and the longest of those that tie."""
    lengths = Counter(map(len, words))
    return max(lengths, key=lambda length: (lengths[length], length), default=0)


def _rows(lines: Iterable[tuple[int, str]]) -> Iterator[Line]:
    """Those that are neither blank nor comments."""
    for number, line in lines:
        if re.search(r"[^\W_]", line) and not COMMENT.match(line.lstrip()):
            yield number, line.strip(), _tokens(line.strip())


def _entries(row: Line, is_entry: re.Pattern[str] | None, *, is_dictionary: bool) -> list[str]:
    number, line, tokens = row
    # Only where each line is an entry are `ice cream` and `'twas` not taken for words.
    is_whole = is_entry and _PHRASE_OR_CLIPPED_WORD.fullmatch(line) and (is_dictionary or " " not in line)
    return [line] if is_whole else _checked(tokens, f"Line {number}", is_entry)


def _checked(words: list[str], where: str, is_entry: re.Pattern[str] | None) -> list[str]:
    for word in words:
        if not (is_letters(word) or (is_entry and is_entry.fullmatch(word))):
            raise InputError(
                f"{where} has {quoted(word)}, but a word may hold only letters.{why_not_letters(word)}"
            )
    return words


def _tokens(text: str) -> list[str]:
    if text.isalpha():
        return [lowered(text)]
    tokens = (lowered(token.strip(".-—=_")) for token in _TOKEN.findall(_NUMBERING.sub(" ", text)))
    return list(filter(None, tokens))


def _without_titles(rows: list[Line]) -> tuple[list[Line], list[str]]:
    body = [token for _, _, tokens in rows[1:] for token in tokens]
    length, notes = usual_length(body), []
    titles: list[str] = []
    is_uniform = 3 * sum(len(token) == length for token in body) >= 2 * len(body)
    while (
        len(rows) > 1 and len(titles) < _MOST_TITLE_LINES and _is_title(rows, length, is_uniform=is_uniform)
    ):
        titles.append(rows[0][1])
        rows = rows[1:]
    if rows and (label := re.match(r"([^:=\[,]*(?:[^\W\d_]|\))[\"' ]*)[:=](.*)", rows[0][1][:80])):
        titles.append(label[1])
        rest = rows[0][1][label.start(2) :]
        rows = [(rows[0][0], rest, _tokens(rest)), *rows[1:]]
    elif len(rows) > 1 and _HEADING.fullmatch(rows[0][1]):
        notes.append(f"Took {quoted(rows[0][1])} for a word. If it is a heading, put a colon after it.")
    if titles and len(titles[-1]) == length and titles[-1].isalpha():
        notes.append("If it is a word, put it lower in the list.")
    return rows, [f"Took {quoted(title)} for a title." for title in titles] + notes


def _is_title(rows: list[Line], length: int, *, is_uniform: bool) -> bool:
    """Whether the top line is unlike the list under it. One odd word among many is only a typo."""
    (_, line, tokens), (_, last_line, last) = rows[0], rows[-1]
    fitting = sum(len(token) == length and token.isalpha() for token in tokens)
    if line.rstrip("*\"',; \t").endswith(":"):
        return True
    if len(last) == 1 and len(rows[1][2]) == 1 and "," not in line.rstrip(",") and not _BULLET.match(line):
        if _SURE_HEADING.fullmatch(tokens[-1] if tokens else "") and len(tokens) <= 4 and ":" not in line:
            return True
        if len(tokens) == 1 and _HEADING.fullmatch(tokens[0]) and _breaks_the_order(rows):
            return True
    if fitting == len(tokens) or (":" in line and fitting > 1):
        return False
    if len(tokens) == 1:
        is_word = LETTERS_AND_SIGNS.fullmatch(tokens[0]) or (not is_uniform and ENTRY.fullmatch(tokens[0]))
        return (len(last) > 1 and is_uniform) or not is_word or _HEADING.fullmatch(tokens[0]) is not None
    if not is_uniform and len(last) > 1:
        return any(map(_HEADING.fullmatch, tokens)) and len(tokens) <= 4
    if re.search(r"[^\W\d_][\"']?[,;] ?[\"']?[^\W\d_]", line):
        return is_uniform and fitting == 0 and len(set(map(len, tokens))) > 1
    is_unlike = len(last) == 1 or "," in last_line
    is_named = any(map(_HEADING.fullmatch, tokens))
    return 2 * fitting < len(tokens) or (is_unlike and (is_named or 2 * fitting == len(tokens)))


def _breaks_the_order(rows: list[Line]) -> bool:
    first, *rest = (tokens for _, _, tokens in rows)
    return len(rest) > 2 and rest == sorted(rest) and first > rest[0]
