"""Enter plays the typed row. As in the game itself, a word that is refused stays to be mended."""

from clutch.errors import InputError
from clutch.letters import Word
from clutch.page.document import TypedRow
from clutch.page.state import State
from clutch.page.wordle.playing import at_the_board_in_need
from clutch.page.wordle.positions import boards_in, whole_game
from clutch.page.wordle.rows import is_out_of_guesses, is_over, whole_rows
from clutch.wordle.hints.check import hard_mode_bars
from clutch.wordle.rules import rows_on_boards

_GUESSES_REMEMBERED = 100


def press_key(state: State, key: str) -> State:
    game, seen = state.game, state.document.seen
    played = [row.word for row in whole_rows(game)]
    if len(played) == len(game.rows):
        return state
    guess = game.rows[len(played)].word
    _check(state, guess)
    row = TypedRow(*rows_on_boards([*played, guess], game.secrets)[-1])
    state = state.with_game(rows=(*game.rows[: len(played)], row))
    if is_out_of_guesses(state.game):
        state = state.with_game(lost=True, answer=" ".join(game.secrets))
    practised = (*seen.practised, (game.started, guess))[-_GUESSES_REMEMBERED:]
    state = at_the_board_in_need(state.with_document(seen=seen._replace(practised=practised)))
    return state.with_screen(tab="nudge", reading=True) if is_over(state.game) else state


def guesses_taken_back(state: State) -> int:
    """Undo takes a row off the board, but the player has seen its colours."""
    game = state.game
    answered = {guess for name, guess in state.document.seen.practised if name == game.started}
    return len(answered - {row.word for row in whole_rows(game)})


def _check(state: State, guess: Word) -> None:
    game, boards = state.game, boards_in(whole_game(state))
    name, length = game.variant.capitals(guess), game.variant.length
    if len(guess) < length:
        raise InputError(f"{name} has {len(guess)} of the {length} letters.")
    if guess not in game.secrets and not (boards.lexicon.origin or boards.lexicon).is_listed(guess):
        raise InputError(f"{name} is not in the word list.")
    if game.variant.hard and (rule := hard_mode_bars(boards.board(), guess)):
        raise InputError(f"Hard mode does not allow {name}. {rule}.")
