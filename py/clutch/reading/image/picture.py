"""Pixels, as the browser or Pillow hands them over."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias, TypeVar

from clutch.budget import Pausing
from clutch.errors import InputError

Colour: TypeAlias = tuple[int, int, int]
Number = TypeVar("Number", int, float)

MOST_PIXELS = 50_000_000
WORKING_PIXELS = 1_200_000
"""Larger images are scaled down to this area before they are read."""
SAME_SHADE = 15
"""Colours with less `difference` than this are one."""

_SHARES_OF_BRIGHTNESS = (0.299, 0.587, 0.114)
_BYTES_AT_ONCE = 400_000


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    @property
    def level(self) -> float:
        """Half way down."""
        return self.top + self.height / 2

    def x(self, share: float) -> int:
        """The pixel column that lies this share of the way across."""
        return int((self.left + share * self.width) // 1)

    def y(self, share: float) -> int:
        return int((self.top + share * self.height) // 1)

    def overlaps(self, other: "Box") -> bool:
        across = max(self.left, other.left) < min(self.x(1), other.x(1))
        return across and max(self.top, other.top) < min(self.y(1), other.y(1))


class Picture(NamedTuple):
    width: int
    height: int
    rgba: bytes
    light: bytes
    """Each pixel's brightness. JPEG keeps it sharper than the colours."""

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def colour(self, x: int, y: int) -> Colour:
        start = 4 * (y * self.width + x)
        red, green, blue = self.rgba[start : start + 3]
        return red, green, blue

    def line(self, y: int) -> bytes:
        return self.light[y * self.width : (y + 1) * self.width]

    def column(self, x: int) -> bytes:
        """The nearest column that is in the picture."""
        return self.light[min(max(x, 0), self.width - 1) :: self.width]


def check_size(width: int, height: int) -> None:
    if width * height > MOST_PIXELS:
        raise InputError(f"That image is {width:,} by {height:,} pixels; the limit is 50 megapixels.")


def check_pixels(width: int, height: int, rgba: bytes) -> None:
    check_size(width, height)
    if width < 1 or height < 1 or len(rgba) != 4 * width * height:
        raise InputError("That image is empty or incomplete.")


def picture_of(width: int, height: int, rgba: bytes) -> Pausing[Picture]:
    check_pixels(width, height, rgba)
    parts = []
    tables = [bytes(int(share * value) for value in range(256)) for share in _SHARES_OF_BRIGHTNESS]
    for start in range(0, len(rgba), _BYTES_AT_ONCE):
        part = rgba[start : start + _BYTES_AT_ONCE]
        parts.append(_added([part[channel::4].translate(table) for channel, table in enumerate(tables)]))
        yield None
    return Picture(width, height, rgba, b"".join(parts))


def _added(channels: list[bytes]) -> bytes:
    """The sums byte by byte. None passes 255, so adding the channels as integers never carries."""
    return sum(map(int.from_bytes, channels)).to_bytes(len(channels[0]))


def brightness(colour: Colour) -> int:
    return sum(int(share * value) for share, value in zip(_SHARES_OF_BRIGHTNESS, colour, strict=True))


def chroma(colour: Colour) -> int:
    return max(colour) - min(colour)


def difference(colour: Colour, other: Colour) -> float:
    """Mostly in brightness, since JPEG and fringes disturb the hue far more."""
    lighter = brightness(colour) - brightness(other)
    return max(abs(lighter), *(abs(a - b - lighter) / 2 for a, b in zip(colour, other, strict=True)))


def is_among(colour: Colour | None, others: Iterable[Colour]) -> bool:
    return colour is not None and any(difference(colour, other) < SAME_SHADE for other in others)


def median(values: Iterable[Number]) -> Number:
    """The middle value, or the higher of the middle two."""
    ordered = sorted(values)
    return ordered[len(ordered) // 2]


def median_colour(colours: Iterable[Colour]) -> Colour:
    red, green, blue = map(median, zip(*colours, strict=True))
    return red, green, blue
