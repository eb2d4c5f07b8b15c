"""The keys that the shell does not carry out itself. Each goes to whatever is on screen to take it."""

from functools import reduce
from importlib import import_module

from clutch.page.actions import action
from clutch.page.state import State
from clutch.page.wordle import known
from clutch.page.wordle.pencil import pencil_in
from clutch.wordle.clues import BLANK

ERASE, ENTER, ESCAPE = "Backspace", "Enter", "Escape"


@action("the last key", keeps_keys=True)
def press(state: State, key: str) -> State:
    """`key` is a letter as the game spells it (AE for Ä), another character, or a name like those above.

    A sheet or a place that takes keys has a `press_key` in its view's module.
    """
    sheet, site, keys = state.screen.sheet, state.document.open, state.screen.keys
    is_letter = set(key) <= set(state.game.variant.alphabet)
    if sheet:
        return _passed_to(sheet.name.rpartition(".")[0], state, key)
    if not state.document.shows_wordle:
        return _passed_to(f"guess_the_word.{site}.view", state, key)
    if keys.kind == "pencil" and (is_letter or key == ERASE):
        return pencil_in(state, keys.slot, key[0] if is_letter else BLANK)
    if state.game.entry == "known" and (is_letter or key == ERASE):
        return reduce(known.with_letter, key, state) if is_letter else known.with_one_erased(state)
    if site == "practice" and key == ENTER:
        return _passed_to("practice.playing", state, key)
    is_character = len(key) == 1 and not key.isspace()
    return state.saying(f'"{key}" is not one of the letters of this game.') if is_character else state


def _passed_to(module: str, state: State, key: str) -> State:
    """A key typed just as a sheet opens may reach one that takes none."""
    press_key = getattr(import_module(f"clutch.page.{module}"), "press_key", None)
    after: State = press_key(state, key) if press_key else state
    return after
