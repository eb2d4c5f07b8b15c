"""The two places. Each has its own game, its own allowance and its own words for things."""

from random import Random
from typing import Any, NamedTuple

from clutch.budget import finished
from clutch.master.deal import dealt_words
from clutch.master.outlook import Nouns
from clutch.master.rules import CLASSIC_ALLOWANCE
from clutch.master.solving import Solving
from clutch.page.actions import action
from clutch.page.document import ListTyping, Shelved
from clutch.page.games import shelving
from clutch.page.state import Screen, State

LEETCODE_LETTERS, LEETCODE_WORDS = 6, 100


class Wording(NamedTuple):
    game: str
    word: str
    tries: Nouns
    tried: str
    reply: str


FALLOUT = Wording("terminal", "password", ("attempt", "attempts"), "tried", "likeness")
LEETCODE = Wording("test", "word", ("guess", "guesses"), "guessed", "matches")


def is_fallout(state: State) -> bool:
    return state.document.open == "fallout"


def wording_in(state: State) -> Wording:
    return FALLOUT if is_fallout(state) else LEETCODE


def game_in(state: State) -> Solving:
    return state.document.fallout.terminal if is_fallout(state) else state.document.leetcode.test


def typing_in(state: State) -> ListTyping | None:
    return (state.document.fallout if is_fallout(state) else state.document.leetcode).typing


def usual_allowance(state: State) -> int:
    return state.preferences.attempts if is_fallout(state) else CLASSIC_ALLOWANCE


def with_leetcode(state: State, **changes: Any) -> State:
    return state.with_document(leetcode=state.document.leetcode._replace(**changes))


def with_solving(state: State, game: Solving) -> State:
    if is_fallout(state):
        return state.with_document(fallout=state.document.fallout._replace(terminal=game))
    return with_leetcode(state, test=game)


def with_typing(state: State, typing: ListTyping | None) -> State:
    if is_fallout(state):
        return state.with_document(fallout=state.document.fallout._replace(typing=typing))
    return with_leetcode(state, typing=typing)


def with_fresh_screen(state: State) -> State:
    """The last run of the player's code stays, since Compare shows it too."""
    return state._replace(screen=Screen(run=state.screen.run))


def with_new_game(state: State, game: Solving) -> State:
    """The one that was there is put aside."""
    before = game_in(state)
    if before.words and before != game:
        state = shelving(state, Shelved(terminal=before) if is_fallout(state) else Shelved(test=before))
    return with_fresh_screen(with_typing(with_solving(state, game), None))


@action("clearing the list")
def clear(state: State) -> State:
    after = with_new_game(state, Solving(allowed=usual_allowance(state)))
    return after.saying(f"That {wording_in(state).game} is in the menu, under Earlier games.", undo=True)


@action("dealing a list")
def deal_list(state: State, size: int, *, english: bool) -> State:
    words = finished(dealt_words(size, LEETCODE_LETTERS, Random(state.moment.seed), english=english))
    return with_new_game(state, Solving(tuple(words), allowed=usual_allowance(state)))
