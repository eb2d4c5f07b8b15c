"""A harness as a process: lines go in and out, its output is kept apart, and it is ended whatever it does."""

import math
import os
import selectors
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from clutch.master.judging.limits import MOST_MEMORY, MOST_PRINTED
from clutch.master.judging.process import kill

_BLOCKS_IN_A_FILE = 1 << 15
_BYTES_AT_A_TIME = 1 << 16
_BYTES_KEPT = 4 * (MOST_PRINTED + 1)


class Harness:
    def __init__(self, command: Sequence[str], folder: Path, seconds: float) -> None:
        """The limit of `seconds` of processor time ends it even if Clutch has been killed."""
        limits = {"c": 0, "d": MOST_MEMORY >> 10, "f": _BLOCKS_IN_A_FILE, "t": math.ceil(seconds)}
        script = "".join(f"ulimit -{kind} {most} 2>/dev/null; " for kind, most in limits.items())
        (its_in, self._to), (self._from, its_out) = os.pipe(), os.pipe()
        self._output, its_output = os.pipe()
        try:
            self._process = subprocess.Popen(
                ["/bin/sh", "-c", f'{script}exec "$@"', "sh", *command],
                stdin=subprocess.DEVNULL,
                stdout=its_output,
                stderr=its_output,
                cwd=folder,
                env=os.environ
                | {"CLUTCH_IN": str(its_in), "CLUTCH_OUT": str(its_out), "TMPDIR": str(folder)},
                pass_fds=(its_in, its_out),
                start_new_session=True,
            )
        finally:
            for descriptor in (its_in, its_out, its_output):
                os.close(descriptor)
        self._unsaid = self._heard = self._printed = b""
        self._selector = selectors.DefaultSelector()
        for descriptor in (self._from, self._output):
            self._selector.register(descriptor, selectors.EVENT_READ)
        for descriptor in (self._to, self._output):
            os.set_blocking(descriptor, False)

    def say(self, line: str) -> None:
        """It is sent while `hear` waits, since a long list does not fit in a pipe at once."""
        self._unsaid += f"{line}\n".encode()

    def hear(self, deadline: float) -> str | None:
        """The next line, or None if the harness has exited. Raises TimeoutError at the deadline."""
        while b"\n" not in self._heard:
            self._send()
            if (seconds := deadline - time.monotonic()) <= 0:
                raise TimeoutError
            for key, _ in self._selector.select(min(seconds, 0.005) if self._unsaid else seconds):
                if key.fd == self._output:
                    self._keep_output()
                elif more := os.read(self._from, _BYTES_AT_A_TIME):
                    self._heard += more
                else:
                    # Left a moment to finish, it has its own status rather than that of being killed.
                    with suppress(subprocess.TimeoutExpired):
                        self._process.wait(timeout=1)
                    return None
        line, _, self._heard = self._heard.partition(b"\n")
        return line.decode(errors="replace")

    def printed(self) -> str:
        """The start of what it has printed since this was last asked."""
        self._keep_output()
        printed, self._printed = self._printed, b""
        return printed.decode(errors="replace")

    def end(self) -> int:
        """Ends it and all that it has started, and returns its status."""
        kill(self._process)
        self._selector.close()
        for descriptor in (self._to, self._from, self._output):
            os.close(descriptor)
        return self._process.wait()

    def _send(self) -> None:
        # A harness that has exited is noticed when it is read.
        with suppress(BlockingIOError, BrokenPipeError):
            if self._unsaid:
                self._unsaid = self._unsaid[os.write(self._to, self._unsaid) :]

    def _keep_output(self) -> None:
        with suppress(BlockingIOError):
            more = os.read(self._output, _BYTES_AT_A_TIME)
            self._printed += more[: _BYTES_KEPT - len(self._printed)]
