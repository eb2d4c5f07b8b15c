"""From the shapes and accents that a tile shows to the letters of the player's game."""

import unicodedata
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from clutch.errors import InputError
from clutch.languages import ENGLISH, LANGUAGES, folded
from clutch.reading.image.tiles.accents import Accent
from clutch.reading.image.tiles.glyphs import SHAPES
from clutch.reading.image.tiles.letters import SeenLetter
from clutch.wordle.variant import Variant

_SAME_CAPITALS = dict(
    zip("ıđșαβεζηικμνορτυχγπφавемнорстхіјѕӏә", "iðşabezhikmnoptyxгпфabemhopctxijsiə", strict=True)
)
_ABOVE = 230
"""Unicode's class for the marks over a letter."""
_DIAERESIS, _DOUBLE_ACUTE = "\u0308", "\u030b"
_UNLIKELY = 8.0
"""Enough to settle a tile, unless the other letter alone would make a word."""
_ACCENT_COSTS: dict[tuple[Accent, Accent], float] = {
    ("dots", "stroke"): 5.0,
    ("stroke", "dots"): 2.0,  # In bold type the dots run together.
}
"""Of seeing the first where the letter has the second."""


class Alphabet(NamedTuple):
    letters: str
    language: str

    @property
    def is_own(self) -> bool:
        """Whether the player's lists brought letters that the language lacks."""
        return not set(self.letters) <= set(LANGUAGES[self.language].alphabet)

    @property
    def shapes(self) -> str:
        """Those that a tile is compared with."""
        return "".join(filter(set(map(_shape_of, self.letters)).__contains__, SHAPES))

    def spelled(self, seen: SeenLetter) -> SeenLetter:
        """With a cost for each letter, in place of each shape."""
        if not self.is_own:
            return seen._replace(
                costs={self._usual(each, seen.accent): seen.costs[each] for each in seen.costs}
            )
        costs = {letter: self._cost(letter, seen) for letter in self.letters}
        least = min(costs.values())
        spelled = seen._replace(costs={letter: cost - least for letter, cost in costs.items()})
        has_stray_accent = seen.accent in ("dots", "stroke") and self._accent_of(spelled.likeliest) == "none"
        return spelled._replace(suspect=seen.suspect or has_stray_accent)

    def _usual(self, shape: str, accent: Accent) -> str:
        """A tile holds one letter, so an umlaut stays one even where the language would spell it with two."""
        if shape not in "naou" or accent in ("none", "hidden"):
            return shape
        if shape == "n":
            return "ñ"
        umlaut = unicodedata.normalize("NFC", shape + _DIAERESIS)
        # In bold type the dots run together, but a language that respells umlauts has no other accent.
        is_kept = accent == "dots" if self.language == ENGLISH else len(folded(umlaut, self.language)) > 1
        return umlaut if is_kept else shape

    def _cost(self, letter: str, seen: SeenLetter) -> float:
        """Letters that look the same cost the same, which leaves the tile in doubt."""
        shape, accent = _shape_of(letter), self._accent_of(letter)
        if shape is None:
            return _UNLIKELY if seen.legible else 0
        if seen.accent in (accent, "hidden"):
            return seen.costs[shape]
        return seen.costs[shape] + _ACCENT_COSTS.get((seen.accent, accent), _UNLIKELY)

    def _accent_of(self, letter: str) -> Accent:
        if letter == "i" and "ı" in self.letters:
            return "stroke"
        marks = [each for each in unicodedata.normalize("NFD", letter) if _is_above(each)]
        return ("dots" if marks[0] in (_DIAERESIS, _DOUBLE_ACUTE) else "stroke") if marks else "none"


def alphabet_of(variant: Variant) -> Alphabet:
    letters = variant.alphabet
    if 2 * sum(_shape_of(letter) is None for letter in letters) > len(letters):
        raise InputError("Pictures are read in Latin, Greek and Cyrillic letters only. Type these guesses.")
    return Alphabet(letters, variant.language)


def _is_above(char: str) -> bool:
    return unicodedata.combining(char) == _ABOVE


@cache
def _shape_of(letter: str) -> str | None:
    """The capital under its accent or, if that has no template, the letter that it is named after."""
    parts = unicodedata.normalize("NFD", letter)
    bare = unicodedata.normalize("NFC", "".join(each for each in parts if not _is_above(each)))
    forms = [bare]
    with suppress(KeyError):
        forms.append(unicodedata.lookup(unicodedata.name(letter, "").partition(" WITH ")[0]))
    return next((shape for form in forms if (shape := _SAME_CAPITALS.get(form, form)) in SHAPES), None)
