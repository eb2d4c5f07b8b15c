"""The Fits tab: every arrangement that fits, words or not, and the ways to narrow them."""

from typing import Any

import htpy as h
from htpy import Node

from clutch.budget import Pausing
from clutch.letters import Word
from clutch.page.actions import action, call_to, command, on, opening, show_more
from clutch.page.icons import icon
from clutch.page.searches import Search, Searches
from clutch.page.sheets import Sheet
from clutch.page.state import State
from clutch.page.widgets import button, chip, explained, icon_button, island, once_found, tappable
from clutch.page.wordle.listed import groups_of, listed_on, pencil_of, strings_of
from clutch.page.wordle.pencil import pencil_chip, pencil_row, set_pencil
from clutch.page.wordle.positions import one_board
from clutch.page.wordle.reveals import reveal, revealed
from clutch.page.wordle.rows import position_name, waiting_row
from clutch.phrases import counted
from clutch.wordle.clues import BLANK
from clutch.wordle.game import Game
from clutch.wordle.listing.listing import Stepped
from clutch.wordle.listing.shapes import shapes

_FIRST_PAGE = 160
_SHAPES_AT_A_TIME = 12
_GIVES_IT_AWAY = 3
"""No more arrangements than this that look like words are as good as the answer."""
_MOST_COPIED, _MOST_SAVED = 100_000, 15_000_000
"""Past the first, pasting hangs most apps. Past the second, a file outgrows a phone's memory."""


def fits_tab(state: State, searches: Searches) -> Node:
    game, pencil, is_sayable = one_board(state), pencil_of(state), state.game.shown.sayable
    everything = strings_of(game)
    sayable: Search[tuple[int, Stepped[Any]]] = searches.ask(_sayable, game, pencil)
    sayable_count = sayable.value[0] if sayable.value else None
    is_too_few = sayable_count is not None and 0 < sayable_count <= _GIVES_IT_AWAY < everything.count
    if is_sayable and is_too_few and "sayable" not in revealed(state):
        listing, body = None, _warning(sayable_count or 0)
    elif is_sayable:
        listing = sayable.value and sayable.value[1]
        body = once_found(sayable, lambda found: _table(state, found[1]))
    else:
        listing = strings_of(game, pencil)
        body = _table(state, listing)
    return [
        h.div(class_="summary")[_switch(state, everything.count, sayable_count)],
        _tools(state, everything, listing),
        body,
    ]


def _sayable(game: Game, pencil: str | None) -> Pausing[tuple[int, Stepped[Any]]]:
    """How many there are before any pencilling, and those to list."""
    yield None
    return strings_of(game, sayable=True).count, strings_of(game, pencil, sayable=True)


def _switch(state: State, count: int, sayable_count: int | None) -> Node:
    is_sayable, waiting = state.game.shown.sayable, waiting_row(state.game, state.game.board)
    number = h.b(data_testid="arrangement-count")[f"{count:,}"]
    if waiting is not None and not is_sayable:
        return h.p[number, f" fit{'s' * (count == 1)} before row {waiting + 1}"]
    return h.div(class_="segments", role="group", aria_label="Arrangements to list")[
        tappable(on(set_sayable, is_on=False), pressed=not is_sayable)["All ", number],
        tappable(on(set_sayable, is_on=True), pressed=is_sayable)[
            "Looks like a word ",
            h.b(data_testid="sayable-count")["…" if sayable_count is None else f"{sayable_count:,}"],
        ],
    ]


def _warning(count: int) -> Node:
    few = "Only one looks like a word" if count == 1 else f"Only {count} look like words"
    return h.div(class_="panel", data_testid="results")[
        explained(
            f"{few}, so this may give the answer away.",
            h.div(class_="buttons")[
                button("Keep looking", on(set_sayable, is_on=False), "primary"),
                button([icon("eye"), "Show it" if count == 1 else "Show them"], on(reveal, "sayable")),
            ],
        )
    ]


