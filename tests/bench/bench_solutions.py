"""The judge in each language, and the record of each reference solution."""

import os
import shutil
import sys
import time

from clutch.master.judging.harnesses.program import compiled
from clutch.master.judging.harnesses.toolchains import TOOLCHAINS
from clutch.master.judging.references import REFERENCES
from clutch.master.judging.running.program import PythonProgram
from tests.reference_records import ALLOWED, every_secret, random_list, record_of
from tests.solutions import FIRST_IN


def clocks():
    """The time that has passed, and the processor time of this process and its ended children."""
    return time.perf_counter(), sum(os.times()[:4])


def since(start):
    passed, processor = (now - then for now, then in zip(clocks(), start, strict=True))
    return f"{passed:.1f} s ({processor:.1f} s of processor time)"


def languages():
    for language, code in FIRST_IN.items():
        if not shutil.which(TOOLCHAINS[language].program):
            print(f"{language}: skipped, since {TOOLCHAINS[language].program} is not installed")
            continue
        start = clocks()
        with compiled(code, language, 60) as program:
            compiling, start = since(start), clocks()
            every_secret(program, random_list(0))
        print(f"{language}: compiles in {compiling}, then 100 secrets in {since(start)}")


def references(lists):
    for title, _, code, shown in REFERENCES.values():
        runs = [every_secret(PythonProgram(code), random_list(seed)) for seed in range(lists)]
        lengths = [len(bout.guesses) for run in runs for bout in run]
        whole = sum(all(bout.is_won(ALLOWED) for bout in run) for run in runs)
        print(
            f"{title}: loses {sum(length > ALLOWED for length in lengths)} of {len(lengths)} games, "
            f"wins all of {whole} of {lists} lists; "
            f"mean {sum(lengths) / len(lengths):.2f}, worst {max(lengths)}"
        )
        if lists > 1:
            print(f"  measured {record_of(code)}; the page shows {shown}")


if __name__ == "__main__":
    languages()
    references(1 if "--quick" in sys.argv else 10)
