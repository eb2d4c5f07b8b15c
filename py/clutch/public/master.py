"""Guess the Word."""

from collections.abc import Iterable, Mapping

from clutch.errors import ContradictionError
from clutch.master import reports
from clutch.master.game import checked_game
from clutch.master.rules import Master, parse_clue
from clutch.master.solve import find_secret_word
from clutch.public.arguments import items, pair, time_limit, whole

__all__ = ["Master", "find_secret_word", "next_guess", "solve_list"]


def solve_list(
    words: Iterable[str],
    *,
    strategy: str = "optimal",
    secret: str | None = None,
    allowed: int | None = None,
    seconds: float | None = None,
    seed: int = 0,
) -> reports.SolvedList:
    """Play a strategy against one secret or all: `games`, its `worst` case, and if that is `proven`."""
    game = checked_game(words, allowed=allowed, secret=secret)
    return reports.solved_list(game, strategy, time_limit(seconds), whole(seed, "seed"))


def next_guess(
    words: Iterable[str],
    clues: str | Iterable[str | tuple[str, int]] | Mapping[str, int] = (),
    *,
    allowed: int | None = None,
    seconds: float | None = None,
) -> reports.NextGuess:
    """The `candidates` after clues such as `"cult:1"` or `("cult", 1)`, and the `guess` to make next."""
    tried = [
        parse_clue(clue) if isinstance(clue, str) else pair(clue, "A clue", '"cult:1" or ("cult", 1)')
        for clue in items(clues, "clues", "words with their matches")
    ]
    game = checked_game(words, [(word, whole(reply, "A clue's matches")) for word, reply in tried], allowed)
    found = reports.next_guess(game, time_limit(seconds))
    if found.conflict:
        raise ContradictionError(found.conflict.message)
    return found