def _table(state: State, strings: Stepped[Any]) -> Node:
    if not strings:
        text = (
            "None of these looks like a word." if state.game.shown.sayable else "Nothing fits those letters."
        )
        return h.div(class_="panel", data_testid="results")[explained(text)]
    variant, shown = state.game.variant, state.game.shown
    return island(
        "list",
        # When its name changes, the list starts again from the top.
        name=[variant.alphabet, position_name(state.game), pencil_of(state), shown.sayable],
        # Counts are in digits, since they can pass what a JavaScript number holds.
        groups=[(letter, str(size)) for letter, size in groups_of(strings)],
        items=strings.page(0, _FIRST_PAGE),
        greens=strings.constraint.greens,
        starred=state.board.starred,
        crossed=state.board.crossed,
        action=call_to(mark_arrangement, ""),
    )


def _tools(state: State, everything: Stepped[Any], listing: Stepped[Any] | None) -> Node:
    """A phone has room for these only once the keyboard is put away."""
    constraint, pencil = everything.constraint, pencil_of(state)
    if BLANK not in constraint.greens:
        return None
    placings, limit = shapes(constraint), _SHAPES_AT_A_TIME * 4 ** state.screen.unfolded.count("shapes")
    offered = placings.page(0, limit) if placings.count > 1 and BLANK in placings[0] else []

    def shape_chip(shape: str) -> Node:
        is_pinned = bool(pencil) and all(
            own in (BLANK, its) for own, its in zip(shape, pencil or "", strict=False)
        )
        letters = state.capitals(shape)
        control = on(set_pencil, "" if is_pinned else shape)
        return chip(h.span(class_="shape")[letters], control, pressed=is_pinned, name=f"Only {letters}")

    def star_chip(word: Word) -> Node:
        letters = state.capitals(word)
        return chip([icon("star"), letters], on(mark_arrangement, word), name=f"Unstar {letters}")

    return [
        h.div(class_="tools")[
            h.div(class_="chips", role="group", aria_label="Ways to narrow the list")[
                pencil_chip(state, constraint),
                [star_chip(word) for word in state.board.starred if word in everything],
                list(map(shape_chip, offered)),
                0 < len(offered) < placings.count and button("More", on(show_more, "shapes"), "quiet small"),
            ],
            icon_button("share", "Copy or save the list", opening("wordle.fits.export_sheet"))
            if listing
            else None,
        ],
        pencil_row(state, constraint, None if listing is None else listing.count),
    ]


@action("changing the list")
def set_sayable(state: State, *, is_on: bool) -> State:
    return state.with_game(shown=state.game.shown._replace(sayable=is_on))


@action("marking {word}")
def mark_arrangement(state: State, word: str) -> State:
    """Plain, then crossed out, then starred, then plain again."""
    board = state.board
    crossed, starred = (
        tuple(each for each in words if each != word) for words in (board.crossed, board.starred)
    )
    if word in board.crossed:
        starred += (word,)
    elif word not in board.starred:
        crossed += (word,)
    return state.with_board(crossed=crossed, starred=starred)


def export_sheet(state: State, searches: Searches) -> Sheet:
    count, title = listed_on(state).count, "Copy or save the list"
    arrangements = counted(count, "arrangement")
    if count > _MOST_SAVED:
        advice = f"Add a guess or pencil a letter in, to bring them under {_MOST_SAVED:,}."
        return Sheet(title, h.p[f"{arrangements} are too many for a file. {advice}"])
    megabytes = -(-count * (state.game.variant.length + 1) // 1_000_000)
    too_long = f"The file is {megabytes} MB. A list can be copied once it is down to {_MOST_COPIED:,}."
    can_copy = count <= _MOST_COPIED
    body = [
        h.p[f"{arrangements}, one to a line."],
        None if can_copy else h.p(class_="soft")[too_long],
        h.div(class_="buttons")[
            button("Copy", command("copyList"), "primary") if can_copy else None,
            button("Save as a file", command("saveList"), "" if can_copy else "primary"),
        ],
    ]
    return Sheet(title, body)
