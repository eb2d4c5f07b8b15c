"""A player's own solution to Guess the Word. It runs in a child process, which is no sandbox."""

from collections.abc import Iterable

from clutch.errors import InputError
from clutch.master.game import checked_game
from clutch.master.judging.reports import HuntedCode, hunted, judged
from clutch.master.judging.scorecard import JudgedCode
from clutch.master.judging.source import SUFFIXES
from clutch.master.rules import checked_allowance
from clutch.phrases import listed, quoted
from clutch.public.arguments import text, time_limit


def judge(
    code: str,
    words: Iterable[str],
    *,
    secret: str | None = None,
    allowed: int | None = None,
    seconds: float | None = None,
    language: str | None = None,
) -> JudgedCode:
    """Run the text of a `findSecretWord` on every secret, or replay one: `games`, `lost` and `errors`."""
    game = checked_game(words, allowed=allowed, secret=secret)
    return judged(text(code, "The code"), game, time_limit(seconds), _language(language))


def hunt(
    code: str, *, allowed: int | None = None, seconds: float | None = None, language: str | None = None
) -> HuntedCode:
    """Search for a `counterexample`: a list that can be won for certain, and a secret that the code loses."""
    tries = None if allowed is None else checked_allowance(allowed)
    return hunted(text(code, "The code"), tries, time_limit(seconds), _language(language))


def _language(given: str | None) -> str | None:
    """None leaves it to be told from the code."""
    if given is None:
        return None
    for name, suffix in SUFFIXES.items():
        if text(given, "The language").lower() in (name.lower(), suffix[1:]):
            return name
    raise InputError(f"The language must be {listed(SUFFIXES, 'or')}, not {quoted(given)}.")
