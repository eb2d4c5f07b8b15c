"""Earlier games: those that another took the place of."""

import htpy as h
from htpy import Node

from clutch.page.actions import action, on
from clutch.page.document import Fallout, Shelved
from clutch.page.games import shelving, with_game_open
from clutch.page.state import Screen, State
from clutch.page.widgets import day_name, dotted, icon_button, more_button, tappable, traits_of
from clutch.page.wordle.rows import full_rows
from clutch.phrases import counted
from clutch.wordle.clues import BLANK

_AT_A_TIME = 8


def earlier_games(state: State) -> Node:
    shelf, limit = state.document.shelf, _AT_A_TIME * (1 + state.screen.unfolded.count("shelf"))
    if not shelf:
        return None
    return h.div[
        h.h3["Earlier games"],
        [_line(index, *_described(state, each)) for index, each in enumerate(shelf[:limit])],
        more_button("shelf", len(shelf) - limit),
    ]


def _line(index: int, label: str, detail: str) -> Node:
    return h.div(class_="line", data_testid="shelved")[
        tappable(on(bring_back, index))[label, h.small[detail]],
        icon_button("remove", f"Delete {label}", on(discard, index)),
    ]


def _described(state: State, shelved: Shelved) -> tuple[str, str]:
    game, terminal, test, play, code = shelved
    if game:
        words = game.variant.capitals(" ".join(row.word for row in full_rows(game)))
        label = words or "Unfinished row"
        if game.entry == "known":
            greens = "".join(letter or BLANK for letter in game.boards[0].known.green)
            label = dotted([f"Known letters {game.variant.capitals(greens)}", words])
        day = game.day and day_name(game.day, state.moment.today)
        return label, dotted([game.secrets and "Practice", day, *traits_of(game.variant)])
    if solving := terminal or test:
        first = solving.words[0].upper() if solving.words else "No words"
        kind = "Fallout terminal" if terminal else "LeetCode test"
        others = counted(max(0, len(solving.words) - 1), "other")
        return f"{first} and {others}", f"{kind} · {len(solving.clues)} tried"
    if play:
        made = counted(len(play.guesses), "guess", "guesses")
        return "A game against the Master", f"{counted(len(play.words), 'word')} · {made} made"
    return "Your earlier code", counted(len((code or "").splitlines()), "line")


@action("opening an earlier game")
def bring_back(state: State, index: int) -> State:
    """Whatever is in its place goes on the shelf in turn."""
    if index >= len(state.document.shelf):
        return state
    game, terminal, test, play, code = state.document.shelf[index]
    state, leetcode = _without(state, index)._replace(screen=Screen()), state.document.leetcode
    if game:
        return with_game_open(state, game._replace(kept=state.moment.today))
    if terminal:
        before = state.document.fallout.terminal
        state = shelving(state, Shelved(terminal=before)) if before.words else state
        return state.with_document(open="fallout", fallout=Fallout(terminal))
    if test:
        displaced = Shelved(test=leetcode.test if leetcode.test.words else None)
        leetcode = leetcode._replace(mode="solve", test=test, typing=None)
    elif play:
        displaced = Shelved(play=leetcode.play if leetcode.play and leetcode.play.guesses else None)
        leetcode = leetcode._replace(mode="play", play=play)
    else:
        displaced, leetcode = Shelved(code=leetcode.code), leetcode._replace(mode="code", code=code)
    state = shelving(state, displaced) if any(displaced) else state
    return state.with_document(open="leetcode", leetcode=leetcode)


@action("deleting an earlier game")
def discard(state: State, index: int) -> State:
    return _without(state, index).saying("Deleted.", undo=True)


def _without(state: State, index: int) -> State:
    shelf = state.document.shelf
    return state.with_document(shelf=shelf[:index] + shelf[index + 1 :])
