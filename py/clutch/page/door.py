"""The shell's one way in: a request and the parts of the state that changed, for a stream of replies.

| Request | Replies |
|---|---|
| `draw` | `html`, again whenever a search has news, with any `changes` that upkeep made |
| `act` | `progress`, then the `changes`, the `step` to undo and the `effects` |
| `page`, `export` | Some or all of the arrangements |

Any may instead be `needs`, a file to download before asking again, or `unreadable`.
"""

import json
import time
from collections.abc import Iterator
from contextvars import copy_context
from typing import Any, TypeAlias

from clutch.letters import ALPHABET_SHOWN
from clutch.page.actions import Upload, update
from clutch.page.frame import draw
from clutch.page.parts import MISSING, missing_file
from clutch.page.saving.checks import checked_variant
from clutch.page.saving.codec import as_json, parsed
from clutch.page.saving.wire import ChangeWriter, HeldParts, UnreadableError
from clutch.page.scoring import next_to_score, with_score
from clutch.page.searches import Searches
from clutch.page.state import Moment, State
from clutch.page.upkeep import kept_up
from clutch.page.wordle.listed import listed_on, whole_list

Replies: TypeAlias = Iterator[dict[str, Any] | None]

_PATIENCE = 0.005
"""The seconds that a drawing waits for its searches, so that a quick one shows no placeholder."""
_BETWEEN_DRAWINGS = 0.08
_PROGRESS_STEP = 0.04
_NO_MORE: dict[str, Any] = {"no more": True}


class Door:
    def __init__(self) -> None:
        self._parts, self._searches = HeldParts(), Searches()
        self._has_drawn = False

    def answer(self, request_json: str, parts_json: str, attachment: Any = None) -> Iterator[str]:
        """Yields JSON, or "" to pause. A file or a picture's pixels come as the attachment."""
        request, content = json.loads(request_json), b"" if attachment is None else bytes(attachment)
        self._parts.take(json.loads(parts_json))
        try:
            state = self._parts.state(parsed(Moment, request["moment"]))
            replies = self._replies(request, state, self._parts.changes_since(state), content)
            for reply in _in_the_games_capitals(replies, state):
                yield json.dumps(reply, ensure_ascii=False, allow_nan=False) if reply else ""
        except UnreadableError as error:
            yield json.dumps({"unreadable": str(error)})
        except MISSING as error:
            yield json.dumps({"needs": missing_file(error)})

    def _replies(self, request: Any, state: State, changes: ChangeWriter, content: bytes) -> Replies:
        if request["kind"] == "draw":
            return self._drawings(state, changes)
        if request["kind"] == "act":
            upload = (
                parsed(Upload, request["upload"])._replace(content=content) if "upload" in request else None
            )
            return _acted(state, request["action"], upload, changes)
        if request["kind"] == "page":
            return iter([{"items": listed_on(state).page(int(request["offset"]), request["limit"])}])
        return ({"text": text, "progress": progress} for text, progress in whole_list(state))

    def _drawings(self, state: State, changes: ChangeWriter) -> Replies:
        searches, state = self._searches, kept_up(state)
        searches.retry_downloads()
        while True:
            # A visit's first drawing waits for nothing, since its searches have their words to load.
            searches.begin_drawing(_PATIENCE * self._has_drawn)
            html = draw(state, searches)
            shown, unscored = searches.asked, next_to_score(state, searches)
            asked, self._has_drawn = searches.end_drawing(), True
            yield {"html": html, "changes": changes(state), "busy": not all(each.done for each in shown)}
            yield from ({"needs": search.needs} for search in asked if search.needs)
            if any(search.is_running for search in shown):
                yield from _until_news(shown)
            elif unscored and not unscored.needs:
                while unscored.is_running:
                    unscored.advance()
                    yield None
                state = with_score(state, unscored)
            else:
                return


def _in_the_games_capitals(replies: Replies, state: State) -> Replies:
    """Requests take turns, so each has a context of its own."""
    context = copy_context()
    if state.document.shows_wordle:
        context.run(ALPHABET_SHOWN.set, checked_variant(state.game.variant).alphabet)
    return iter(lambda: context.run(next, replies, _NO_MORE), _NO_MORE)


def _until_news(searches: list[Any]) -> Iterator[None]:
    """News that comes thick and fast is gathered, to a rate that the page can draw."""
    due, has_news = time.monotonic() + _BETWEEN_DRAWINGS, False
    while running := [search for search in searches if search.is_running]:
        for search in running:
            is_first = search.value is None
            if search.advance():
                has_news, due = True, due - _BETWEEN_DRAWINGS / 2 * is_first
            yield None
        if has_news and time.monotonic() >= due:
            return


def _acted(state: State, action: Any, upload: Upload | None, changes: ChangeWriter) -> Replies:
    steps, told = update(state, action["name"], action.get("arguments", {}), upload), 0.0
    try:
        while True:
            progress = next(steps) or told
            is_news = progress >= told + _PROGRESS_STEP
            told = progress if is_news else told
            yield {"progress": progress} if is_news else None
    except StopIteration as end:
        after, step = end.value
        yield {"changes": changes(after), "step": step, "effects": as_json(after.effects)}


answer = Door().answer
