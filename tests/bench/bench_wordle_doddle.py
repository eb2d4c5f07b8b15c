"""Clutch against Doddle's entropy solver, as whole processes: on the classic lists from SALET, and on
Doddle's own lists of six and seven letters, where each chooses its own first guess.

Doddle is given its best case: its own engine in one process, with each position solved only once.
With `--quick` only Clutch plays, on the classic lists.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

from tests.bench.data import ROOT, SHARED
from tools.downloads import CACHE

ENVIRONMENT = CACHE / "doddle"
PACKAGES = ["doddle==1.6.0", "numpy==1.26.4"]
ANSWERS, GUESSES = (str(SHARED / "lists" / f"{name}.txt") for name in ("answers_2315", "guesses_12972"))


def play_with_doddle(length, lists_folder):
    """Runs in Doddle's environment. It leaves its lists in the folder."""
    from doddle.enums import SolverType
    from doddle.factory import create_engine
    from doddle.views import NullRunReporter
    from doddle.words import Word

    engine = create_engine(
        length, solver_type=SolverType.ENTROPY, lazy_eval=False, reporter=NullRunReporter()
    )
    guesses, answers = engine.dictionary.words
    # Its lists have a few entries of asterisks, which neither side plays.
    guesses, answers = ([word for word in words if str(word).isalpha()] for words in (guesses, answers))
    for words, name in ((answers, "answers"), (guesses, "guesses")):
        Path(lists_folder, name).write_text("\n".join(str(word).lower() for word in words))

    solve, solved = engine.solver.get_best_guess, {}

    def solve_once(all_words, candidates):
        key = candidates.index.tobytes()
        if key not in solved:
            solved[key] = solve(all_words, candidates)
        return solved[key]

    engine.solver.get_best_guess = solve_once
    opener = Word("salet") if length == 5 else engine.solver.seed(length)
    rounds = [engine.run(answer, [opener]).rounds for answer in answers]
    print(json.dumps({"total": sum(rounds), "mean": sum(rounds) / len(rounds)}))


def doddle_python():
    python = ENVIRONMENT / "bin" / "python"
    if not python.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    subprocess.run([python, "-m", "pip", "install", "--quiet", *PACKAGES], check=True)
    return python


def timed(name, command):
    """Processor seconds of the whole process, all its threads included."""
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
    output = subprocess.run(
        command,
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(ROOT / "py")},
        check=True,
        stdout=subprocess.PIPE,
    ).stdout
    wall, after = time.monotonic() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    result = json.loads(output)
    print(
        f"{name}: {result['total']} guesses ({result['mean']:.4f} a game), "
        f"{seconds:.2f} s processor, {wall:.2f} s wall"
    )
    return seconds, wall


def clutch_plays(answers, guesses, *options):
    lists = ["--secrets", answers, "--answers", answers, "--guesses", guesses]
    return timed("  Clutch", [sys.executable, "-m", "clutch", "play", "--json", *lists, *options])


def main():
    if "--quick" in sys.argv:
        clutch_plays(ANSWERS, GUESSES, "--opener", "salet")
        return
    for length in list(map(int, sys.argv[1:])) or (5, 6, 7):
        print(f"{length} letters (target: fewer guesses{', 10 times as fast' * (length == 5)})", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            script = f"from {__spec__.name} import play_with_doddle; play_with_doddle({length}, {folder!r})"
            theirs = timed("  Doddle", [doddle_python(), "-c", script])
            ours = clutch_plays(
                f"{folder}/answers", f"{folder}/guesses", *["--opener", "salet"] * (length == 5)
            )
        print(f"  {theirs[0] / ours[0]:.1f} times as fast, {theirs[1] / ours[1]:.1f} by the wall clock")


if __name__ == "__main__":
    main()
