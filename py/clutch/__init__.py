"""Clutch: help for a stuck Wordle player, and a solver for Guess the Word.

The names here are the public API. Everything in the submodules may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from clutch.errors import ContradictionError, InputError

if TYPE_CHECKING:
    from clutch.master.rules import Master
    from clutch.master.solve import find_secret_word
    from clutch.wordle.public import (
        arrangements,
        best_guess,
        check_guess,
        known_letters,
        score,
        shapes,
        words,
    )

__all__ = [
    "ContradictionError",
    "InputError",
    "Master",
    "arrangements",
    "best_guess",
    "check_guess",
    "find_secret_word",
    "known_letters",
    "score",
    "shapes",
    "words",
]


def __getattr__(name: str) -> object:
    """Names are imported on first use, so that the page's first answer does not wait for the searches."""
    if name not in __all__:
        raise AttributeError(f"module 'clutch' has no attribute {name!r}")
    home = {"Master": "master.rules", "find_secret_word": "master.solve"}.get(name, "wordle.public")
    return getattr(import_module(f"clutch.{home}"), name)


def __dir__() -> list[str]:
    return __all__
