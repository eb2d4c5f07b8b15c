"""Windows on drawn text, spoiled as a screen and a camera would spoil it, with their right answers."""

import io
import random
import string
from typing import Any, TypeAlias

import numpy as np  # type: ignore[import-not-found, unused-ignore]
from PIL import Image, ImageDraw, ImageFilter

from clutch.reading.image.terminal import network
from clutch.reading.image.terminal.greyscale import Greyscale, resized_for_cells
from clutch.reading.image.terminal.network import BLOCK, CHARACTERS, HIGHLIGHT
from tools.terminal.faces import CELL_HEIGHT, CELL_WIDTH, FACES, font_of, varied_cells

Array: TypeAlias = Any

_COLUMNS, _ROWS = 30, 11
_STYLES = 600
_LOG_WORDS = ("Entry denied", "correct.", "Likeness=", "removed.", "match!", "reset", "Allowance", "Dud")


def examples(screens: int, seed: int) -> tuple[Array, Array, Array]:
    """Each window's levels, its character, and that character's offset."""
    rng, numbers = random.Random(seed), np.random.default_rng(seed)
    fonts = rng.choices(list(map(font_of, FACES)), list(FACES.values()), k=_STYLES)
    styles = [np.stack([np.asarray(cell) for cell in varied_cells(font, CHARACTERS, rng)]) for font in fonts]
    parts = [_screen(rng.choice(styles), rng, numbers) for _ in range(screens)]
    levels, labels, offsets = map(np.concatenate, zip(*parts, strict=True))
    return levels, labels, offsets


def _screen(style: Array, rng: random.Random, numbers: Array) -> tuple[Array, Array, Array]:
    text = ""
    while len(text) < _COLUMNS * _ROWS:
        text += _run(rng)
    labels = np.array([CHARACTERS.index(each) for each in text[: _COLUMNS * _ROWS]]).reshape(_ROWS, _COLUMNS)
    sheet = style[labels].transpose(0, 2, 1, 3).reshape(_ROWS * CELL_HEIGHT, -1).copy()
    lit = np.zeros(labels.shape, bool)
    for _ in range(3):
        row, start = rng.randrange(_ROWS), rng.randrange(_COLUMNS)
        end, inset = start + rng.randint(1, 10), rng.randint(0, 4)
        is_text = (labels[row, start:end] > 0).all() and BLOCK not in text[row * _COLUMNS :][start:end]
        if is_text and not lit[row].any():
            lit[row, start:end] = True
            rows = slice(row * CELL_HEIGHT + inset, (row + 1) * CELL_HEIGHT - inset)
            left, right = start * CELL_WIDTH - rng.randint(0, 3), end * CELL_WIDTH + rng.randint(0, 3)
            sheet[rows, max(0, left) : right] ^= 255
    width = rng.choice([rng.uniform(5.5, 10), rng.uniform(8, 17)])
    size = round(_COLUMNS * width), round(_ROWS * width * rng.uniform(1.45, 2.3))
    picture = _spoiled(
        _with_clutter(Image.fromarray(sheet), rng).resize(size, Image.Resampling.BILINEAR), rng, numbers
    )
    inner = [(row, column) for row in range(1, _ROWS - 1) for column in range(1, _COLUMNS - 1)]
    again = [place for place in inner if lit[place]]
    rows, columns = np.array(inner + 2 * again).T
    shades, offsets = _windows(picture, rows, columns, numbers)
    turned = np.arange(len(rows)) >= len(inner)
    levels = _levels(shades, rng)
    levels[turned] = network.LEVELS - 1 - levels[turned]
    answers = np.where(lit[rows, columns] & ~turned, CHARACTERS.index(HIGHLIGHT), labels[rows, columns])
    return levels, answers, offsets


def _run(rng: random.Random) -> str:
    def some(characters: str, least: int, most: int) -> str:
        return "".join(rng.choices(characters, k=rng.randint(least, most)))

    runs = {
        some(string.punctuation, 2, 12): 10,
        some(string.ascii_uppercase + "AEEINORST", 4, 10): 10,
        f" 0x{some('0123456789ABCDEF', 4, 4)} ": 3,
        f" >{some(string.digits, 1, 2)}/{some(string.digits, 1, 2)} ": 1,
        rng.choice(_LOG_WORDS) + some(string.digits + " ", 1, 1): 1.5,
        some(string.ascii_lowercase, 2, 6): 0.7,
        some(" ", 1, 45): 0.5,
        f" {BLOCK}" * rng.randint(1, 4) + " ": 1,
    }
    return rng.choices(list(runs), list(runs.values()))[0]


