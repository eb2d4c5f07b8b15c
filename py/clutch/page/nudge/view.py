"""How close the player is, the ladder with its one button, and then the cards or all the words."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from clutch.budget import Pausing
from clutch.page.actions import action, on
from clutch.page.icons import icon
from clutch.page.nudge.cards import card_list
from clutch.page.nudge.words import all_words
from clutch.page.searches import Search, Searches
from clutch.page.state import State
from clutch.page.widgets import button, explained, once_found, switch
from clutch.page.wordle.positions import one_board, position_in
from clutch.page.wordle.reveals import reveal, revealed
from clutch.page.wordle.word import struck_words
from clutch.wordle.game import Game
from clutch.wordle.hints.cards import Cards
from clutch.wordle.hints.field import Field
from clutch.wordle.hints.giveaway import Level
from clutch.wordle.hints.ladder import FORCED_WORK, Hint, count_text, forced_text, ladder

_SHOWN_OTHERWISE = ("count", "trap", "forced", "meaning", "words")
"""The first three spoil nothing, so they need no tap. The cards and the list are the last two."""
_SHARE_OF_FORCED_WORK = 5
"""The page searches unasked, so it gives up sooner than the command."""


class _Help(NamedTuple):
    standing: str
    hints: list[Hint]
    cards: Cards


def _help_for(game: Game) -> Pausing[_Help]:
    yield None
    field = Field(position_in(game))
    return _Help(count_text(field), (yield from ladder(field.position)), Cards(field))


def _outlook(game: Game) -> Pausing[str | None]:
    return forced_text(position_in(game), FORCED_WORK // _SHARE_OF_FORCED_WORK)


def nudge_tab(state: State, searches: Searches) -> Node:
    search: Search[_Help] = searches.ask(_help_for, one_board(state))
    return [once_found(search, lambda found: _tab(state, searches, found)), struck_words(state, fitting=True)]


def _tab(state: State, searches: Searches, found: _Help) -> Node:
    game, names = one_board(state), {hint.id for hint in found.hints}
    position, warns = position_in(game), state.preferences.traps
    if not position.words:
        # The remark under the board says why, and offers fixes.
        return explained("There is no word to nudge you towards.")
    if "words" in revealed(state):
        return all_words(state, position)
    when = "When many words differ in a letter or two"
    steps = [hint for hint in found.hints if hint.id not in _SHOWN_OTHERWISE]
    return [
        # The line that a search fills is there from the start, so that nothing moves when it ends.
        h.div(class_="standing")[
            h.h2[found.standing], "forced" in names and h.p(class_="soft")[searches.ask(_outlook, game).value]
        ],
        _ladder(state, steps) if steps else None,
        card_list(state, found.cards),
        button([icon("eye"), "Show all the words"], on(reveal, "words"), "quiet small more"),
        switch("Trap warning", when, on(set_traps, is_on=not warns), is_on=warns)
        if "trap" in names
        else None,
    ]


def _ladder(state: State, steps: list[Hint]) -> Node:
    asked = revealed(state)
    told = [each for each in steps if each.id in asked]
    untold = [each for each in steps if each.id not in asked]

    def line(step: Hint) -> Node:
        """The last takes the focus from the button, which goes once there is no more to tell."""
        is_heir = not untold and step.id == asked[-1]
        return h.p(data_testid="nudge", tabindex=-1, data_heir=is_heir)[icon("done"), h.span[step.text]]

    return h.div(class_="ladder")[
        h.div(aria_live="polite")[map(line, told)], _next_step(untold[0]) if untold else None
    ]


def _next_step(step: Hint) -> Node:
    is_telling = step.giveaway.level >= Level.NEARLY_THE_ANSWER
    label = [f"Next: {step.title.lower()}", is_telling and h.small["This nearly gives it away"]]
    return button(label, on(reveal, step.id), "primary", id="next-nudge", data_testid="next-nudge")


@action("switching the trap warning")
def set_traps(state: State, *, is_on: bool) -> State:
    return state.with_preferences(traps=is_on)
