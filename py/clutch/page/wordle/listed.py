"""The list of arrangements that is on show, once the pencil and "Looks like a word" have narrowed it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from clutch.page.state import State
from clutch.page.wordle.positions import one_board, position_in
from clutch.page.wordle.rows import position_name
from clutch.wordle.clues import BLANK
from clutch.wordle.game import Game
from clutch.wordle.listing.listing import Stepped
from clutch.wordle.listing.orders import alphabetical

_STRINGS_PER_CHUNK = 10_000


def pencil_of(state: State) -> str | None:
    """Pencilled letters belong to one position: the next guess may well rule them out."""
    pencil = state.board.pencil
    return pencil.letters if pencil and pencil.position == position_name(state.game) else None


def listed_on(state: State) -> Stepped[Any]:
    return strings_of(one_board(state), pencil_of(state), sayable=state.game.shown.sayable)


@lru_cache(maxsize=4)
def strings_of(game: Game, pencil: str | None = None, *, sayable: bool = False) -> Stepped[Any]:
    """Kept between requests, because scrolling asks for page after page of one list."""
    position = position_in(game)
    constraint = position.constraint.narrowed(pencil or BLANK * game.variant.length)
    return alphabetical(constraint, position.variant, sayable=sayable)


def groups_of(strings: Stepped[Any]) -> list[tuple[str, int]]:
    """How many have each letter in the first slot where they differ, which keeps them in order."""
    state, is_open = strings.start, [len(letters) > 1 for letters in strings.constraint.allowed]
    first_open: list[tuple[str, int]] = []
    for slot in range(len(is_open) if strings else 0):
        steps = strings.steps(slot, state)
        groups = [(letter, size) for letter, _, size in steps]
        if len(groups) > 1:
            return groups
        first_open, state = first_open or groups * is_open[slot], steps[0][1]
    return first_open or [(word[0], 1) for word in strings]


def whole_list(state: State) -> Iterator[tuple[str, float]]:
    """As text, a chunk at a time, each with the share that is done."""
    listing = listed_on(state)
    strings, done = iter(listing), 0
    while chunk := list(islice(strings, _STRINGS_PER_CHUNK)):
        done += len(chunk)
        yield state.capitals("\n".join(chunk)) + "\n", done / listing.count
