"""The Wordle screen: what the player knows, what follows from it, and the keyboard."""

from functools import lru_cache

import htpy as h
from htpy import Node

from clutch.page.actions import command, function_named, on, opening
from clutch.page.document import SavedGame
from clutch.page.icons import icon
from clutch.page.searches import Searches
from clutch.page.state import State, Tab
from clutch.page.widgets import button, css, explained, island, panel, tappable, traits_of
from clutch.page.wordle.fits import fits_tab
from clutch.page.wordle.glance import glance
from clutch.page.wordle.known import known_letters, switch_entry
from clutch.page.wordle.listed import strings_of
from clutch.page.wordle.palette import palette_question
from clutch.page.wordle.playing import open_tab, show_example
from clutch.page.wordle.positions import one_board, position_in
from clutch.page.wordle.remarks import clash_card, clash_in, remark
from clutch.page.wordle.rows import (
    is_clued,
    is_out_of_guesses,
    is_over,
    solved_in,
    waiting_boards,
    waiting_row,
)
from clutch.wordle.clues import Constraint
from clutch.wordle.rules import GREEN, GREY, YELLOW


def wordle(state: State, searches: Searches) -> Node:
    game, position = state.game, position_in(one_board(state))
    clashes = position.conflict.tiles if position.conflict else ()
    entry = known_letters(state, clashes) if game.entry == "known" else island("board", clashes=clashes)
    return [
        function_named("practice.view.banner")(state) if game.secrets else None,
        h.main(css(length=game.variant.length), id="wordle", class_="wordle", data_tabs=_has_tabs(state))[
            h.div(class_="entry")[glance(state, searches) if game.variant.boards > 1 else None, entry],
            h.section(class_="results", aria_label="Results")[_results(state, searches), island("waiting")],
            h.div(class_="notes")[
                island("status"),
                h.div(class_="remark", role="status")[island("prompt"), remark(state, searches)],
            ],
            _tabs(_tab_on_show(state), _usable_tabs(game)) if _has_tabs(state) else None,
            island("keyboard", marks=key_marks(position.constraint), corner=_corner_key(state)),
            h.p(class_="unseen", role="status")[_announcement(state)],
        ],
    ]


def key_marks(constraint: Constraint) -> dict[str, str]:
    absent = {letter: GREY for letter, most in constraint.most.items() if most == 0}
    return absent | {letter: GREEN if letter in constraint.greens else YELLOW for letter in constraint.least}


def _corner_key(state: State) -> str | None:
    if state.game.secrets:
        return "enter"
    return "fold" if is_clued(state.game) else None


def _has_tabs(state: State) -> bool:
    return (is_clued(state.game) or state.screen.tab == "best") and not state.game.palettes


def _usable_tabs(game: SavedGame) -> tuple[Tab, ...]:
    """A game that is over has only its review to give, unless it was lost and words are left."""
    if not is_over(game):
        return ("fits", "nudge", "best")
    return ("fits", "nudge") if game.lost and not game.answer else ("nudge",)


def _tab_on_show(state: State) -> Tab:
    game, tab = state.game, state.screen.tab
    if not is_clued(game) and tab != "best":
        return "fits"
    return tab if tab in _usable_tabs(game) else "nudge"


@lru_cache(maxsize=8)
def _tabs(chosen: Tab, usable: tuple[Tab, ...]) -> Node:
    def tab(name: Tab, label: str) -> Node:
        control, is_off = on(open_tab, name), name not in usable
        return tappable(control, pressed=name == chosen, data_testid=f"tab-{name}", disabled=is_off)[label]

    return h.div(class_="tabs", role="group", aria_label="Results to show")[
        tab("fits", "Fits"),
        tab("nudge", "Nudge" if "best" in usable else "Review"),
        tab("best", "Best guess"),
    ].__html__()


def _results(state: State, searches: Searches) -> Node:
    game, tab = state.game, _tab_on_show(state)
    if game.palettes:
        return panel("palette", palette_question(state, game.palettes))
    if clash := clash_in(state):
        return clash_card(state, searches, clash)
    if tab == "fits" and not is_clued(game):
        return panel("welcome", _welcome(state))
    if tab == "fits" and not solved_in(game, game.board):
        return fits_tab(state, searches)
    return panel(tab, _help(state, searches, tab))


def _help(state: State, searches: Searches, tab: str) -> Node:
    """No advice is given on a row that is not yet coloured. The best guess is for all the boards."""
    game, waiting = state.game, waiting_row(state.game, state.game.board)
    go = button("Go to the board", command("enter"), "primary while-reading")
    if waiting is not None:
        return explained(
            f"Enter row {waiting + 1} first." if game.secrets else f"Colour row {waiting + 1} first.", go
        )
    if tab == "best" and (others := waiting_boards(game)):
        return explained(f"Colour board {others[0] + 1} first.", _go_to(others[0]))
    if is_out_of_guesses(game) and not is_over(game) and tab == "best":
        return explained("There is no guess left to make.")
    if is_over(game):
        view = "review.view.review_tab"
    elif tab != "best" and (solved := solved_in(game, game.board)):
        unsolved = next(board for board in range(game.variant.boards) if not solved_in(game, board))
        return explained(f"Board {game.board + 1} is solved, in {solved}.", _go_to(unsolved))
    else:
        view = "best.view.best_tab" if tab == "best" else "nudge.view.nudge_tab"
    content: Node = function_named(view)(state, searches)
    return content


def _go_to(board: int) -> Node:
    return button(f"Go to board {board + 1}", command("board", board), "primary")


def _announcement(state: State) -> Node:
    """For a screen reader, which would not otherwise notice that the results have changed."""
    if clash := clash_in(state):
        return clash
    game = state.game
    if not is_clued(game) or game.palettes:
        return None
    count = strings_of(one_board(state)).count
    is_on_show = _tab_on_show(state) == "fits" and not solved_in(game, game.board)
    return [
        "The game is over. " * is_over(game),
        h.b(data_testid=None if is_on_show else "arrangement-count")[f"{count:,}"],
        " arrangement fits." if count == 1 else " arrangements fit.",
    ]


def _welcome(state: State) -> Node:
    game = state.game
    if game.entry == "known":
        guesses = button("Enter guesses instead", on(switch_entry, "guesses"), "quiet small")
        return explained("Fill in what you know, and see what fits.", guesses)
    opener = button("Suggest a first guess", on(open_tab, "best"), "quiet small")
    if game.secrets:
        return explained("Type a guess, then Enter. Clutch colours it.", opener)
    if game.rows:
        return explained("Colour a row to see what fits. For a finished game, just type the words.")
    if game.variant.boards > 1:
        return explained("Type each guess once, then colour it on every board.", opener)
    is_plain = not traits_of(game.variant._replace(hard=False))
    return h.div(class_="explained welcome")[
        h.h2["Stuck? See what still fits."],
        h.p["Type your guesses and tap the tiles to colour them. Nothing is spoiled until you ask."],
        button([icon("image"), "Use a screenshot"], command("pick", "image"), "primary"),
        h.div(class_="links")[
            button("Try an example", on(show_example), "quiet small") if is_plain else None,
            button("Known letters", on(switch_entry, "known"), "quiet small"),
            button("First guess", on(open_tab, "best"), "quiet small"),
            button("Practise", opening("practice.dealing.deal_sheet"), "quiet small"),
        ],
    ]
