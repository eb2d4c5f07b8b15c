"""The five-letter game beside the first release, as whole processes taking turns. Needs the git history."""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

from tests.bench.data import ROOT, SHARED

RELEASE = "b224204"
ANSWERS, GUESSES, ALL_GUESSES = (
    SHARED / "lists" / f"{name}.txt" for name in ("answers_2315", "guesses_12972", "guesses_14855")
)
CLASSIC = ["play", "--opener", "salet", "--secrets", ANSWERS, "--answers", ANSWERS, "--guesses", GUESSES]
COMMANDS = {
    "2,315 games at the page's effort (target: at most 1.1)": CLASSIC,
    "The same, thorough": [*CLASSIC, "--thorough"],
    "The same, thorough and hard": [*CLASSIC, "--thorough", "--hard"],
    "best --seconds 1 on 14,855 answers (target: 2 s)": ["best", "--seconds", "1", "--answers", ALL_GUESSES],
}


@contextmanager
def package_at(commit, part="py"):
    """A folder with that part of the commit."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit, part], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield folder


def timed(folder, arguments):
    start, environment = time.monotonic(), os.environ | {"PYTHONPATH": f"{folder}/py"}
    output = subprocess.check_output([sys.executable, "-m", "clutch", *arguments, "--json"], env=environment)
    result = json.loads(output)
    return time.monotonic() - start, result.get("total") or result["guess"]


def main():
    with package_at(RELEASE) as released:
        for name, arguments in COMMANDS.items():
            rounds = [
                (timed(ROOT, arguments), timed(released, arguments))
                for _ in range(1 if "--quick" in sys.argv else 5)
            ]
            (ours, result), (theirs, before) = map(min, zip(*rounds, strict=True))
            print(
                f"{name}: {result} in {ours:.2f} s; "
                f"released, {before} in {theirs:.2f} s; ratio {ours / theirs:.2f}"
            )


if __name__ == "__main__":
    main()
