"""All 2,315 classic games from SALET, by Clutch and by Doddle's entropy solver, as whole processes.

Doddle is given its best case: its own engine in one process, with each position solved only once.
With `--quick` only Clutch plays.
"""

import json
import os
import resource
import subprocess
import sys
import time
import venv

from tests.bench.data import ROOT, SHARED

ENVIRONMENT = ROOT / ".cache" / "doddle"
PACKAGES = ["doddle==1.6.0", "numpy==1.26.4"]
ANSWERS, GUESSES = (str(SHARED / "lists" / f"{name}.txt") for name in ("answers_2315", "guesses_12972"))


def play_with_doddle():
    """Runs in Doddle's environment."""
    from doddle.enums import SolverType
    from doddle.factory import create_engine
    from doddle.views import NullRunReporter
    from doddle.words import Word

    from tests.bench.data import shared_words

    engine = create_engine(5, solver_type=SolverType.ENTROPY, lazy_eval=False, reporter=NullRunReporter())
    guesses, answers = engine.dictionary.words
    for words, name in ((answers, "answers_2315"), (guesses, "guesses_12972")):
        assert {str(word).lower() for word in words} == set(shared_words(name)), (
            f"Doddle's list is not {name}"
        )

    solve, solved = engine.solver.get_best_guess, {}

    def solve_once(all_words, candidates):
        key = candidates.index.tobytes()
        if key not in solved:
            solved[key] = solve(all_words, candidates)
        return solved[key]

    engine.solver.get_best_guess = solve_once
    print(json.dumps({"total": sum(engine.run(answer, [Word("salet")]).rounds for answer in answers)}))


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
    print(f"{name}: {json.loads(output)['total']} guesses, {seconds:.2f} s processor, {wall:.2f} s wall")
    return seconds, wall


def main():
    clutch = [sys.executable, "-m", "clutch", "play", "--json", "--opener", "salet"]
    ours = timed("Clutch", [*clutch, "--secrets", ANSWERS, "--answers", ANSWERS, "--guesses", GUESSES])
    if "--quick" in sys.argv:
        return
    doddle = [doddle_python(), "-c", f"from {__spec__.name} import play_with_doddle; play_with_doddle()"]
    theirs = timed("Doddle", doddle)
    print(f"{theirs[0] / ours[0]:.1f} times faster, {theirs[1] / ours[1]:.1f} by the wall clock (target 10)")


if __name__ == "__main__":
    main()
