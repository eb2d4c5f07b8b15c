"""The best guess for all the boards together."""

from functools import partial

from clutch.budget import Budget, Pausing, Stream, last_of
from clutch.lazy import Lazy
from clutch.wordle.position import Boards
from clutch.wordle.search.advice import PAGE_WORK, advise, shows_as_higher
from clutch.wordle.search.boards.planner import JointPlanner
from clutch.wordle.search.boards.results import aim_of
from clutch.wordle.search.boards.situations import Situations, allowed, open_situations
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


def advise_situations(situations: Situations, budget: Budget) -> Stream[Advice]:
    """Without the reasons."""
    first, *others = situations.values()
    if not others:
        yield from advise(first, for_one_board(budget))
        return
    for news in JointPlanner(situations, allowed(situations), budget).advice():
        if news:
            advice = news
        yield news
    if obscure := (yield from safer_obscure_guess(situations, advice)):
        yield advice._replace(obscure=obscure)


def for_one_board(budget: Budget) -> Budget:
    """The last board gets what a game of one board would, since that search's work is slower in a browser."""
    scaled = budget.by_time_alone(0)
    scaled.work = budget.work * PAGE_WORK / BOARDS_PAGE_WORK
    return scaled


def safer_obscure_guess(situations: Situations, familiar: Advice) -> Pausing[Option | None]:
    """The best of all guesses, if it is unfamiliar and wins more often by enough to show."""
    chance, table = familiar.options[0].win_chance, next(iter(situations.values())).table
    if not familiar.familiar or chance is None or chance == 1:
        return None
    planner = JointPlanner(situations, table.playable, Budget(BOARDS_PAGE_WORK // 3))
    best = (yield from last_of(planner.advice())).options[0]
    if not best.win_chance or allowed(situations) >> table.numbers[best.word] & 1:
        return None
    return best if shows_as_higher(best.win_chance, chance) else None
