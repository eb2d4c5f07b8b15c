"""One shade a pixel. A whole picture is worked on at once, as one integer with a pixel in each byte."""

from typing import NamedTuple

SIZE_STEP = 10
"""Cells are resized alike when their widths have the same number of these."""


class Greyscale(NamedTuple):
    width: int
    height: int
    shades: bytes

    def holds(self, point: complex) -> bool:
        return 0 <= point.real < self.width and 0 <= point.imag < self.height

    def rows(self, start: int = 0, step: int = 1) -> list[bytes]:
        width = self.width
        return [self.shades[y * width : (y + 1) * width] for y in range(start, self.height, step)]


def halved(image: Greyscale) -> Greyscale:
    width, height = image.width // 2, image.height // 2
    upper, lower = (b"".join(row[: 2 * width] for row in image.rows(start, 2)[:height]) for start in (0, 1))
    both = means(upper, lower)
    return Greyscale(width, height, means(both[::2], both[1::2]))


def softened(image: Greyscale) -> Greyscale:
    """Each pixel becomes the mean of the four that meet at its lower right corner."""
    across = means(image.shades, moved(image.shades, 1))
    return image._replace(shades=means(across, moved(across, image.width)))


def doubled(image: Greyscale) -> Greyscale:
    wide = bytearray(2 * len(image.shades))
    wide[::2], wide[1::2] = image.shades, means(image.shades, moved(image.shades, 1))
    upper = Greyscale(2 * image.width, image.height, bytes(wide))
    lower = upper._replace(shades=means(upper.shades, moved(upper.shades, upper.width)))
    rows = (row for pair in zip(upper.rows(), lower.rows(), strict=True) for row in pair)
    return Greyscale(upper.width, 2 * image.height, b"".join(rows))


def resized_for_cells(image: Greyscale, cell_width: float) -> tuple[Greyscale, float, float]:
    """A size at which single pixels sample such cells well. It puts x at `scale * x + shift`."""
    if cell_width < SIZE_STEP:
        return doubled(image), 2, -0.5
    if cell_width < 2 * SIZE_STEP:
        return softened(image), 1, -0.5
    if cell_width < 3 * SIZE_STEP:
        return halved(image), 0.5, 0
    smaller, scale, shift = resized_for_cells(halved(image), cell_width / 2)
    return smaller, scale / 2, shift


def moved(shades: bytes, count: int) -> bytes:
    """What lies `count` pixels further on. The last pixels stand in for those past the end."""
    return shades[count:] + shades[-count:]


def means(first: bytes, second: bytes) -> bytes:
    """Byte by byte, rounded down: the bits that both have, and half of those that only one has."""
    a, b = int.from_bytes(first), int.from_bytes(second)
    return ((a & b) + ((a ^ b) >> 1 & int.from_bytes(b"\x7f" * len(first)))).to_bytes(len(first))