def _with_clutter(sheet: Image.Image, rng: random.Random) -> Image.Image:
    """A pointer or two, and now and then an edge or a drawn line."""
    draw = ImageDraw.Draw(sheet)
    for _ in range(2):
        x, y, size = rng.uniform(0, sheet.width), rng.uniform(0, sheet.height), rng.uniform(20, 45)
        corners = [
            (x, y),
            (x + size, y + rng.uniform(0.4, 0.8) * size),
            (x + rng.uniform(0, 0.6) * size, y + size),
        ]
        draw.polygon(corners, rng.choice([0, 120, 255]), rng.choice([0, 255]), 3)
    if rng.random() < 0.3:
        x = rng.uniform(0, sheet.width)
        draw.line([(x, 0), (x + rng.uniform(-40, 40), sheet.height)], rng.randint(0, 160), rng.randint(2, 8))
    return sheet


def _spoiled(image: Image.Image, rng: random.Random, numbers: Array) -> Image.Image:
    cell = image.width / _COLUMNS
    y, x = np.mgrid[: image.height, : image.width].astype(np.float32)

    def wave(shortest: float, longest: float, angle: float) -> Array:
        along = x * np.float32(np.sin(angle)) + y * np.float32(np.cos(angle))
        return np.sin(along * (6.283 / rng.uniform(shortest, longest)) + rng.uniform(0, 7))

    def blurred(shades: Array, across: float, down: float) -> Array:
        source = Image.fromarray(np.clip(shades, 0, 255).astype(np.uint8))
        return np.asarray(source.filter(ImageFilter.GaussianBlur((across, down))), np.float32)

    shades = np.asarray(image, np.float32)
    shades = rng.uniform(0.7, 1.3) * shades + 0.9 * rng.random() ** 2 * blurred(
        shades, 0.4 * cell, 0.4 * cell
    )
    shades *= 1 + 0.25 * rng.random() ** 2 * wave(2, 0.5 * cell + 1, 0)
    blur = cell * rng.choice([rng.uniform(0.01, 0.12), rng.uniform(0.05, 0.22)])
    shades = blurred(shades, blur * rng.uniform(0.75, 1.25), blur * rng.uniform(0.75, 1.25))
    shades = 255 * (shades / 255) ** rng.uniform(0.7, 1.35) * rng.uniform(0.5, 1.1)
    shades += rng.uniform(5, 30) + 75 * rng.random() ** 3 * (1 + wave(6 * cell, 30 * cell, rng.uniform(0, 7)))
    moire = wave(2.5, rng.choice([8, 30]), rng.uniform(0, 7))
    shades += rng.random() ** 2 * moire * (0.25 * shades + rng.uniform(0, 10))
    shades += 13 * rng.random() ** 2 * numbers.standard_normal(shades.shape, np.float32)
    file = io.BytesIO()
    Image.fromarray(np.clip(shades, 0, 255).astype(np.uint8)).save(file, "JPEG", quality=rng.randint(35, 98))
    return Image.open(file)


def _windows(picture: Image.Image, rows: Array, columns: Array, numbers: Array) -> tuple[Array, Array]:
    """Most are nearly true, as in the last reading. The rest are as far out as a first look can be."""
    count, width, height = len(rows), picture.width / _COLUMNS, picture.height / _ROWS
    rough = numbers.random((count, 1)) < 0.3
    offsets = np.where(
        rough, numbers.uniform(-1, 1, (count, 2)) * (0.45, 0.38), numbers.normal(0, (0.07, 0.045), (count, 2))
    )
    across = network.WINDOW_WIDTH * ((np.arange(network.ACROSS) + 0.5) / network.ACROSS - 0.5)
    down = network.WINDOW_HEIGHT * ((np.arange(network.DOWN) + 0.5) / network.DOWN - 0.5)
    right, below = (each.ravel() for each in np.meshgrid(across, down))
    wide, tall, slant, tilt = numbers.normal(0, (0.04, 0.03, 0.06, 0.025), (count, 4)).T[..., None]
    x = width * ((columns + 0.5 - offsets[:, 0])[:, None] + (1 + wide) * right + slant * below)
    y = height * ((rows + 0.5 - offsets[:, 1])[:, None] + (1 + tall) * below + tilt * right)
    image, scale, shift = resized_for_cells(Greyscale(*picture.size, picture.tobytes()), width)
    shades = np.frombuffer(image.shades, np.uint8).reshape(image.height, image.width)
    windows = shades[(scale * y + shift).astype(int), (scale * x + shift).astype(int)]
    return windows, offsets.astype(np.float32)


def _levels(shades: Array, rng: random.Random) -> Array:
    """As `cells.py` stretches a window's shades."""
    darkest = shades.min(1, keepdims=True)
    contrast = shades.max(1, keepdims=True) - darkest
    least = max(1.0, rng.uniform(0.1, 0.6) * float(np.median(contrast)))
    return np.rint((shades - darkest) * ((network.LEVELS - 1) / np.maximum(contrast, least))).astype(np.uint8)
