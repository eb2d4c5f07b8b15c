"""The state as the shell holds it: named parts, each a piece of JSON.

They are the document's fields, its `version`, its table of `lists`, the `keyboard` that typing needs before
Python is up, the `history` and the `screen`. Only the parts that changed travel either way.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

from clutch.page.document import VERSION, Document, History, OwnLists, Play, SavedGame
from clutch.page.games import with_own_names
from clutch.page.saving.checks import check_game, check_play
from clutch.page.saving.codec import as_json, parsed
from clutch.page.saving.entries import history_in, history_json
from clutch.page.saving.migration import migrated
from clutch.page.state import Moment, Screen, State
from clutch.page.wordle.keyboard import keyboard_for
from clutch.wordle.variant import Variant, WordList

Changes: TypeAlias = dict[str, Any]
"""New values by part. None removes one."""

_APART = ("history", "screen")


class UnreadableError(Exception):
    """Its argument says which is damaged: "document" or "history"."""


class HeldParts:
    """The parts that the shell last sent. Each is parsed once, however many requests use it."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}
        self._values: dict[str, Any] = {}

    def take(self, texts: dict[str, str | None]) -> None:
        if texts.keys() & {"version", "lists"}:
            self._values = {name: self._values[name] for name in _APART if name in self._values}
        for name, text in texts.items():
            self._values.pop(name, None)
            self._texts.pop(name, None)
            if text is not None:
                self._texts[name] = text

    def state(self, moment: Moment) -> State:
        with reading("history"):
            if "history" not in self._values:
                saved = self._texts.get("history")
                self._values["history"] = history_in(json.loads(saved)) if saved else History()
        history, screen = self._values["history"], self._part("screen", Screen) or Screen()
        with reading("document"):
            if self._texts["version"] != str(VERSION):
                old = {name: json.loads(text) for name, text in self._texts.items() if name not in _APART}
                return with_own_names(State(document_in(old), history, screen, moment))
            lists = self._part("lists", tuple[WordList, ...]) or ()
            kinds = Document.__annotations__.items()
            fields = {name: self._part(name, kind, lists) for name, kind in kinds if name in self._texts}
            return State(Document(**fields), history, screen, moment)

    def changes_since(self, before: State) -> "ChangeWriter":
        """Called at once, since other requests may bring other parts before this one has its result."""
        is_current = self._texts["version"] == str(VERSION)
        outdated = [] if is_current else [name for name in self._texts if name not in _APART]
        return ChangeWriter(before, self._values.get("lists") or (), self._texts.get("keyboard"), outdated)

    def _part(self, name: str, kind: Any, lists: tuple[WordList, ...] | None = None) -> Any:
        if name not in self._values and name in self._texts:
            value = parsed(kind, json.loads(self._texts[name]), lists)
            _check(value)
            self._values[name] = value
        return self._values.get(name)


class ChangeWriter:
    """Works out what the shell must take on to have a later state."""

    def __init__(
        self, before: State, lists: tuple[WordList, ...], keyboard: str | None, outdated: list[str]
    ) -> None:
        self._before, self._lists, self._outdated = before, lists, outdated
        self._keyboard = keyboard and json.loads(keyboard)

    def __call__(self, state: State) -> Changes:
        before, changes = self._before, dict.fromkeys(self._outdated)
        if state.document != before.document or self._outdated:
            lists = _lists_in(state.document)
            if lists != self._lists or self._outdated:
                changes |= document_json(state.document)
            else:
                parts = zip(Document._fields, state.document, before.document, strict=True)
                changes |= {name: as_json(now, list(lists)) for name, now, then in parts if now != then}
        if (keyboard := keyboard_for(state)) != self._keyboard:
            changes["keyboard"] = keyboard
        if state.history is not before.history:
            changes["history"] = history_json(state.history)
        if state.screen != before.screen:
            changes["screen"] = screen_json(state.screen)
        self._before, self._lists, self._outdated = state, _lists_in(state.document), []
        self._keyboard = keyboard
        return changes


def document_in(saved: Any) -> Document:
    """Of this version or an earlier one."""
    saved = migrated(saved)
    document: Document = parsed(Document, saved, parsed(tuple[WordList, ...], saved.get("lists", [])))
    _check(document)
    return document


def document_json(document: Document) -> Changes:
    lists = list(_lists_in(document))
    parts = {name: as_json(value, lists) for name, value in document._asdict().items()}
    return {"version": VERSION, **parts, "lists": as_json(lists), "keyboard": keyboard_for(State(document))}


def screen_json(screen: Screen) -> dict[str, Any]:
    """The shell takes a field that is there for one that is out of the ordinary."""
    fields = zip(Screen._fields, screen, Screen(), strict=True)
    return {name: as_json(value) for name, value, usual in fields if value != usual}


@contextmanager
def reading(what: str) -> Iterator[None]:
    """Damaged data can fail in any of these ways."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise UnreadableError(what) from error


def _lists_in(document: Document) -> tuple[WordList, ...]:
    holders: list[Variant | OwnLists] = [game.variant for game in document.games]
    holders += document.preferences.lists.values()
    found: list[WordList] = []
    for holder in holders:
        own = dict.fromkeys((holder.answers, holder.guesses))
        found += [each for each in own if each and each not in found]
    return tuple(found)


def _check(value: Any) -> None:
    """Finds the games, wherever they are in a part."""
    if isinstance(value, SavedGame):
        check_game(value)
    elif isinstance(value, Play):
        check_play(value)
    elif isinstance(value, Variant):
        # The wish for hard mode may stand beside several boards.
        value._replace(hard=False).checked()
    elif isinstance(value, tuple) and value and (hasattr(value, "_fields") or isinstance(value[0], tuple)):
        for each in value:
            _check(each)
