"""A terminal's attempts, and what its brackets do."""

from clutch.master.rules import TERMINAL_ALLOWANCE
from clutch.master.solving import MOST_TRIES_LEFT, Solving
from clutch.page.actions import action
from clutch.page.guess_the_word.places import game_in, with_solving
from clutch.page.state import KeyMode, State


def attempts_left(terminal: Solving) -> int:
    return max(0, terminal.allowed - len(terminal.clues))


def attempts_at_first(terminal: Solving) -> int:
    return max(1, terminal.allowed - terminal.reset)


def full_attempts(state: State) -> int:
    """A player who began late may have set fewer than their terminals have."""
    return max(state.preferences.attempts, attempts_at_first(game_in(state)))


@action("changing the attempts")
def set_attempts(state: State, attempts: int) -> State:
    """The perk that gives a fifth is the player's, so later terminals have it too."""
    terminal, usual = game_in(state), max(attempts, TERMINAL_ALLOWANCE)
    after = with_solving(state, terminal._replace(allowed=attempts + terminal.reset))
    is_about_the_perk = max(attempts, attempts_at_first(terminal)) == MOST_TRIES_LEFT
    if not is_about_the_perk or usual == state.preferences.attempts:
        return after
    return after.with_preferences(attempts=usual).saying(f"Terminals now start with {usual} attempts.")


@action("resetting the attempts")
def reset_attempts(state: State) -> State:
    terminal, full = game_in(state), full_attempts(state)
    used = len(terminal.clues)
    after = with_solving(state, terminal._replace(allowed=used + full, reset=used))
    return after.saying(f"Attempts reset: {full} left.", undo=True)


@action()
def ask_for_dud(state: State) -> State:
    return state.with_screen(keys=KeyMode("dud"))
