"""Starting, putting aside and bringing back whole games. Only the player drops an unfinished one."""

from collections.abc import Iterable
from itertools import count

from clutch.languages import LANGUAGES
from clutch.page.document import (
    Entry,
    History,
    OwnLists,
    Preferences,
    SavedGame,
    Shelved,
    blank_game,
    lists_key,
)
from clutch.page.state import State
from clutch.page.wordle.rows import is_blank, is_over, played_rows, typed, whole_rows
from clutch.wordle.variant import PLAIN, Variant

_FINISHED_KEPT = 8


def variant_for(preferences: Preferences, kind: Variant, letters: str = "") -> Variant:
    """A game of that length, tries, boards and language, with the player's wishes and words.

    Its alphabet has room for the given letters.
    """
    own = preferences.lists.get(lists_key(kind), OwnLists())
    return Variant(
        length=kind.length,
        tries=kind.tries,
        boards=kind.boards,
        hard=preferences.rules.hard and kind.boards == 1,
        language=kind.language,
        alphabet=PLAIN.alphabet + letters,
        answers=own.answers,
        guesses=own.guesses,
    ).checked()


def own_lists(state: State, kind: Variant) -> OwnLists:
    return state.preferences.lists.get(lists_key(kind), OwnLists())


def with_own_lists(state: State, kind: Variant, own: OwnLists) -> State:
    return state.with_preferences(lists=state.preferences.lists | {lists_key(kind): own})


def usual_kind(preferences: Preferences, length: int | None = None) -> Variant:
    """The kind of game that the player last chose or, for another length, the nearest to it."""
    kind = preferences.rules._replace(length=length or preferences.rules.length, hard=False, refused=())
    return kind if kind.length in LANGUAGES[kind.language].lengths else kind._replace(language=PLAIN.language)


def is_current(state: State, game: SavedGame) -> bool:
    """Begun today, or an earlier game that the player chose today to go on with."""
    return not game.day or max(game.day, game.kept) >= state.moment.today


def with_game_open(state: State, game: SavedGame) -> State:
    """The game that was there is put aside, unless the history has all of it."""
    if game.secrets:
        return _with_practice_open(state, game)
    before = state.document.wordle
    entry = entry_named(state.history, before.started)
    if not (is_blank(before) or (entry and is_over(before) and entry.rows == played_rows(before))):
        state = shelving(state, Shelved(wordle=before))
    return state.with_site_open("wordle", wordle=game)


def _with_practice_open(state: State, game: SavedGame) -> State:
    """Practice has a place of its own. The one that was there is put aside if it is under way."""
    before = state.document.practice
    if before and len(whole_rows(before)) > before.given and not is_over(before):
        state = shelving(state, Shelved(wordle=before))
    return state.with_site_open("practice", practice=game)


def shelving(state: State, shelved: Shelved) -> State:
    """Finished games that are not the player's own make way for newer ones."""
    shelf = (shelved, *(each for each in state.document.shelf if each != shelved))
    finished = [each for each in shelf if each.wordle and each.wordle.guest and is_over(each.wordle)]
    return state.with_document(shelf=tuple(each for each in shelf if each not in finished[_FINISHED_KEPT:]))


def where_it_went(before: State, after: State) -> str:
    """To say after an action that may have put a game aside."""
    is_shelved = any(each not in before.document.shelf for each in after.document.shelf[:1])
    return "Your earlier game is in the menu." if is_shelved else ""


def with_entry_open(state: State, entry: Entry) -> State:
    """A finished game is in one place at a time, so any copy on the shelf is the one that opens."""
    if state.document.wordle.started == entry.started:
        return state.with_site_open("wordle")
    copies = [each for each in state.document.shelf if each.wordle and each.wordle.started == entry.started]
    game = next((each.wordle for each in copies if each.wordle), game_of(entry))
    shelf = tuple(each for each in state.document.shelf if each not in copies)
    return with_game_open(state.with_document(shelf=shelf), game._replace(kept=state.moment.today))


def game_of(entry: Entry) -> SavedGame:
    return blank_game(entry.variant)._replace(
        rows=typed(entry.rows),
        started=entry.started,
        day=entry.day,
        lost=not entry.won,
        answer="" if entry.won else entry.answer,
    )


def entry_named(history: History, started: int) -> Entry | None:
    return next((entry for entry in history.entries if entry.started == started), None)


def history_of(entries: Iterable[Entry]) -> History:
    return History(tuple(sorted(entries, key=lambda entry: (entry.day, entry.started), reverse=True)))


def unused_name(state: State, time: int) -> int:
    """The first time from this one that names no game."""
    taken = {game.started for game in state.document.games} | {
        entry.started for entry in state.history.entries
    }
    return next(name for name in count(max(time, 1)) if name not in taken)


def with_own_names(state: State) -> State:
    """For games from another release or phone. Each gets the name of its own entry, and of no other game."""
    entries = {(entry.day, entry.rows): entry for entry in state.history.entries}
    taken = {entry.started for entry in state.history.entries}

    def named(game: SavedGame) -> SavedGame:
        if is_blank(game):
            return game
        if is_over(game) and (entry := entries.pop((game.day, played_rows(game)), None)):
            answer = "" if entry.won else game.answer or entry.answer
            return game._replace(started=entry.started, variant=entry.variant, answer=answer, guest=False)
        started = next(name for name in count(game.started) if name not in taken)
        taken.add(started)
        return game._replace(started=started)

    wordle = named(state.document.wordle)
    shelf = (
        each._replace(wordle=named(each.wordle)) if each.wordle else each for each in state.document.shelf
    )
    return state.with_document(wordle=wordle, shelf=tuple(shelf))
