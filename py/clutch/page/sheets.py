"""The frame that every dialog shares."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from clutch.page.actions import Control, arguments_for, command, function_named
from clutch.page.searches import Searches
from clutch.page.state import OpenSheet, State
from clutch.page.widgets import icon_button, island


class Sheet(NamedTuple):
    """What a sheet's view returns. The view takes the state, the searches and the sheet's arguments."""

    title: str
    body: Node
    taker: Control | None = None
    """The action for a paste or a drop on it, if not the usual import."""


def drawn_sheet(state: State, searches: Searches, opened: OpenSheet) -> Node:
    view = function_named(opened.name)
    title, body, taker = view(state, searches, **arguments_for(view, opened.arguments))
    return h.div(id=opened.name, class_="sheet", data_take=taker and taker["data-action"])[
        h.div(class_="heading")[
            h.h2(id="dialog-title", tabindex=-1, autofocus=True)[title],
            icon_button("close", "Close", command("close")),
        ],
        h.div(class_="scroller stack")[body],
        h.div(role="status")[opened.note and h.p(class_="card")[opened.note]],
        opened.problem and h.p(class_="card problem", role="alert")[opened.problem],
        island("status"),
    ]
