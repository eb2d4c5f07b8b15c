"""The readers: real screenshots, spoiled copies of them, drawn boards, speed, and hostile text."""

import argparse
import json
import random
import statistics
import time
import zlib
from base64 import b64decode, b64encode
from collections import Counter
from contextlib import suppress

from clutch.budget import finished
from clutch.errors import InputError
from clutch.languages import LANGUAGES
from clutch.lexicon.builtin import builtin_lexicon
from clutch.reading.anything import Pixels, read_anything
from clutch.reading.image.screenshot import read_screenshot
from clutch.reading.text.forms import read_text
from clutch.wordle.rules import rows_on_boards, score
from clutch.wordle.variant import PLAIN
from tests.bench.data import SHARED
from tests.bench.in_pyodide import in_pyodide

SCREENS, MISREAD, TERMINALS = (SHARED / "cases" / name for name in ("screens", "misread", "terminals"))
OUTCOMES = ("exact", "exact, flagged", "asked", "wrong, flagged", "refused", "silently wrong")
ALIKE = (
    "stare share spare scare snare",
    "light might night right sight fight tight",
    "batch catch hatch latch match patch watch",
    "bill fill hill kill mill pill",
    "qwerty azerty poetry pretty sweaty",
    "qwert asdfg abcde werty wordy tweet",
    "hotshots hotspots couscous wingding outshout",
)
HOSTILE = (
    *("a", "a ", "a\n", "slate\n", "slate bbybb ", "b ", "-", "1. ", "1", " ", "a\u0301", "\ufdfa", "*", "'"),
    *("[", "[ ", "[[", "['a',1]", "[['a',1],", "[][]", "a[", 'a\n"', "words = [", "words=[a]", "secret ="),
    *(
        "⬛",
        "⬛ ",
        "⬛a",
        "⬛⬛🟨⬛⬛\n",
        ":green_square",
        "wordle ",
        "wordle 1/6\n",
        "\\u2b1b",
        "#rows=",
        "a:",
    ),
    *("0x0000 ", "0x0000 ab\n", ">a\n", "a likeness=1 ", "a entry denied ", "1 words ", "a,", "%"),
    *('"a",', 'a=["b"];', '{"a":1}\n', "a,1\n", "a: b c\n", "/*", '\\"', "⬛⬛⬛⬛⬛ ", "tries left ", "&"),
)


def outcome(image, expected, variant=PLAIN):
    """How a reading compares with the truth. A wrong tile counts as flagged only if it is the one marked."""
    from clutch.reading.image.decoding import pixels_of

    try:
        reading = finished(read_screenshot(*pixels_of(image), variant))
    except InputError:
        return "refused" if expected else "exact"
    rows = [f"{word}:{marks}" for word, marks in reading.rows]
    if rows == expected:
        return "exact, flagged" if reading.notes else "exact"
    if tuple(row.partition(":")[2] for row in expected) in reading.colourings:
        return "asked"
    if list(map(len, rows)) != list(map(len, expected)):
        return "wrong, flagged" if any("left out" in note for note in reading.notes) else "silently wrong"
    period = rows[0].index(":") + 1
    wrong = {
        (index, place % period)
        for index, pair in enumerate(zip(rows, expected, strict=True))
        for place, (read, true) in enumerate(zip(*pair, strict=True))
        if read != true
    }
    return "wrong, flagged" if wrong <= set(reading.doubts) else "silently wrong"


def real_screens():
    from PIL import Image

    cases = json.loads((SCREENS / "index.json").read_text())
    return [(case, Image.open(SCREENS / case["file"]).convert("RGB")) for case in cases]


