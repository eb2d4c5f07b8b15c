"""Where each column and row lies on a curved screen seen from an angle.

The place is a polynomial in the column and the row. Each character read says how far off it was, and a
Kalman filter learns from that, so the polynomial stays true a step beyond what has been read.
"""

from operator import mul
from typing import NamedTuple

from clutch.reading.image.terminal.cells import ScreenCell, SeenCharacter, character_at
from clutch.reading.image.terminal.greyscale import Greyscale

_SPREADS = (0.3, 0.8, 0.8, 0.3, 0.12)
"""How far a term of each degree is expected to move a cell at the reach below, in cell widths."""
_REACH_ACROSS, _REACH_DOWN = 20, 10
_POWERS = [(degree - down, down) for degree in range(len(_SPREADS)) for down in range(degree + 1)]
_NOISE = 0.09**2
"""The variance of a clear character's place."""
_FAR_OFF = 0.2
_LOCAL_SHARE = 0.5
"""How much of one character's offset is believed: a game's screen bends in facets, not smoothly."""
_STEPS = ((0.05, 0.02), (-0.05, 0.02), (0, -0.035))
_FAINTEST = 0.3
"""Marks with less than this share of the text's contrast are not stretched into characters."""
_UNCLEAR_TRUST, _LEAST_TRUST = 0.15, 0.05
_ORDINARY_SURPRISE = 3
_SMOOTHING = 0.1


class Belief(NamedTuple):
    terms: list[complex]
    covariance: list[list[float]]
    """Of the terms, in cell widths. It is the same for x and y."""
    contrast: float
    """That of the characters lately read."""


class Surface:
    def __init__(self, image: Greyscale, origin: ScreenCell, contrast: float = 0) -> None:
        """`origin` is the cell at column 0 and row 0."""
        self.image, self._width = image, abs(origin.across)
        terms = [origin.centre, origin.across * _REACH_ACROSS, origin.down * _REACH_DOWN]
        covariance = [[_SPREADS[sum(one)] ** 2 * (one == other) for other in _POWERS] for one in _POWERS]
        self.belief = Belief(terms + [0j] * (len(_POWERS) - len(terms)), covariance, contrast)

    def cell(self, column: float, row: float) -> ScreenCell:
        centre = self._point(column, row)
        right, below = self._point(column + 1, row), self._point(column, row + 1)
        return ScreenCell(centre, right - centre, below - centre)

    def shows(self, column: float, row: float) -> bool:
        """Whether the cell's centre is in the picture."""
        return self.image.holds(self._point(column, row))

    def restarted(self, column: float, row: float) -> "Surface":
        """A surface that starts at this cell, and knows nothing else."""
        return Surface(self.image, self.cell(column, row), self.belief.contrast)

    def look(self, column: float, row: float) -> SeenCharacter:
        return self._look(self.cell(column, row))

    def look_closely(self, column: float, row: float) -> SeenCharacter:
        """Several looks a little apart, whose errors of sampling and of naming partly cancel."""
        cell = self.cell(column, row)
        first = self._look(cell)
        cell = cell.moved(_LOCAL_SHARE * first.right, _LOCAL_SHARE * first.below)
        looks = [first, *(self._look(cell.moved(*step)) for step in _STEPS)]
        looks = [each for each in looks if each.highlighted == first.highlighted]
        return first._replace(
            odds=[sum(odds) / len(looks) for odds in zip(*(each.odds for each in looks), strict=True)]
        )

    def follow(self, column: float, row: float) -> SeenCharacter:
        """Look at a cell, and learn from where its character is."""
        cell = self.cell(column, row)
        seen = self._look(cell)
        if max(abs(seen.right), abs(seen.below)) > _FAR_OFF and seen.chance(" ") < 0.5:
            cell = cell.moved(seen.right, seen.below)
            seen = self._look(cell)
        trust = (1 - seen.chance(" ")) ** 2 * (_UNCLEAR_TRUST + (1 - _UNCLEAR_TRUST) * seen.clarity**2)
        if trust > _LEAST_TRUST:
            self._learn(_basis(column, row), cell.moved(seen.right, seen.below).centre, seen.contrast, trust)
        return seen

    def _look(self, cell: ScreenCell) -> SeenCharacter:
        return character_at(self.image, cell, round(_FAINTEST * self.belief.contrast))

    def _point(self, column: float, row: float) -> complex:
        return sum(map(mul, self.belief.terms, _basis(column, row)), 0j)

    def _learn(self, basis: list[float], point: complex, contrast: int, trust: float) -> None:
        terms, covariance, usual = self.belief
        miss = point - sum(map(mul, terms, basis))
        shared = [sum(map(mul, line, basis)) for line in covariance]
        own, noise = sum(map(mul, shared, basis)), _NOISE / trust
        # A surprise is more likely a misreading than a bend, so it counts for less.
        surprise = (abs(miss) / self._width) ** 2 / (own + noise)
        variance = own + noise * max(1, surprise / _ORDINARY_SURPRISE)
        gains = [each / variance for each in shared]
        self.belief = Belief(
            [term + gain * miss for term, gain in zip(terms, gains, strict=True)],
            [
                [old - gain * each for old, each in zip(line, shared, strict=True)]
                for line, gain in zip(covariance, gains, strict=True)
            ],
            usual + _SMOOTHING * trust * (contrast - usual),
        )


def _basis(column: float, row: float) -> list[float]:
    x, y = column / _REACH_ACROSS, row / _REACH_DOWN
    xs, ys = (1, x, x * x, x**3, x**4), (1, y, y * y, y**3, y**4)
    return [xs[across] * ys[down] for across, down in _POWERS]
