"""What the player has asked to see at the position on screen.

Another guess hides it again: a look at hundreds of words is no wish to be shown the last one.
"""

from clutch.page.actions import action
from clutch.page.document import Reveal
from clutch.page.state import State
from clutch.page.wordle.rows import position_name

_POSITIONS_KEPT = 24


def revealed(state: State) -> tuple[str, ...]:
    position = position_name(state.game)
    return next((each.ids for each in state.game.shown.hints if each.position == position), ())


@action("showing that")
def reveal(state: State, name: str) -> State:
    return _with_revealed(state, tuple(dict.fromkeys((*revealed(state), name))))


@action("hiding that")
def conceal(state: State, name: str) -> State:
    return _with_revealed(state, tuple(each for each in revealed(state) if each != name))


def _with_revealed(state: State, names: tuple[str, ...]) -> State:
    position, shown = position_name(state.game), state.game.shown
    others = (each for each in shown.hints if each.position != position)
    return state.with_game(shown=shown._replace(hints=(Reveal(position, names), *others)[:_POSITIONS_KEPT]))
