"""What the hints and the trap warning cost the page: their time, and the longest gap between pauses."""

import json
import time

from clutch.api import answer

from clutch.lexicon.builtin import builtin_lexicon
from tests.bench.in_pyodide import in_pyodide
from tests.unit.positions import game

BOARDS = ["", "slate:bbbbb", "crane:bybby", "slate:bbybb chair:yyybb"]


def timed(kind, **request):
    stream = answer(json.dumps({"kind": f"hints.{kind}", **request}))
    start = last = time.perf_counter()
    gaps = []
    for _ in stream:
        gaps.append(time.perf_counter() - last)
        last = time.perf_counter()
    return f"{1000 * (last - start):.0f} ms (gap {1000 * max(gaps):.0f})"


def figures():
    start = time.perf_counter()
    builtin_lexicon(5)
    lines = [f"loading the words: {1000 * (time.perf_counter() - start):.0f} ms"]
    for board in BOARDS:
        played = game(board.split())
        ladder, forced = timed("ladder", game=played), timed("ladder", game=played, revealed=["forced"])
        trap = timed("trap", game=played)
        lines.append(f"{board or 'empty board'}: ladder {ladder}, with the forced win {forced}, trap {trap}")
    return lines


def main():
    print("In Pyodide (target: gaps of about 20 ms)", *in_pyodide(figures), sep="\n  ")


if __name__ == "__main__":
    main()
