"""Screenshots of the game, drawn with Pillow. The default typeface is Pillow's own, so no font is needed."""

import io
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont


class Theme(NamedTuple):
    background: str
    outline: str
    text: str
    key: str
    b: str
    y: str
    g: str
    ink_on_colour: str = "#ffffff"


_LIGHT = Theme("#ffffff", "#d3d6da", "#000000", "#d3d6da", "#787c7e", "#c9b458", "#6aaa64")
_DARK = Theme("#121213", "#3a3a3c", "#f8f8f8", "#818384", "#3a3a3c", "#b59f3b", "#538d4e")
THEMES = {
    "light": _LIGHT,
    "dark": _DARK,
    "contrast": _DARK._replace(y="#85c0f9", g="#f5793a"),
    "light contrast": _LIGHT._replace(y="#85c0f9", g="#f5793a"),
    "contrast, dark letters": _DARK._replace(y="#85c0f9", g="#f5793a", ink_on_colour="#121213"),
}
_KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
FINE = 2
"""Boards are drawn at twice the size and scaled down, so that edges fall between pixels."""


def draw_board(
    rows,
    theme="dark",
    *,
    tile=62,
    aspect=1.0,
    letter=0.52,
    font=None,
    weight=0.025,
    typed="",
    toast=None,
    toast_depth=0.25,
    phone=False,
):
    """A board of rows such as "slate:bbybb".

    `tile` is a tile's width in pixels and `aspect` its height for that width. `letter` is the type
    size as a share of the tile, `font` the bytes of a font file, and `weight` how far its strokes are
    thickened. A `toast` covers `toast_depth` of the first row. `phone` adds the header and keyboard.
    """
    colours = THEMES[theme]
    width, height = tile * FINE, round(tile * aspect * FINE)
    gap = 0.085 * width
    left, top = (0.6 * width, 2.2 * width) if phone else (0.3 * width, 0.4 * width)
    bottom = top + 6 * (height + gap)
    size = (round(2 * left + 5 * width + 4 * gap), round(bottom + (4.5 if phone else 0.3) * width))
    image = Image.new("RGB", size, colours.background)
    pen = Pen(ImageDraw.Draw(image), font, weight)
    played = [str(row).split(":") for row in rows]
    for index in range(6):
        word, marks = played[index] if index < len(played) else (typed * (index == len(played)), "")
        for slot in range(5):
            x, y = left + slot * (width + gap), top + index * (height + gap)
            box = (x, y, x + width - 1, y + height - 1)
            if marks:
                pen.draw.rectangle(box, getattr(colours, marks[slot]))
                ink = "#ffffff" if marks[slot] == "b" else colours.ink_on_colour
            else:
                outline = "#878a8c" if slot < len(word) else colours.outline
                pen.draw.rectangle(box, outline=outline, width=max(FINE, round(width / 31)))
                ink = colours.text
            pen.write(box, word[slot : slot + 1].upper(), letter * min(width, height), ink)
    if phone:
        pen.write((0, 0, size[0], 1.2 * width), "Wordle", 0.5 * width, colours.text)
        pen.draw.line((0, 1.2 * width, size[0], 1.2 * width), colours.outline, FINE)
        _draw_keyboard(pen, colours, played, size[0], bottom + gap)
    if toast:
        image = with_toast(image, (left + 2 * (width + gap), top, width, height), toast, toast_depth)
    return image.reduce(FINE)


def with_toast(image, middle_tile, text, depth):
    """The image with the game's message over `depth` of a tile, given as left, top, width and height."""
    left, top, width, height = middle_tile
    gap = image.getpixel((left - 0.04 * width, top + 0.9 * height))
    colours = _LIGHT if min(gap) > 128 else _DARK
    middle, half, lowest = left + width / 2, (0.22 + 0.062 * len(text)) * width, top + depth * height
    box = (middle - half, lowest - 0.7 * width, middle + half, lowest)
    image = image.copy()
    pen = Pen(ImageDraw.Draw(image), None, 0.025)
    pen.draw.rounded_rectangle(box, 0.06 * width, colours.text)
    pen.write(box, text, 0.22 * width, colours.background)
    return image


def as_jpeg(image, quality):
    """The image after being saved as a JPEG."""
    file = io.BytesIO()
    image.convert("RGB").save(file, "JPEG", quality=quality)
    return Image.open(file)


class Pen(NamedTuple):
    draw: ImageDraw.ImageDraw
    font: bytes | None
    weight: float

    def write(self, box, text, size, colour):
        size = round(size)
        face = ImageFont.truetype(io.BytesIO(self.font), size) if self.font else ImageFont.load_default(size)
        baseline = ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2 + 0.35 * size)
        self.draw.text(baseline, text, colour, face, anchor="ms", stroke_width=round(self.weight * size))


def _draw_keyboard(pen, colours, played, across, top):
    tried = [pair for word, marks in played for pair in zip(word, marks, strict=True)]
    best = dict(sorted(tried, key=lambda pair: "byg".index(pair[1])))
    pitch = across / 10.2
    for index, keys in enumerate(_KEYS):
        for place, key in enumerate(keys):
            x, y = (across - len(keys) * pitch) / 2 + (place + 0.07) * pitch, top + index * 1.6 * pitch
            box = (x, y, x + 0.86 * pitch, y + 1.4 * pitch)
            pen.draw.rounded_rectangle(box, 0.1 * pitch, getattr(colours, best.get(key, "key")))
            pen.write(box, key.upper(), 0.5 * pitch, "#ffffff" if key in best else colours.text)
