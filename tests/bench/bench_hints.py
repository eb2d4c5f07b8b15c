"""What the hints and the trap warning cost the page: their time, and the longest gap between pauses."""

import time

from clutch.api.hints import ladder, trap
from clutch.lexicon.builtin import builtin_lexicon
from tests.bench.in_pyodide import in_pyodide

BOARDS = ["", "slate:bbbbb", "crane:bybby", "slate:bbybb chair:yyybb"]


def timed(stream):
    start = last = time.perf_counter()
    gaps = []
    for _ in stream:
        gaps.append(time.perf_counter() - last)
        last = time.perf_counter()
    return f"{1000 * (last - start):.0f} ms (gap {1000 * max(gaps):.0f})"


def figures():
    start = time.perf_counter()
    builtin_lexicon()
    lines = [f"loading the words: {1000 * (time.perf_counter() - start):.0f} ms"]
    for board in BOARDS:
        request = {"rows": board.split()}
        forced = ladder({**request, "revealed": ["forced"]})
        lines.append(
            f"{board or 'empty board'}: ladder {timed(ladder(request))}, "
            f"with the forced win {timed(forced)}, trap {timed(trap(request))}"
        )
    return lines


def main():
    print("In Pyodide (target: gaps of about 20 ms)", *in_pyodide(figures), sep="\n  ")


if __name__ == "__main__":
    main()
