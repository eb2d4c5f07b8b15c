"""The reader of terminals: real screenshots, simulated photos of them, drawn terminals, and speed."""

import argparse
import json
import random
import statistics
import time
import zlib
from base64 import b64decode, b64encode
from collections import Counter

from clutch.budget import finished
from clutch.errors import InputError
from clutch.reading.image.subject import read_picture
from clutch.wordle.variant import PLAIN
from tests.bench.data import SHARED
from tests.bench.in_pyodide import in_pyodide

TERMINALS = SHARED / "cases" / "terminals"
COLUMNS = ("pictures", "refused", "words", "found", "invented", "unmarked", "marked", "logs", "tries left")
HARSH = 1.6


def real_terminals():
    """Each picture, whether it is marked hard, and what it shows."""
    from PIL import Image

    from tests.drawn_terminals import Terminal

    return [
        (
            Image.open(TERMINALS / case["file"]),
            case["hard"],
            Terminal(tuple(case["words"]), tuple(map(tuple, case["clues"])), case["attempts_left"]),
        )
        for case in json.loads((TERMINALS / "index.json").read_text())
    ]


def drawn_terminal(seed):
    from tests.drawn_terminals import COLOURS, draw_terminal, random_terminal

    rng, terminal = random.Random(seed), random_terminal(seed, length=4 + seed % 12)
    colour, cell = rng.choice(list(COLOURS)), rng.uniform(7, 22)
    return draw_terminal(terminal, colour, cell, rng.uniform(0, 0.1), rng.uniform(0, 0.7), seed), terminal


def tally(image, terminal):
    """A misread word is both missed and invented. `marked` counts right words that the player must check."""
    from clutch.reading.image.decoding import pixels_of

    counts = Counter(pictures=1, words=len(terminal.words))
    try:
        reading = finished(read_picture(*pixels_of(image), PLAIN))
    except InputError:
        return counts + Counter(refused=1)
    found = set(reading.words) & set(terminal.words)
    invented = set(reading.words) - found
    return counts + Counter(
        {
            "found": len(found),
            "invented": len(invented),
            "unmarked": len(invented - set(reading.unsure)),
            "marked": len(found & set(reading.unsure)),
            "logs": int(bool(reading.words) and reading.clues == terminal.clues),
            "tries left": int(reading.allowed == len(reading.clues) + terminal.left),
        }
    )


def score(counts):
    return (counts["found"] - counts["invented"]) / counts["words"]


def report(name, pictures):
    counts = sum((tally(*each) for each in pictures), Counter())
    print(f"{name:28}{score(counts):7.1%}" + "".join(f"{counts[each]:11}" for each in COLUMNS), flush=True)


def photos(pictures, rounds, harshness=1.0):
    from tests.drawn_terminals import photographed

    for seed, (image, terminal) in enumerate(pictures * rounds):
        yield photographed(image, seed, harshness), terminal


def timed_readings(images):
    """The seconds that each image takes, and its longest stretch without a pause."""
    timings = []
    for width, height, packed in images:
        steps = read_picture(width, height, zlib.decompress(b64decode(packed)), PLAIN)
        moments = [time.perf_counter(), *(time.perf_counter() for _ in steps)]
        timings.append((moments[-1] - moments[0], max(map(float.__sub__, moments[1:], moments))))
    return timings


def speed(name, pictures):
    from clutch.reading.image.decoding import pixels_of

    decoded = (pixels_of(image) for image, _ in pictures)
    images = [(width, height, b64encode(zlib.compress(rgba, 1)).decode()) for width, height, rgba in decoded]
    for python, timings in (
        ("CPython", timed_readings(images)),
        ("Pyodide", in_pyodide(timed_readings, images)),
    ):
        seconds, gaps = zip(*timings, strict=True)
        print(
            f"{name}, {python}: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s; "
            f"median longest gap between pauses {1000 * statistics.median(gaps):.0f} ms"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="take a small sample")
    quick = parser.parse_args().quick
    step, rounds = (5, 1) if quick else (1, 3)
    print(f"{'score':>35}" + "".join(f"{each:>11}" for each in COLUMNS))
    pictures = [drawn_terminal(seed) for seed in range(0, 36, step)]
    report("drawn", pictures)
    report("drawn, photos", photos(pictures, 1))
    if TERMINALS.is_dir():
        real = real_terminals()
        pictures = [(image, terminal) for image, hard, terminal in real if not hard][::step]
        hard = [(image, terminal) for image, hard, terminal in real if hard]
        report("real", pictures)
        report("real, photos", photos(pictures, rounds))
        report("real, harsh photos", photos(pictures, rounds, HARSH))
        report("real and hard", hard)
        report("real and hard, photos", photos(hard, rounds))
    speed("Screenshots", pictures)
    speed("Photos", photos(pictures, 1))


if __name__ == "__main__":
    main()
