"""Known letters: a box for each slot's green, one for its yellows, and a list of the other letters."""

from typing import Literal, TypeAlias

import htpy as h
from htpy import Node

from clutch.letters import in_order
from clutch.page.actions import action, command, on
from clutch.page.icons import icon
from clutch.page.state import KeyMode, State
from clutch.page.widgets import button, css, icon_button, stepper, tappable
from clutch.wordle.conflicts import Place

KnownBox: TypeAlias = Literal["green", "yellow", "out", "unguessed"]

_PROMPTS = {
    "green": "Keys set the green letter in slot {}, and move on.",
    "yellow": "Keys add yellow letters that are not in slot {}.",
    "out": "Keys rule letters out. Erase takes the last one back.",
    "unguessed": "Keys list the letters that you have not tried.",
}


def box_in_use(state: State) -> KeyMode:
    keys = state.screen.keys
    return keys if keys.kind in _PROMPTS else KeyMode("green")


def keys_prompt(state: State) -> str:
    kind, _, slot, _ = box_in_use(state)
    return _PROMPTS[kind].format(slot + 1)


def known_letters(state: State, clashes: tuple[Place, ...]) -> Node:
    game = state.game
    return h.section(class_="known", aria_label="Known letters")[
        _row(state, "green", "Is here", [slot for row, slot in clashes if row == 0]),
        _row(state, "yellow", "Not here", [slot for row, slot in clashes if row == 1]),
        h.div(class_="while-entering")[
            _other_letters(state),
            stepper(
                "Guesses left", game.left, range(1, game.variant.tries + 1), lambda left: on(set_left, left)
            ),
        ],
        button([icon("edit"), "Change"], command("enter"), "small while-reading"),
    ]


def _row(state: State, colour: Literal["green", "yellow"], caption: str, clashes: list[int]) -> Node:
    def box(slot: int, letters: str) -> Node:
        is_chosen = box_in_use(state) == KeyMode(colour, slot=slot)
        shown = state.capitals(letters)
        return tappable(
            on(choose_box, colour, slot),
            css(letters=max(1, len(letters))),
            class_="tile marked box",
            data_testid=f"{colour}-{slot + 1}",
            data_kind=colour,
            data_mark=colour[0] if letters else "",
            data_cursor=is_chosen,
            data_clash=slot in clashes,
            pressed=is_chosen,
            aria_label=f"{colour} in slot {slot + 1}: {' '.join(shown) or 'none'}",
        )[shown]

    return h.div(class_="row", role="group", aria_label=f"{colour} letters")[
        h.span(class_="gutter caption")[caption],
        [box(*each) for each in enumerate(getattr(state.board.known, colour))],
        h.span(class_="gutter"),
    ]


def _other_letters(state: State) -> Node:
    """Two ways to say the same thing. The one in use shows its letters."""
    board, kind = state.board, box_in_use(state).kind
    shows_unguessed = board.lists_unguessed and kind != "out"

    def letter_list(name: KnownBox, label: str, letters: str) -> Node:
        return tappable(on(choose_box, name), class_="letter-list", data_testid=name, pressed=kind == name)[
            h.small[label], h.b[state.capitals(letters)]
        ]

    return h.div(class_="letter-lists")[
        letter_list("out", "Not in the word", "" if shows_unguessed else _ruled_out(state)),
        letter_list("unguessed", "or: not yet tried", _unguessed(state) if shows_unguessed else ""),
        _ruled_out(state) and icon_button("close", "Allow every letter again", on(allow_every_letter)),
    ]


def _unguessed(state: State) -> str:
    return state.board.known.untried(state.game.variant.alphabet)


def _ruled_out(state: State) -> str:
    return "".join(filter(state.board.known.rules_out, state.game.variant.alphabet))


def _with_known(state: State, **changes: object) -> State:
    return state.with_board(known=state.board.known._replace(**changes))  # type: ignore[arg-type]


def _with_box(state: State, colour: str, slot: int, letters: str) -> State:
    boxes = list(getattr(state.board.known, colour))
    boxes[slot] = letters
    return _with_known(state, **{colour: tuple(boxes)})


def with_letter(state: State, letter: str) -> State:
    """A key only ever adds, so that typing a letter twice says no more than once."""
    kind, _, slot, _ = box_in_use(state)
    state = state.with_screen(reading=False)
    if kind == "green":
        following = KeyMode("green", slot=min(slot + 1, state.game.variant.length - 1))
        return _with_box(state, kind, slot, letter).with_screen(keys=following)
    if kind == "yellow":
        return _with_box(state, kind, slot, "".join(dict.fromkeys(state.board.known.yellow[slot] + letter)))
    if kind == "out":
        order = "".join(dict.fromkeys(state.screen.keys.typed + letter))
        state = state.with_screen(keys=KeyMode("out", typed=order))
        return _with_known(state, unguessed=_unguessed(state).replace(letter, ""))
    if state.board.lists_unguessed:
        return _with_known(state, unguessed="".join(dict.fromkeys(_unguessed(state) + letter)))
    # The list starts from no letters, and takes the place of those ruled out, which Erase can bring back.
    state = state.with_screen(keys=KeyMode("unguessed", typed=_ruled_out(state)))
    return _with_known(state, unguessed=letter).with_board(lists_unguessed=True)


def with_one_erased(state: State) -> State:
    kind, _, slot, typed = box_in_use(state)
    if kind == "green" and not state.board.known.green[slot]:
        slot = max(0, slot - 1)
        state = state.with_screen(keys=KeyMode("green", slot=slot))
    if kind in ("green", "yellow"):
        return _with_box(state, kind, slot, getattr(state.board.known, kind)[slot][:-1])
    if kind == "out":
        last = (typed or _ruled_out(state))[-1:]
        state = state.with_screen(keys=KeyMode("out", typed=typed[:-1]))
        return _with_known(state, unguessed=in_order(_unguessed(state) + last))
    if not state.board.lists_unguessed:
        return state
    if rest := _unguessed(state)[:-1]:
        return _with_known(state, unguessed=rest)
    allowed = "".join(letter for letter in state.game.variant.alphabet if letter not in typed)
    return _with_known(state, unguessed=allowed if typed else None).with_board(lists_unguessed=False)


@action()
def choose_box(state: State, kind: KnownBox, slot: int = 0) -> State:
    return state.with_screen(keys=KeyMode(kind, slot=slot), reading=False)


@action("the change of known letters")
def allow_every_letter(state: State) -> State:
    return _with_known(state, unguessed=None).with_board(lists_unguessed=False)


@action("the change of guesses left")
def set_left(state: State, left: int) -> State:
    return state.with_game(left=left)


@action()
def switch_entry(state: State, entry: Literal["guesses", "known"]) -> State:
    """The guesses and the known letters are both kept."""
    return state.with_game(entry=entry).with_screen(sheet=None, reading=False)
