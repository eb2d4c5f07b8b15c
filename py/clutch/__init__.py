"""Clutch: help for a stuck Wordle player, and a solver for Guess the Word.

The names here are the public API. Everything in the submodules may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from clutch.errors import ContradictionError, InputError

if TYPE_CHECKING:
    from clutch.public.history import history
    from clutch.public.judging import hunt, judge
    from clutch.public.master import Master, find_secret_word, next_guess, solve_list
    from clutch.public.reading import read
    from clutch.public.wordle import (
        arrangements,
        best_guess,
        check_guess,
        fixes,
        hints,
        known_letters,
        meaning,
        play,
        ranked_guesses,
        review,
        score,
        shapes,
        words,
    )

__version__ = "2.0.0"

__all__ = [
    "ContradictionError",
    "InputError",
    "Master",
    "arrangements",
    "best_guess",
    "check_guess",
    "find_secret_word",
    "fixes",
    "hints",
    "history",
    "hunt",
    "judge",
    "known_letters",
    "meaning",
    "next_guess",
    "play",
    "ranked_guesses",
    "read",
    "review",
    "score",
    "shapes",
    "solve_list",
    "words",
]

_HOMES = dict.fromkeys(("Master", "find_secret_word", "next_guess", "solve_list"), "master") | {
    "read": "reading",
    "history": "history",
    "hunt": "judging",
    "judge": "judging",
}


def __getattr__(name: str) -> object:
    """Names are imported on first use, so that the page's first answer does not wait for the searches."""
    if name not in __all__:
        raise AttributeError(f"module 'clutch' has no attribute {name!r}")
    return getattr(import_module(f"clutch.public.{_HOMES.get(name, 'wordle')}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
