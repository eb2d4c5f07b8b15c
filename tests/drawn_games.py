"""Pictures of other games than the plain one, and of things that are no game, drawn with Pillow."""

import random
import unicodedata
from itertools import product
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from clutch.lexicon.builtin import builtin_lexicon
from clutch.wordle.rules import rows_on_boards
from tests.drawn_boards import FINE, Pen


class Palette(NamedTuple):
    page: str
    b: str
    y: str
    g: str
    empty: str | None = None
    """The fill of a tile that is not yet played, if not the page's."""
    outline: str | None = None
    """Of every tile. Without it, only the empty tiles that have no fill are outlined."""
    inks: str = "www"
    """Whether the letters of b, y and g are white or black."""
    in_the_ink: bool = False


PALETTES = {
    "light": Palette("#ffffff", "#787c7e", "#c9b458", "#6aaa64"),
    "dark": Palette("#121213", "#3a3a3c", "#b59f3b", "#538d4e"),
    "blue-grey": Palette("#ffffff", "#a4aec4", "#f3c237", "#79b851", "#fbfcff"),
    "slate": Palette("#0f172a", "#334155", "#eab308", "#22c55e"),
    "white tiles": Palette("#ffffff", "#ffffff", "#fcc82f", "#00c882", outline="#000000", inks="bbb"),
    "pale tiles": Palette("#ffffff", "#e5e7eb", "#ffcc00", "#00cc88", "#f3f4f6", inks="bbb"),
    "dark tiles": Palette("#1f2937", "#374151", "#ffcc00", "#00cc88", "#111827", inks="wbb"),
    "teal on mauve": Palette("#6e5c62", "#312a2c", "#d3ad69", "#3aa394", "#615458"),
    "red on blue": Palette("#f8f8f8", "#0077c7", "#ffbd00", "#e7002a", "#0077c7"),
    "orange and blue": Palette("#111827", "#374151", "#60a5fa", "#fb923c", inks="wbb"),
    "orange and teal": Palette("#18181b", "#18181b", "#00acc1", "#ffa800", outline="#dddddd", inks="wbb"),
    "orange for yellow": Palette("#fafafa", "#555555", "#f57c00", "#2e7d32"),
    "pastel": Palette("#fffaf0", "#d0d0d0", "#f7e08c", "#a8dba8", inks="bbb"),
    "coloured letters": Palette(
        "#303030", "#707070", "#ffff00", "#00ff00", outline="#c0c0c0", in_the_ink=True
    ),
    "purple and pink": Palette("#ffffff", "#606060", "#e060b0", "#6030c0"),
    "greys": Palette("#f2f2f2", "#ffffff", "#d8d8d8", "#787878", "#ffffff", outline="#909090", inks="bbb"),
}
KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_INKS = {"w": "#ffffff", "b": "#101010"}
_ACCENTS = {
    "\u0303": ("~", 0.55, 0.8),
    "\u0301": ("-", 0.6, 0.8),
    "\u0307": (".", 0.8, 0.9),
    "\u0308": (". .", 0.76, 0.7),
    "\u0327": (",", -0.14, 0.8),
}


