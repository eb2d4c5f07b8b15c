"""Has the player's Python run in a child process, and ends that process whatever the code does."""

import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any

from clutch.errors import InputError
from clutch.master.judging.limits import seconds_for_a_game
from clutch.master.judging.records import Bout, Counterexample, Hunt, Mishap, Trial
from clutch.master.judging.scorecard import Halt, with_halt

_CHILD = "clutch.master.judging.running.child"
_SECONDS_TO_START, _SECONDS_OF_GRACE = 5.0, 1.0


def bouts_of(trial: Trial, seconds: float) -> list[Bout]:
    records, halt = _run(trial, seconds)
    return with_halt(trial.secrets or trial.words, list(map(_bout, records)), halt)


def hunt_of(trial: Trial, seconds: float) -> tuple[Hunt, Halt | None]:
    records, halt = _run(trial, seconds)
    hunt = Hunt(*records[-1]) if records else Hunt()
    if hunt.counterexample:
        words, secret, allowed = hunt.counterexample
        hunt = hunt._replace(
            counterexample=Counterexample(tuple(words), secret, allowed), loss=_bout(hunt.loss)
        )
    return hunt, halt


def _bout(fields: Any) -> Bout:
    bout = Bout(*fields)
    return bout._replace(guesses=tuple(bout.guesses), mishap=bout.mishap and Mishap(*bout.mishap))


def _run(trial: Trial, seconds: float) -> tuple[list[Any], Halt | None]:
    """A trial without words is a hunt."""
    # Sets then keep one order, so that a run repeats.
    environment = os.environ | {"PYTHONHASHSEED": "0", "PYTHONPATH": str(Path(__file__).parents[3])}
    # NumPy would start a thread for each core, and they do not fit in the limit on memory.
    environment["OPENBLAS_NUM_THREADS"] = "1"
    pipe, command = subprocess.PIPE, [sys.executable, "-P", "-m", _CHILD]
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=environment, start_new_session=True
    ) as child:
        assert child.stdin and child.stdout
        records: list[Any] = []
        try:
            child.stdin.write(json.dumps(trial._replace(seconds=seconds)).encode())
            child.stdin.close()
            for message in _messages(child.stdout, seconds):
                if "problem" in message:
                    raise InputError(message["problem"])
                if "done" in message:
                    return records, None
                records.append(message["value"])
        except Empty:
            return records, "hung"
        finally:
            kill(child)
        return records, "crashed"


def _messages(output: IO[bytes], seconds: float) -> Iterator[Any]:
    """Raises Empty when the child has been silent for longer than a game may take, or the time is up."""
    lines = SimpleQueue[bytes]()

    def listen() -> None:
        with suppress(ValueError):  # The pipe is closed when the child has been ended.
            for line in output:
                lines.put(line)
        lines.put(b"")

    Thread(target=listen, daemon=True).start()
    if not lines.get(timeout=_SECONDS_TO_START + seconds):
        return
    deadline = time.monotonic() + seconds
    while True:
        patience = min(seconds_for_a_game(seconds), max(0, deadline - time.monotonic())) + _SECONDS_OF_GRACE
        if not (line := lines.get(timeout=patience)).endswith(b"\n"):
            return
        yield json.loads(line)


def kill(child: "subprocess.Popen[bytes]") -> None:
    """With anything that it has started."""
    with suppress(OSError):
        if sys.platform == "win32":
            child.kill()
        else:
            os.killpg(child.pid, signal.SIGKILL)
