"""A word that the player has been shown: what it means, playing it, and striking it out as refused."""

import htpy as h
from htpy import Node

from clutch.budget import Pausing
from clutch.letters import Word
from clutch.page.actions import Control, action, on, opening
from clutch.page.icons import icon
from clutch.page.searches import Searches
from clutch.page.sheets import Sheet
from clutch.page.state import State
from clutch.page.widgets import button, chip, css
from clutch.page.wordle.playing import play_word
from clutch.page.wordle.positions import one_board, position_in, variant_of
from clutch.wordle.clues import BLANK
from clutch.wordle.game import Game
from clutch.wordle.hints.cards import Cards
from clutch.wordle.hints.field import Field
from clutch.wordle.listing.words import definition_of
from clutch.wordle.lists import lexicon_of


def word_tiles(state: State, word: str) -> Node:
    """`word` may have blanks."""
    letters = state.capitals(word)
    spoken = ", ".join(letters).replace(BLANK, "blank") if BLANK in word else letters
    return h.span(css(letters=len(word)), class_="word-tiles", role="img", aria_label=spoken)[
        [h.b[letter.strip(BLANK)] for letter in letters]
    ]


def about(word: Word) -> Control:
    return opening("wordle.word.word_sheet", word=word)


def play_button(state: State, word: Word, style: str) -> Node:
    """Known letters have no board that the word would belong on."""
    if state.game.entry == "known":
        return None
    return button(f"Play {state.capitals(word)}", on(play_word, word), style)


def _meaning(game: Game, word: Word) -> Pausing[str | None]:
    """It names no other word that fits, except on an empty board, where every word does."""
    yield None
    if not (game.rows or game.known):
        return definition_of(word, game.variant.language)
    return Cards(Field(position_in(game))).clue(word)


def word_sheet(state: State, searches: Searches, word: Word) -> Sheet:
    meaning = searches.ask(_meaning, one_board(state), word).value
    refusal = button([icon("ban"), "My game refuses it"], on(strike, word))
    body = [meaning and h.p[meaning], h.div(class_="buttons")[play_button(state, word, "primary"), refusal]]
    return Sheet(state.capitals(word), body)


def struck_words(state: State, *, fitting: bool) -> Node:
    """Those that fit some board, and so change its results, or else the others of the game's length."""
    variant = state.game.variant
    boards = [position_in(one_board(state, board)).constraint for board in range(variant.boards)]
    refused = (word for word in state.preferences.rules.refused if len(word) == variant.length)
    words = [word for word in refused if any(each.admits(word) for each in boards) == fitting]

    def undoing(word: Word) -> Node:
        letters = state.capitals(word)
        return chip([h.s[letters], icon("undo")], on(allow, word), name=f"Allow {letters} again")

    return h.div(class_="buttons")[h.small["Refused by your game"], map(undoing, words)] if words else None


@action("striking out {word}")
def strike(state: State, word: str) -> State:
    state = state.with_rules(refused=tuple(dict.fromkeys((*state.preferences.rules.refused, word))))
    lexicon_of(variant_of(state, state.game))  # It raises a sentence if a list would be left with no answer.
    return state.with_screen(sheet=None).saying(f"{state.capitals(word)} is struck out.", undo=True)


@action("allowing {word}")
def allow(state: State, word: str) -> State:
    return state.with_rules(refused=tuple(each for each in state.preferences.rules.refused if each != word))
