"""A game with the page as the Master."""

import htpy as h
from htpy import Node

from clutch.budget import Pausing
from clutch.letters import Word
from clutch.master.reports import NextGuess
from clutch.master.rules import LOST, WON, matches
from clutch.master.solving import Solving
from clutch.page.actions import Control, action, command, on, toggle_fold
from clutch.page.document import Play
from clutch.page.guess_the_word.advice import advice, contest_of
from clutch.page.guess_the_word.leetcode import dealing
from clutch.page.guess_the_word.leetcode.compare import compare_last_game
from clutch.page.guess_the_word.places import LEETCODE, with_leetcode
from clutch.page.guess_the_word.solving import standing, suggestion
from clutch.page.guess_the_word.words import word_list
from clutch.page.icons import icon
from clutch.page.importing.links import play_fragment
from clutch.page.searches import Searches
from clutch.page.state import State
from clutch.page.widgets import button, chip, dotted, panel
from clutch.phrases import counted


def play_view(state: State, searches: Searches) -> Node:
    play = state.document.leetcode.play
    if not play:
        return h.div(class_="explained ways-in")[
            h.h2["Be the algorithm"],
            h.p["One word is the secret. Guess any, and the Master counts its letters in place."],
            button("Play", on(dealing.deal, dealing.Deal()), "primary", aria_label="Play a game"),
            button("Choose the words", dealing.choosing(dealing.Deal()), "quiet small"),
        ]
    clues = tuple((word, matches(word, play.secret)) for word in play.guesses if word in play.words)
    game = Solving(play.words, clues=clues, allowed=play.allowed, secret=play.secret)
    hint = f"hint-{len(clues)}"
    wants_hint = hint in state.screen.unfolded
    if play.is_over:
        found: NextGuess | None = NextGuess([play.secret], 0, "", solved=True)
        card, tool = _ending(state, searches, play), button("Compare", on(compare_last_game), "small")
    else:
        found = searches.ask(advice, game, LEETCODE.tries).value if wants_hint else None
        card = _progress(state, play, found)
        tool = chip([icon("eye"), "Hint"], on(toggle_fold, hint), pressed=wants_hint)

    def control_for(word: Word) -> Control | None:
        return None if play.is_over or word in play.guesses else on(guess, word)

    return [
        card,
        panel("play", word_list(state, game, found, control_for)),
        h.div(class_="dock spread")[
            h.span[tool],
            button([icon("share"), "Share"], command("shareLink", play_fragment(play)), "quiet small"),
            button("New game", dealing.choosing(dealing.kind_of(play)), "quiet small"),
        ],
    ]


def _progress(state: State, play: Play, hint: NextGuess | None) -> Node:
    undone, headline = dealing.taken_back(state, play), "Tap a word to guess it."
    left = f"{counted(play.allowed - len(play.guesses), *LEETCODE.tries)} left"
    if play.guesses:
        last = play.guesses[-1]
        headline = f"{last.upper()}: {counted(matches(last, play.secret), 'letter')} in place."
    # In a long list the word itself may be far out of sight.
    offer = suggestion(hint.guess, "guess it", on(guess, hint.guess)) if hint and hint.guess else None
    return standing(
        headline, dotted([left, undone and f"{undone} taken back", hint and hint.sentence]), offer
    )


def _ending(state: State, searches: Searches, play: Play) -> Node:
    is_found, undone = play.secret in play.guesses[: play.allowed], dealing.taken_back(state, play)
    headline = WON if is_found else LOST
    if is_found and undone:
        headline = f"Found, but not a win: {counted(undone, 'guess was', 'guesses were')} taken back."
    yours = f"You took {len(play.guesses)}." if is_found else f"Out of guesses. It was {play.secret.upper()}."
    optimal = searches.ask(_optimal_guesses, play.words, play.allowed, play.secret).value
    return standing(
        headline,
        [yours, optimal and f" The optimal strategy takes {optimal}."],
        button("Play again", on(dealing.deal_again), "primary small"),
        "won" if headline == WON else "",
    )


def _optimal_guesses(words: tuple[Word, ...], allowed: int, secret: Word) -> Pausing[int]:
    return len((yield from contest_of(words, allowed).game("optimal", secret)))


@action("guessing {word}")
def guess(state: State, word: str) -> State:
    play = state.document.leetcode.play
    if not play or play.is_over or word in play.guesses or word not in play.words:
        return state
    play = play._replace(guesses=(*play.guesses, word))
    return dealing.remembering(with_leetcode(state, play=play), play).with_screen(sought="")
