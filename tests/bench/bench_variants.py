"""Every length in real Pyodide, after one guess: the count and first page, a first suggestion, and memory."""

import random
import sys

from clutch.lexicon.builtin import builtin_lexicon
from clutch.page.wordle.listed import groups_of, strings_of
from clutch.wordle.rules import score
from clutch.wordle.variant import LENGTHS
from tests.bench.bench_wordle_latency import clocks, game, percentile, timed
from tests.bench.in_pyodide import in_pyodide, wasm_megabytes


def boards(length, count):
    """Likely words as guesses and answers."""
    lexicon, rng = builtin_lexicon(length), random.Random(length)
    likely = [word for word in lexicon.weights if word not in lexicon.obscure]
    pairs = [rng.sample(likely, 2) for _ in range(count + 1)]
    return [f"{guess}:{score(guess, answer)}" for guess, answer in pairs]


def figures(length, rows):
    """The first request of a visit also loads the words and the search, so it is reported apart."""

    def listed(row):
        before, strings = clocks(), strings_of(game([row], length=length))
        groups_of(strings)
        strings.page(0, 480)
        return min(now - then for now, then in zip(clocks(), before, strict=True))

    listed(rows[0])
    cold = timed(game(rows[:1], length=length))[0][0][0]
    searches = [timed(game([row], length=length)) for row in rows[1:]]
    times = {
        "count and first page": list(map(listed, rows[1:])),
        "first suggestion": [results[0][0] for results, _, _ in searches],
        "final suggestion": [end for _, end, _ in searches],
    }
    return times, listed(f"{'atmospheric'[:length]}:{'y' * length}"), cold, wasm_megabytes()


def main():
    print("Median / 95th percentile / most, in ms (targets: count 50, first suggestion 200, 150 MB)")
    for length in LENGTHS:
        rows = boards(length, 8 if "--quick" in sys.argv else 40)
        times, all_yellow, cold, megabytes = in_pyodide(figures, length, rows)
        spread = [
            f"{name} {' / '.join(f'{percentile(values, share):.0f}' for share in (0.5, 0.95, 1))}"
            for name, values in times.items()
        ]
        print(f"{length} letters: {'; '.join(spread)}")
        print(
            f"  all yellow {all_yellow:.0f}; first suggestion of a visit {cold:.0f}; {megabytes:.0f} MB",
            flush=True,
        )


if __name__ == "__main__":
    main()
