"""What a Fallout terminal adds to the rules: pairs of brackets that remove a dud or restore the tries."""

from clutch.lexicon.terminal_words import TERMINAL_LENGTHS
from clutch.master.game import CheckedGame
from clutch.master.reports import NextGuess
from clutch.master.rules import CLASSIC_ALLOWANCE, MOST_IN_A_TERMINAL
from clutch.master.solving import MOST_TRIES_LEFT

_TIP = "A bracket could help: it drops a dud or resets tries."


def bracket_tip(game: CheckedGame, found: NextGuess) -> str | None:
    """Only while the game is open and a win is not certain."""
    return _TIP if found.guess and game.left and not found.certain and _may_be_terminal(game) else None


def _may_be_terminal(game: CheckedGame) -> bool:
    return (
        game.secret is None
        and (game.left or 0) <= MOST_TRIES_LEFT
        and (game.allowed or 0) < CLASSIC_ALLOWANCE
        and len(game.words) <= MOST_IN_A_TERMINAL
        and len(game.words[0]) in TERMINAL_LENGTHS
    )
