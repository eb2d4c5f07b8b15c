"""The finished games of one kind at a time, and the backup."""

import htpy as h
from htpy import Node

from clutch.page.actions import action, command, on, on_named, opening
from clutch.page.document import Entry, History, SavedGame
from clutch.page.games import entry_named, where_it_went, with_entry_open
from clutch.page.history.figures import summary
from clutch.page.scoring import HISTORY_SHEET
from clutch.page.searches import Searches
from clutch.page.sheets import Sheet
from clutch.page.state import State
from clutch.page.widgets import (
    button,
    choices,
    day_name,
    dotted,
    explained,
    file_button,
    icon_button,
    kind_name,
    more_button,
    tappable,
    traits_of,
    unseen,
)
from clutch.page.wordle.playing import add_to_history
from clutch.page.wordle.rows import is_over, played_rows
from clutch.wordle.variant import PLAIN

_AT_A_TIME = 20


def history_sheet(state: State, searches: Searches, kind: str = "") -> Sheet:
    """Games of different kinds take different numbers of guesses, so their figures are kept apart."""
    kinds: dict[str, list[Entry]] = {}
    for entry in state.history.entries:
        kinds.setdefault(kind_name(entry.variant), []).append(entry)
    kind = next((each for each in (kind, kind_name(state.game.variant), *kinds) if each in kinds), "")
    can_add = state.document.open == "wordle" and state.game.guest and is_over(state.game)
    names = {each: each for each in sorted(kinds)}
    body = [
        len(kinds) > 1 and choices("Games", names, kind, lambda each: opening(HISTORY_SHEET, kind=each)),
        summary(kinds[kind], state.moment.today)
        if kinds
        else explained("Each game that you finish is kept here. Practice games are not."),
        h.div(class_="buttons")[
            button("Add the game on screen", on(add_to_history), "small") if can_add else None,
            button("Save a backup", command("saveBackup"), "small"),
            file_button("Restore a backup", on_named("importing.backup.take_backup"), "backup-file"),
        ],
        _list(state, kinds[kind]) if kinds else None,
    ]
    return Sheet("History", body)


def _list(state: State, entries: list[Entry]) -> Node:
    limit = _AT_A_TIME * (1 + state.screen.unfolded.count("history"))
    lines = [_line(entry, state.moment.today) for entry in entries[:limit]]
    return h.div[lines, more_button("history", len(entries) - limit)]


def _line(entry: Entry, today: str) -> Node:
    variant, day = entry.variant, day_name(entry.day, today)
    name = variant.capitals(entry.answer) or "Lost"
    result = f"{len(entry.rows) if entry.won else 'X'}/{variant.tries}"
    traits = traits_of(PLAIN._replace(hard=variant.hard, answers=variant.answers, guesses=variant.guesses))
    words = variant.capitals(" ".join(row.word for row in entry.rows))
    skill = "…" if not entry.assessment else "–" if entry.assessment.score is None else entry.assessment.score
    return h.div(id=f"game-{entry.started}", class_="line finished", data_testid="played")[
        tappable(on(open_entry, entry.started))[
            h.span[h.span(class_="title")[h.b[name], " ", result], h.small[dotted([day, *traits, words])]],
            h.span(class_="points")[unseen("Skill "), skill],
        ],
        icon_button("remove", f"Delete {name}, {day}", on(delete_entry, entry.started)),
    ]


@action("opening a game from the history")
def open_entry(state: State, started: int) -> State:
    entry = entry_named(state.history, started)
    if not entry:
        return state
    after = with_entry_open(state, entry).with_screen(tab="nudge", reading=True)
    return after.saying(where_it_went(state, after), undo=True)


@action("deleting a game from the history")
def delete_entry(state: State, started: int) -> State:
    """Any copy of the game becomes a guest, or it would be recorded again."""
    entry, document = entry_named(state.history, started), state.document
    if not entry:
        return state

    def unrecorded(game: SavedGame) -> SavedGame:
        # A game that was entered twice has one entry for both.
        is_copy = game.started == started or (game.day, played_rows(game)) == (entry.day, entry.rows)
        return game._replace(guest=True) if is_copy else game

    shelf = tuple(each._replace(wordle=each.wordle and unrecorded(each.wordle)) for each in document.shelf)
    history = History(tuple(each for each in state.history.entries if each is not entry))
    state = state.with_document(wordle=unrecorded(document.wordle), shelf=shelf)._replace(history=history)
    return state.saying(f"{entry.variant.capitals(entry.answer) or 'The game'} is deleted.", undo=True)
