"""LeetCode 843: a test to solve, a game to play, the strategies compared, and the player's own code."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from clutch.page.actions import action, on
from clutch.page.document import LeetCodeMode
from clutch.page.guess_the_word.entering import type_key
from clutch.page.guess_the_word.leetcode.code import code_view
from clutch.page.guess_the_word.leetcode.compare import compare_view
from clutch.page.guess_the_word.leetcode.play import play_view
from clutch.page.guess_the_word.leetcode.solve import solve_view
from clutch.page.guess_the_word.places import with_fresh_screen, with_leetcode
from clutch.page.searches import Searches
from clutch.page.state import State
from clutch.page.widgets import choices, island

_NAMES: dict[LeetCodeMode, Node] = {"solve": "Solve", "play": "Play", "compare": "Compare", "code": "My code"}
_VIEWS: dict[LeetCodeMode, Callable[[State, Searches], Node]] = {
    "solve": solve_view,
    "play": play_view,
    "compare": compare_view,
    "code": code_view,
}


def leetcode(state: State, searches: Searches) -> Node:
    mode = state.document.leetcode.mode
    return h.main(id="leetcode", class_="guessing")[
        choices("Mode", _NAMES, mode, lambda each: on(switch_mode, each)),
        _VIEWS[mode](state, searches),
        h.div(class_="notes")[island("status")],
    ]


def press_key(state: State, key: str) -> State:
    return type_key(state, key) if state.document.leetcode.mode == "solve" else state


@action()
def switch_mode(state: State, mode: LeetCodeMode) -> State:
    """Half a word is kept."""
    typing = state.document.leetcode.typing
    return with_fresh_screen(
        with_leetcode(state, mode=mode, typing=typing if typing and typing.letters else None)
    )
