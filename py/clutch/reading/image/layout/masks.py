"""Ways to pick out the pixels that may belong to tiles. Each gives lines of bytes, as integers."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from clutch.reading.image.picture import Picture

TOP_BIT = 0x80
"""Set in the byte of each pixel that is picked."""
_SAMPLE_STEP = 101
_SQUEEZE = 7 / 16
_SQUEEZED = bytes(int(value * _SQUEEZE) for value in range(256))


class Flat(NamedTuple):
    """The pixels that differ by no more than `step` from those `reach` to the right and below."""

    step: int
    reach: int

    def lines(self, picture: Picture) -> Iterator[int]:
        """A line is one integer. With each byte squeezed under 128, sums never carry into the next."""
        top_bits = int.from_bytes(bytes([TOP_BIT]) * picture.width)
        allowance = int.from_bytes(bytes([TOP_BIT + round(self.step * _SQUEEZE)]) * picture.width)
        recent: list[int] = []
        for y in range(picture.height):
            recent.append(below := int.from_bytes(picture.line(y).translate(_SQUEEZED), "little"))
            if y >= self.reach:
                here = recent.pop(0)
                across, down = here - (here >> 8 * self.reach), here - below
                both_ways = (allowance + across) & (allowance - across)
                yield top_bits & both_ways & (allowance + down) & (allowance - down)


class Between(NamedTuple):
    """The pixels within a range of brightness."""

    darkest: int
    lightest: int
    reach: int = 0

    def lines(self, picture: Picture) -> Iterator[int]:
        return _lines_of(picture, lambda value: self.darkest <= value <= self.lightest)


class Unlike(NamedTuple):
    """The pixels that are further than `step` from the commonest brightness, which is often the page's."""

    step: int
    reach: int = 0

    def lines(self, picture: Picture) -> Iterator[int]:
        [(page, _)] = Counter(picture.light[::_SAMPLE_STEP]).most_common(1)
        return _lines_of(picture, lambda value: abs(value - page) > self.step)


def _lines_of(picture: Picture, is_inside: Callable[[int], bool]) -> Iterator[int]:
    inside = bytes(TOP_BIT * is_inside(value) for value in range(256))
    return (int.from_bytes(picture.line(y).translate(inside), "little") for y in range(picture.height))


Mask: TypeAlias = Flat | Between | Unlike

ROUNDS: tuple[tuple[Mask, ...], ...] = (
    (Flat(9, 1), Flat(20, 2), Unlike(8), Unlike(20)),
    (Flat(5, 2), Between(39, 255), Between(0, 227), Between(23, 255), Between(52, 255), Between(0, 200)),
    (
        *(Between(level, 255) for level in (13, 75, 110, 150)),
        *(Between(0, level) for level in (243, 150, 100, 55)),
    ),
)
"""Ways to tell tiles from what is round them. Flat areas suit any palette; levels suit blur and grain."""
