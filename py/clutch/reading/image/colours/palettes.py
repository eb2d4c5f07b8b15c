"""What shades may mean, by their looks alone. Costs are like negative log-likelihoods: 0 is usual."""

from itertools import combinations, product
from typing import NamedTuple, TypeAlias

from clutch.reading.image.picture import SAME_SHADE, Colour, chroma, difference
from clutch.wordle.rules import GREEN, GREY, YELLOW

ANY_MARK = GREY + YELLOW + GREEN

Hues: TypeAlias = tuple[int, int]
"""In degrees, from -60 for magenta through 0 for red."""

_RED, _ORANGE, _AMBER, _YELLOW = (-18, 8), (8, 32), (20, 42), (34, 68)
_GREEN, _TEAL, _BLUE, _ANY_HUE = (76, 178), (168, 200), (180, 250), (-60, 300)
_PLAINLY = {GREEN: (85, 160), YELLOW: (43, 62)}
_SLATE = (190, 270)
_COST_OF_A_DEGREE, _ODD_HUE, _LOOKS_LIKE_ANOTHER_MARK, _IMPLAUSIBLE = 0.5, 5.0, 5.0, 11.0
_GREYEST_COLOUR, _DULLEST_PLAIN_COLOUR, _STRONGEST_GREY = 0.07, 0.16, 0.11
_COST_WITHOUT_COLOUR = 2.0


class _Palette(NamedTuple):
    absent: Hues | None
    """None for any grey, from white to black."""
    present: Hues
    correct: Hues
    cost: float
    cost_of_part: float
    """When only some of its colours are seen, a commoner palette may explain them."""
    least_strength: float = 0
    """Of the colour for correct."""


_PALETTES = (
    _Palette(None, _YELLOW, _GREEN, 0, 0),
    _Palette(None, _BLUE, _ORANGE, 0, 0),
    _Palette(None, _TEAL, _AMBER, 0, 2, least_strength=0.7),
    _Palette(None, _ORANGE, _GREEN, 0.5, 5),
    _Palette(None, _YELLOW, _TEAL, 1.5, 2),
    _Palette(None, _YELLOW, _BLUE, 2, 5),
    _Palette(None, _YELLOW, _RED, 0.5, 2.5),
    _Palette(None, (42, 68), _ORANGE, 1, 5),
    _Palette(_BLUE, _YELLOW, _RED, 0, 1),
    _Palette(_ANY_HUE, _YELLOW, _GREEN, 1.5, 4),
)


class _Look(NamedTuple):
    hue: float
    strength: float


def legends_of(shades: list[Colour], empty: Colour) -> list[tuple[float, str]]:
    """Each way to give the shades a mark apiece, with its cost, cheapest first."""
    looks = _looks(shades)
    drained = len(shades) > 1 and all(look.strength <= _STRONGEST_GREY for look in looks)
    found = []
    for marks in map("".join, product(ANY_MARK, repeat=len(shades))):
        cost = min(_cost(palette, looks, marks) for palette in _PALETTES)
        if set(marks) == {GREY}:
            # Only beside other marks can a colour stand for grey.
            cost = sum(_misfit(look, GREY, None) for look in looks)
        elif drained:
            cost = _COST_WITHOUT_COLOUR + _disorder(shades, marks, empty)
        found.append((cost + _cost_of_sharing(shades, marks), marks))
    return sorted(found)


def is_dull(colour: Colour) -> bool:
    return _looks([colour])[0].strength <= _STRONGEST_GREY


def is_green(colour: Colour) -> bool:
    return not is_dull(colour) and not _outside(_hue(colour), _GREEN)


def _looks(shades: list[Colour]) -> list[_Look]:
    """Greys are often bluish, and beside strong colours a weak one stands for grey."""
    looks = []
    for shade in shades:
        hue, strength = _hue(shade), chroma(shade) / 255
        others = [chroma(other) / 255 for other in shades if difference(other, shade) > 2 * SAME_SHADE]
        outshone = others and strength < min(0.3, 0.6 * min(others)) and _outside(hue, _GREEN)
        weak = outshone or (strength < 0.27 and not _outside(hue, _SLATE))
        looks.append(_Look(hue, strength / 2.5 if weak else strength))
    return looks


def _cost(palette: _Palette, looks: list[_Look], marks: str) -> float:
    cost = palette.cost if len(set(marks)) == len(ANY_MARK) else palette.cost_of_part
    hues = {GREY: palette.absent, YELLOW: palette.present, GREEN: palette.correct}
    for look, mark in zip(looks, marks, strict=True):
        cost += _misfit(look, mark, hues[mark])
        if mark == GREEN and look.strength < palette.least_strength:
            cost += _ODD_HUE
    return cost


def _misfit(look: _Look, mark: str, hues: Hues | None) -> float:
    if hues is None:
        return _IMPLAUSIBLE * _ramp(look.strength, _STRONGEST_GREY, 2 * _STRONGEST_GREY)
    cost = min(_ODD_HUE, _COST_OF_A_DEGREE * _outside(look.hue, hues))
    if any(named != mark and not _outside(look.hue, plain) for named, plain in _PLAINLY.items()):
        cost += _LOOKS_LIKE_ANOTHER_MARK
    return max(cost, _IMPLAUSIBLE * _ramp(look.strength, _DULLEST_PLAIN_COLOUR, _GREYEST_COLOUR))


def _cost_of_sharing(shades: list[Colour], marks: str) -> float:
    """Glare and fading part one colour into shades, but not into very different ones."""
    pairs = combinations(zip(shades, marks, strict=True), 2)
    apart = max((difference(a, b) for (a, mark), (b, other) in pairs if mark == other), default=0)
    return (_IMPLAUSIBLE + 1) * _ramp(apart, SAME_SHADE / 2, 3.5 * SAME_SHADE)


def _disorder(shades: list[Colour], marks: str, empty: Colour) -> float:
    """Without colour, the better a mark the further it tends to be from an empty tile."""
    ranked = sorted(zip(shades, marks, strict=True), key=lambda pair: difference(pair[0], empty))
    ranks = [ANY_MARK.index(mark) for _, mark in ranked]
    return 0.4 * sum(a > b for a, b in combinations(ranks, 2)) + 0.5 * (GREY not in marks)


def _hue(colour: Colour) -> float:
    red, green, blue = colour
    sector, lean = max((red, 0, green - blue), (green, 120, blue - red), (blue, 240, red - green))[1:]
    return (sector + 60 * lean / max(1, chroma(colour)) + 60) % 360 - 60


def _outside(hue: float, hues: Hues) -> float:
    return max(hues[0] - hue, hue - hues[1], 0)


def _ramp(value: float, start: float, end: float) -> float:
    """From 0 at `start` to 1 at `end`."""
    return min(1, max(0, (value - start) / (end - start)))
