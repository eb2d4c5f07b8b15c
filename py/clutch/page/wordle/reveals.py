"""What the player has asked to see at the position on screen."""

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
    position, shown = position_name(state.game), state.game.shown
    here = Reveal(position, tuple(dict.fromkeys((*revealed(state), name))))
    others = (each for each in shown.hints if each.position != position)
    return state.with_game(shown=shown._replace(hints=(here, *others)[:_POSITIONS_KEPT]))
