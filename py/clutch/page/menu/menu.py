"""The menu."""

from typing import Literal

import htpy as h
from htpy import Node

from clutch.page.actions import action, command, on, opening
from clutch.page.document import SavedGame
from clutch.page.importing.links import game_fragment, lists_fit_a_link
from clutch.page.menu.shelf import earlier_games
from clutch.page.searches import Searches
from clutch.page.sheets import Sheet
from clutch.page.state import State
from clutch.page.widgets import choices, island, menu_item, switch
from clutch.page.wordle.known import switch_entry
from clutch.page.wordle.playing import new_game
from clutch.page.wordle.rows import is_blank, is_clued, is_over, is_won, played_rows, whole_rows
from clutch.phrases import listed

Theme = Literal["system", "light", "dark"]

_THEMES: dict[Theme, Node] = {"system": "Auto", "light": "Light", "dark": "Dark"}


def menu(state: State, searches: Searches) -> Sheet:
    theme, contrast = state.document.looks
    practice, other_colours = opening("practice.dealing.deal_sheet"), on(set_contrast, is_on=not contrast)
    body = [
        h.div[
            _for_the_board(state) if state.document.open == "wordle" else None,
            menu_item("Practise", "Clutch deals a word, or a tight spot", practice),
            menu_item("History", "Your finished games, and a backup", opening("history.sheet.history_sheet")),
            switch("Orange and blue", "In place of green and yellow", other_colours, is_on=contrast),
            h.div(class_="line")[
                h.span["Theme"], choices("Theme", _THEMES, theme, lambda each: on(set_theme, each))
            ],
            menu_item("About Clutch", island("offline"), opening("menu.about.about")),
        ],
        earlier_games(state),
    ]
    return Sheet("Menu", body)


def _for_the_board(state: State) -> Node:
    game = state.game
    other_entry = menu_item(
        "Enter known letters", "Greens, yellows and greys, without the words", on(switch_entry, "known")
    )
    if game.entry == "known":
        other_entry = menu_item("Enter guesses", "Each word with its colours", on(switch_entry, "guesses"))
    kept = "Of the same kind" if is_over(game) else "This one is kept under Earlier games"
    return [
        None if is_blank(game) else menu_item("New game", kept, on(new_game)),
        menu_item("Import", "A screenshot, share text or a link", opening("importing.sheet.import_sheet")),
        other_entry if game.variant.boards == 1 and not is_over(game) else None,
        _share_items(game) if is_clued(game) and (game.entry == "known" or whole_rows(game)) else None,
    ]


def _share_items(game: SavedGame) -> Node:
    """Each says what the link will show, and what it lacks."""
    lacks = {
        "unfinished rows": game.entry == "guesses" and len(whole_rows(game)) < len(game.rows),
        "your word lists": not lists_fit_a_link(game.variant),
    }
    without = listed((name for name, holds in lacks.items() if holds), "or")

    def item(label: str, shows: str, shared: SavedGame) -> Node:
        detail = f"Whoever opens it sees {shows}" + f", without {without}" * bool(without)
        return menu_item(label, detail, command("shareLink", game_fragment(shared)))

    if not is_won(game):
        return item("Share this board", "your letters" if game.entry == "known" else "your guesses", game)
    puzzle = game._replace(rows=game.rows[: len(played_rows(game)) - 1])
    is_a_puzzle = bool(puzzle.rows) and game.variant.boards == 1
    return [
        item("Share as a puzzle", "all but your winning guess", puzzle) if is_a_puzzle else None,
        item("Share the whole game", "your guesses and the answer", game),
    ]


@action()
def set_theme(state: State, theme: Theme) -> State:
    return state.with_document(looks=state.document.looks._replace(theme=theme))


@action()
def set_contrast(state: State, *, is_on: bool) -> State:
    return state.with_document(looks=state.document.looks._replace(contrast=is_on))
