"""The strip above the board that says that this is practice, and leads back to the player's own game."""

import htpy as h
from htpy import Node

from clutch.page.actions import command, on, opening
from clutch.page.frame import open_site
from clutch.page.practice.dealing import SHEET, link_to
from clutch.page.practice.playing import guesses_taken_back
from clutch.page.state import State
from clutch.page.widgets import button, dotted, icon_button, traits_of
from clutch.page.wordle.rows import is_over, whole_rows
from clutch.phrases import counted
from clutch.wordle.variant import usual_tries
from clutch.wordle.wording import guesses_left


def banner(state: State) -> Node:
    game, variant, taken_back = state.game, state.game.variant, guesses_taken_back(state)
    title = f"Retry from guess {game.given + 1}" if game.retry else "Tight spot" if game.given else "Practice"
    facts = [
        "" if is_over(game) else guesses_left(variant.tries - len(whole_rows(game))),
        taken_back and f"{counted(taken_back, 'guess', 'guesses')} taken back",
        *traits_of(variant._replace(tries=usual_tries(variant.boards))),
    ]
    return h.aside(class_="banner practising", aria_label="Practice")[
        h.p[h.b[title], " ", h.small[dotted(facts)]],
        button("New", opening(SHEET), "quiet", aria_label="New practice game"),
        icon_button("share", "Send this puzzle to a friend", command("shareLink", link_to(game))),
        icon_button("close", "Back to my game", on(open_site, "wordle")),
    ]
