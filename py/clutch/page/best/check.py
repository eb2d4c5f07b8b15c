"""Trying a guess out before spending it. The answer gets the same verdict as any other word that fits."""

import htpy as h
from htpy import Node

from clutch.budget import Budget, Pausing, last_of
from clutch.letters import Word
from clutch.page.actions import opening
from clutch.page.icons import icon
from clutch.page.keys import ERASE
from clutch.page.searches import Searches
from clutch.page.sheets import Sheet
from clutch.page.state import State
from clutch.page.widgets import button, island, once_found
from clutch.page.wordle.positions import boards_in, one_board, position_in
from clutch.page.wordle.rows import solved_in
from clutch.page.wordle.view import key_marks
from clutch.page.wordle.word import play_button, word_tiles
from clutch.wordle.clues import BLANK
from clutch.wordle.game import Game
from clutch.wordle.hints.check import check_guess, fit_sentence, hard_mode_sentence
from clutch.wordle.search.advice import PAGE_WORK, advise
from clutch.wordle.search.boards.situations import open_situations
from clutch.wordle.search.narrowing import compared

_SHEET = "best.check.check_sheet"


def check_sheet(state: State, searches: Searches, word: str = "", *, compares: bool = False) -> Sheet:
    game = state.game
    unsolved = (board for board in (game.board, *range(game.variant.boards)) if not solved_in(game, board))
    board = next(unsolved, game.board)
    own = one_board(state, board)
    verdicts: Node = h.p(class_="soft")["Type a guess. You will not be told whether it is the answer."]
    if conflict := position_in(own).conflict:
        verdicts = h.p[conflict.message]
    elif len(word) == game.variant.length:
        narrowing = button("How much would it help?", opening(_SHEET, word=word, compares=True), "small")
        legal = check_guess(position_in(own), word).legal
        play = play_button(state, word, "small") if legal else None
        verdicts = [
            _verdicts(own, word, legal=legal),
            compares and once_found(searches.ask(_compared, own, word), lambda sentence: h.p[sentence]),
            h.div(class_="buttons")[None if compares else narrowing, play],
        ]
    body = [
        word_tiles(state, word.ljust(game.variant.length, BLANK)),
        h.div(class_="verdicts stack", aria_live="polite", tabindex=0, role="group", aria_label="Verdict")[
            verdicts
        ],
        island("keyboard", name="check-key", marks=key_marks(position_in(own).constraint)),
    ]
    title = "Check my guess" + f" on board {board + 1}" * (game.variant.boards > 1)
    return Sheet(title, h.div(class_="check stack")[body])


def _verdicts(game: Game, word: Word, *, legal: bool) -> Node:
    # Hard mode has its own line, so the reasons need not each repeat it.
    in_normal_mode = game._replace(variant=game.variant._replace(hard=False))
    fits, _, reasons = check_guess(position_in(in_normal_mode), word)

    def verdict(sentence: str, *, holds: bool) -> Node:
        return h.p(class_="verdict", data_holds=holds)[icon("done" if holds else "close"), sentence]

    return [
        verdict(fit_sentence(game.variant.capitals(word), fits=fits), holds=fits),
        verdict(hard_mode_sentence(legal=legal), holds=legal) if game.variant.hard else None,
        h.p(class_="soft")[" ".join(reasons)] if reasons else None,
    ]


def _compared(game: Game, word: Word) -> Pausing[str]:
    """One result, at the end: a series of them would hint at which guesses the search passed through."""
    situations = open_situations(boards_in(game))
    advice = yield from last_of(advise(situations, Budget(PAGE_WORK), lead_only=True))
    return compared(situations[1], word, advice.guess)


def press_key(state: State, key: str) -> State:
    """A letter after a whole word starts another."""
    variant, sheet = state.game.variant, state.screen.sheet
    word = sheet.arguments.get("word", "") if sheet else ""
    if key == ERASE:
        return state.with_sheet(_SHEET, word=word[:-1])
    if key.strip(variant.alphabet):
        return state
    return state.with_sheet(
        _SHEET, word=((word if len(word) < variant.length else "") + key)[: variant.length]
    )
