"""The letters of alphabets that run left to right: which they are, their order, and their two cases."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from contextvars import ContextVar
from functools import lru_cache
from typing import TypeAlias

Word: TypeAlias = str
"""Lower-case letters, one character each."""

A_TO_Z = "abcdefghijklmnopqrstuvwxyz"
LATIN = "Latin"
DOTLESS_I = "ı"
"""In an alphabet that has it, such as the Turkish one, its capital is I, and that of i is İ."""

ALPHABET_SHOWN = ContextVar("ALPHABET_SHOWN", default=A_TO_Z)
"""The alphabet of the game being shown, so that every sentence uses that alphabet's capitals."""

_ALPHABET_NAME = re.compile(
    r"(LATIN|GREEK|CYRILLIC|ARMENIAN|GEORGIAN|COPTIC|GLAGOLITIC|RUNIC|OGHAM|GOTHIC|TIFINAGH|OL CHIKI|LISU"
    r"|MONGOLIAN|DESERET|SHAVIAN|OSAGE|HANGUL(?= LETTER)) "
)
"""How Unicode's names of their letters start. Korean counts where its syllables are spelled out."""
_LONGEST_COMPOSED = 200
_STRESS_AND_DOTS = re.compile("[\u0386-\u03ce\u1f00-\u1fff](?<![α-ω])|[i\u0430-\u045f][\u0301\u0307]")
_CAPITAL_I = re.compile("I(?![\u0300-\u036f])")
_SIGNS_OF_DOTLESS_I = ("ı", "İ", "I\u0307", "Ğ", r"\u0131", r"\u0130")
_MOST_I_TO_A_SIGN = 50
_FILED_UNDER = {"ß": "s", "ı": "i", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "œ": "o", "æ": "a", "ø": "o"}
_CYRILLIC = "аәбвгґғдђѓеёєжзѕиіїйјкқлљмнңњоөпрстћќуўұүфхһцчџшщъыьэюя"
_VOWELS_BEYOND_LATIN = "αεηιουω" + "аәеёєиіїоөуұүыэюя" + "աեէըիոօ" + "აეიოუ"


def lowered(text: str) -> str:
    """In lower case, with each accent joined to its letter, as some keyboards and files leave them apart.

    Greek has one sigma and, as in its capitals, no accents. Cyrillic has no marks of stress.
    """
    if text.isascii():
        return text if text.islower() else text.lower()  # A copy of each word would double a list's memory.
    # Joining a long run of accents takes quadratic time, and no word is this long.
    joined = unicodedata.normalize("NFC", text) if len(text) <= _LONGEST_COMPOSED else text
    return _STRESS_AND_DOTS.sub(_without_accent, joined.lower()).replace("ς", "σ")


def with_dotless_i(text: str) -> str:
    """For an alphabet that has that letter, so that `lowered` does not make i of its capital."""
    return _CAPITAL_I.sub(DOTLESS_I, text)


def shows_dotless_i(text: str) -> bool:
    """Whether the text is in such an alphabet, even as JSON escapes it. One İZMİR among many is not."""
    signs = sum(map(text.count, _SIGNS_OF_DOTLESS_I))
    return signs > 0 and signs * _MOST_I_TO_A_SIGN >= text.count("i") + text.count("I")


def capitals(text: str, alphabet: str = "") -> str:
    """Like `upper`, but every letter stays one letter and itself: `upper` makes SS of ß and I of ı."""
    if DOTLESS_I in (alphabet or ALPHABET_SHOWN.get()):
        text = text.replace("i", "İ").replace(DOTLESS_I, "I")
    return text.upper() if text.isascii() else "".join(map(_capital, text))


@lru_cache(maxsize=1024)
def script_of(char: str) -> str | None:
    """Such as Latin or Greek. None for anything but a letter of an alphabet that runs left to right."""
    found = _ALPHABET_NAME.match(unicodedata.name(char, "")) if char.isalpha() else None
    return found[1].title() if found else None


def main_script(text: str) -> str | None:
    """The one that most of the letters are in."""
    scripts = {char: script_of(char) for char in sorted(set(text)) if char.isalpha()}
    if len(set(scripts.values())) < 2:
        return next(iter(scripts.values()), None)
    counts: Counter[str | None] = Counter()
    for char, count in Counter(text).items():
        if char in scripts:
            counts[scripts[char]] += count
    return counts.most_common(1)[0][0]


def is_letters(text: str) -> bool:
    return text.isalpha() and (text.isascii() or all(map(script_of, text)))


def why_not_letters(text: str) -> str:
    """To follow a message about text whose script cannot be played. Nothing, if that is not its fault."""
    for char in text:
        if char.isalpha() and not script_of(char) and unicodedata.category(char) != "Lm":
            name = unicodedata.name(char, "That script").split()[0].title().replace("Cjk", "Chinese")
            if unicodedata.bidirectional(char) in ("R", "AL"):
                return f" {name} runs right to left, and Clutch plays only alphabets that run left to right."
            return f" {name} is written in syllables, and Clutch plays only alphabets, a letter to a tile."
    return ""


def in_order(letters: Iterable[str]) -> str:
    """Each letter once, as a dictionary files them: Ñ comes after N."""
    return "".join(sorted(set(letters), key=_place))


def vowels_in(alphabet: str, latin_vowels: str) -> str:
    return "".join(each for each in alphabet if _plain(each) in latin_vowels or each in _VOWELS_BEYOND_LATIN)


def columns_of(words: Iterable[Word], length: int, alphabet: str) -> list[bytes]:
    """For each slot, every word's letter there as its index in the alphabet."""
    indices = {ord(letter): index for index, letter in enumerate(alphabet)}
    text = "".join(words).translate(indices).encode("latin-1")
    return [text[slot::length] for slot in range(length)]


def _without_accent(found: re.Match[str]) -> str:
    return unicodedata.normalize("NFD", found[0])[0]


@lru_cache(maxsize=1024)
def _capital(char: str) -> str:
    if char == "ß":
        return "ẞ"
    # Georgian is read in one case.
    stays = char == DOTLESS_I or len(char.upper()) > 1 or script_of(char) == "Georgian"
    return char if stays else char.upper()


def _place(letter: str) -> tuple[str, int, str]:
    if letter in _CYRILLIC:
        return _CYRILLIC[0], _CYRILLIC.index(letter), letter
    return _plain(letter), letter != DOTLESS_I, letter


def _plain(letter: str) -> str:
    return _FILED_UNDER.get(letter) or unicodedata.normalize("NFD", letter)[0]
