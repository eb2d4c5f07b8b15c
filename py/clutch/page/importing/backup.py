"""How a backup joins what this phone already has. What is here stays, and the backup fills the gaps."""

import json
import re
from typing import Any

from clutch.errors import InputError
from clutch.page.actions import NO_UPLOAD, Upload, action
from clutch.page.choosing.past import joined_past
from clutch.page.document import (
    HISTORY_VERSION,
    VERSION,
    Document,
    Entry,
    History,
    Looks,
    OwnLists,
    Preferences,
    SavedGame,
    Shelved,
)
from clutch.page.games import history_of, with_own_names
from clutch.page.saving.entries import history_in
from clutch.page.saving.migration import DAY_MS
from clutch.page.saving.wire import UnreadableError, document_in, reading
from clutch.page.state import State
from clutch.page.wordle.rows import is_blank
from clutch.phrases import listed
from clutch.reading.text.backup import MOST_BACKUP_BYTES
from clutch.reading.text.plain import decoded


def is_backup(text: str) -> bool:
    return re.match(r'\s*\{\s*"clutch"\s*:', text) is not None


@action("restoring the backup")
def take_backup(state: State, upload: Upload = NO_UPLOAD) -> State:
    if len(upload.content) > MOST_BACKUP_BYTES:
        raise InputError("That file is over 20 MB, which is more than any backup.")
    return restore(state, decoded(upload.content, MOST_BACKUP_BYTES))


def restore(state: State, text: str) -> State:
    theirs, history = _opened(text)
    mine, entries = state.document, _united(state.history, history)
    added = len(entries) - len(state.history.entries)
    preferences, looks = _preferences(mine.preferences, theirs.preferences), mine.looks
    seen = mine.seen._replace(
        asked=theirs.seen.asked | mine.seen.asked, secrets=mine.seen.secrets or theirs.seen.secrets
    )
    document = _with_games(mine, theirs)._replace(
        preferences=preferences, looks=theirs.looks if looks == Looks() else looks, seen=seen
    )
    settings, shelved = _settings_changed(mine, document), len(document.shelf) - len(mine.shelf)
    state = with_own_names(state._replace(document=document, history=history_of(entries)))
    return state.with_sheet("history.sheet.history_sheet").saying(
        f"Restored. Games added: {added:,}.",
        f"Already here: {len(history.entries) - added:,}." * (added < len(history.entries)),
        f"Under Earlier games in the menu: {shelved:,} more." * bool(shelved),
        "Your code is back." * (document.leetcode.code != mine.leetcode.code),
        f"Also taken from the backup: {listed(settings, most=10)}." * bool(settings),
    )


def _opened(text: str) -> tuple[Document, History]:
    """Raises a sentence unless all of it can be read."""
    cause = (
        "That backup is cut short or damaged." if '"clutch"' in text else "That file is not a Clutch backup."
    )
    try:
        with reading("backup"):
            saved = json.loads(text)
            if saved["document"]["version"] > VERSION or saved["history"]["version"] > HISTORY_VERSION:
                cause = "That backup needs a newer version of Clutch."
            return document_in(saved["document"]), history_in(saved["history"])
    except UnreadableError:
        raise InputError(f"{cause} Nothing was changed.") from None


def _united(mine: History, theirs: History) -> list[Entry]:
    """Each game once: it has the same rows on the same day, or it began at the same moment."""
    entries = {(each.day, each.rows): each for each in mine.entries}
    names = {each.started for each in mine.entries}
    for entry in theirs.entries:
        if twin := entries.get(key := (entry.day, entry.rows)):
            if entry.answer and not twin.answer:
                entries[key] = twin._replace(answer=entry.answer, assessment=None)
        # The first release knew only a game's day, so that name may be another game's too.
        elif entry.started not in names or entry.started % DAY_MS == 0:
            while entry.started in names:
                entry = entry._replace(started=entry.started + 1)
            entries[key] = entry
            names.add(entry.started)
    return list(entries.values())


def _with_games(mine: Document, theirs: Document) -> Document:
    """An empty place takes the backup's game, and its other games go on the shelf."""
    here, there = mine.leetcode, theirs.leetcode
    has_test = bool(here.test.words) or not there.test.words
    document = mine._replace(
        wordle=theirs.wordle if is_blank(mine.wordle) and not is_blank(theirs.wordle) else mine.wordle,
        practice=mine.practice or theirs.practice,
        fallout=mine.fallout if mine.fallout.terminal.words else theirs.fallout,
        leetcode=here._replace(
            test=here.test if has_test else there.test,
            typing=here.typing if has_test else there.typing,
            play=here.play or there.play,
            code=there.code if here.code is None else here.code,
        ),
    )
    held = list(map(_as_entered, _every_game(document)))
    return document._replace(
        shelf=(*mine.shelf, *(each for each in _every_game(theirs) if _as_entered(each) not in held))
    )


def _every_game(document: Document) -> list[Shelved]:
    wordle, terminal, leetcode = document.wordle, document.fallout.terminal, document.leetcode
    open_ones = [
        Shelved(wordle=None if is_blank(wordle) else wordle),
        Shelved(terminal=terminal if terminal.words else None),
        Shelved(test=leetcode.test if leetcode.test.words else None),
        Shelved(play=leetcode.play),
        Shelved(code=leetcode.code),
    ]
    return [*filter(any, open_ones), *document.shelf]


def _as_entered(shelved: Shelved) -> Any:
    """Without when the player entered it, or what they then looked at."""
    game: SavedGame | None = shelved.wordle
    return (game.variant, game.day, game.rows, game.boards[0].known) if game else shelved


def _preferences(mine: Preferences, theirs: Preferences) -> Preferences:
    """Only what the player has left as it came is taken, but lists of words are joined."""
    usual = Preferences()
    has_rules = mine.rules._replace(refused=()) != usual.rules
    refused = tuple(dict.fromkeys(mine.rules.refused + theirs.rules.refused))
    lists = dict(mine.lists)
    for key, (answers, guesses, past) in theirs.lists.items():
        own = lists.get(key, OwnLists())
        joined = OwnLists(
            own.answers or answers, own.guesses or guesses, joined_past(own.past, past) if past else own.past
        )
        lists |= {key: joined} if any(joined) else {}
    filled = Preferences._make(
        its if own == plain else own for own, its, plain in zip(mine, theirs, usual, strict=True)
    )
    return filled._replace(rules=(mine if has_rules else theirs).rules._replace(refused=refused), lists=lists)


def _settings_changed(before: Document, after: Document) -> list[str]:
    def settings(document: Document) -> dict[str, object]:
        preferences, rules = document.preferences, document.preferences.rules
        return {
            "the theme and colours": document.looks,
            "hard mode": rules.hard,
            "the kind of game": (rules.length, rules.tries, rules.boards, rules.language),
            "struck-out words": rules.refused,
            "word lists": {key: own[:2] for key, own in preferences.lists.items() if any(own[:2])},
            "past answers": {key: own.past for key, own in preferences.lists.items() if own.past},
            "the choice of familiar words": preferences.familiar,
            "the trap warning’s switch": preferences.traps,
            "a terminal’s attempts": preferences.attempts,
        }

    return [name for name, value in settings(after).items() if value != settings(before)[name]]
