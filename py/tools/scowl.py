"""SCOWL, as Debian's `scowl` package installs it: words in levels from 10 (commonest) to 95."""

import hashlib
import unicodedata
from bisect import bisect
from dataclasses import dataclass
from pathlib import Path

from tools.downloads import BuildError

SCOWL_VERSION = "2020.12.07"
SCOWL_FOLDER = Path("/usr/share/dict/scowl")
SCOWL_COPYRIGHT = Path("/usr/share/doc/scowl/copyright")
UNRATED = 95
"""The last level, which a word that SCOWL lacks is also given."""

_SHA256 = "1febe7e61e2860d8c0e409e00060485d1718214d58b6d05c3de60ad3b0cd71f5"
_USUAL_SPELLINGS = ("english", "american")
_OTHER_SPELLINGS = ("british", "british_z", "canadian", "variant_1", "variant_2", "variant_3")


@dataclass(frozen=True)
class Scowl:
    levels: dict[str, int]
    """The lowest level of each word or abbreviation (ADMIN, INTRO), in any spelling."""
    usual_levels: dict[str, int]
    """The same for the usual American spellings alone."""
    full_words: frozenset[str]
    """The usual spellings, without the abbreviations or accented words."""
    familiar: list[str]
    """The words up to level 60, sorted."""

    def level(self, word: str) -> int:
        return self.levels.get(word, UNRATED)

    def is_variant(self, word: str) -> bool:
        return self.usual_levels.get(word, UNRATED) > self.level(word)

    def longer_words(self, word: str) -> int:
        """How many familiar words begin with this one. `{` sorts just after `z`."""
        return bisect(self.familiar, word + "{") - bisect(self.familiar, word)


def read_scowl() -> Scowl:
    levels: dict[str, int] = {}
    usual_levels: dict[str, int] = {}
    full_words: set[str] = set()
    for level, spelling, kind, text in _pinned_lists():
        unaccented = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
        words = [word for word in unaccented.split() if word.isalpha() and word.islower()]
        if kind == "words" and spelling in _USUAL_SPELLINGS:
            full_words.update(set(words) & set(text.split()))
        for word in words:
            levels.setdefault(word, level)
            if spelling in _USUAL_SPELLINGS:
                usual_levels.setdefault(word, level)
    familiar = sorted(word for word, level in levels.items() if level <= 60)
    return Scowl(levels, usual_levels, frozenset(full_words), familiar)


def _pinned_lists() -> list[tuple[int, str, str, str]]:
    """The level, spelling, kind and text of each list, lowest level first."""
    lists = sorted(
        (int(path.suffix[1:]), spelling, kind, path.read_text(encoding="utf-8"))
        for spelling in _USUAL_SPELLINGS + _OTHER_SPELLINGS
        for kind in ("words", "abbreviations")
        for path in SCOWL_FOLDER.glob(f"{spelling}-{kind}.*")
    )
    if not lists:
        raise BuildError(f"There is no SCOWL in {SCOWL_FOLDER}. Install it: apt-get install scowl")
    if hashlib.sha256("".join(text for *_, text in lists).encode()).hexdigest() != _SHA256:
        raise BuildError(f"The lists in {SCOWL_FOLDER} are not those of scowl {SCOWL_VERSION}.")
    return lists
