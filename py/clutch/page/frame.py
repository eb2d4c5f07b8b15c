"""The whole page: the header, the place that is open, and any sheet."""

from functools import lru_cache

import htpy as h
from htpy import Node

from clutch.page.actions import action, command, function_named, on, on_named, opening
from clutch.page.document import Site
from clutch.page.icons import icon
from clutch.page.searches import Searches
from clutch.page.sheets import drawn_sheet
from clutch.page.state import State
from clutch.page.widgets import dotted, icon_button, island, tappable, traits_of

_VIEWS: dict[Site, str] = {
    "wordle": "wordle.view.wordle",
    "practice": "wordle.view.wordle",
    "fallout": "guess_the_word.fallout.view.fallout",
    "leetcode": "guess_the_word.leetcode.view.leetcode",
}
"""By name, so that a place is loaded only when it is opened."""

_TEXT_FILES = "text/*,.txt,.json,.csv,.py,.cpp,.java,.js,.php"


def draw(state: State, searches: Searches) -> str:
    site, sheet = state.document.open, state.screen.sheet
    traits = dotted(traits_of(state.game.variant)) if state.document.shows_wordle else ""
    page = h.div(id="app", data_take=on_named("importing.reader.take")["data-action"])[
        _header(site, traits),
        island("notices"),
        function_named(_VIEWS[site])(state, searches),
        h.dialog(aria_labelledby="dialog-title")[sheet and drawn_sheet(state, searches, sheet)],
    ]
    return str(page)


@action()
def open_site(state: State, site: Site) -> State:
    return state.with_site_open(site)


@lru_cache(maxsize=2)
def _header(site: Site, traits: str) -> Node:
    def door(name: Site, label: str) -> Node:
        return tappable(on(open_site, name), aria_current="page" if name == site else None)[label]

    wordle = door("wordle", "Wordle")
    if site == "wordle":
        wordle = tappable(
            opening("choosing.rules.rules_sheet"),
            data_testid="game",
            aria_current="page",
            aria_haspopup="dialog",
        )["Wordle", icon("fold")]
    return h.header[
        h.h1[h.span(class_="logo", aria_hidden="true"), h.span(class_="name")["Clutch"]],
        h.nav(aria_label="Games")[
            wordle, door("fallout", "Fallout"), door("leetcode", "LeetCode"), traits and h.small[traits]
        ],
        icon_button("undo", "Undo", command("undo"), data_testid="undo", data_repeat="undo"),
        icon_button("redo", "Redo", command("redo"), data_testid="redo", data_repeat="redo"),
        icon_button("more", "Menu", opening("menu.menu.menu")),
        h.div(hidden=True)[
            # Android shows its photo picker only for an input that takes nothing but images.
            _picker("photo", "Photo", "image/*", camera="environment"),
            _picker("image", "Screenshot", "image/*"),
            _picker("file", "File", f"image/*,{_TEXT_FILES}"),
        ],
    ].__html__()


def _picker(kind: str, label: str, accept: str, camera: str | None = None) -> Node:
    name = f"import-{kind}"
    return h.input(type="file", id=name, data_testid=name, aria_label=label, accept=accept, capture=camera)
