"""Plays the player's code one game at a time, within limits on its time, guesses and output."""

import io
import math
import random
import sys
import time
from collections.abc import Callable, Sequence
from traceback import walk_stack
from types import FrameType
from typing import TypeAlias

from clutch.letters import Word
from clutch.master.judging.records import Bout
from clutch.master.judging.running.program import FILE, Program, Stopped
from clutch.master.rules import LONGEST, MOST_WORDS, NOT_IN_LIST, matches

MOST_PRINTED = 2_000
_BYTES_TO_REPORT_WITH = 1 << 18
"""Set aside, since runaway memory leaves none."""
_GUESSES_PAST_THE_ALLOWANCE = 100
"""A game goes on after it is lost, to show how many guesses it would have taken."""

Oracle: TypeAlias = Callable[[Word], Word]
"""Given a guess from the list, the secret to answer it by."""


class _Master:
    """As LeetCode's, it has nothing to look at but `guess`."""

    __slots__ = ("guess",)

    def __init__(self, guess: Callable[[str], int]) -> None:
        self.guess = guess


class _Printed(io.StringIO):
    def write(self, text: str) -> int:
        if (room := MOST_PRINTED - self.tell()) >= 0:
            super().write(text if len(text) <= room else f"{text[:room]}\n… and more, which is not shown.")
        return len(text)


class Referee:
    def __init__(self, text: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._program = Program(text, {"Master": _Master})
        self.clock = clock
        self._seconds = self._deadline = math.inf
        self.ran_away = False
        """Whether the last game was stopped for its time or its memory."""

    def check_the_time(self, _signal: int, frame: FrameType | None) -> None:
        """The handler of a signal that the host raises several times a second. It stops only their code."""
        if self.clock() > self._deadline and any(
            each.f_code.co_filename == FILE for each, _ in walk_stack(frame)
        ):
            self.ran_away = True
            raise Stopped(f"It was stopped after {self._seconds:.2g} s: an endless loop, or too slow.")

    def play(
        self,
        words: Sequence[Word],
        secret: Word,
        allowed: int,
        seed: int,
        seconds: float,
        oracle: Oracle | None = None,
    ) -> Bout:
        """With an `oracle` the secret may change, so long as every reply so far stays true of it."""
        listed, guesses = frozenset(words), list[str]()
        most = min(allowed, MOST_WORDS) + _GUESSES_PAST_THE_ALLOWANCE

        def guess(word: str) -> int:
            nonlocal secret
            if not isinstance(word, str):
                raise TypeError(f"master.guess takes a word as a str, not {type(word).__name__}")
            if len(guesses) == most:
                raise Stopped(f"It was stopped after {most:,} guesses: an endless loop, or far too many.")
            guesses.append(word[: LONGEST + 1])
            if word not in listed:
                return NOT_IN_LIST
            secret = oracle(word) if oracle else secret
            return matches(word, secret)

        random.seed(seed)
        unused, printed, mishap = random.getstate(), _Printed(), None
        streams, depth = (sys.stdin, sys.stdout, sys.stderr), sys.getrecursionlimit()
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), printed, printed
        self._seconds, self._deadline, self.ran_away = seconds, self.clock() + seconds, False
        reserve = bytes(_BYTES_TO_REPORT_WITH)
        try:
            self._program.fresh()(list(words), _Master(guess))
        except BaseException as error:
            del reserve
            self.ran_away |= isinstance(error, MemoryError)
            mishap = self._program.mishap(error)
        finally:
            self._program.forget()
            self._deadline = math.inf
            sys.stdin, sys.stdout, sys.stderr = streams
            sys.setrecursionlimit(depth)
        drew = random.getstate() != unused
        return Bout(
            secret,
            tuple(guesses),
            seed if drew else None,
            mishap,
            "" if printed.closed else printed.getvalue(),
        )
