"""The ways into a practice game: a deal, a turn of a review, and a friend's link."""

from random import Random
from typing import Any

import htpy as h
from htpy import Node

from clutch.budget import Pausing
from clutch.languages import LANGUAGES
from clutch.letters import Word
from clutch.page.actions import Control, action, on, opening
from clutch.page.document import SavedGame, blank_game
from clutch.page.frame import open_site
from clutch.page.games import unused_name, variant_for, where_it_went, with_game_open
from clutch.page.importing.links import fragment_of, linked_variant, variant_in_link
from clutch.page.saving.checks import check_game
from clutch.page.saving.codec import expect, parsed
from clutch.page.searches import Searches
from clutch.page.sheets import Sheet
from clutch.page.state import State
from clutch.page.widgets import dotted, fold, kind_name, language_field, menu_item, number_field, switch
from clutch.page.wordle.playing import at_the_board_in_need
from clutch.page.wordle.rows import answers_of, is_over, is_won, typed
from clutch.wordle.coach.deals import Puzzle, tight_spot, whole_game
from clutch.wordle.rules import rows_on_boards
from clutch.wordle.variant import BOARDS, Variant, usual_tries

SHEET = "practice.dealing.deal_sheet"
_LINK_VERSION = 3
_SECRETS_REMEMBERED = 300


def deal_sheet(state: State, searches: Searches, kind: Variant | None = None) -> Sheet:
    """The kind starts as that of the game on screen. Changing it here changes no preference."""
    variant, practice = state.game.variant, state.document.practice
    kind = kind or Variant(
        variant.length, boards=variant.boards, hard=variant.hard, language=variant.language
    )
    is_waiting = practice and not is_over(practice) and state.document.open != "practice"
    go_on = menu_item("Go on", "Your practice game is waiting", on(open_site, "practice"))
    whole = menu_item("A whole game", "Clutch picks a word and colours your guesses", on(deal, kind))
    trap = "A trap, a few guesses in. The right guess beats it"
    body: Node = [
        h.div[is_waiting and go_on, whole, menu_item("A tight spot", trap, on(deal_tight_spot, kind))],
        fold(state, "kind to deal", dotted([kind_name(kind), "hard mode" * kind.hard]), lambda: _kinds(kind)),
    ]
    return Sheet("Practise", body)


def _kinds(kind: Variant) -> Node:
    def changing(**changes: Any) -> Control:
        new = kind._replace(**changes)
        lengths = LANGUAGES[new.language].lengths
        return opening(
            SHEET, kind=new._replace(length=min(new.length, max(lengths)), hard=new.hard and new.boards == 1)
        )

    lengths, hard = LANGUAGES[kind.language].lengths, changing(hard=not kind.hard, boards=1)
    return [
        number_field("Letters", lengths, kind.length, lambda each: changing(length=each)),
        language_field(kind.language, lambda each: changing(language=each)),
        number_field("Boards", BOARDS, kind.boards, lambda each: changing(boards=each)),
        switch("Hard mode", "Every guess must reuse the clues", hard, is_on=kind.hard),
        h.small["A tight spot has one board and no hard mode, which would forbid the way out."],
    ]


@action("the deal")
def deal(state: State, kind: Variant) -> State:
    return _dealt(
        state, whole_game(_variant(state, kind), state.document.seen.secrets, Random(state.moment.seed))
    )


@action("the deal")
def deal_tight_spot(state: State, kind: Variant) -> Pausing[State]:
    variant = _variant(state, kind._replace(boards=1))
    return _dealt(
        state, (yield from tight_spot(variant, state.document.seen.secrets, Random(state.moment.seed)))
    )


@action("trying again")
def try_again(state: State, given: int) -> State:
    """The reviewed game stays as it is."""
    game = state.game
    if not (is_over(game) and answers_of(game)):
        return state
    puzzle = Puzzle(game.variant, answers_of(game), tuple(row.word for row in game.rows[:given]))
    return _opened(state, _game_of(puzzle)._replace(retry=True))


def link_to(game: SavedGame) -> str:
    """The answer is encoded twice, so that nobody who looks into the link reads it by accident."""
    content = {
        "variant": linked_variant(game.variant),
        "guesses": [row.word for row in game.rows[: game.given]],
        "deal": " ".join(game.secrets).encode().hex(),
    }
    return fragment_of(_LINK_VERSION, content)


def open_linked(state: State, content: Any) -> State:
    secrets = tuple(bytes.fromhex(content["deal"]).decode().split())
    puzzle = Puzzle(variant_in_link(content), secrets, parsed(tuple[Word, ...], content["guesses"]))
    expect(len(secrets) == puzzle.variant.boards)
    game, before = _game_of(puzzle), state.document.practice
    check_game(game)
    expect(not is_won(game))
    return (
        open_site(state, "practice") if before and link_to(before) == link_to(game) else _dealt(state, puzzle)
    )


def _variant(state: State, kind: Variant) -> Variant:
    """On the player's own words, less those that their game refused."""
    preferences = state.preferences
    variant = variant_for(preferences, kind._replace(tries=usual_tries(kind.boards)))
    return variant._replace(hard=kind.hard, refused=preferences.rules.refused)


def _dealt(state: State, puzzle: Puzzle) -> State:
    seen = state.document.seen
    secrets = tuple(dict.fromkeys((*puzzle.secrets, *seen.secrets)))[:_SECRETS_REMEMBERED]
    return _opened(state.with_document(seen=seen._replace(secrets=secrets)), _game_of(puzzle))


def _game_of(puzzle: Puzzle) -> SavedGame:
    variant, secrets, guesses = puzzle
    rows = typed(rows_on_boards(guesses, secrets))
    return blank_game(variant._replace(refused=()))._replace(rows=rows, secrets=secrets, given=len(rows))


def _opened(state: State, game: SavedGame) -> State:
    dated = game._replace(started=unused_name(state, state.moment.time), day=state.moment.today)
    after = at_the_board_in_need(with_game_open(state, dated))
    return after.saying(where_it_went(state, after), undo=True)
