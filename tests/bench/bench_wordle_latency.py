"""The best guess in real Pyodide: how soon it comes and is final, and how often the worker breathes."""

import json
import random
import sys
import time

from clutch.budget import Budget
from clutch.wordle.game import Game
from clutch.wordle.notation import parse_rows
from clutch.wordle.position import boards_of
from clutch.wordle.rules import score
from clutch.wordle.search.advice import PAGE_WORK, advice_for
from clutch.wordle.variant import Variant, WordList
from tests.bench.data import SHARED, shared_words
from tests.bench.in_pyodide import in_pyodide, wasm_megabytes

OPENERS = ("crane", "adieu", "audio")


def clocks():
    from js import process

    usage = process.cpuUsage()
    return time.perf_counter() * 1000, (usage.user + usage.system) / 1000


def game(rows, **variant):
    return Game(Variant(**variant), parse_rows(rows))


def timed(played):
    """Each result with the millisecond at which it came, that of the end, and the gaps between yields.

    The wall clock also counts other programs, and Node's processor time its other threads, so each
    gap is the lesser of the two.
    """
    results, gaps = [], []
    before = clocks()
    for advice in advice_for(boards_of(played), Budget(PAGE_WORK)):
        gaps.append(min(now - then for now, then in zip(clocks(), before, strict=True)))
        if advice:
            results.append((sum(gaps), advice))
        before = clocks()
    return results, sum(gaps), gaps


def after_openers(boards, hard):
    """The first request of a visit also loads the words and the search, so it is reported apart."""
    cold = timed(game(["slate:bybbg"], hard=hard))[0][0][0]
    assert len(timed(game([], hard=hard))[0]) == 1, "the stored first guesses were not used"
    times = {}
    for row in boards:
        results, end, gaps = timed(game([row], hard=hard))
        times[row] = {
            "first": results[0][0],
            "final": end,
            "gap": max(gaps),
            "proven": results[-1][1].proven,
        }
    return cold, times, wasm_megabytes()


def exact_within_a_second(cases):
    names = {"answers": "answers_2315", "guesses": "guesses_12972"}
    lists = {role: WordList(tuple(shared_words(name))) for role, name in names.items()}
    timed(game(["slate:bybbg"], **lists))
    exact = 0
    for case in cases:
        results, _, _ = timed(game(case["rows"], hard=case["hard"], **lists))
        best = [value for came, value in results if came <= 1000][-1].options[0]
        total = round(best.expected * case["candidates"]) if best.worst else None
        exact += total == case["optimal_total"]
    return exact


def percentile(values, share):
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


def main():
    quick = "--quick" in sys.argv
    answers = shared_words("real_answers_to_2024")
    answers = random.Random(0).sample(answers, 10) if quick else answers
    games = [
        f"{opener}:{score(opener, secret)}" for opener in OPENERS for secret in answers if secret != opener
    ]
    for hard in (False, True):
        cold, times, megabytes = in_pyodide(after_openers, list(dict.fromkeys(games)), hard)
        print(f"{'Hard' if hard else 'Normal'} mode, {len(games):,} games on {len(times)} boards:")
        for key, target in (("first", "150 at the 95th"), ("final", "1,000"), ("gap", "about 20")):
            values = [times[row][key] for row in games]
            median, high, most = (percentile(values, share) for share in (0.5, 0.95, 1))
            print(f"  {key}: median {median:.0f} ms, 95th {high:.0f}, most {most:.0f} (target {target})")
        proven = sum(times[row]["proven"] for row in games) / len(games)
        print(f"  proven in {proven:.0%}; first request of a visit {cold:.0f} ms; memory {megabytes:.0f} MB")
    cases = json.loads((SHARED / "cases" / "optimal_states.json").read_text())[:: 10 if quick else 1]
    print(f"Exact within 1 s: {in_pyodide(exact_within_a_second, cases)} of {len(cases)} boards (target 98%)")


if __name__ == "__main__":
    main()
