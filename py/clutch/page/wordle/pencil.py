"""Letters supposed in their slots. They narrow the list, and leave the board as it is."""

import htpy as h
from htpy import Node

from clutch.page.actions import action, on, refresh
from clutch.page.document import Pencil
from clutch.page.icons import icon
from clutch.page.state import KeyMode, State
from clutch.page.widgets import button, chip, tappable
from clutch.page.wordle.listed import pencil_of
from clutch.page.wordle.rows import position_name
from clutch.wordle.clues import BLANK, Constraint
from clutch.wordle.listing.orders import letters_at


def pencil_chip(state: State, constraint: Constraint) -> Node:
    free = [slot for slot, green in enumerate(constraint.greens) if green == BLANK]
    first = next((slot for slot in free if _letters(state)[slot] == BLANK), free[0])
    is_open = state.screen.keys.kind == "pencil"
    control = on(refresh) if is_open else on(choose_slot, first)
    return chip([icon("edit"), "Pencil"], control, pressed=is_open, name="Pencil a letter in")


def pencil_row(state: State, constraint: Constraint, count: int | None) -> Node:
    keys, letters, capitals = state.screen.keys, _letters(state), state.capitals
    chosen = keys.slot if keys.kind == "pencil" else None
    if chosen is None and not pencil_of(state):
        return None

    def box(slot: int, green: str) -> Node:
        if green != BLANK:
            return h.span(class_="marked", data_mark="g")[capitals(green)]
        letter = capitals(letters[slot].strip(BLANK))
        return tappable(
            on(refresh) if slot == chosen else on(choose_slot, slot),
            class_="marked",
            data_testid="pencil-slot",
            pressed=slot == chosen,
            aria_label=f"Pencil, slot {slot + 1}: {letter or 'empty'}",
        )[letter]

    is_counted = pencil_of(state) and count is not None
    return h.div(class_="pencil", role="group", aria_label="Pencilled letters")[
        h.div(class_="slots")[[box(*each) for each in enumerate(constraint.greens)]],
        h.small(data_testid="listed-count")[f"{count:,} left"] if is_counted else None,
        button("Show all" if pencil_of(state) else "Close", on(set_pencil, ""), "quiet small"),
        None if chosen is None else _letter_choices(state, constraint, chosen),
    ]


def _letter_choices(state: State, constraint: Constraint, slot: int) -> Node:
    letters, capitals = _letters(state), state.capitals
    possible = letters_at(slot, constraint.narrowed(_with_letter(letters, slot, BLANK)))

    def choice(letter: str, label: Node, name: str) -> Node:
        return tappable(on(pencil_in, slot, letter), class_="key", aria_label=name)[label]

    return h.div(class_="choices")[
        [choice(letter, capitals(letter), f"Pencil in {capitals(letter)}") for letter in possible],
        letters[slot] != BLANK and choice(BLANK, icon("erase"), f"Rub out {capitals(letters[slot])}"),
    ]


@action()
def choose_slot(state: State, slot: int) -> State:
    return state.with_screen(keys=KeyMode("pencil", slot=slot), reading=True)


@action("the pencilling")
def set_pencil(state: State, letters: str) -> State:
    pencil = Pencil(position_name(state.game), letters) if letters.strip(BLANK) else None
    return state.with_board(pencil=pencil).with_screen(keys=KeyMode())


@action("the pencilling")
def pencil_in(state: State, slot: int, letter: str) -> State:
    return set_pencil(state, _with_letter(_letters(state), slot, letter))


def _letters(state: State) -> str:
    return pencil_of(state) or BLANK * state.game.variant.length


def _with_letter(letters: str, slot: int, letter: str) -> str:
    return letters[:slot] + letter + letters[slot + 1 :]
