"""The earlier answers that the player brings, or has found here."""

from datetime import date

import htpy as h
from htpy import Node

from clutch.page.actions import NO_UPLOAD, Upload, action, on, opening
from clutch.page.document import PastAnswers, blank_game
from clutch.page.games import own_lists, with_own_lists
from clutch.page.searches import Searches
from clutch.page.sheets import Sheet
from clutch.page.state import State
from clutch.page.widgets import button, dotted, file_button, menu_item, text_box
from clutch.page.wordle.positions import past_answers
from clutch.phrases import counted

_EXPLANATION = (
    "The game seldom repeats an answer, so these count as less likely, never as impossible. "
    "Each game that you finish here joins them."
)


def past_item(state: State) -> Node:
    if state.game.variant.boards > 1:
        return None
    return menu_item("Past answers", _summary(state), opening("choosing.past.past_sheet"))


def past_sheet(state: State, searches: Searches) -> Sheet:
    size = len(past_answers(state, blank_game(state.game.variant)))
    has_list = own_lists(state, state.game.variant).past is not None
    body = [
        h.p(class_="soft")[_EXPLANATION],
        h.div(class_="line")[
            h.b(data_testid="past-summary")[_summary(state)],
            button("Remove list", on(remove_past), "quiet small") if has_list else None,
        ],
        # The form is a new, empty one once its text has been taken.
        h.form(on(take_past), id=f"past-{size}", class_="stack")[
            text_box("Paste a fan site’s list, dates and all"),
            h.div(class_="buttons")[
                h.button(class_="button primary")["Add these"],
                file_button("Choose a file", on(take_past), "past-file", style=""),
            ],
        ],
    ]
    return Sheet("Past answers", body, taker=on(take_past))


def _summary(state: State) -> str:
    """The list's size and age, with the answers of all the games finished here."""
    variant, today = state.game.variant, date.fromisoformat(state.moment.today or "2000-01-01")
    size, listed = len(past_answers(state, blank_game(variant))), own_lists(state, variant).past
    if not size:
        return "None yet. A list of them sharpens the odds."
    if not listed or not (day := listed.newest or listed.loaded):
        return dotted([counted(size, "answer"), not listed and "from your games"])
    days = (today - date.fromisoformat(day)).days
    age = "today" if days < 1 else "yesterday" if days == 1 else f"{days:,} days ago"
    return dotted([counted(size, "answer"), f"{'list ends' if listed.newest else 'loaded'} {age}"])


@action("adding past answers")
def take_past(state: State, text: str = "", upload: Upload = NO_UPLOAD) -> State:
    from clutch.reading.own_words import past_answers_in

    variant, today = state.game.variant, state.moment.today
    words, newest, notes = past_answers_in(upload.source or text, variant, date.fromisoformat(today))
    own = own_lists(state, variant)
    past = joined_past(own.past, PastAnswers(words, today, newest or ""))
    added = len(past.words) - len(own.past.words if own.past else ())
    return with_own_lists(state, variant, own._replace(past=past)).saying(
        f"Answers added: {added:,}.", *notes
    )


@action("removing the past answers")
def remove_past(state: State) -> State:
    variant = state.game.variant
    state = with_own_lists(state, variant, own_lists(state, variant)._replace(past=None))
    return state.saying("The list is removed.", undo=True)


def joined_past(earlier: PastAnswers | None, later: PastAnswers) -> PastAnswers:
    """A newer list adds to the one before it."""
    if not earlier:
        return later
    words = tuple(dict.fromkeys(earlier.words + later.words))
    return PastAnswers(words, max(earlier.loaded, later.loaded), max(earlier.newest, later.newest))
