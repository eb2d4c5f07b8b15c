"""Giving the game on screen other rules. A finished game keeps its own, and makes way for a new one."""

from contextlib import suppress

from clutch.page.document import SavedGame, blank_game
from clutch.page.games import variant_for, where_it_went, with_game_open
from clutch.page.saving.checks import check_game
from clutch.page.saving.codec import ShapeError
from clutch.page.state import State
from clutch.page.wordle.rows import bare_row, has_known_letters, is_bare, is_blank, is_over
from clutch.wordle.clues import KnownLetters
from clutch.wordle.variant import Variant


def with_kind(state: State, kind: Variant, *, keeps_clues: bool = True) -> State:
    """A game of that length, tries, boards and language, on the player's lists for it.

    It is the game on screen if that can be. The open sheet stays open.
    """
    before, preferences = state.document.wordle, state.preferences
    if keeps_clues and not is_over(before):
        hard = before.variant.hard if before.variant.boards == 1 else preferences.rules.hard
        variant = variant_for(preferences, kind, _letters_on(before))._replace(hard=hard and kind.boards == 1)
        if kept := _carried_over(before, variant):
            return state.with_document(wordle=kept)
    entry = before.entry if kind.boards == 1 else "guesses"
    after = with_game_open(state, blank_game(variant_for(preferences, kind))._replace(entry=entry))
    after = after.with_screen(sheet=state.screen.sheet)
    return after.saying("New game.", where_it_went(state, after), undo=True)


def _letters_on(game: SavedGame) -> str:
    green, yellow, *_ = game.boards[0].known
    return "".join((*(row.word for row in game.rows), *green, *yellow))


def _carried_over(game: SavedGame, variant: Variant) -> SavedGame | None:
    """Words that have no colours yet suit any number of boards."""
    old, blank = game.variant, blank_game(variant)
    if is_blank(game):
        return blank._replace(entry=game.entry if variant.boards == 1 else "guesses")
    if variant.length != old.length:
        return None
    if variant.boards == old.boards:
        boards = tuple(board._replace(known=_untried(board.known, old, variant)) for board in game.boards)
        kept = game._replace(variant=variant, boards=boards, left=min(game.left, variant.tries))
    elif all(map(is_bare, game.rows)) and not has_known_letters(game):
        rows = tuple(bare_row(row.word, (), variant) for row in game.rows)
        kept = blank._replace(rows=rows, started=game.started, day=game.day)
    else:
        return None
    with suppress(ShapeError):
        check_game(kept)
        return kept
    return None


def _untried(known: KnownLetters, old: Variant, new: Variant) -> KnownLetters:
    """A letter that is new to the alphabet has not been tried."""
    if known.unguessed is None:
        return known
    letters = (letter for letter in new.alphabet if letter in known.unguessed or letter not in old.alphabet)
    return known._replace(unguessed="".join(letters))
