"""Fallout terminals drawn with Pillow in open typefaces, and simulated photos of any picture."""

import math
import random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from clutch.lexicon.terminal_words import terminal_weights
from clutch.master.rules import matches
from tests.drawn_boards import as_jpeg
from tools.terminal.faces import FIXEDSYS, SHARE_TECH, font_of

COLOURS = {"green": (40, 255, 110), "amber": (255, 182, 66), "white": (235, 240, 255)}
_JUNK = "!\"#$%'()*+,-./:;<=>?@[\\]^_{|}"
_WIDTH = 12
_MESH = 12


class Terminal(NamedTuple):
    words: tuple[str, ...]
    clues: tuple[tuple[str, int], ...] = ()
    left: int = 4
    game: int = 3
    """3 for Fallout 3 and New Vegas, or 4."""
    starts: tuple[int, ...] = ()
    """Where each word starts in the dump. By default they are spread out."""
    pointed: int | None = None
    """The word that is highlighted, with the pointer on it."""
    more_log: tuple[str, ...] = ()

    @property
    def rows(self):
        return 17 if self.game == 3 else 16


def random_terminal(seed, length=None, game=None):
    rng = random.Random(seed)
    length = length or rng.randint(4, 15)
    words = tuple(rng.sample(list(terminal_weights(length))[:1500], rng.randint(6, min(18, 200 // length))))
    secret, *tried = rng.sample(words, rng.randint(1, 4))
    clues = tuple((word, matches(word, secret)) for word in tried)
    pointed = rng.choice([None, rng.randrange(len(words))])
    return Terminal(words, clues, 4 - len(clues), game or rng.choice([3, 4]), pointed=pointed)


def draw_terminal(terminal, colour="green", cell=13, curve=0.05, glare=0.3, seed=0):
    """`cell` is a character's width in pixels."""
    ink = _text(terminal, random.Random(seed))
    width = round(ink.width * cell / _cell(terminal)[0])
    ink = ink.resize((width, round(ink.height * width / ink.width)), Image.Resampling.BILINEAR)
    ink = ImageChops.multiply(ink, _stripes(ink.size, cell / 3, 0, 0.15))
    ink = ImageChops.add(ink, ink.filter(ImageFilter.GaussianBlur(cell / 3)).point(lambda shade: shade // 3))
    ink = _bulged(ink, curve)
    shine = Image.new("L", (32, 32))
    ImageDraw.Draw(shine).ellipse((19, 3, 25, 14), round(255 * glare))
    shine = shine.filter(ImageFilter.GaussianBlur(2)).resize(ink.size, Image.Resampling.BICUBIC)
    tinted = [ink.point([10 + shade * part // 270 for shade in range(256)]) for part in COLOURS[colour]]
    screen = Image.merge("RGB", [ImageChops.screen(band, shine) for band in tinted])
    case = Image.new("RGB", (screen.width + 8 * round(cell), screen.height + 6 * round(cell)), (88, 92, 80))
    case.paste(screen, (4 * round(cell), 3 * round(cell)))
    return case


def _cell(terminal):
    return (36, 58) if terminal.game == 3 else (35, 72)


def _text(terminal, rng):
    old = terminal.game == 3
    font, (width, height) = font_of(FIXEDSYS if old else SHARE_TECH), _cell(terminal)
    image = Image.new("L", (64 * width, 26 * height))
    draw, capital = ImageDraw.Draw(image), -font.getbbox("H", anchor="ls")[1]

    def corner(column, row):
        return (column + 3) * width, (row + 7) * height

    def write(text, column, row, shade=255):
        for slot, character in enumerate(text):
            x, y = corner(column + slot + 0.5, row + 0.5)
            if character == "#" and row < 0:
                draw.rectangle((x - width / 2, y - capital / 2, x + width / 2, y + capital / 2), shade)
            else:
                draw.text((x, y + capital / 2), character, shade, font, anchor="ms")

    blocks = " #" * terminal.left
    write("ROBCO INDUSTRIES (TM) TERMLINK PROTOCOL" if old else "Welcome to ROBCO Industries (TM)", 0, -5.5)
    write("ENTER PASSWORD NOW" if old else "Password Required", 0, -4.5 if old else -3)
    write(
        f"{terminal.left} ATTEMPT(S) LEFT:{blocks}" if old else f"Attempts Remaining:{blocks}",
        0,
        -2.3 if old else -1.5,
    )
    memory, starts = _memory(terminal, rng)
    first = rng.randrange(0x1000, 0xF000, 4)
    for line in range(2 * terminal.rows):
        half, row = divmod(line, terminal.rows)
        write(f"0x{first + _WIDTH * line:04X} {memory[_WIDTH * line :][:_WIDTH]}", 20 * half, row)
    log = _log(terminal)
    for row, line in enumerate(log, terminal.rows - len(log)):
        write(line, 40 if old else 40.4, row)
    if terminal.pointed is not None:
        for slot in range(len(terminal.words[0])):
            place = starts[terminal.pointed] + slot
            half, row = divmod(place // _WIDTH, terminal.rows)
            column = 20 * half + 7 + place % _WIDTH
            draw.rectangle((corner(column, row + 0.04), corner(column + 1, row + 0.96)), 255)
            write(memory[place], column, row, 0)
        x, y = corner(column - 0.2, row + 0.4)
        draw.polygon(
            [(x, y), (x + 1.3 * width, y + 0.7 * width), (x + 0.5 * width, y + 1.4 * width)], 255, 0, 4
        )
    return image


def _memory(terminal, rng):
    size, length = 2 * terminal.rows * _WIDTH, len(terminal.words[0])
    room = size // len(terminal.words)
    starts = terminal.starts or [
        room * index + rng.randrange(room - length) for index in range(len(terminal.words))
    ]
    memory = rng.choices(_JUNK, k=size)
    for start, word in zip(starts, terminal.words, strict=True):
        memory[start : start + len(word)] = word.upper()
    return "".join(memory), starts


def _log(terminal):
    lines = []
    for word, count in terminal.clues:
        old = ["Entry denied", f"{count}/{len(word)} correct."]
        lines += [word.upper(), *(old if terminal.game == 3 else ["Entry denied.", f"Likeness={count}"])]
    prompt = "" if terminal.pointed is None else terminal.words[terminal.pointed].upper()
    shown = [f">{line}" for line in (*lines, *terminal.more_log)][2 - terminal.rows :]
    return [*shown, "", f">{prompt}"]


def _bulged(image, curve):
    def source(column, row):
        x, y = 2 * column / _MESH - 1, 2 * row / _MESH - 1
        spread = 1 + curve * (x * x + y * y - 1)
        return (1 + x * spread) * image.width / 2, (1 + y * spread) * image.height / 2

    mesh = [
        (
            tuple(
                round(side * step / _MESH)
                for side, step in zip(image.size * 2, (x, y, x + 1, y + 1), strict=True)
            ),
            (*source(x, y), *source(x, y + 1), *source(x + 1, y + 1), *source(x + 1, y)),
        )
        for x in range(_MESH)
        for y in range(_MESH)
    ]
    return image.transform(image.size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)


def _stripes(size, period, angle, depth):
    """White, darkened by up to `depth` along parallel lines."""
    wave = Image.new("L", (8192, 1))
    wave.putdata([255 * (1 - depth * math.sin(math.pi * x / period) ** 2) for x in range(wave.width)])
    across = (math.sin(angle), math.cos(angle), wave.width / 2, 0, 0, 0.5)
    return wave.transform(size, Image.Transform.AFFINE, across, Image.Resampling.BILINEAR)


def photographed(image, seed, harshness=1.0):
    """A picture on a television, taken by hand: perspective, moiré, blur, exposure, noise and JPEG."""
    rng = random.Random(seed)
    size = 1600, 1200

    def up_to(most):
        return harshness * rng.uniform(-most, most)

    turn, zoom = (
        math.radians(up_to(8)),
        max(image.width / size[0], image.height / size[1]) / rng.uniform(0.8, 1.05),
    )
    lean_x, lean_y = up_to(0.3) / size[0], up_to(0.2) / size[1]
    squeeze = 1 + 0.5 * abs(lean_x) * size[0]
    a, b, d, e = (
        squeeze * math.cos(turn),
        squeeze * math.sin(turn) + up_to(0.05),
        -math.sin(turn),
        math.cos(turn),
    )
    x, y = (side * (0.5 + up_to(0.03)) for side in size)
    depth = 1 - lean_x * x - lean_y * y
    rows = [
        (
            zoom * across + middle * lean_x,
            zoom * down + middle * lean_y,
            middle * depth - zoom * (across * x + down * y),
        )
        for across, down, middle in ((a, b, image.width / 2), (d, e, image.height / 2))
    ]
    terms = [term / depth for term in (*rows[0], *rows[1], lean_x, lean_y)]
    photo = image.convert("RGB").transform(
        size, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BICUBIC, fillcolor=(45, 40, 36)
    )
    moire = [_stripes(size, rng.uniform(3, 25), rng.uniform(0, math.pi), abs(up_to(0.3))) for _ in "rgb"]
    photo = ImageChops.multiply(photo, Image.merge("RGB", moire))
    photo = photo.filter(ImageFilter.GaussianBlur(harshness * rng.uniform(0.6, 1.6)))
    gain, gamma, veil = 1.1 + up_to(0.3), 1 + up_to(0.2), abs(up_to(30))
    photo = photo.point([min(255, veil + 255 * gain * (shade / 255) ** gamma) for shade in range(256)] * 3)
    grain = Image.frombytes("RGB", size, rng.randbytes(3 * size[0] * size[1]))
    spread = harshness * rng.uniform(6, 18)
    grain = grain.point([128 + spread * (shade / 128 - 1) for shade in range(256)] * 3)
    return as_jpeg(ImageChops.add(photo, grain, offset=-128), rng.randint(50, 85))


def across_the_room(image, wall=(70, 60, 50)):
    """A small part of a phone's twelve megapixels."""
    room = Image.new("RGB", (3000, 4000), wall)
    room.paste(image, (1100, 1400))
    return room
