"""The page without a browser. This stands in for the shell, and talks to Python as the shell does."""

import json
import re
from datetime import date, timedelta
from html.parser import HTMLParser
from itertools import islice

from clutch.page.door import Door
from clutch.page.first_visit import blank_parts
from clutch.page.saving.wire import HeldParts
from clutch.page.state import Moment

BOARD = "slate:bbybb,chair:yyybb,poach:bgyyy"
WON = f"{BOARD},mocha:ggggg"
TODAY = date(2026, 3, 14)

_WITHOUT_END_TAG = {"input", "br", "img", "hr"}
_INLINE = {"b", "i", "em", "strong", "mark", "code"}


class Element:
    def __init__(self, tag, attributes, parent=None):
        self.tag, self.attributes, self.parent, self.children = tag, attributes, parent, []

    def __getitem__(self, name):
        return self.attributes.get(name)

    def __iter__(self):
        yield self
        for child in self.children:
            if isinstance(child, Element):
                yield from child

    def __repr__(self):
        return f"<{self.tag} {self.label!r}>"

    @property
    def text(self):
        return " ".join(self._written().split())

    @property
    def label(self):
        return self["aria-label"] or self.text

    def all(self, name):
        """By test id, class or tag."""
        return [
            each for each in self if name in (each["data-testid"], each.tag, *(each["class"] or "").split())
        ]

    def closest(self, matches):
        return self if matches(self) else self.parent and self.parent.closest(matches)

    def _written(self):
        text = "".join(each if isinstance(each, str) else each._written() for each in self.children)
        return text if self.tag in _INLINE else f" {text} "


