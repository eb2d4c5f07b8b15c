"""The best guess on any board."""

from clutch.budget import Budget, Stream, final
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.clues import Clues, KnownLetters
from clutch.wordle.rules import MAX_ROWS
from clutch.wordle.search.openers import stored_opening
from clutch.wordle.search.planner import Planner
from clutch.wordle.search.results import Advice, Option
from clutch.wordle.search.situation import Situation, open_situation

__all__ = ["Advice", "Option", "advise", "best_guess"]

PAGE_WORK = 180_000
"""What the page spends on a move, and so does `clutch play`."""
FURTHER_WORK = 6_000_000
"""What the page spends when asked to search further."""
THOROUGH_WORK = 3_000_000
"""What `clutch play --thorough` spends on a move."""
THOROUGH_MOST_WORK = 30_000_000
"""What it spends on the first move, or while a certain win is in doubt."""
DEFAULT_SECONDS = 20.0


def advise(clues: Clues, lexicon: Lexicon, *, hard: bool, left: int, budget: Budget) -> Stream[Advice]:
    """Ever better advice, until it is proven or the budget is spent."""
    yield from advise_on(open_situation(clues, lexicon, hard, left), budget)


def advise_on(situation: Situation, budget: Budget) -> Stream[Advice]:
    if opening := stored_opening(situation):
        yield opening.advice
    else:
        yield from Planner(situation, budget).advice()


def best_guess(
    clues: Clues,
    lexicon: Lexicon,
    *,
    hard: bool = False,
    seconds: float = DEFAULT_SECONDS,
    left: int | None = None,
) -> Advice:
    """The guess that wins most often and then soonest, as far as `seconds` of search can tell.

    `left` is the guesses left: by default six less the rows, or six for known letters.
    """
    if left is None:
        left = MAX_ROWS if isinstance(clues, KnownLetters) else MAX_ROWS - len(clues)
    return final(advise(clues, lexicon, hard=hard, left=left, budget=Budget(seconds=seconds)))