def draw_game(
    rows,
    palette="dark",
    *,
    tile=48,
    aspect=1.0,
    gap=0.08,
    rounding=0.0,
    letter=0.55,
    across=2,
    between=0.35,
    spare=2,
    typed="",
    font=None,
    weight=0.02,
):
    """Rows such as "slate:bbybb/-", on as many boards as they have, `across` to a line.

    `gap`, `rounding` and `between`, the space between boards, are shares of a tile's width. Each board has
    `spare` rows more than were played.
    """
    colours = PALETTES[palette]
    words, marks = zip(*(str(row).split(":") for row in rows), strict=True)
    boards = list(zip(*(each.split("/") for each in marks), strict=True))
    across, length, depth = min(across, len(boards)), len(words[0]), len(rows) + spare
    width, height = tile * FINE, tile * aspect * FINE
    step = width * (1 + gap), height + width * gap
    block = length * step[0] + between * width, depth * step[1] + between * width
    size = round(across * block[0] + width), round(-(-len(boards) // across) * block[1] + width)
    image = Image.new("RGB", size, colours.page)
    pen = Pen(ImageDraw.Draw(image), font, weight)
    for (index, board), row, slot in product(enumerate(boards), range(depth), range(length)):
        x = 0.6 * width + index % across * block[0] + slot * step[0]
        y = 0.6 * width + index // across * block[1] + row * step[1]
        box = x, y, x + width - 1, y + height - 1
        is_played = row < len(rows) and board[row] != "-"
        is_open = row == len(rows) and "g" * length not in board
        fill, outline, ink = _look(colours, board[row][slot] if is_played else None)
        pen.draw.rounded_rectangle(box, rounding * width, fill, outline, max(FINE, round(width / 32)))
        text = words[row][slot] if is_played else typed[slot : slot + 1] * is_open
        _write(pen, box, text.upper(), letter * min(width, height), ink)
    return image.reduce(FINE)


def _write(pen, box, letter, size, ink):
    """Pillow's own typeface has no accents, so without another they are made of its signs."""
    plain, *accents = (letter if pen.font else unicodedata.normalize("NFD", letter)) or " "
    pen.write(box, plain, size, ink)
    for sign, rise, scale in (_ACCENTS[accent] for accent in accents):
        pen.write((box[0], box[1] - rise * size, box[2], box[3] - rise * size), sign, scale * size, ink)


def _look(colours, mark):
    """A tile's fill, outline and ink."""
    plain_ink = _INKS["b" if colours.page > "#c" else "w"]
    if mark is None:
        outline = colours.outline or (None if colours.empty else "#909090")
        return colours.empty, outline, _INKS[colours.inks[0]] if colours.empty == colours.b else plain_ink
    if colours.in_the_ink:
        return None, colours.outline, getattr(colours, mark)
    return getattr(colours, mark), colours.outline, _INKS[colours.inks["byg".index(mark)]]


def with_keyboard(
    board, palette, *, key, below, aspect=1.2, gap=0.1, stagger=None, lines=KEYS, font=None, halved=0.0
):
    """A drawn game over its keyboard. `key` is a key's width and `below` the space over them, in pixels.

    Each line of keys starts `stagger` of a key further in than the last, or else is centred.
    `halved` is the share of keys that have two colours, as for two boards.
    """
    colours = PALETTES[palette]
    board = board.crop(ImageChops.difference(board, Image.new("RGB", board.size, colours.page)).getbbox())
    step = key * (1 + gap), key * (aspect + gap)
    across = len(lines[0]) * step[0] - key * gap
    size = round(max(across, board.width) + 2 * key), round(board.height + below + 3 * step[1] + 2 * key)
    image = Image.new("RGB", (FINE * size[0], FINE * size[1]), colours.page)
    pen, rng = Pen(ImageDraw.Draw(image), font, 0.02), random.Random(key)
    for index, line in enumerate(lines):
        indent = (len(lines[0]) - len(line)) / 2 if stagger is None else index * stagger
        for place, letter in enumerate(line):
            x = (size[0] - across) / 2 + (indent + place) * step[0]
            y = round(key) + board.height + below + index * step[1]
            box = [FINE * side for side in (x, y, x + key, y + key * aspect)]
            fill, outline, ink = _look(colours, rng.choice("bbbbbbyg"))
            pen.draw.rounded_rectangle(box, 0.1 * FINE * key, fill, outline, FINE)
            if halved and rng.random() < halved:
                pen.draw.rectangle((box[0] + FINE * key / 2, *box[1:]), colours.y)
            _write(pen, box, letter.upper(), 0.5 * FINE * key, ink)
    image = image.reduce(FINE)
    image.paste(board, ((size[0] - board.width) // 2, round(key)))
    return image


def seeded_game(rng, length=5, boards=1, language="en"):
    """Rows of likely words, in which some boards are solved."""
    words = list(builtin_lexicon(length, language).weights)[:1500]
    answers = rng.sample(words, boards)
    guesses = rng.sample([word for word in words if word not in answers], rng.randint(1, 4))
    guesses += rng.sample(answers, rng.randint(0, min(boards, 3)))
    return [str(row) for row in rows_on_boards(guesses, answers)]


def tilted(image, degrees):
    return image.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=image.getpixel((0, 0)))


def warmed(image, strength):
    """As a night mode does: at a strength of 1, white has 75% of its green and 45% of its blue."""
    gains = 1, 1 - 0.25 * strength, 1 - 0.55 * strength
    return image.point([round(value * gain) for gain in gains for value in range(256)])


def draw_cells(lines, fills, *, ink="black", page="white", outline="black", tile=44, gap=0, font=None):
    """A grid of texts. `fills` gives the colour of each row and column, and a text of None leaves a hole."""
    pitch = (tile + gap) * FINE
    image = Image.new("RGB", ((max(map(len, lines)) + 2) * pitch, (len(lines) + 2) * pitch), page)
    pen = Pen(ImageDraw.Draw(image), font, 0.02)
    for row, line in enumerate(lines):
        for column, text in enumerate(line):
            x, y = (column + 1) * pitch, (row + 1) * pitch
            box = x, y, x + tile * FINE, y + tile * FINE
            if text is not None:
                pen.draw.rectangle(box, "black" if text == "#" else fills(row, column), outline, FINE)
                pen.write(box, text.upper().strip("#"), 0.55 * tile * FINE, ink)
    return image.reduce(FINE)


def other_things(seed, font=None):
    """Pictures that must give no rows, by name."""
    rng = random.Random(seed)
    look = {"tile": rng.randint(30, 60), "gap": rng.choice([0, 0, 3, 6]), "font": font}
    side = rng.randint(5, 11)
    words = list(builtin_lexicon(5).weights)[:2000]
    jumble = [rng.choices("eeeaaiioottnnssrrhldcumfpgwybvk", k=side) for _ in range(side)]
    days = [""] * rng.randrange(7) + [str(day) for day in range(1, 32)]
    month = ["smtwtfs", *(days[start : start + 7] for start in range(0, len(days), 7))]
    keys = rng.choice([("qwertyuiop", "asdfghjkl", "zxcvbnm"), ("azertyuiop", "qsdfghjklm", "wxcvbn")])
    dark = {"ink": "white", "page": "#121213", "outline": None, **look, "gap": 5}
    marks = ["#3a3a3c", "#3a3a3c", "#b59f3b", "#538d4e"]

    def lit(row, column):
        return "white" if row != 1 else "#ffda00" if column == 2 else "#a7d8ff"

    page = Image.new("RGB", (600, 500), "white")
    for line in range(12):
        text = " ".join(rng.sample(words, 5)).upper()
        Pen(ImageDraw.Draw(page), font, 0.03).write((0, 40 * line, 600, 40 * line + 40), text, 30, "black")
    return {
        "a keyboard": draw_cells(keys, lambda *_: rng.choice([*marks, "#818384"]), **dark),
        "an alphabet": draw_cells(["abcdefg", "hijklmn", "opqrstu"], lambda *_: rng.choice(marks), **dark),
        "a calendar": draw_cells(month, lambda *_: rng.choice(["white"] * 6 + ["#9fd89f"]), **look),
        "a crossword": draw_cells(["##spa", "#hour", "route", "aunt#", "pet##"], lit, **look),
        "a full crossword": draw_cells(["heart", "ember", "abuse", "resin", "trend"], lit, **look),
        "a word search": draw_cells(jumble, lit, **look),
        "a plain word search": draw_cells(jumble, lambda *_: "white", **look),
        "a table of words": draw_cells(rng.sample(words, 5), lambda *_: "white", **look),
        "a rack of tiles": draw_cells(rng.sample(words, 2), lambda *_: "#e8c890", **look),
        "a sudoku": draw_cells([rng.sample("123456789", 9) for _ in range(9)], lit, **look),
        "text": page,
        "noise": Image.frombytes("RGB", (40, 40), rng.randbytes(4800)).resize((600, 600), rng.choice([0, 3])),
    }
