"""The languages that have built-in words, and how the game of each treats accents."""

import re
import unicodedata
from typing import NamedTuple

from clutch.letters import A_TO_Z, capitals


class Language(NamedTuple):
    name: str
    alphabet: str = A_TO_Z
    lengths: range = range(4, 9)
    keys: tuple[str, str, str] = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
    vowels: str = "aeiou"
    respellings: tuple[tuple[str, str], ...] = ()
    """The accented letters that do not simply lose their accent, each with what it becomes."""


ENGLISH = "en"
LANGUAGES = {
    ENGLISH: Language("English", lengths=range(4, 12)),
    "es": Language(
        "Spanish",
        alphabet="abcdefghijklmnñopqrstuvwxyz",
        keys=("qwertyuiop", "asdfghjklñ", "zxcvbnm"),
        respellings=(("ñ", "ñ"),),
    ),
    "fr": Language("French", keys=("azertyuiop", "qsdfghjklm", "wxcvbn"), vowels="aeiouy"),
    "pt": Language("Portuguese"),
    "de": Language(
        "German",
        keys=("qwertzuiop", "asdfghjkl", "yxcvbnm"),
        respellings=(("ä", "ae"), ("ö", "oe"), ("ü", "ue")),
    ),
}

_LIGATURES = (("ß", "ss"), ("œ", "oe"), ("æ", "ae"))
_LATIN_WITH_ACCENTS = re.compile("[A-Za-z][\u0300-\u036f]{1,4}|[À-ɏẞ]")


def folded(text: str, language: str) -> str:
    """As the language's game spells it. English folds nothing, so that an own list keeps its letters."""
    if language == ENGLISH or text.isascii():
        return text
    special = dict(_LIGATURES + LANGUAGES[language].respellings)

    def fold(found: re.Match[str]) -> str:
        letter = unicodedata.normalize("NFC", found[0])
        plain = special.get(letter.lower()) or unicodedata.normalize("NFD", letter)[0]
        return plain.upper() if letter.isupper() else plain

    return _LATIN_WITH_ACCENTS.sub(fold, text)


def why_longer(text: str, language: str) -> str:
    """To follow a message about text that folding has lengthened, as its words would seem miscounted."""
    if language == ENGLISH:
        return ""
    longer = {
        letter: plain for letter in sorted(set(text.lower())) if len(plain := folded(letter, language)) > 1
    }
    facts = ", and ".join(f"{capitals(letter)} as {plain.upper()}" for letter, plain in longer.items())
    return facts and f" {LANGUAGES[language].name} spells {facts}."
