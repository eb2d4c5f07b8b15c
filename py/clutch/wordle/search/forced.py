"""Whether a win can be forced."""

from clutch.budget import Budget, OutOfBudgetError, Pausing
from clutch.letters import Word
from clutch.wordle.position import Position
from clutch.wordle.search.situation import situation_of
from clutch.wordle.search.tree import EVERY_GUESS, TreeSearch

_WIDTHS = (1, 4, EVERY_GUESS)


def forced_win(position: Position, words: list[Word], budget: Budget) -> Pausing[bool | None]:
    """Whether one plan wins every one of these candidates in time. None if the budget runs out."""
    left = position.left
    if len(words) <= left or left <= 1:
        return len(words) <= left
    situation = situation_of(position, words)
    search = TreeSearch(
        situation.table, budget, situation.table.strict_loss, hard=situation.hard, any_win=True
    )
    root = search.node(situation.group, left, situation.required)
    try:
        for width in _WIDTHS:
            yield from search.improve(root, search.loss, width)
    except OutOfBudgetError:
        return None
    return root.cost == 0
