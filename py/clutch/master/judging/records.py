"""What goes to and comes back from where the player's code runs."""

import json
from typing import NamedTuple

from clutch.errors import InputError
from clutch.letters import Word
from clutch.master.rules import CLASSIC_ALLOWANCE


class Trial(NamedTuple):
    """What the code is to be run on. With no `secrets`, it is every word."""

    code: str
    allowed: int = CLASSIC_ALLOWANCE
    words: tuple[Word, ...] = ()
    secrets: tuple[Word, ...] = ()
    seconds: float | None = None


class Mishap(NamedTuple):
    """Why the code did not return by itself."""

    cause: str
    line: int | None = None

    def __str__(self) -> str:
        return f"Line {self.line}: {self.cause}" if self.line else self.cause

    def as_error(self) -> "FaultyLineError":
        return FaultyLineError(str(self), self.line)


class FaultyLineError(InputError):
    """The code cannot be run, and its line is known."""

    def __init__(self, message: str, line: int | None) -> None:
        super().__init__(message)
        self.line = line


class Bout(NamedTuple):
    """The code against one secret."""

    secret: Word
    guesses: tuple[str, ...] = ()
    seed: int | None = None
    """What `random` was seeded with, if the code drew from it."""
    mishap: Mishap | None = None
    printed: str = ""

    def is_won(self, allowed: int) -> bool:
        return not self.mishap and self.secret in self.guesses and len(self.guesses) <= allowed


class Counterexample(NamedTuple):
    """A test that some strategy is certain to win, and the code loses."""

    words: tuple[Word, ...]
    secret: Word
    allowed: int

    def as_test_case(self) -> str:
        """As LeetCode's Testcase box takes it."""
        return "\n".join(
            json.dumps(part, separators=(",", ":")) for part in (self.secret, self.words, self.allowed)
        )


class Hunt(NamedTuple):
    lists: int = 0
    games: int = 0
    longest: int = 0
    """The words in the longest list tried."""
    counterexample: Counterexample | None = None
    loss: Bout | None = None
    minimal: bool = False
    """Without any one word, the code wins every secret or no strategy is certain."""
