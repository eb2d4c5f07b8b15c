"""A terminal: a photo or its words, the password to try, a tap on its likeness, and again."""

import htpy as h
from htpy import Node

from clutch.letters import Word
from clutch.master.reports import NextGuess
from clutch.master.solving import MOST_TRIES_LEFT
from clutch.page.actions import on
from clutch.page.guess_the_word import solving
from clutch.page.guess_the_word.advice import advice
from clutch.page.guess_the_word.entering import start_typing, type_key
from clutch.page.guess_the_word.entering_view import entering_view
from clutch.page.guess_the_word.fallout import attempts
from clutch.page.guess_the_word.pasting import picture_buttons
from clutch.page.guess_the_word.places import FALLOUT, clear, deal_list
from clutch.page.guess_the_word.tries import pick
from clutch.page.searches import Search, Searches
from clutch.page.state import State
from clutch.page.widgets import button, icon_button, island, panel, stepper
from clutch.phrases import counted, percent

_EXAMPLE_WORDS = 12

press_key = type_key


def fallout(state: State, searches: Searches) -> Node:
    terminal, typing = state.document.fallout
    if typing:
        content = entering_view(state, searches, typing)
    else:
        content = _hacking(state, searches) if terminal.words else _ways_in(state)
    return h.main(id="fallout", class_="guessing fallout")[content, h.div(class_="notes")[island("status")]]


def _ways_in(state: State) -> Node:
    waiting = len(state.document.fallout.terminal.clues)
    return h.div(class_="explained ways-in")[
        h.h2["Hack a terminal"],
        h.p[
            "Show Clutch the passwords. It says which to try, you tap the likeness, and it narrows them down."
        ],
        h.p[f"The log’s {counted(waiting, *FALLOUT.tries)} will join them."] if waiting else None,
        picture_buttons(state, "primary"),
        button("Type the passwords", on(start_typing)),
        h.div(class_="links")[
            button("Paste", solving.PASTE, "quiet small"),
            button("Try an example", on(deal_list, _EXAMPLE_WORDS, english=True), "quiet small"),
        ],
    ]


def _hacking(state: State, searches: Searches) -> Node:
    terminal = state.document.fallout.terminal
    search = searches.ask(advice, terminal, FALLOUT.tries)
    left, at_first = attempts.attempts_left(terminal), attempts.attempts_at_first(terminal)
    blocks = h.span(class_="blocks", aria_hidden="true")[[h.i] * min(left, MOST_TRIES_LEFT)]
    allowed = range(1, max(MOST_TRIES_LEFT, at_first) + 1)
    allowance = stepper("Attempts", at_first, allowed, lambda each: on(attempts.set_attempts, each))
    is_open = search.value and search.value.solved
    tally = h.p[None if is_open else [f"{counted(left, *FALLOUT.tries)} left", blocks]]
    return [
        h.div(class_="spread")[tally, solving.list_tools(state)],
        _standing(state, search),
        panel("terminal", solving.words_to_tap(state, searches, search.value, allowance)),
        _dock(state, search),
    ]


def _standing(state: State, search: Search[NextGuess]) -> Node:
    found, another = search.value, button("Next terminal", on(clear), "primary small")
    if found and found.solved:
        return solving.standing("Access granted.", f"It was {found.candidates[0].upper()}.", another, "won")
    if found and not found.left and not found.conflict:
        return solving.standing("Locked out.", "A terminal has new passwords each time.", another, "problem")
    if found and (word := _suggested(state, search)):
        possible = counted(len(found.candidates), FALLOUT.word)
        odds = found.sentence if found.certain else f"{percent(found.chance)} chance of getting in."
        return solving.standing(f"Try {word.upper()}", f"{odds} {possible} possible.")
    return solving.advice_card(state, search)


def _suggested(state: State, search: Search[NextGuess]) -> Word | None:
    """Only once it is final and checked, since the player turns to the game and comes back to its pad."""
    word = search.value.guess if search.value and search.done else None
    return None if word in state.document.fallout.terminal.unsure else word


def _dock(state: State, search: Search[NextGuess]) -> Node:
    """The pad is for the suggested password, unless the player picks another."""
    terminal, found = state.document.fallout.terminal, search.value
    if state.screen.keys.kind == "dud":
        question = h.p(role="status")["Tap the password that turned to dots."]
        return h.div(class_="dock spread")[question, icon_button("close", "Close", on(pick, ""))]
    suggested = _suggested(state, search)
    word = solving.picked_word(state) or suggested
    pad = solving.number_pad(state, word) if word else None
    if found and found.solved:
        return pad and h.div(class_="dock")[pad]
    is_full = attempts.attempts_left(terminal) >= attempts.full_attempts(state)
    tip = "Try a pair of brackets. It removes a dud or resets your attempts."
    return h.div(class_="dock stack")[
        h.p(class_="soft", data_testid="tip")[tip] if found and suggested and not found.certain else None,
        pad,
        h.div(class_="halves", role="group", aria_label="What a pair of brackets did")[
            button("Dud removed", on(attempts.ask_for_dud), "small"),
            button("Attempts reset", on(attempts.reset_attempts), "small", disabled=is_full),
        ],
    ]
