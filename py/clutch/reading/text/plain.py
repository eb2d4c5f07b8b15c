"""Text as files and apps hand it over, made plain: lower case, one kind of space, quote and line break."""

import math
import re
import unicodedata
from collections.abc import Callable

from clutch.errors import InputError, WrongGameError
from clutch.letters import lowered
from clutch.phrases import listed
from clutch.reading.reading import Reading

MOST_BYTES = 1 << 20
MOST_LIST_BYTES = 20 << 20
"""A word list may be a whole dictionary."""
_NOT_TEXT = "That is not text, nor an image that can be read."
_CODE_PAGES = ("cp1252", "latin_1")
_ENCODINGS = ("utf_32", "utf_16", "utf_8", *_CODE_PAGES, "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be")
_RANKS = dict(zip(_ENCODINGS, (0, 0, 0, 1, 2, 3, 3, 3, 3), strict=True))
"""The library's own ranking takes squares and a terminal's junk for mojibake."""
_MOST_LETTERS_SHOWN = 12
_LOOKALIKES = {"'": "‘’‚‛′‹›", '"': "“”„‟″«»「」", "-": "‐‑‒–−", ",": "、", "\n": "\x85\u2028\u2029"}
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_ESCAPE = re.compile(r"\\(?:([fnrt]|x[0-9a-fA-F]{2}|(?:u|U000[01])[0-9a-fA-F]{4})|([^xu]))")
_VARIATION_SELECTORS = "\ufe0e\ufe0f"


def decoded(data: bytes, most_bytes: int = MOST_BYTES) -> str:
    return decoded_with_notes(data, most_bytes)[0]


def read_decoded(source: str | bytes, read: Callable[[str], Reading]) -> Reading:
    """What is read of a file that is not Unicode says so, and so does its refusal."""
    text, notes = decoded_with_notes(source, MOST_LIST_BYTES)
    try:
        return read(text).noting(*notes)
    except InputError as error:
        if isinstance(error, WrongGameError) or not notes:
            raise
        raise InputError(" ".join((str(error), *notes))) from None


def decoded_with_notes(data: str | bytes, most_bytes: int) -> tuple[str, tuple[str, ...]]:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or else a Western code page."""
    _check_size(len(data), most_bytes)
    if isinstance(data, str):
        return data, ()
    from charset_normalizer import from_bytes

    found = from_bytes(data, cp_isolation=list(_ENCODINGS), threshold=math.inf, preemptive_behaviour=False)
    if not found:
        raise InputError(_NOT_TEXT)
    best = min(found, key=lambda each: ("\0" in str(each), _RANKS[each.encoding]))
    text = str(best)
    if best.encoding not in _CODE_PAGES or "\0" in text:
        return text, ()
    # Another code page's letters may come out as signs, such as ³ for the Polish ł.
    punctuation = "".join(_LOOKALIKES.values())
    unusual = [
        char for char in sorted(set(text)) if char > "~" and char.isprintable() and char not in punctuation
    ]
    note = (
        "That file is not Unicode. Its unusual letters were read as "
        f"{listed(unusual, most=_MOST_LETTERS_SHOWN)}. If they are wrong, save it as UTF-8."
    )
    return text, (note,) if unusual else ()


def plain(text: str, most_bytes: int = MOST_BYTES) -> str:
    """The text without the differences that mean nothing. Lines keep their numbers."""
    _check_size(len(text), most_bytes)
    if "\0" in text:
        raise InputError(_NOT_TEXT)
    # Character by character, because normalising a long run of accents takes quadratic time.
    table = {ord(char): _plain_character(char) for char in set(text)}
    text = _TERMINAL_COLOUR.sub("", text).replace("\r\n", "\n").translate(table)
    if not text.strip():
        raise InputError("There is nothing to read: the text is empty.")
    return text


def _check_size(size: int, most_bytes: int) -> None:
    if size > most_bytes:
        raise InputError(
            f"That is more than {most_bytes >> 20} MB of text. Give just the board or the word list."
        )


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


def without_escapes(text: str) -> str:
    """Those of JSON, JavaScript, Python and Markdown.

    Python warns of an escape that it does not know, so it is given only those that it does.
    """
    if "\\" not in text:
        return text
    text = _ESCAPE.sub(lambda found: found[2] or found[0].encode().decode("unicode_escape"), text)
    # JSON writes an emoji as two halves.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