def spoilers():
    """Ways to spoil a screenshot, each given the image, its first row's boxes and a random generator."""
    from PIL import Image, ImageDraw, ImageEnhance, ImageFilter

    from tests.drawn_boards import as_jpeg, with_toast
    from tests.drawn_games import tilted, warmed

    def scaled(image, row, rng, low, high, stretch=1.0):
        scale = rng.uniform(low, high) / row[0].width
        size = round(image.width * scale), round(image.height * scale * stretch)
        return image.resize(size, rng.choice(list(Image.Resampling)))

    def cropped(image, row, rng):
        left, top, right = (rng.uniform(-0.18, 0.1) * row[0].width for _ in range(3))
        return image.crop(
            (
                max(0, row[0].left - left),
                max(0, row[0].top - top),
                min(image.width, row[4].x(1) + right),
                image.height,
            )
        )

    def tinted(image, row, rng):
        gains, gamma = [rng.uniform(0.82, 1) for _ in "rgb"], rng.uniform(0.75, 1.3)
        image = image.point([255 * gain * (value / 255) ** gamma for gain in gains for value in range(256)])
        return ImageEnhance.Color(image).enhance(rng.uniform(0.7, 1.4))

    def veiled(image, row, rng):
        veil = Image.new("RGB", image.size, rng.choice(["black", "black", "white"]))
        return Image.blend(image, veil, rng.uniform(0.2, 0.6))

    def toasted(image, row, rng, low, high):
        text = rng.choice(["Great", "Phew", "Splendid", "Impressive", "Not in word list"])
        return with_toast(image, row[2], text, rng.uniform(low, high))

    def fading_toast(image, row, rng):
        return Image.blend(image, toasted(image, row, rng, 0.2, 0.8), rng.uniform(0.1, 0.8))

    def scribbled(image, row, rng):
        image = image.copy()
        points = [(box.x(rng.random()), box.y(rng.uniform(0, 2))) for box in row]
        ImageDraw.Draw(image).line(points, rng.choice(["red", "white", "black"]), round(row[0].width / 12))
        return image

    def on_a_desktop(image, row, rng):
        desk = Image.new(
            "RGB", (3 * image.width, round(1.3 * image.height)), rng.choice(["white", "#345", "#222"])
        )
        desk.paste(image, (rng.randrange(2 * image.width), rng.randrange(image.height // 4)))
        return desk

    return {
        "tiles of 30 to 150 px": lambda *given: scaled(*given, 30, 150),
        "tiles of 20 to 30 px": lambda *given: scaled(*given, 20, 30),
        "stretched by up to 15%": lambda image, row, rng: scaled(
            image, row, rng, 40, 90, rng.uniform(0.85, 1.15)
        ),
        "JPEG quality 15 to 60": lambda image, row, rng: as_jpeg(image, rng.randint(15, 60)),
        "35 to 60 px, then JPEG 40": lambda *given: as_jpeg(scaled(*given, 35, 60), 40),
        "blurred": lambda image, row, rng: image.filter(ImageFilter.GaussianBlur(row[0].width / 45)),
        "cropped into the tiles": cropped,
        "colours shifted": tinted,
        "dimmed or washed out": veiled,
        "in a larger picture": on_a_desktop,
        "warm night tint": lambda image, row, rng: warmed(image, rng.uniform(0.3, 1.2)),
        "amber overlay": lambda image, row, rng: Image.blend(
            image, Image.new("RGB", image.size, "#ff9000"), rng.uniform(0.1, 0.35)
        ),
        "tilted by up to 6 degrees": lambda image, row, rng: tilted(image, rng.uniform(-6, 6)),
        "tinted, tilted, JPEG 70": lambda image, row, rng: as_jpeg(
            tilted(warmed(image, rng.uniform(0.3, 1)), rng.uniform(-6, 6)), 70
        ),
        "scribbled on": scribbled,
        "fading toast": fading_toast,
        "toast over 10 to 45% of row 1": lambda *given: as_jpeg(toasted(*given, 0.1, 0.45), 80),
        "toast over 45 to 90% of row 1": lambda *given: as_jpeg(toasted(*given, 0.45, 0.9), 80),
    }


def first_row(image):
    """Where the reader finds the first row of an unspoiled screenshot."""
    from clutch.reading.image.boards.finding import find_boards
    from clutch.reading.image.picture import picture_of

    picture = finished(picture_of(*image.size, image.convert("RGBA").tobytes()))
    boards = finished(find_boards(picture, PLAIN.length, PLAIN.alphabet))
    return [cell.tile.box for cell in max(boards, key=lambda board: board.clarity).rows[0]]


def drawn_board(seed):
    """A seeded game of listed words, in a typeface that the templates do not include."""
    from tests.drawn_boards import THEMES, as_jpeg, draw_board

    rng = random.Random(seed)
    secret, *guesses = rng.sample(builtin_lexicon(5).guesses, rng.randint(2, 6))
    rows = [f"{word}:{score(word, secret)}" for word in guesses + [secret] * rng.randint(0, 1)]
    look = {
        "theme": rng.choice(list(THEMES)),
        "tile": rng.randint(30, 130),
        "aspect": rng.uniform(0.85, 1.15),
        "letter": rng.uniform(0.42, 0.62),
        "phone": rng.random() < 0.5,
        "toast": rng.choice([None, None, "Splendid"]),
    }
    return as_jpeg(draw_board(rows, **look), rng.randint(40, 95)), rows


def other_game(seed):
    """A seeded game of any length, language, palette and number of boards, perhaps tinted or tilted."""
    from tests.drawn_boards import as_jpeg
    from tests.drawn_games import PALETTES, draw_game, seeded_game, tilted, warmed

    rng = random.Random(seed)
    boards, language = (
        rng.choice([1, 1, 1, 1, 2, 2, 4, 8]),
        rng.choice(["en", "en", "en", "es", "fr", "pt", "de"]),
    )
    length = rng.choice(LANGUAGES[language].lengths) if boards < 4 else PLAIN.length
    rows = seeded_game(rng, length, boards, language)
    look = {
        "tile": rng.randint(36, 80 if boards < 4 else 48),
        "aspect": rng.choice([1, 1, 0.7, 1.2]),
        "gap": rng.uniform(0.04, 0.2),
        "rounding": rng.choice([0, 0.1, 0.2]),
        "letter": rng.uniform(0.48, 0.62),
        "across": rng.choice([2, 4]),
        "between": rng.uniform(0.12, 1),
        "spare": rng.randint(0, 3),
        "typed": rng.choice(["", "st"]),
    }
    image = draw_game(rows, rng.choice(list(PALETTES)), **look)
    spoiled = rng.choice(
        [image, image, warmed(image, rng.uniform(0.3, 1)), tilted(image, rng.uniform(-6, 6))]
    )
    return as_jpeg(spoiled, rng.randint(60, 95)), rows, PLAIN._replace(language=language)


def over_a_keyboard(seed):
    """A seeded game with keys close under it, which are often as large as its tiles."""
    from tests.drawn_games import draw_game, seeded_game, with_keyboard

    rng = random.Random(seed)
    palette = rng.choice(["teal on mauve"] * 4 + ["dark", "light", "blue-grey", "pale tiles"])
    rows = seeded_game(rng, 5, rng.choice([1, 1, 1, 2]), "pt")
    tile, gap = rng.randint(40, 70), rng.uniform(0.05, 0.12)
    spare = rng.choice([0, max(0, 6 - len(rows))])
    board = draw_game(rows, palette, tile=tile, gap=gap, rounding=0.1, spare=spare)
    keys = {
        "key": tile * rng.choice([1, 1, rng.uniform(0.9, 1.1), rng.uniform(0.45, 0.9)]),
        "below": tile * rng.choice([gap, rng.uniform(0.05, 0.6), rng.uniform(0.05, 0.6)]),
        "aspect": rng.choice([1, rng.uniform(1, 1.5)]),
        "gap": rng.choice([gap, rng.uniform(0.05, 0.15)]),
        "stagger": rng.choice([None, 0.33]),
    }
    return with_keyboard(board, palette, **keys), rows, PLAIN._replace(language="pt")


def alike_guesses(seed):
    """A seeded game whose guesses rhyme, repeat or spell part of a keyboard."""
    from tests.drawn_boards import as_jpeg
    from tests.drawn_games import draw_game, with_keyboard

    rng = random.Random(seed)
    family = rng.choice(ALIKE).split()
    answers = rng.sample(family, rng.choice([1, 1, 1, 2]))
    others = [word for word in family if word not in answers]
    guesses = (rng.choices(others, k=rng.randint(1, 6)) * rng.randint(1, 3))[:6]
    rows = [str(row) for row in rows_on_boards(guesses, answers)]
    palette, tile = rng.choice(["dark", "light", "teal on mauve", "slate"]), rng.randint(36, 70)
    look = {"across": rng.choice([1, 2]), "between": rng.uniform(0.15, 0.8), "spare": 6 - len(rows)}
    image = draw_game(rows, palette, tile=tile, **look)
    if rng.random() < 0.5:
        image = with_keyboard(
            image, palette, key=tile * rng.uniform(0.5, 1), below=tile * rng.uniform(0.2, 1)
        )
    return as_jpeg(image, rng.randint(60, 95)), rows, PLAIN


def once_misread():
    from PIL import Image

    cases = json.loads((MISREAD / "index.json").read_text())
    pictures = [case for case in cases if case["file"].endswith((".png", ".jpg"))]
    return [(Image.open(MISREAD / case["file"]), (case["want"] or {"rows": []})["rows"]) for case in pictures]


def no_boards(rounds):
    from PIL import Image

    from tests.drawn_games import other_things

    drawn = [image for seed in range(rounds) for image in other_things(seed).values()]
    return drawn + [Image.open(path) for path in sorted(TERMINALS.glob("*.jpg"))]


def report(name, outcomes):
    counts = Counter(outcomes)
    print(f"  {name:32}" + "".join(f"{counts[each]:16}" for each in OUTCOMES), flush=True)


def accuracy(screens, rounds):
    print(" " * 34 + "".join(f"{each:>16}" for each in OUTCOMES))
    for name, hard in (("real", False), ("real, hard", True)):
        report(name, [outcome(image, case["rows"]) for case, image in screens if case["hard"] == hard])
    boards = [(case, image, first_row(image)) for case, image in screens if case["rows"] and not case["hard"]]
    for name, spoil in spoilers().items():
        rng = random.Random(name)
        report(name, [outcome(spoil(image, row, rng), case["rows"]) for case, image, row in boards * rounds])


def timed_requests(images):
    """The seconds that each image takes, and its longest stretch without a pause."""
    timings = []
    for width, height, packed in images:
        steps = read_anything(Pixels(width, height, zlib.decompress(b64decode(packed))))
        moments = [time.perf_counter()]
        with suppress(InputError):
            for _ in steps:
                moments.append(time.perf_counter())
        timings.append((moments[-1] - moments[0], max(map(float.__sub__, moments[1:], moments))))
    return timings


def speed(screens):
    from clutch.reading.image.decoding import pixels_of

    decoded = [pixels_of(image) for _, image in screens]
    images = [(width, height, b64encode(zlib.compress(rgba, 1)).decode()) for width, height, rgba in decoded]
    for name, timings in (
        ("CPython", timed_requests(images)),
        ("Pyodide", in_pyodide(timed_requests, images)),
    ):
        seconds, gaps = zip(*timings, strict=True)
        print(
            f"{name}: median {statistics.median(seconds):.2f} s, slowest "
            f"{max(seconds):.2f} s; median longest gap between pauses {1000 * statistics.median(gaps):.0f} ms"
        )


def text_seconds(text):
    start = time.process_time()
    with suppress(InputError):
        read_text(text)
    return time.process_time() - start


def growth(opening, unit, size):
    """The seconds that this much of a repeated pattern takes, and how many times a quarter of it that is."""
    repeats = size // len(unit.encode())
    small, large = (text_seconds(opening + unit * count + "x") for count in (repeats // 4, repeats))
    return large, large / max(small, 0.01), opening, unit


def hostile_text(size):
    """Each pattern, alone and after text that steers it to each reader; then the slowest at full size."""
    openings = ("", "⬛⬛🟨⬛⬛ ", "[['o',2]][] ", "planet likeness=1\n")
    sample = sorted(growth(opening, unit, 50_000) for opening in openings for unit in HOSTILE)
    full = [growth(opening, unit, size) for _, _, opening, unit in sample[-3:]]
    for results, length in ((sample, 50_000), (full, size)):
        print(
            f"{len(results)} kinds of hostile text, {length:,} bytes: slowest {max(results)[0]:.2f} s, "
            f"at most {max(result[1] for result in results):.1f} times a quarter of it (linear is 4)"
        )
    print(f"Refusing 20 MB takes {1000 * text_seconds('a' * 20_000_000):.1f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="take a small sample")
    quick = parser.parse_args().quick
    screens = real_screens()[:: 6 if quick else 1] if SCREENS.is_dir() else []
    accuracy(screens, rounds=1 if quick else 2)
    report("drawn boards", [outcome(*drawn_board(seed)) for seed in range(15 if quick else 200)])
    report("other games", [outcome(*other_game(seed)) for seed in range(10 if quick else 200)])
    for name, draw in (("over a keyboard", over_a_keyboard), ("alike guesses", alike_guesses)):
        report(name, [outcome(*draw(seed)) for seed in range(10 if quick else 150)])
    report("no board", [outcome(image, []) for image in no_boards(1 if quick else 5)])
    if screens:
        report("once misread", [outcome(*case) for case in once_misread()])
        speed(screens)
    hostile_text(100_000 if quick else 1_000_000)


if __name__ == "__main__":
    main()
