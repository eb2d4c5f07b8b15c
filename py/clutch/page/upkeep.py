"""What follows from the rows, whoever changed them: a game's day, its ending and its one history entry.

It runs before every drawing and round every action, and running it twice changes nothing more.
"""

from clutch.page.document import Entry, SavedGame, Shown, TypedRow, blank_board
from clutch.page.games import entry_named, history_of, unused_name
from clutch.page.state import State
from clutch.page.wordle.rows import (
    answers_of,
    is_blank,
    is_out_of_guesses,
    is_over,
    is_won,
    played_rows,
    rows_against_the_answer,
    whole_rows,
)
from clutch.wordle.game import Game
from clutch.wordle.position import boards_of
from clutch.wordle.rules import rows_on_boards


def kept_up(state: State) -> State:
    game = _with_ending(_recoloured(_dated(state, state.document.wordle)))
    if game.palettes and game.palettes.asked != game.rows:
        game = game._replace(palettes=None)
    return _recorded(state.with_document(wordle=game), game)


def _dated(state: State, game: SavedGame) -> SavedGame:
    """Gaining its first clue or losing its last starts a game as surely as the button does."""
    if not is_blank(game):
        if game.started:
            return game
        return game._replace(started=unused_name(state, state.moment.time), day=state.moment.today)
    if not game.started:
        return game
    boards = (blank_board(game.variant),) * game.variant.boards
    return game._replace(started=0, day="", kept="", guest=False, answer="", boards=boards, shown=Shown())


def _recoloured(game: SavedGame) -> SavedGame:
    """Once the answer is known, a corrected word gets the colours that it gives."""
    if not any(row.corrected for row in game.rows):
        return game
    rows, answers = tuple(row._replace(corrected=False) for row in game.rows), answers_of(game)
    words = [row.word for row in whole_rows(game)]
    if answers and len(words) == len(rows) and not set(answers) <= set(words[:-1]):
        is_new_answer = any(row.corrected and row.word in answers for row in game.rows)
        rows = tuple(
            TypedRow(*due) if row.corrected or is_new_answer else row
            for row, due in zip(game.rows, rows_on_boards(words, answers), strict=True)
        )
    return game._replace(rows=rows)


def _with_ending(game: SavedGame) -> SavedGame:
    if game.entry == "guesses" and (game.lost or game.answer) and not is_out_of_guesses(game):
        return game._replace(lost=False, answer="")
    return game


def _recorded(state: State, game: SavedGame) -> State:
    if game.entry == "known" or not game.started:
        return state
    old, new = entry_named(state.history, game.started), _entry_for(game)
    if (old and new and old._replace(assessment=None) == new) or not (old or new):
        return state
    # A game that clashes is being mended, and its entry stays as it was meanwhile.
    if clashes(game):
        return state
    others = [entry for entry in state.history.entries if entry is not old]
    if new and not any((entry.day, entry.rows) == (new.day, new.rows) for entry in others):
        others.append(new)
    elif not old:
        return state  # The same game, entered twice.
    elif not new and not game.guest:
        state = state.saying("This game is no longer finished, so it has left your history.", undo=True)
    return state._replace(history=history_of(others))


def clashes(game: SavedGame) -> bool:
    positions = boards_of(Game(game.variant, whole_rows(game))).positions
    return bool(rows_against_the_answer(game)) or any(each.conflict for each in positions)


def _entry_for(game: SavedGame) -> Entry | None:
    if game.guest or not is_over(game):
        return None
    return Entry(
        game.started,
        game.day,
        game.variant,
        played_rows(game),
        won=is_won(game),
        answer=" ".join(answers_of(game)),
    )
