"""Dealing a game against the Master, and what is remembered of the earlier ones."""

from random import Random
from typing import Any, NamedTuple

import htpy as h
from htpy import Node

from clutch.budget import Pausing
from clutch.errors import InputError
from clutch.letters import Word
from clutch.master.deal import dealt_words
from clutch.master.rules import CLASSIC_ALLOWANCE, LONGEST, SHORTEST
from clutch.page.actions import Control, action, on, opening
from clutch.page.document import Play, Shelved, WordSource
from clutch.page.games import shelving
from clutch.page.guess_the_word.places import LEETCODE_LETTERS, with_fresh_screen, with_leetcode
from clutch.page.searches import Searches
from clutch.page.sheets import Sheet
from clutch.page.state import State
from clutch.page.widgets import button, choices, stepper
from clutch.phrases import counted

_SOURCES: dict[WordSource, Node] = {"english": "English", "random": "Random letters", "own": "My list"}
_SIZES: dict[int, Node] = {size: size for size in (12, 20, 50, 100)}
_ENGLISH_LENGTHS, _LENGTHS = range(4, 9), range(SHORTEST, LONGEST + 1)
_DEALS_REMEMBERED = 12


class Deal(NamedTuple):
    source: WordSource = "english"
    size: int = 50
    length: int = LEETCODE_LETTERS
    allowed: int = CLASSIC_ALLOWANCE


def choosing(kind: Deal) -> Control:
    return opening("guess_the_word.leetcode.dealing.deal_sheet", kind=kind)


def deal_sheet(state: State, searches: Searches, kind: Deal) -> Sheet:
    lengths = _ENGLISH_LENGTHS if kind.source == "english" else _LENGTHS
    own = state.document.leetcode.test.words
    kind = kind._replace(length=min(max(kind.length, lengths[0]), lengths[-1]))

    def changed(**changes: Any) -> Control:
        return choosing(kind._replace(**changes))

    words: Node = [
        h.div(class_="line")[
            h.span["Words"], choices("Words", _SIZES, kind.size, lambda each: changed(size=each))
        ],
        stepper("Letters", kind.length, lengths, lambda each: changed(length=each)),
    ]
    if kind.source == "own":
        words = h.p(class_="soft")[
            f"The {counted(len(own), 'word')} in Solve." if own else "Enter a list in Solve first."
        ]
    body = [
        choices("Words to play with", _SOURCES, kind.source, lambda each: changed(source=each)),
        words,
        stepper("Guesses", kind.allowed, range(1, kind.allowed + 2), lambda each: changed(allowed=each)),
        button("Start", on(deal, kind), "primary") if own or kind.source != "own" else None,
    ]
    return Sheet("New game", body)


def kind_of(play: Play) -> Deal:
    return Deal(play.source, len(play.words), len(play.secret), play.allowed)


@action("the new game")
def deal(state: State, kind: Deal) -> Pausing[State]:
    return _dealt(state, kind, state.document.leetcode.test.words)


@action("the new game")
def deal_again(state: State) -> Pausing[State]:
    """One that came by a link keeps its words."""
    play = state.document.leetcode.play
    return _dealt(state, kind_of(play), play.words) if play else _dealt(state, Deal(), ())


def _dealt(state: State, kind: Deal, words: tuple[Word, ...]) -> Pausing[State]:
    rng, before, seen = Random(state.moment.seed), state.document.leetcode.play, state.document.seen
    if kind.source != "own":
        words = tuple((yield from dealt_words(kind.size, kind.length, rng, english=kind.source == "english")))
    if not words:
        raise InputError("Enter a list in Solve first.")
    others = [word for word in words if not before or word != before.secret] or words
    secret = rng.choice([word for word in others if _name(words, word) not in seen.asked] or others)
    # A short list runs out of new secrets. The player cannot know which has come again, so it starts clean.
    asked = {name: guesses for name, guesses in seen.asked.items() if name != _name(words, secret)}
    if before and before.guesses:
        state = shelving(state, Shelved(play=before))
    state = with_leetcode(state, mode="play", play=Play(words, secret, kind.allowed, source=kind.source))
    return with_fresh_screen(state.with_document(seen=seen._replace(asked=asked)))


def remembering(state: State, play: Play) -> State:
    seen, name = state.document.seen, _name(play.words, play.secret)
    others = [each for each in seen.asked.items() if each[0] != name][1 - _DEALS_REMEMBERED :]
    guesses = tuple(dict.fromkeys(seen.asked.get(name, ()) + play.guesses))
    return state.with_document(seen=seen._replace(asked=dict([*others, (name, guesses)])))


def taken_back(state: State, play: Play) -> int:
    """The guesses that the Master answered but that are no longer in the game."""
    return len(set(state.document.seen.asked.get(_name(play.words, play.secret), ())) - set(play.guesses))


def _name(words: tuple[Word, ...], secret: Word) -> str:
    return f"{words[0]} {len(words)} {secret}"
