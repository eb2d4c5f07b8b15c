"""The best guess for all the boards together."""

from functools import partial

from clutch.budget import Budget, Stream
from clutch.lazy import Lazy
from clutch.wordle.position import Boards
from clutch.wordle.search.advice import PAGE_WORK, advise
from clutch.wordle.search.boards.planner import JointPlanner
from clutch.wordle.search.boards.results import aim_of
from clutch.wordle.search.boards.situations import Situations, open_situations
from clutch.wordle.search.choices import leading, with_safer_choices
from clutch.wordle.search.results import Advice, Option

BOARDS_PAGE_WORK = 400_000
"""What the page spends on a move, and so does `clutch play`."""


def advise_boards(boards: Boards, budget: Budget) -> Stream[Advice]:
    """Ever better advice. A game with nothing to suggest raises a sentence at once."""
    situations = open_situations(boards)
    aims = Lazy(partial(aim_of, situations=situations))

    def explained(option: Option) -> Option:
        reason, board = aims[option.word]
        return option._replace(reason=reason, board=board)

    return (advice and advice.with_each_option(explained) for advice in advise_situations(situations, budget))


def advise_situations(situations: Situations, budget: Budget, *, lead_only: bool = False) -> Stream[Advice]:
    """Without the reasons."""
    first, *others = situations.values()
    if not others:
        return advise(first, for_one_board(budget), lead_only=lead_only)
    planner = JointPlanner(situations, budget)
    return leading(planner) if lead_only else with_safer_choices(planner)


def for_one_board(budget: Budget) -> Budget:
    """The last board gets what a game of one board would, since that search's work is slower in a browser."""
    scaled = budget.by_time_alone(0)
    scaled.work = budget.work * PAGE_WORK / BOARDS_PAGE_WORK
    return scaled
