"""Text as files and apps hand it over, made plain: lower case, one kind of space, quote and line break."""

import math
import re
import unicodedata

from clutch.errors import InputError
from clutch.letters import lowered

MOST_BYTES = 1 << 20
_TOO_LONG = "That is more than 1 MB of text. Give just the board or the word list."
_NOT_TEXT = "That is not text, nor an image that can be read."
_ENCODINGS = {"utf_32": 0, "utf_16": 0, "utf_8": 0, "cp1252": 1} | dict.fromkeys(
    ("utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"), 2
)
"""Each with its rank. The library's own ranking takes squares and a terminal's junk for mojibake."""
_LOOKALIKES = {"'": "‘’‚‛′‹›", '"': "“”„‟″«»「」", "-": "‐‑‒–−", ",": "、", "\n": "\x85\u2028\u2029"}
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_VARIATION_SELECTORS = "\ufe0e\ufe0f"


def decoded(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or Windows-1252."""
    if len(data) > MOST_BYTES:
        raise InputError(_TOO_LONG)
    from charset_normalizer import from_bytes

    found = from_bytes(data, cp_isolation=list(_ENCODINGS), threshold=math.inf, preemptive_behaviour=False)
    if not found:
        raise InputError(_NOT_TEXT)
    return str(min(found, key=lambda each: ("\0" in str(each), _ENCODINGS[each.encoding])))


def plain(text: str) -> str:
    """The text without the differences that mean nothing. Lines keep their numbers."""
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        raise InputError(_TOO_LONG)
    if "\0" in text:
        raise InputError(_NOT_TEXT)
    # Character by character, because normalising a long run of accents takes quadratic time.
    table = {ord(char): _plain_character(char) for char in set(text)}
    text = _TERMINAL_COLOUR.sub("", text).replace("\r\n", "\n").translate(table)
    if not text.strip():
        raise InputError("There is nothing to read: the text is empty.")
    return text


def _plain_character(char: str) -> str:
    for usual, lookalikes in _LOOKALIKES.items():
        if char in lookalikes:
            return usual
    if char in "\r\n":
        return "\n"
    if char.isspace():
        return "\t" if char == "\t" else " "
    if char in _VARIATION_SELECTORS + "\x1a" or unicodedata.category(char) == "Cf":
        return ""
    folded = unicodedata.normalize("NFKC", char)
    return lowered(folded if folded.isascii() else char)


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """The lines that hold anything, stripped, each after its number."""
    return [(number, line) for number, line in enumerate(map(str.strip, text.split("\n")), 1) if line]


def without_numbering(line: str) -> str:
    """The line after any `3.`, `#3`, `Guess 3:` or bullet at its start."""
    return re.sub(r"^(?:(?:guess |row |try |#)?\d{1,6}(?:[.):]|(?<!\d{3})\b) *|[*•>]+ *)(?=\D)", "", line)
