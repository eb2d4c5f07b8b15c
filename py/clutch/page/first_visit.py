"""What the build draws, so that a first visit has a page and its first taps while Python downloads."""

from typing import Any

from clutch.budget import finished
from clutch.languages import LANGUAGES
from clutch.page.actions import call_to, open_sheet, update
from clutch.page.choosing.rules import choose
from clutch.page.document import Document, History, Site, blank_game
from clutch.page.frame import draw, open_site
from clutch.page.importing.links import follow
from clutch.page.saving.entries import history_json
from clutch.page.saving.wire import document_json, screen_json
from clutch.page.searches import Searches
from clutch.page.state import State

_OTHER_PLACES: tuple[Site, ...] = ("fallout", "leetcode")


def first_visit() -> dict[str, Any]:
    """The blank `state` and its `html`, and the `taps` whose outcome is known already."""
    blank = State(Document(blank_game()))
    rules, menu = (call_to(open_sheet, name, {}) for name in ("choosing.rules.rules_sheet", "menu.menu.menu"))
    languages = [call_to(choose, language=code) for code in LANGUAGES]
    choosing = blank.with_sheet("choosing.rules.rules_sheet")
    places = [
        call for site in _OTHER_PLACES for call in (call_to(open_site, site), call_to(follow, f"#{site}"))
    ]
    taps = [_tap(blank, each) for each in (rules, menu, *places)] + [
        _tap(choosing, each) for each in languages
    ]
    return {"state": blank_parts(), "html": draw(blank, Searches()), "taps": taps}


def blank_parts() -> dict[str, Any]:
    return _saved(State(Document(blank_game()))) | {"history": history_json(History())}


def _tap(state: State, action: dict[str, Any]) -> dict[str, Any]:
    after, step = finished(update(state, action["name"], action["arguments"]))
    before = _saved(state)
    changes = {name: part for name, part in _saved(after).items() if part != before[name]}
    changes["screen"] = screen_json(after.screen)
    return {"action": action, "changes": changes, "step": step, "html": draw(after, Searches())}


def _saved(state: State) -> dict[str, Any]:
    return {name: part for name, part in document_json(state.document).items() if part is not None}
