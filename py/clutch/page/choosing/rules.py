"""The sheet behind "Wordle" in the header. Each choice is a preference, and changes the game in progress."""

import htpy as h
from htpy import Node

from clutch.languages import LANGUAGES, why_longer
from clutch.page.actions import action, on, opening
from clutch.page.choosing.changing import with_kind
from clutch.page.choosing.past import past_item
from clutch.page.searches import Searches
from clutch.page.sheets import Sheet
from clutch.page.state import State
from clutch.page.widgets import button, explained, language_field, menu_item, number_field, stepper, switch
from clutch.page.wordle.positions import one_board, position_in, seems_foreign
from clutch.page.wordle.rows import is_blank, is_over
from clutch.wordle.variant import BOARDS, MOST_TRIES, PLAIN, Variant, usual_tries

_SHEET = "choosing.rules.rules_sheet"


def rules_sheet(state: State, searches: Searches, asking: str = "") -> Sheet:
    """`asking` is a language that was picked while there are guesses on the board."""
    variant = state.game.variant
    language, lengths = asking or variant.language, LANGUAGES[variant.language].lengths
    spelling = why_longer("äöüß", language) if "ä" in dict(LANGUAGES[language].respellings) else ""
    body = [
        number_field("Letters", lengths, variant.length, lambda each: on(choose, length=each)),
        number_field("Boards", BOARDS, variant.boards, lambda each: on(choose, boards=each)),
        language_field(language, lambda each: on(choose, language=each)),
        h.div(class_="rules-rest")[_question(asking) if asking else _other_rules(state), h.small[spelling]],
    ]
    return Sheet("Game", body)


def _question(language: str) -> Node:
    return explained(
        f"Are the guesses on screen {LANGUAGES[language].name}?",
        h.div(class_="buttons")[
            button("Yes, keep them", on(set_language, language, keeps_clues=True), "primary"),
            button("No, new game", on(set_language, language, keeps_clues=False)),
        ],
    )


def _other_rules(state: State) -> Node:
    game, variant = state.game, state.game.variant
    is_next = is_over(game)
    hard = state.preferences.rules.hard if is_next else variant.hard
    detail = "From your next game on" if is_next else "Every guess must reuse the clues"
    lists = "Your own" if variant.has_own_words else "Built in"
    tries = range(max(variant.boards, len(game.rows)), MOST_TRIES + 1)
    return [
        None if is_next else stepper("Tries", variant.tries, tries, lambda each: on(set_tries, each)),
        variant.boards == 1 and switch("Hard mode", detail, on(set_hard, is_on=not hard), is_on=hard),
        menu_item("Word lists", lists, opening("choosing.lists.lists_sheet")),
        past_item(state),
    ]


@action("the change of game")
def choose(state: State, length: int = 0, boards: int = 0, language: str = "") -> State:
    game, old = state.game, state.game.variant
    if language and language != old.language:
        # A player who was told that the guesses are not in this language has no need to be asked.
        if is_blank(game) or is_over(game) or seems_foreign(position_in(one_board(state)), share=0.5):
            return set_language(state, language, keeps_clues=True)
        if old.length in LANGUAGES[language].lengths:
            return state.with_sheet(_SHEET, asking=language)
        return set_language(state, language, keeps_clues=False)
    kind = old._replace(length=length or old.length, boards=boards or old.boards)
    if kind.boards != old.boards:
        kind = kind._replace(tries=usual_tries(kind.boards))
    state = with_preferred(state, kind).with_sheet(_SHEET)
    return state if kind == old else with_kind(state, kind)


@action("the change of language")
def set_language(state: State, language: str, *, keeps_clues: bool) -> State:
    kind = state.game.variant._replace(language=language)
    if kind.length not in LANGUAGES[language].lengths:
        kind = kind._replace(length=PLAIN.length)
    return with_kind(with_preferred(state, kind).with_sheet(_SHEET), kind, keeps_clues=keeps_clues)


@action("the change of tries")
def set_tries(state: State, tries: int) -> State:
    game = state.game
    state = with_preferred(state, game.variant._replace(tries=tries))
    return state.with_game(variant=game.variant._replace(tries=tries), left=min(game.left, tries))


@action("the change of hard mode")
def set_hard(state: State, *, is_on: bool) -> State:
    state = state.with_rules(hard=is_on)
    return state if is_over(state.game) else state.with_game(variant=state.game.variant._replace(hard=is_on))


def with_preferred(state: State, kind: Variant) -> State:
    return state.with_rules(length=kind.length, tries=kind.tries, boards=kind.boards, language=kind.language)
