"""Guess the Word in Pyodide, through the page's own door: first answers, proofs, pauses and memory."""

import json
import sys
import time
from random import Random
from statistics import median

from clutch.api import answer

from clutch.budget import finished
from clutch.master.deal import random_words
from tests.bench.in_pyodide import in_pyodide, wasm_megabytes


def dealt(count, length, seed=0):
    return finished(random_words(count, length, Random(seed)))


def seconds_until(wanted, kind, **request):
    """Wall and processor seconds until a wanted result."""
    message = json.dumps({"kind": f"master.{kind}", **request})
    wall, processor = time.perf_counter(), processor_seconds()
    for reply in answer(message):
        if reply and wanted(json.loads(reply)["value"]):
            return time.perf_counter() - wall, processor_seconds() - processor
    raise AssertionError("the stream ended without that result")


def pace(kind, **request):
    """The seconds to the first result and to the end, and the gaps between yields, longest last."""
    message = json.dumps({"kind": f"master.{kind}", **request})
    first, gaps = None, []
    started = last = time.perf_counter()
    for reply in answer(message):
        now = time.perf_counter()
        gaps.append(now - last)
        last = now
        if reply and first is None:
            assert "value" in json.loads(reply), reply
            first = now - started
    return first, last - started, sorted(gaps)


def processor_seconds():
    """Node's own count, over all its threads. Unlike wall time, other programs do not add to it."""
    import js

    usage = js.process.cpuUsage()
    return (usage.user + usage.system) / 1e6


def small_lists(count):
    seconds_until(bool, "solve", game={"words": ["ab", "cd"], "allowed": 10})
    firsts = [
        seconds_until(
            lambda result: result["guess"], "solve", game={"words": dealt(1000, 6, s), "allowed": 10}
        )
        for s in range(9)
    ]
    proofs = [
        seconds_until(
            lambda result: result["proven"], "solve", game={"words": dealt(100, 6, s), "allowed": 10}
        )
        for s in range(count)
    ]
    return firsts, proofs


def large_list(length, kinds):
    """Each request in turn, then five duds struck out one by one, all in one Pyodide."""
    seconds_until(bool, "solve", game={"words": ["ab", "cd"], "allowed": 10})
    words, figures = dealt(10_000, length), {}
    game = {"words": words, "secret": words[-1], "allowed": 10}
    options = {
        "solve": {"detail": True},
        "play": {"guesses": words[:1], "hint": True},
        "steps": {"strategy": "optimal"},
    }
    for kind in kinds:
        first, total, gaps = pace(kind, game=game, **options.get(kind, {}))
        figures[kind] = first, total, gaps[len(gaps) * 99 // 100], gaps[-1]
    for duds in range(1, 6):
        seconds_until(
            lambda result: "no guarantee" not in result["sentence"],
            "solve",
            game=game | {"struck": words[:duds]},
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
            large_list, length, ["solve"] if quick else ["solve", "play", "compare", "steps"]
        )
        print(f"10,000 words of {length} letters: {megabytes:.0f} MB (target: 150 MB)")
        for kind, (first, total, usual, longest) in figures.items():
            print(
                f"  {kind:8} first result {1000 * first:4.0f} ms, end {total:5.1f} s; "
                f"99% of gaps within {1000 * usual:.0f} ms, longest {1000 * longest:.0f} ms"
            )


if __name__ == "__main__":
    main()
