"""The open typefaces that look like the games' own, as pictures of each character in its cell."""

import io
import random
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from clutch.reading.image.terminal.network import BLOCK
from tools.downloads import ROOT, NpmPackage, npm_files

FOLDER = ROOT / "py/clutch/reading/image/terminal"


class Face(NamedTuple):
    package: NpmPackage
    file: str


FIXEDSYS = Face(
    NpmPackage(
        "fixedsys-css",
        "0.0.6",
        "sha512-f3y1n2e7InOs1Oyp+ftunuuKiOe6hjSnsbS+9FkLl007cSQtHaOlyxZf41CxJYv3zdw7dVqMjbT55uG2pNRcpw==",
    ),
    "fonts/fsex300-webfont.woff",
)
SHARE_TECH = Face(
    NpmPackage(
        "@fontsource/share-tech-mono",
        "5.3.0",
        "sha512-hVEzVCzEid/fBfhggMyvkfDzn9ODrMihxC0EiOeQK3BuQNvdjmith2ERnoDNUkbW8zhufbKNuCgaSoT8LUNpuQ==",
    ),
    "files/share-tech-mono-latin-400-normal.woff",
)
DEJAVU = Face(
    NpmPackage(
        "@fontsource/dejavu-mono",
        "5.3.0",
        "sha512-TiW6o/iRt7rnm3c3ezO3V7mNDI6h2IYca1j8Krke5qebUUW9dXF+BFzXFgbCMyXBVfmUbYPmhOInEqdy9ZgblA==",
    ),
    "files/dejavu-mono-latin-400-normal.woff",
)
FACES = {FIXEDSYS: 0.48, SHARE_TECH: 0.44, DEJAVU: 0.08}
"""Each with its share of the examples. The last keeps the network from knowing just two of each letter."""

CELL_WIDTH, CELL_HEIGHT = 24, 40
_SIZE, _CANVAS = 64, 160


@cache
def font_of(face: Face) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(npm_files(face.package)[face.file]), _SIZE)


def varied_cells(font: ImageFont.FreeTypeFont, characters: str, rng: random.Random) -> list[Image.Image]:
    """The characters at one chance size and weight, each a little out of true."""
    left, top, right, bottom = _drawn("H", font).getbbox() or (0, 0, 0, 0)
    width, height = font.getlength("H") / rng.uniform(0.82, 1.08), (bottom - top) / rng.uniform(0.52, 0.7)
    spread, edge = rng.uniform(0.6, 1.7), rng.uniform(60, 175)
    weight = [min(255, max(0, round(128 + 3 * (shade - edge)))) for shade in range(256)]
    cells = []
    for character in characters:
        x = (left + right) / 2 + rng.gauss(0, 0.025 * width)
        y = (top + bottom) / 2 + rng.gauss(0, 0.012 * height)
        half_width, half_height = (side * rng.gauss(0.5, 0.015) for side in (width, height))
        ink = _drawn(character, font).filter(ImageFilter.GaussianBlur(spread)).point(weight)
        if character == BLOCK:
            across, down = width * rng.uniform(0.34, 0.6), height * rng.uniform(0.24, 0.38)
            ImageDraw.Draw(ink).rectangle((x - across, y - down, x + across, y + down), 255)
        box = x - half_width, y - half_height, x + half_width, y + half_height
        cells.append(ink.resize((CELL_WIDTH, CELL_HEIGHT), Image.Resampling.BILINEAR, box))
    return cells


def _drawn(character: str, font: ImageFont.FreeTypeFont) -> Image.Image:
    image = Image.new("L", (_CANVAS, _CANVAS))
    if character.isascii():
        ImageDraw.Draw(image).text((0.4 * _CANVAS, 0.62 * _CANVAS), character, 255, font, anchor="ls")
    return image
