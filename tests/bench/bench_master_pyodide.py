"""The page's Guess the Word searches in Pyodide: first answers, proofs, pauses and memory."""

import sys
import time
from random import Random
from statistics import median

from clutch.budget import finished
from clutch.master import STRATEGIES
from clutch.master.deal import random_words
from clutch.master.outlook import TRIES
from clutch.master.rules import matches
from clutch.master.solving import Solving
from clutch.page.guess_the_word.advice import advice, contest_of, worst_cases
from tests.bench.in_pyodide import in_pyodide, wasm_megabytes


def dealt(count, length, seed=0):
    return Solving(tuple(finished(random_words(count, length, Random(seed)))), allowed=10)


def seconds_until(wanted, game):
    """Wall and processor seconds until the advice is as wanted."""
    wall, processor = time.perf_counter(), processor_seconds()
    next(found for found in advice(game, TRIES) if found and wanted(found))
    return time.perf_counter() - wall, processor_seconds() - processor


def pace(search):
    """The seconds to the first result and to the end, and the gaps between yields, longest last."""
    first, gaps = None, []
    started = last = time.perf_counter()
    for result in search:
        now = time.perf_counter()
        gaps.append(now - last)
        last = now
        if result and first is None:
            first = now - started
    return first, last - started, sorted(gaps)


def processor_seconds():
    """Node's own count, over all its threads. Unlike wall time, other programs do not add to it."""
    import js

    usage = js.process.cpuUsage()
    return (usage.user + usage.system) / 1e6


def small_lists(count):
    seconds_until(lambda found: found.guess, dealt(2, 2))
    firsts = [seconds_until(lambda found: found.guess, dealt(1000, 6, seed)) for seed in range(9)]
    proofs = [seconds_until(lambda found: found.proven, dealt(100, 6, seed)) for seed in range(count)]
    return firsts, proofs


def compared(game):
    contest_of.cache_clear()  # Play has left its plans there.
    contest = contest_of(game.words, game.allowed)
    for name in STRATEGIES:
        yield (yield from contest.plan(name))


def large_list(length, kinds):
    """Each search in turn, then five duds struck out one by one, all in one Pyodide."""
    seconds_until(lambda found: found.guess, dealt(2, 2))
    game, figures = dealt(10_000, length), {}
    guess, *_, secret = game.words
    searches = {
        "solve": advice(game, TRIES),
        "worst": worst_cases(game),
        "play": advice(game._replace(clues=((guess, matches(guess, secret)),), secret=secret), TRIES),
        "compare": compared(game),
    }
    for kind in kinds:
        first, total, gaps = pace(searches[kind])
        figures[kind] = first, total, gaps[len(gaps) * 99 // 100], gaps[-1]
    for duds in range(1, 6):
        seconds_until(
            lambda found: found.guess and "no guarantee" not in found.sentence,
            game._replace(struck=game.words[:duds]),
        )
    return figures, wasm_megabytes()


def main():
    quick = "--quick" in sys.argv
    firsts, proofs = in_pyodide(small_lists, 9 if quick else 60)
    for name, times, target in (
        ("First suggestion for 1,000 words", firsts, 100),
        (f"Proof for {len(proofs)} random 100x6 lists", proofs, 500),
    ):
        wall, processor = ([1000 * seconds for seconds in each] for each in zip(*times, strict=True))
        print(f"{name} (target: {target} ms)")
        print(f"  wall: median {median(wall):.0f} ms, slowest {max(wall):.0f} ms")
        print(f"  processor: median {median(processor):.0f} ms, slowest {max(processor):.0f} ms")
    for length in (20,) if quick else (6, 20):
        figures, megabytes = in_pyodide(
            large_list, length, ["solve"] if quick else ["solve", "worst", "play", "compare"]
        )
        print(f"10,000 words of {length} letters: {megabytes:.0f} MB (target: 150 MB)")
        for kind, (first, total, usual, longest) in figures.items():
            print(
                f"  {kind:8} first result {1000 * first:4.0f} ms, end {total:5.1f} s; "
                f"99% of gaps within {1000 * usual:.0f} ms, longest {1000 * longest:.0f} ms"
            )


if __name__ == "__main__":
    main()
