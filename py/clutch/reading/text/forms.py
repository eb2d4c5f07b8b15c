"""The one reader of text. It works out what it was given."""

import re
from contextlib import suppress
from itertools import compress

from clutch.errors import InputError
from clutch.phrases import counted, quoted
from clutch.reading.reading import Reading
from clutch.reading.text.fallout import read_log, read_terminal_text, read_typed_tries
from clutch.reading.text.known import read_known_letters
from clutch.reading.text.leetcode import read_leetcode
from clutch.reading.text.links import read_link, read_rows_of_several_boards
from clutch.reading.text.own_list import read_published, read_structured
from clutch.reading.text.plain import MOST_BYTES, MOST_LIST_BYTES, numbered_lines, plain
from clutch.reading.text.published.columns import is_weight_heading
from clutch.reading.text.published.source import CODE
from clutch.reading.text.squares import read_squares
from clutch.reading.text.typed import read_typed_rows
from clutch.reading.text.wordlist import usual_length
from clutch.wordle.variant import MOST_TRIES, PLAIN

_MARKS_IN_DIGITS = re.compile(r"(?<![\d.])[012]{4,11}(?![\d.])")
_TRY = re.compile(r"^[ \t]*+([a-z]++)([^\w\n]++)(\d\d?)[ \t]*+$", re.MULTILINE)
_LEAST_ODD_SHARE, _MOST_TYPOS = 0.4, 3
"""Words of other lengths than the usual one make a dictionary if they are that many. Fewer are typos."""


def read_text(
    text: str, first_slot: int = 1, *, prefer_list: bool = False, length: int = PLAIN.length
) -> Reading:
    """Each reader passes on what is not its form, but refuses its own form if that is faulty.

    `prefer_list` makes `aaaaa bbbbb` two words. `length` is the game's, though rows may show another.
    """
    if len(text) > MOST_BYTES:  # Only a word list is so long.
        return _of_one_length(read_published(plain(text, MOST_LIST_BYTES), "words"), length)
    written, text = text, plain(text)
    return (
        read_terminal_text(text)
        or read_log(text)
        or read_squares(written, length)
        or read_link(text)
        or read_rows_of_several_boards(text)
        or _surely_published(text, length)
        or read_typed_tries(text)
        or read_leetcode(text)
        or read_known_letters(text, first_slot, length)
        or (_list_of_one_length(text) if prefer_list else None)
        or read_typed_rows(text, length)
        or _list_or_refusal(text, length, expects_list=prefer_list)
    )


def _surely_published(text: str, length: int) -> Reading | None:
    """Data or a table that no board and no tries could be taken for, though a later reader might try."""
    try:
        reading = None if read_leetcode(text) else read_structured(text, "words")
    except InputError:
        if any(map(is_weight_heading, re.findall(r"\w+", text.lstrip().partition("\n")[0]))):
            raise
        return None
    if reading is None:
        return None
    count = sum(len(word) > 1 for word in reading.words)
    if reading.weights:
        are_marks = 2 * len(_MARKS_IN_DIGITS.findall(text)) >= count
        is_sure = count > 1 and not (are_marks or _may_be_tries(reading, text))
    else:
        is_sure = bool(count > 2 * MOST_TRIES or (count and CODE.search(text))) and not read_typed_tries(text)
    return _of_one_length(reading, length) if is_sure else None


def _may_be_tries(reading: Reading, text: str) -> bool:
    """Whether each weight could be its word's matches: after a colon, or with no heading above."""
    tries = [each for each in _TRY.finditer(text) if int(each[3]) <= len(each[1])]
    is_alone = len(tries) == len(numbered_lines(text)) or all(":" in each[2] for each in tries)
    return len(tries) == len(reading.words) <= MOST_TRIES and is_alone


def _list_of_one_length(text: str) -> Reading | None:
    with suppress(InputError):
        reading = read_published(text, "words")
        if len(set(map(len, reading.words))) == 1 and reading.bare and ":" not in text:
            return reading
    return None


def _list_or_refusal(text: str, length: int, *, expects_list: bool) -> Reading:
    """Prose has words too, but of all lengths. Where a list is expected, its own check names them."""
    pieces = text.replace(",", " ").split(maxsplit=200)[:200]
    try:
        reading = read_published(text, "words")
    except InputError as error:
        if re.search(r"\d (?:\d\d?|x)/\d\d?\b", text):
            raise InputError("That has a game's heading but no squares. Copy the whole message.") from error
        if re.match(r"\s*+https?://", text):
            raise InputError("That link holds no rows to read. If it is a Clutch link, open it.") from error
        if not (_is_spaced(text) and _is_prose(pieces)) or re.search(r"[=:]\s*+[\[{]", text):
            raise
    else:
        if reading.weights and _may_be_tries(reading, text):
            raise InputError(
                f"Those numbers could be matches or weights. Write tries as {reading.words[0]}:"
                f'{reading.weights[0]:g}, or head the columns "word" and "weight".'
            )
        if not (reading.bare and _is_spaced(text)):
            return _of_one_length(reading, length)
        if expects_list or not _is_prose(list(reading.words)):
            return reading
    raise InputError(f"Found no Wordle rows, known letters or word list in {quoted(text.strip())}.")


def _of_one_length(reading: Reading, length: int) -> Reading:
    """A dictionary's words of the game's length, or of its commonest if it has none. A typo stays."""
    lengths, usual = list(map(len, reading.words)), usual_length(reading.words)
    odd = len(lengths) - lengths.count(usual)
    is_ragged = odd >= _LEAST_ODD_SHARE * len(lengths) and (len(set(lengths)) > 2 or not reading.bare)
    is_published = bool(reading.notes) and not reading.bare
    if not odd or not (is_ragged or is_published or odd > _MOST_TYPOS):
        return reading
    length = length if lengths.count(length) > (0 if is_ragged else _MOST_TYPOS) else usual
    suits = [each == length for each in lengths]
    others = counted(suits.count(False), "word")
    return reading._replace(
        words=tuple(compress(reading.words, suits)),
        weights=tuple(compress(reading.weights, suits)),
        bare=False,
    ).noting(f"Kept the words of {length} letters, and left out {others} of another length.")


def _is_spaced(text: str) -> bool:
    """Whether words are parted by spaces alone, as in a sentence, more often than by lines."""
    return len(re.findall(r"[^\W\d_] [^\W\d_]", text)) > text.strip().count("\n")


def _is_prose(words: list[str]) -> bool:
    lengths = list(map(len, words))
    return len(set(lengths)) > 3 and 2 * lengths.count(usual_length(words)) < len(words)
