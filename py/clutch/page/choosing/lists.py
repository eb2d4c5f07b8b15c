"""The player's own answers and allowed guesses."""

from typing import Literal, TypeAlias

import htpy as h
from htpy import Node

from clutch.page.actions import NO_UPLOAD, Upload, action, on
from clutch.page.choosing.changing import with_kind
from clutch.page.choosing.rules import with_preferred
from clutch.page.document import OwnLists
from clutch.page.games import own_lists, with_own_lists
from clutch.page.searches import Searches
from clutch.page.sheets import Sheet
from clutch.page.state import State
from clutch.page.widgets import button, dotted, file_button
from clutch.page.wordle.rows import is_over
from clutch.phrases import counted
from clutch.wordle.variant import Variant, WordList

ListRole: TypeAlias = Literal["answers", "guesses"]

_EXPLANATION = (
    "Your answers replace the built-in ones, and a number beside each word is its weight. "
    "Allowed guesses are all that the game accepts, so no other word is suggested."
)


def lists_sheet(state: State, searches: Searches) -> Sheet:
    variant = state.game.variant
    own = own_lists(state, variant) if is_over(state.game) else OwnLists(variant.answers, variant.guesses)
    body = [
        h.p(class_="soft")[_EXPLANATION],
        h.div[_line(own, "answers", "Possible answers"), _line(own, "guesses", "Allowed guesses")],
    ]
    return Sheet("Your own word lists", body, taker=on(take_list, "answers"))


def _line(own: OwnLists, role: ListRole, label: str) -> Node:
    given: WordList | None = getattr(own, role)
    if given:
        adds = role == "guesses" and not own.answers and not given.whole
        weighted, beside = given.weights and "weighted", adds and "beside the built-in ones"
        facts = dotted([counted(len(given.words), "word"), weighted, beside, given.name])
    else:
        facts = "Built in" + ", unless your answers are another language" * (
            role == "guesses" and bool(own.answers)
        )
    return h.div(class_="line", data_take=on(take_list, role)["data-action"])[
        h.span[label, h.small[facts]],
        given and button("Reset", on(reset_list, role), "quiet small"),
        file_button("Choose a file", on(take_list, role), f"{role}-file"),
    ]


@action("the change of word lists")
def take_list(state: State, role: ListRole, upload: Upload = NO_UPLOAD) -> State:
    from clutch.reading.own_words import own_list_in

    variant = state.game.variant
    words, length, notes = own_list_in(upload.source, role, variant)
    kind = variant._replace(length=length)
    if length != variant.length:
        notes = (f"Its words have {length} letters, so that is now the game.", *notes)
        state = with_preferred(state, kind)
    after = _with_list(state, kind, role, words._replace(name=upload.name))
    return after.saying(f"{counted(len(words.words), 'word')} taken.", *notes, _when(after))


@action("the change of word lists")
def reset_list(state: State, role: ListRole) -> State:
    after = _with_list(state, state.game.variant, role, None)
    return after.saying(_when(after))


def _with_list(state: State, kind: Variant, role: ListRole, words: WordList | None) -> State:
    own = own_lists(state, kind)
    state = with_own_lists(
        state, kind, own._replace(answers=words) if role == "answers" else own._replace(guesses=words)
    )
    return state if is_over(state.game) and kind == state.game.variant else with_kind(state, kind)


def _when(state: State) -> str:
    return "The change starts with your next game." * is_over(state.game)