class _Parser(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.root = self._open = Element("root", {})
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        element = Element(tag, {name: value or "" for name, value in attributes}, self._open)
        self._open.children.append(element)
        if tag not in _WITHOUT_END_TAG:
            self._open = element

    def handle_endtag(self, tag):
        self._open = self._open.parent

    def handle_data(self, data):
        self._open.children.append(data)


class Player:
    """Each step returns the player. The page is drawn, with every search finished, when it is looked at."""

    most_drawings = None

    def __init__(self, document=None, history=None, seed=1):
        self.parts = json.loads(json.dumps(blank_parts())) | {"screen": {}}
        if document:
            self.parts = {
                "keyboard": self.parts["keyboard"],
                "history": self.parts["history"],
                "screen": {},
            } | document
        self.parts |= {"history": history} if history else {}
        self.today, self.seed, self.effects = TODAY, seed, []
        self._done, self._undone, self._ticks = [], [], 0
        self._door, self._handed, self._drawn = Door(), {}, None

    # What the player sees.

    @property
    def page(self):
        if not self._drawn or self._drawn[0] is not self.parts:
            for reply in islice(self._ask({"kind": "draw"}), self.most_drawings):
                self._absorb(reply["changes"])
            self.html = reply["html"]
            self._drawn = self.parts, _Parser(self.html).root
        return self._drawn[1]

    @property
    def scope(self):
        """The open sheet, which covers the rest, or else the page."""
        return next(iter(self.page.all("sheet")), self.page)

    @property
    def text(self):
        return self.scope.text

    @property
    def said(self):
        """The toast, or what the open sheet says of the last action."""
        screen = self.parts["screen"]
        toast, sheet = screen.get("toast") or {}, screen.get("sheet") or {}
        return toast.get("text") or sheet.get("problem") or sheet.get("note") or ""

    @property
    def state(self):
        held = HeldParts()
        held.take({name: json.dumps(part) for name, part in self.parts.items()})
        return held.state(Moment(today=self.today.isoformat()))

    @property
    def rows(self):
        return ",".join(f"{row.word}:{row.marks}" for row in self.state.game.rows)

    @property
    def count(self):
        return int(self.page.all("arrangement-count")[0].text.replace(",", ""))

    @property
    def history(self):
        self.page  # noqa: B018  A game is recorded as it is drawn.
        return self.state.history.entries

    @property
    def controls(self):
        return [
            each
            for each in self.scope
            if each.tag == "button" and each["disabled"] is None and not each.closest(_is_hidden)
        ]

    def all(self, name):
        return self.scope.all(name)

    def one(self, name):
        [found] = self.all(name)
        return found

    def facts(self, island):
        [found] = [each for each in self.page if each["data-shell"] == island]
        return json.loads(found["data-facts"] or "{}")

    def control(self, name):
        """The first with that test id or label, or else the first whose label starts so."""
        exact = [each for each in self.controls if name in (each["data-testid"], each.label)]
        found = exact or [each for each in self.controls if each.label.startswith(name)]
        assert found, f"no {name!r} among {[each.label for each in self.controls]}"
        return found[0]

    def offers(self, name):
        return any(name == each["data-testid"] or each.label.startswith(name) for each in self.controls)

    def listed(self):
        """Every arrangement in the list."""
        return "".join(reply["text"] for reply in self._ask({"kind": "export"})).split()

    # What the player does.

    def tap(self, *names, **fields):
        """`fields` are what has been typed in the control's form."""
        for name in names:
            control = name if isinstance(name, Element) else self.control(name)
            control = control.closest(lambda each: each["data-action"] or each["data-do"])
            if control["data-do"]:
                self._command(control["data-do"], json.loads(control["data-with"] or "null"))
            else:
                action = json.loads(control["data-action"])
                self.act(action["name"], **fields | action["arguments"])
        return self

    def choose(self, group, name):
        [found] = [each for each in self.scope if each["role"] == "group" and each["aria-label"] == group]
        return self.tap(next(each for each in found.all("button") if each.label == str(name)))

    def act(self, action, /, upload=None, **arguments):
        facts, content = upload or (None, None)
        request = {"kind": "act", "action": {"name": action, "arguments": arguments}}
        *_, outcome = self._ask(request | ({"upload": facts} if upload else {}), content)
        self._step(outcome["step"])
        self._absorb(outcome["changes"])
        self.effects += outcome["effects"]
        return self

    def press(self, *keys):
        """Keys that Python takes: each a run of letters, or Enter, Backspace or Escape."""
        for key in keys:
            for each in [key] if key[0].isupper() else key:
                self.act("keys.press", key=each)
        return self

    def enter(self, rows):
        """Makes the board `word:marks,…`, as typing and tapping would. A bare word has no colours yet."""
        site = self.parts["open"]
        game, variant = self.parts[site], self.state.game.variant
        bare = {"marks": "b" * variant.length, "uncoloured": True}
        if variant.boards > 1:
            bare = {"marks": "/".join("-" * variant.boards)}
        pairs = (row.partition(":")[::2] for row in rows.split(",") if row)
        typed = [{"word": word} | ({"marks": marks} if marks else bare) for word, marks in pairs]
        return self.edit({site: game | {"rows": typed}})

    def edit(self, parts):
        """A change that the shell makes itself."""
        self._step("typing")
        self.parts = self.parts | parts | {"screen": self._screen(toast=None, keys=None, reading=None)}
        self.page  # noqa: B018  The shell asks for a drawing after every change.
        return self

    def new_game(self):
        return self.tap("Menu", "New game")

    def give_list(self, content, role="answers"):
        return self.tap("game", "Word lists").pick(content, f"{role}-file")

    def follow(self, fragment):
        return self.act("importing.links.follow", fragment=fragment)

    def paste(self, text):
        return self._upload(self.scope, {"is_text": True}, text.encode())

    def pick(self, content, test_id="import-file", name="file.txt"):
        """Text, bytes, or a Pillow image, which the browser would have decoded."""
        [chooser] = self.page.all(test_id)
        if hasattr(content, "convert"):
            return self._upload(self.scope, {"size": content.size}, content.convert("RGBA").tobytes())
        content = content.encode() if isinstance(content, str) else content
        return self._upload(chooser, {"name": name}, content)

    def undo(self):
        return self._move(self._done, self._undone)

    def redo(self):
        return self._move(self._undone, self._done)

    def reload(self, days_later=0):
        self.today += timedelta(days_later)
        self.parts, self._done, self._undone = self.parts | {"screen": {}}, [], []
        return self

    def backup(self):
        document = {name: part for name, part in self.parts.items() if name not in ("history", "screen")}
        return json.dumps({"clutch": "backup", "document": document, "history": self.parts["history"]})

    # The shell's side.

    def _upload(self, element, facts, content):
        taker = element.closest(lambda each: each["data-take"]) or self.page.children[0]
        action = json.loads(taker["data-take"])
        return self.act(action["name"], upload=(facts, content), **action["arguments"])

    def _command(self, name, argument):
        site = self.parts["open"]
        changes = {"close": {"sheet": None}, "enter": {"reading": None, "keys": None}}
        if name in changes:
            self.parts = self.parts | {"screen": self._screen(**changes[name])}
        elif name == "board":
            self.parts = self.parts | {site: self.parts[site] | {"board": argument}}
        elif name in ("undo", "redo"):
            getattr(self, name)()
        else:
            self.effects.append({"name": name, "argument": argument})

    def _screen(self, **changes):
        return {name: value for name, value in (self.parts["screen"] | changes).items() if value is not None}

    def _step(self, name):
        if name:
            self._done.append(self.parts)
            self._undone.clear()

    def _move(self, source, target):
        if source:
            target.append(self.parts)
            stays = {name: self.parts[name] for name in ("looks", "seen")}
            self.parts = source.pop() | stays | {"screen": self._screen(keys=None, toast=None)}
        return self

    def _absorb(self, changes):
        if changes:
            self.parts = {name: part for name, part in (self.parts | changes).items() if part is not None}

    def _ask(self, request, content=None):
        self._ticks += 1
        time = (self.today - date(1970, 1, 1)).days * 86_400_000 + self._ticks * 1000
        moment = {"time": time, "today": self.today.isoformat(), "seed": self.seed * 1000 + self._ticks}
        texts = {name: json.dumps(part) for name, part in self.parts.items()}
        news = {
            name: texts.get(name)
            for name in self._handed | texts
            if texts.get(name) != self._handed.get(name)
        }
        self._handed = texts
        for text in self._door.answer(json.dumps(request | {"moment": moment}), json.dumps(news), content):
            if text:
                reply = json.loads(text)
                assert not reply.keys() & {"needs", "unreadable"}, reply
                yield reply


def _is_hidden(element):
    return element["hidden"] is not None


def words_in(text):
    return set(re.findall(r"[^\W\d_]+", text.lower()))
