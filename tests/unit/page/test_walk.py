"""A seeded random walk over every screen, which holds the page to its laws after each step."""

import random

import pytest

from clutch.page.wordle.rows import is_blank, is_over, whole_rows
from clutch.wordle.rules import rows_on_boards
from tests.marks import thorough_cases
from tests.unit.page.player import BOARD, WON, Player

WORDS = ["mocha", "nacho", "macho", "poach", "coach", "roach", "havoc", "chaos"]
PASTES = [
    BOARD,
    WON,
    "macho bygyy\nroach bgggg",
    "⬛⬛🟨⬛⬛\n🟩🟩🟩🟩🟩",
    "rambo dumbo mamba brick tanks tasks banks",
    "planet gggbgg",
    "slate chair",
    "coach:bgggg/yyyyb nacho:byyyy/ggggg",
    "[['O', 2], ['A', 3], ['C', 4]][]'QWERH'",
    "<b>?</b>",
]
SETS_A_PREFERENCE = ("choosing.", "best.", "nudge.", "guess_the_word.fallout.", "importing.backup.")
DROPS_A_GAME = "menu.shelf.discard"
CHANGES_THE_HISTORY = "history."


class Walker(Player):
    """It does not wait for long searches, and it notes each action."""

    most_drawings = 1

    def __init__(self, seed):
        super().__init__(seed=seed)
        self.rng, self.done = random.Random(seed), []

    def act(self, action, /, upload=None, **arguments):
        self.done.append(action)
        return super().act(action, upload, **arguments)

    def move(self):
        rng, game = self.rng, self.state.game
        on_a_board = self.parts["open"] == "wordle" and game.entry == "guesses" and not self.all("sheet")
        kind = rng.choices(["tap", "guess", "paste", "link", "undo", "tomorrow"], [60, 20, 8, 4, 6, 2])[0]
        if kind == "guess" and on_a_board and game.variant.length == 5 and not is_over(game):
            guesses = [row.word for row in game.rows if row.word][: game.variant.tries - 1]
            rows = rows_on_boards([*guesses, rng.choice(WORDS)], rng.sample(WORDS, game.variant.boards))
            if all(row.marks.strip("-/") for row in rows):
                self.done.append("typing")
                self.enter(",".join(map(str, rows)))
        elif kind == "paste":
            self.paste(rng.choice(PASTES))
        elif kind == "link":
            self.follow(f"#rows={rng.choice([BOARD, WON])}")
        elif kind == "tomorrow":
            self.reload(days_later=1)
        elif kind == "undo":
            self.undo_and_redo()
        else:
            self.tap(
                rng.choice([each for each in self.controls if each["data-testid"] not in ("undo", "redo")])
            )

    def undo_and_redo(self):
        before = self.state
        self.undo().redo()
        assert (self.state.document.wordle, self.state.history.entries) == (
            before.document.wordle,
            before.history.entries,
        )


def own_games(state):
    games = (state.document.wordle, *(each.wordle for each in state.document.shelf))
    practice = state.document.practice
    if practice and len(whole_rows(practice)) > practice.given:
        games += (practice,)
    return {game.started: game for game in games if game and not is_blank(game)}


def check_laws(before, after, done):
    def did(*starts):
        return any(action.startswith(starts) for action in done)

    # No unfinished game disappears.
    for name, game in own_games(before).items():
        if not (is_over(game) or did(DROPS_A_GAME, "keys.", "wordle.known.")):
            assert name in own_games(after)
    # A finished game changes only when it is itself corrected.
    entries = {entry.started: entry._replace(assessment=None) for entry in after.history.entries}
    corrects = did("typing", "wordle.answer.", "wordle.playing.apply_fix")
    for entry in before.history.entries:
        if not (did(CHANGES_THE_HISTORY) or (corrects and entry.started == before.document.wordle.started)):
            assert entries[entry.started] == entry._replace(assessment=None)
    # One game has at most one history entry.
    assert (
        len(entries)
        == len({(each.day, each.rows) for each in entries.values()})
        == len(after.history.entries)
    )
    # Only setting a preference changes one.
    assert after.document.preferences == before.document.preferences or did(*SETS_A_PREFERENCE)


def walk(seed, steps):
    walker, actions = Walker(seed), set()
    for _ in range(steps):
        assert walker.page
        before, walker.done = walker.state, []
        walker.move()
        assert walker.page
        check_laws(before, walker.state, walker.done)
        actions |= set(walker.done)
    return actions


@pytest.mark.parametrize("seed", [0, *thorough_cases(1, 2)])
def test_a_short_walk_keeps_the_laws(seed):
    assert len(walk(seed, 150)) > 10


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(3, 9))
def test_a_long_walk_keeps_the_laws(seed):
    assert len(walk(seed, 600)) > 25
