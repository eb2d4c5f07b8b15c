"""Advice and play for a whole game, by the search that suits its number of boards."""

from collections.abc import Sequence

from clutch.budget import Budget, Stream, final
from clutch.letters import Word
from clutch.wordle.position import Boards
from clutch.wordle.search import play
from clutch.wordle.search.advice import PAGE_WORK, advise
from clutch.wordle.search.boards.advice import BOARDS_PAGE_WORK, advise_boards
from clutch.wordle.search.boards.play import games_on_boards
from clutch.wordle.search.reasons import with_reasons
from clutch.wordle.search.results import Advice
from clutch.wordle.search.situation import open_situation


def page_work(boards: Boards) -> int:
    return BOARDS_PAGE_WORK if len(boards.positions) > 1 else PAGE_WORK


def advice_for(boards: Boards, budget: Budget) -> Stream[Advice]:
    """Ever better advice, with its reasons."""
    if len(boards.positions) > 1:
        yield from advise_boards(boards, budget)
        return
    situation = open_situation(boards.board())
    yield None
    for advice in advise(situation, budget):
        yield advice and with_reasons(advice, situation)


def best_within(boards: Boards, seconds: float) -> Advice:
    return final(advice_for(boards, Budget(seconds=seconds)))


def games_of(
    start: Boards, games: Sequence[tuple[Word, ...]], opener: str | None = None, thorough: bool = False
) -> Stream[tuple[tuple[Word, ...], list[Word]]]:
    """Each game's secrets with its guesses after the rows of `start`, as it ends."""
    if len(start.positions) > 1:
        return games_on_boards(start, games, opener, thorough)
    if thorough and start.variant.answers and start.variant.guesses:
        # This measures the least that two lists allow, and the published optima need some hidden words.
        start = Boards.of_rows(start.variant, start.rows, start.lexicon.with_nothing_hidden())
    ended = play.games_on_one_board(start.board(), [secret for (secret,) in games], opener, thorough)
    return (game and ((game[0],), game[1]) for game in ended)
