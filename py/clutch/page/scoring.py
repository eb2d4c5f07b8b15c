"""Works out the score of each finished game, while nothing on screen is waiting."""

from clutch.budget import Pausing
from clutch.page.document import Assessment, Entry, History
from clutch.page.games import game_of
from clutch.page.searches import Search, Searches
from clutch.page.state import State
from clutch.page.wordle.positions import boards_in, seems_foreign, whole_game
from clutch.wordle.game import Game
from clutch.wordle.search.review import Turns
from clutch.wordle.search.whole_game import games_of, review_of


def next_to_score(state: State, searches: Searches) -> Search[Assessment] | None:
    entry = _unscored(state.history)
    return entry and searches.ask_later(_assessed, whole_game(state, game_of(entry)), entry.answer)


def with_score(state: State, search: Search[Assessment]) -> State:
    """A game that cannot be reviewed has no score, and is not tried again."""
    if search.needs:
        return state
    unscored, assessment = _unscored(state.history), search.value or Assessment()
    entries = (
        each._replace(assessment=assessment) if each is unscored else each for each in state.history.entries
    )
    return state._replace(history=History(tuple(entries)))


def _unscored(history: History) -> Entry | None:
    return next((entry for entry in history.entries if entry.assessment is None), None)


def _assessed(game: Game, answer: str) -> Pausing[Assessment]:
    boards, turns, par = boards_in(game), Turns(), None
    if all(seems_foreign(position, share=1) for position in boards.positions):
        return Assessment()
    for turn in review_of(boards):
        turns.extend(filter(None, [turn]))
        yield None
    secrets = tuple(answer.split())
    for played in games_of(boards.with_rows(()), [secrets]) if secrets else ():
        par = len(played[1]) if played and set(secrets) <= set(played[1]) else par
        yield None
    return Assessment(turns.score, par)
