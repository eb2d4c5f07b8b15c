"""The size and slant of the cells at one place, from the picture's spectrum there.

Text in a grid is two waves, one down the rows and one across the columns, whose crests cross at the
characters' centres. They outlast a blur that runs the characters together.
"""

import cmath
import math
import struct
from collections.abc import Iterator
from functools import cache
from operator import mul

from clutch.reading.image.terminal.cells import ScreenCell
from clutch.reading.image.terminal.greyscale import Greyscale, halved

_SIDE = 64
_ROW_WAVES = [complex(x, y) for y in range(4, 11) for x in range(-6, 7) if abs(x) <= 0.6 * y]
"""In crests to a patch's side. Rows may slope by 30 degrees."""
_COLUMN_WAVES = [complex(x, y) for x in range(5, 26) for y in range(-11, 12)]
_CELL_SHAPES = 1.15, 3.0
"""The least and the most height for a width."""
_MOST_SHEAR = math.radians(21)
_LEAST_ROW_WAVE, _LEAST_COLUMN_WAVE = 0.15, 0.05
"""As shares of the spread of the patch's shades."""
_TAPER = [math.sin(math.pi * (place + 0.5) / _SIDE) ** 2 for place in range(_SIDE)]
_LANES = struct.Struct(f"<{_SIDE}i")
_SIGN_BITS = int.from_bytes(b"\0\0\0\x80" * _SIDE, "little")
_UNIT = 1024


def cells_at(image: Greyscale, place: complex) -> Iterator[tuple[float, ScreenCell]]:
    """Each grid that could be there, with its strength."""
    for scale in (2, 4, 1):
        side = scale * _SIDE
        if side > min(image.width, image.height):
            continue
        left = min(max(round(place.real - side / 2), 0), image.width - side)
        top = min(max(round(place.imag - side / 2), 0), image.height - side)
        starts = range(top * image.width + left, (top + side) * image.width, image.width)
        patch = Greyscale(side, side, b"".join(image.shades[start : start + side] for start in starts))
        while patch.width > _SIDE:
            patch = halved(patch)
        middle = complex(left + side / 2, top + side / 2)
        for strength, (centre, across, down) in _grids(Spectrum(patch)):
            yield strength, ScreenCell(middle + scale * centre, scale * across, scale * down)


class Spectrum:
    """A patch's Fourier transform about its middle, worked out only where it is asked for."""

    def __init__(self, patch: Greyscale) -> None:
        # A highlight or the bezel must not outshine the text.
        sample = sorted(patch.shades[::13])
        brightest = sample[len(sample) * 9 // 10]
        sample = [min(shade, brightest) for shade in sample]
        mean = sum(sample) / len(sample)
        spread = math.sqrt(sum((shade - mean) ** 2 for shade in sample) / len(sample))
        lanes = bytearray(4 * len(patch.shades))
        lanes[::4] = patch.shades.translate(bytes(range(brightest)).ljust(256, bytes([brightest])))
        level = int.from_bytes(_LANES.pack(*[round(mean)] * _SIDE), "little")
        self._rows = [
            int.from_bytes(row, "little") - level
            for row in Greyscale(_LANES.size, _SIDE, bytes(lanes)).rows()
        ]
        self._unit = _UNIT * sum(_TAPER) ** 2 * (spread + 1)
        self._columns: dict[int, list[complex]] = {}
        self._values: dict[complex, complex] = {}

    def at(self, wave: complex) -> complex:
        if wave.imag < 0:
            return self.at(-wave).conjugate()
        if wave not in self._values:
            down = int(wave.imag)
            if down not in self._columns:
                self._columns[down] = list(map(complex, *map(self._summed, _integer_phasors(down))))
            self._values[wave] = sum(map(mul, self._columns[down], _phasors(int(wave.real)))) / self._unit
        return self._values[wave]

    def peaks(self, waves: list[complex], least: float) -> list[complex]:
        """The two strongest that are stronger than their neighbours."""
        strong = sorted((wave for wave in waves if self.size(wave) > least), key=self.size, reverse=True)
        steps = (1, -1, 1j, -1j)
        peaks = [wave for wave in strong if all(self.size(wave) >= self.size(wave + step) for step in steps)]
        return peaks[:2]

    def size(self, wave: complex) -> float:
        return abs(self.at(wave))

    def exact(self, peak: complex) -> complex:
        """Under this taper, a peak's neighbours tell how far it lies between whole numbers."""
        wave = peak
        for step in (1, 1j):
            before, after = self.size(peak - step), self.size(peak + step)
            wave += step * 2 * (after - before) / (before + 2 * self.size(peak) + after)
        return wave

    def _summed(self, weights: list[int]) -> tuple[int, ...]:
        """Every column's weighted sum at once: a row is one integer, with a lane for each pixel."""
        total = sum(map(mul, self._rows, weights), _SIGN_BITS) ^ _SIGN_BITS
        return _LANES.unpack(total.to_bytes(_LANES.size, "little"))


def _grids(spectrum: Spectrum) -> Iterator[tuple[float, ScreenCell]]:
    for row_peak in spectrum.peaks(_ROW_WAVES, _LEAST_ROW_WAVE):
        rows = spectrum.exact(row_peak)
        square = [wave for wave in _COLUMN_WAVES if _suits(wave * 1j / rows)]
        for column_peak in spectrum.peaks(square, _LEAST_COLUMN_WAVE):
            columns = spectrum.exact(column_peak)
            # A step across keeps to a crest of the rows' wave, and crosses one of the columns'.
            area = (columns.conjugate() * rows).imag / _SIDE
            across, down = -1j * rows / area, 1j * columns / area
            right, below = (-cmath.phase(spectrum.at(peak)) / math.tau for peak in (column_peak, row_peak))
            strength = spectrum.size(row_peak) * spectrum.size(column_peak)
            yield strength, ScreenCell(0j, across, down).moved(right, below)


def _suits(ratio: complex) -> bool:
    return _CELL_SHAPES[0] < abs(ratio) < _CELL_SHAPES[1] and abs(cmath.phase(ratio)) < _MOST_SHEAR


@cache
def _phasors(crests: int) -> list[complex]:
    return [
        cmath.rect(taper, -math.tau * crests * ((place + 0.5) / _SIDE - 0.5))
        for place, taper in enumerate(_TAPER)
    ]


@cache
def _integer_phasors(crests: int) -> tuple[list[int], list[int]]:
    phasors = _phasors(crests)
    return [round(_UNIT * each.real) for each in phasors], [round(_UNIT * each.imag) for each in phasors]
