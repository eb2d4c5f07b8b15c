"""Whether a win can be forced."""

from clutch.budget import Budget, OutOfBudgetError, Pausing
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.clues import Clues
from clutch.wordle.rules import Word
from clutch.wordle.search.situation import situation_of
from clutch.wordle.search.tree import EVERY_GUESS, Search

_WIDTHS = (1, 4, EVERY_GUESS)


def forced_win(
    words: list[Word], clues: Clues, lexicon: Lexicon, *, hard: bool, left: int, budget: Budget
) -> Pausing[bool | None]:
    """Whether one plan wins every one of these candidates in `left` guesses. None if the budget runs out."""
    if len(words) <= left or left <= 1:
        return len(words) <= left
    situation = situation_of(words, clues, lexicon, hard, left)
    search = Search(situation.table, hard, budget, any_win=True)
    root = search.position(situation.group, left, situation.required)
    try:
        for width in _WIDTHS:
            yield from search.improve(root, search.loss, width)
    except OutOfBudgetError:
        return None
    return root.cost == 0
