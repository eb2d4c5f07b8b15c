"""Every board of several at a glance. A tap chooses the one to work on."""

import htpy as h
from htpy import Node

from clutch.budget import Pausing
from clutch.page.actions import command
from clutch.page.icons import icon
from clutch.page.searches import Searches
from clutch.page.state import State
from clutch.page.widgets import css, tappable, unseen
from clutch.page.wordle.positions import one_board, position_in
from clutch.page.wordle.rows import solved_in, waiting_row
from clutch.phrases import counted
from clutch.wordle.clues import BLANK
from clutch.wordle.game import Game

_MOST_ACROSS = 4


def glance(state: State, searches: Searches) -> Node:
    boards = state.game.variant.boards
    across = boards if boards <= _MOST_ACROSS else -(-boards // 2)
    return h.div(css(across=across), class_="glance", role="group", aria_label="Boards")[
        [_cell(state, searches, board) for board in range(boards)]
    ]


def _words_left(game: Game) -> Pausing[int]:
    """The likely ones, as a player counts, unless only unlikely ones fit."""
    yield None
    position = position_in(game)
    return sum(word not in position.lexicon.obscure for word in position.words) or len(position.words)


def _cell(state: State, searches: Searches, board: int) -> Node:
    game, own = state.game, one_board(state, board)
    position, solved = position_in(own), solved_in(game, board)
    text: Node
    if game.palettes or waiting_row(game, board) is not None:
        standing, text = "waiting", "to colour"
    elif position.conflict:
        standing, text = "wrong", "clash"
    elif solved:
        standing, text = "solved", [icon("done"), unseen("solved "), f"in {solved}"]
    elif (words := searches.ask(_words_left, own).value) is None:
        standing, text = "open", "…"
    else:
        # A narrow cell has no room for both thousands and their noun.
        count = counted(words, "word") if words < 1000 else f"{words:,}"
        standing, text = ("open", count) if words else ("wrong", "no word")
    _, least, _, greens = position.constraint
    yellows = "".join(letter * (copies - greens.count(letter)) for letter, copies in sorted(least.items()))
    return tappable(
        command("board", board),
        data_testid=f"board-{board + 1}",
        data_state=standing,
        pressed=board == game.board,
    )[
        h.span[h.b[unseen("Board "), board + 1], " ", h.small[text]],
        h.span(class_="letters", aria_hidden="true")[
            h.span(class_="placed")[game.variant.capitals(greens.replace(BLANK, "·"))],
            yellows and h.mark[game.variant.capitals(yellows)],
        ],
    ]
