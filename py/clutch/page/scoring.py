"""Works out the score of each finished game, while nothing on screen is waiting."""

from typing import TYPE_CHECKING

from clutch.budget import Stream
from clutch.letters import Word
from clutch.page.document import Assessment, Entry, History
from clutch.page.games import game_of
from clutch.page.searches import Search, Searches
from clutch.page.state import State
from clutch.page.wordle.positions import boards_in, seems_foreign, whole_game
from clutch.wordle.game import Game
from clutch.wordle.history import GAMES_FOR_A_HABIT, Costs

if TYPE_CHECKING:
    from clutch.wordle.coach.review import Review

HISTORY_SHEET = "history.sheet.history_sheet"


def reviewed(game: Game, answers: tuple[Word, ...], given: int) -> Stream["Review"]:
    """The Review tab asks for the same search, so a game is reviewed once for both."""
    # Imported here so that the page's first answer does not wait for the searches.
    from clutch.wordle.coach.review import review_of

    yield None
    yield from review_of(boards_in(game), answers, given)


def next_to_score(state: State, searches: Searches) -> "Search[Review] | None":
    entry = _unscored(state)
    return entry and searches.ask_later(
        reviewed, whole_game(state, game_of(entry)), tuple(entry.answer.split()), 0
    )


def with_score(state: State, search: "Search[Review]") -> State:
    """A game that cannot be reviewed has no score, and is not tried again. A score is never changed."""
    entry, review = _unscored(state), search.value
    if search.needs or not entry:
        return state
    found = Assessment(costs=Costs())
    if review and not search.problem and not _is_foreign(whole_game(state, game_of(entry))):
        found = Assessment(review.score, review.par, review.costs)
    scored = entry._replace(assessment=(entry.assessment or found)._replace(costs=found.costs))
    return state._replace(
        history=History(tuple(scored if each is entry else each for each in state.history.entries))
    )


def _unscored(state: State) -> Entry | None:
    """The latest games that an earlier release scored get their costs while the history is on screen."""
    entries, sheet = state.history.entries, state.screen.sheet
    latest = entries[: max(GAMES_FOR_A_HABIT)] if sheet and sheet.name == HISTORY_SHEET else ()
    without_costs = (entry for entry in latest if entry.assessment and entry.assessment.costs is None)
    return next((entry for entry in entries if entry.assessment is None), next(without_costs, None))


def _is_foreign(game: Game) -> bool:
    return all(seems_foreign(position, share=1) for position in boards_in(game).positions)
