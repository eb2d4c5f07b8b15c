"""The peak memory of the longest searches, as whole processes. Needs Linux, where it is counted in kB."""

import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from clutch.budget import finished
from clutch.letters import A_TO_Z
from clutch.master.deal import random_words
from tests.bench.data import SHARED

# Time limits go by processor time, so that a busy machine searches as far as an idle one.
MEASURED_COMMAND = """
import resource, sys, time
time.monotonic = time.process_time
from clutch.cli import main

status = main(sys.argv[1:])
print(f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB, status {status}")
"""
LISTS = SHARED / "lists"


def commands(folder):
    def listed(name, words):
        (path := Path(folder, name)).write_text("\n".join(words))
        return path

    rng = Random(0)
    for count, length in ((1_000, 6), (2_000, 6), (10_000, 3), (10_000, 6), (10_000, 20)):
        yield ["master", "next", listed(f"{count}x{length}", finished(random_words(count, length, rng)))]
    answers, guesses = (
        listed(f"170000x5-{name}", ("".join(rng.choices(A_TO_Z, k=5)) for _ in range(170_000)))
        for name in ("answers", "guesses")
    )
    yield ["best", "crane:bbbbb", "moist:bybbb", "--answers", answers, "--guesses", guesses]
    if SHARED.is_dir():
        yield ["best", "--answers", LISTS / "guesses_14855.txt"]
        yield ["best", "salet:bbbbb/ggggb", "--answers", LISTS / "guesses_14855.txt"]


def main():
    seconds = "2" if "--quick" in sys.argv else "20"
    with tempfile.TemporaryDirectory() as folder:
        for arguments in commands(folder):
            command = [sys.executable, "-c", MEASURED_COMMAND, *arguments, "--seconds", seconds]
            output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
            name = " ".join(Path(each).name if isinstance(each, Path) else each for each in arguments)
            print(f"{name}, {seconds} s: {output.splitlines()[-1]}", flush=True)


if __name__ == "__main__":
    main()
