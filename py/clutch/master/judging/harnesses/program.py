"""A solution in another language as a program: compiled once in a folder of its own, and run game by game."""

import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from clutch.errors import InputError
from clutch.letters import Word
from clutch.master.judging.harnesses.harness import Harness
from clutch.master.judging.harnesses.toolchains import JAVA_IMPORTS, TOOLCHAINS, Toolchain
from clutch.master.judging.limits import LONGEST_CAUSE
from clutch.master.judging.process import kill
from clutch.master.judging.records import Mishap
from clutch.master.judging.running import referee
from clutch.master.judging.running.referee import Guess, ProgramRun, Stopped

_SECONDS_TO_COMPILE, _SECONDS_TO_LOAD = 120.0, 10.0
_SIGNAL_IN_A_STATUS = 128
_CRASHES = {
    "SIGSEGV": "It crashed with a segmentation fault: a bad pointer or index, or endless recursion.",
    "SIGFPE": "It crashed on a division by zero, as in rand() % 0.",
    "SIGABRT": "It aborted, as an index out of range or a failed assertion makes it do.",
    "SIGXFSZ": "It was stopped for writing too large a file.",
}


@contextmanager
def compiled(code: str, language: str, seconds: float) -> Iterator["HarnessedProgram"]:
    """For a run of up to `seconds`. It leaves no process or file behind."""
    toolchain = TOOLCHAINS[language]
    if sys.platform == "win32":
        raise InputError(f"On Windows, Clutch judges {language} only inside WSL.")
    if not shutil.which(toolchain.program):
        raise InputError(
            f"Judging {language} needs {toolchain.program} on PATH. Install {toolchain.package}."
        )
    with TemporaryDirectory(prefix="clutch-") as name:
        folder = Path(name)
        (folder / toolchain.file).write_text(toolchain.completed(code), encoding="utf-8", errors="replace")
        for file in toolchain.harness:
            shutil.copyfile(Path(__file__).with_name(file), folder / file)
        if toolchain.compile:
            _compile(toolchain, folder)
        # A runtime's own threads use the processor too.
        program = HarnessedProgram(lambda: Harness(toolchain.run, folder, 2 * seconds + _SECONDS_TO_LOAD))
        try:
            yield program
        finally:
            program.stop()


def _compile(toolchain: Toolchain, folder: Path) -> None:
    with subprocess.Popen(
        toolchain.compile,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        cwd=folder,
        env=os.environ | {"TMPDIR": str(folder)},
        start_new_session=True,
    ) as compiler:
        try:
            message = compiler.communicate(timeout=_SECONDS_TO_COMPILE)[0].decode(errors="replace")
        except subprocess.TimeoutExpired:
            raise InputError(f"The code did not compile within {_SECONDS_TO_COMPILE:.0f} s.") from None
        finally:
            kill(compiler)
    if "Module jdk.compiler not found" in message:
        raise InputError(f"This java has no compiler. Install {toolchain.package}.")
    if compiler.returncode:
        lines = message.replace(JAVA_IMPORTS, "").strip().split("\n")
        shown = "\n".join(line for line in lines if not line.startswith("In file included from harness"))
        raise InputError(f"The code does not compile:\n{referee.cut_short(shown)}")


class HarnessedProgram:
    def __init__(self, start: Callable[[], Harness]) -> None:
        self._start = start
        self._harness: Harness | None = None

    def run(self, words: Sequence[Word], guess: Guess, seed: int, seconds: float) -> ProgramRun:
        harness = self._harness = self._harness or self._start()
        harness.say(f"{seed} {' '.join(words)}")
        deadline, said = time.monotonic() + _SECONDS_TO_LOAD, set[str]()
        line, mishap, hit_a_limit = None, None, False
        try:
            while (line := harness.hear(deadline)) not in (None, "ready"):
                kind, _, rest = str(line).partition(" ")
                said.add(kind)
                if kind == "begin":
                    deadline = time.monotonic() + seconds
                elif kind == "guess":
                    harness.say(str(guess(rest)))
                elif kind == "error":
                    mishap = _mishap(rest)
                elif kind == "lacks":
                    raise InputError(str(_mishap(rest)))
        except TimeoutError:
            mishap = Mishap(referee.out_of_time(seconds if "begin" in said else _SECONDS_TO_LOAD))
            hit_a_limit = True
        except Stopped as stop:
            mishap = Mishap(str(stop))
        printed = harness.printed()
        status = 0 if line == "ready" else self.stop()
        if "memory" in said or (status and "returned" not in said and "out of memory" in printed):
            mishap, hit_a_limit = Mishap(referee.OUT_OF_MEMORY), True
        elif not mishap and "returned" not in said:
            mishap = Mishap(_crash(status))
        output = referee.cut_short(printed)
        if mishap and "begin" not in said:
            raise InputError(f"{referee.before_any_game(mishap)}\n{output}".strip())
        return ProgramRun(mishap, output, drew_random="random" in said, hit_a_limit=hit_a_limit)

    def check_a_loss(self, plays_better: Callable[[], bool]) -> None:
        """Only Python has an older version that could explain a loss."""

    def stop(self) -> int:
        harness, self._harness = self._harness, None
        return harness.end() if harness else 0


def _mishap(text: str) -> Mishap:
    line, _, cause = text.partition(" ")
    return Mishap(cause[:LONGEST_CAUSE], int(line) or None)


def _crash(status: int) -> str:
    number = -status if status < 0 else status - _SIGNAL_IN_A_STATUS
    name = next((each.name for each in signal.Signals if each == number), None)
    return _CRASHES.get(name, f"It was ended by {name}.") if name else referee.CALLED_EXIT
