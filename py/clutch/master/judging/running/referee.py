"""The one referee: it answers a program's guesses, whatever its language, and records the game."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeAlias

from clutch.letters import Word
from clutch.master.judging.limits import MOST_PRINTED
from clutch.master.judging.records import Bout, Mishap
from clutch.master.rules import LONGEST, MOST_WORDS, NOT_IN_LIST, matches

OUT_OF_MEMORY = "It was stopped for using too much memory."
CALLED_EXIT = "It called exit(). A solution has to return."
_GUESSES_PAST_THE_ALLOWANCE = 100
"""A game goes on after it is lost, to show how many guesses it would have taken."""

Guess: TypeAlias = Callable[[str], int]
Oracle: TypeAlias = Callable[[Word], Word]
"""Given a guess from the list, the secret to answer it by."""


class Stopped(BaseException):
    """Ends a game from outside, with the reason. Their `except Exception` does not catch it."""


class ProgramRun(NamedTuple):
    """How one run of a program went, apart from its guesses."""

    mishap: Mishap | None
    printed: str
    drew_random: bool
    hit_a_limit: bool
    """Whether it was stopped for its time or its memory."""


class Program(Protocol):
    """Both methods raise InputError for code that cannot be run here, which must get no verdict."""

    def run(self, words: Sequence[Word], guess: Guess, seed: int, seconds: float) -> ProgramRun: ...

    def check_a_loss(self, plays_better: Callable[[], bool]) -> None:
        """May replay a lost game as Python 2 would run it, and refuse the code if it then plays better."""


def out_of_time(seconds: float) -> str:
    return f"It was stopped after {seconds:.2g} s: an endless loop, or too slow."


def before_any_game(mishap: Mishap) -> str:
    if not mishap.line:
        return f"The code fails before any game begins. {mishap.cause}"
    advice = "If it is left over from a test, remove it."
    return f"Line {mishap.line} fails before any game begins. {advice} {mishap.cause}"


def cut_short(printed: str) -> str:
    is_long = len(printed) > MOST_PRINTED
    return f"{printed[:MOST_PRINTED]}\n… and more, which is not shown." if is_long else printed


class Referee:
    def __init__(self, program: Program, clock: Callable[[], float] = time.monotonic) -> None:
        self._program, self.clock = program, clock
        self.hit_a_limit = False
        """Whether the last game was stopped for its time or its memory."""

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
        bout, self.hit_a_limit = self._game(words, secret, allowed, seed, seconds, oracle)

        def plays_better() -> bool:
            again, _ = self._game(words, secret, allowed, seed, seconds / 2, None)
            return not again.mishap and (bool(bout.mishap) or again.guesses != bout.guesses)

        if not (oracle or bout.is_won(allowed)):
            self._program.check_a_loss(plays_better)
        return bout

    def _game(
        self,
        words: Sequence[Word],
        secret: Word,
        allowed: int,
        seed: int,
        seconds: float,
        oracle: Oracle | None,
    ) -> tuple[Bout, bool]:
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

        mishap, printed, drew_random, hit_a_limit = self._program.run(words, guess, seed, seconds)
        return Bout(secret, tuple(guesses), seed if drew_random else None, mishap, printed), hit_a_limit
