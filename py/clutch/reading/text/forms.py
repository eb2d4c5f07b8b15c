"""The one reader of text. It works out what it was given."""

import re

from clutch.errors import InputError
from clutch.phrases import quoted
from clutch.reading.reading import Reading
from clutch.reading.text.fallout import read_log, read_terminal, read_typed_tries
from clutch.reading.text.known import read_known_letters
from clutch.reading.text.leetcode import read_leetcode
from clutch.reading.text.links import read_link, read_rows_of_several_boards
from clutch.reading.text.plain import plain
from clutch.reading.text.squares import read_squares
from clutch.reading.text.typed import read_typed_rows
from clutch.reading.text.wordlist import read_list, usual_length
from clutch.wordle.variant import PLAIN


def read_text(
    text: str, first_slot: int = 1, prefer_list: bool = False, length: int = PLAIN.length
) -> Reading:
    """Each reader passes on what is not its form. `prefer_list` makes `aaaaa bbbbb` two words.

    `length` is the game's. Rows that show another are read at their own.
    """
    text = plain(text)
    return (
        read_terminal(text)
        or read_log(text)
        or read_squares(text, length)
        or read_link(text)
        or read_rows_of_several_boards(text)
        or read_typed_tries(text)
        or read_leetcode(text)
        or read_known_letters(text, first_slot, length)
        or (_list_of_one_length(text) if prefer_list else None)
        or read_typed_rows(text, length)
        or _list_or_refusal(text, prefer_list)
    )


def _list_of_one_length(text: str) -> Reading | None:
    try:
        reading = read_list(text)
    except InputError:
        return None
    return reading if len(set(map(len, reading.words))) == 1 and ":" not in text else None


def _list_or_refusal(text: str, expects_list: bool) -> Reading:
    """Prose has words too, but of all lengths. Where a list is expected, its own check names them."""
    pieces = text.replace(",", " ").split(maxsplit=200)[:200]
    try:
        reading = read_list(text)
    except InputError as error:
        if re.search(r"\d (?:\d\d?|x)/\d\d?\b", text):
            raise InputError("That has a game's heading but no squares. Copy the whole message.") from error
        if re.match(r"\s*+https?://", text):
            raise InputError("That link holds no rows to read. If it is a Clutch link, open it.") from error
        if not _is_prose(pieces):
            raise
    else:
        if expects_list or not _is_prose(list(reading.words)):
            return reading._replace(bare=True)
    raise InputError(f"Found no Wordle rows, known letters or word list in {quoted(text.strip())}.")


def _is_prose(words: list[str]) -> bool:
    lengths = list(map(len, words))
    return len(set(lengths)) > 3 and 2 * lengths.count(usual_length(words)) < len(words)
