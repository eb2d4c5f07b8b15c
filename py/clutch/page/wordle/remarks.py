"""The one thing most worth saying about the board, and the fixes on offer. None names a word that fits."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from clutch.budget import Pausing
from clutch.languages import LANGUAGES
from clutch.letters import Word
from clutch.page.actions import Control, on, opening
from clutch.page.icons import icon
from clutch.page.searches import Searches
from clutch.page.sheets import Sheet
from clutch.page.state import State, Tab
from clutch.page.widgets import button
from clutch.page.wordle.answer import Colouring, colour, give_answer
from clutch.page.wordle.known import keys_prompt
from clutch.page.wordle.playing import accept_doubts, add_to_history, apply_fix, concede, new_game
from clutch.page.wordle.positions import one_board, position_in, seems_foreign, unlisted_guesses
from clutch.page.wordle.rows import (
    answers_of,
    full_rows,
    is_clued,
    is_out_of_guesses,
    is_over,
    position_name,
    rows_against_the_answer,
    rows_on,
    waiting_boards,
    waiting_row,
)
from clutch.phrases import listed
from clutch.wordle.game import Game
from clutch.wordle.hints.traps import trap_warning
from clutch.wordle.mending.repairs import Repair, misspelling, repairs
from clutch.wordle.wording import numbered

_FIXES_OFFERED = 3


class Noticed(NamedTuple):
    """What the word list has to say about a board."""

    unlisted: list[Word]
    is_foreign: bool
    is_wordless: bool
    fixes: list[Repair]


def noticed(game: Game) -> Pausing[Noticed]:
    yield None
    position = position_in(game)
    unlisted, fixes = unlisted_guesses(position), []
    is_wordless = not position.words and bool(position.conflict or position.ending != "won")
    if is_wordless:
        fixes = (yield from repairs(position))[:_FIXES_OFFERED]
    elif unlisted and (typo := (yield from misspelling(position))):
        fixes = [typo]
    return Noticed(
        unlisted, is_foreign=seems_foreign(position, share=0.5), is_wordless=is_wordless, fixes=fixes
    )


def remark(state: State, searches: Searches) -> Node:
    """The shell speaks for a row that is being corrected or coloured, and this adds only buttons."""
    game, keys = state.game, state.screen.keys
    if keys.kind == "pencil":
        return h.p(class_="if-wide")[f"Keys now pencil a letter into slot {keys.slot + 1}."]
    if game.entry == "known" and not state.screen.reading:
        return h.p[keys_prompt(state)]
    if keys.kind in ("correct", "retype", "letter") or game.palettes:
        return None
    if waiting_boards(game):
        return None if game.secrets else _ways_to_finish(state)
    if game.entry == "guesses" and any(row.doubts for row in game.rows):
        return _saying("Check the tiles marked ?", "They’re right", on(accept_doubts))
    if not is_clued(game) or clash_in(state):
        return None
    if is_out_of_guesses(game) and not is_over(game):
        return _saying("Is the last row coloured as in your game?", "Yes, I lost", on(concede))
    return _about_the_words(state, searches)


def _about_the_words(state: State, searches: Searches) -> Node:
    game, board, capitals = state.game, one_board(state), state.capitals
    found = searches.ask(noticed, board).value
    if found and not game.secrets:
        if found.is_foreign and not is_over(game):
            names = listed(map(capitals, found.unlisted), most=3)
            language = LANGUAGES[game.variant.language].name
            chooser = opening("choosing.rules.rules_sheet")
            return _saying(f"{names} are not in the {language} list.", "Change language", chooser)
        if found.fixes and (meant := found.fixes[0].respelt):
            return _saying(
                found.fixes[0].description, f"Use {capitals(meant)}", _fixing(state, found.fixes[0])
            )
        if found.is_wordless:
            fixes = opening("wordle.remarks.fixes_sheet") if found.fixes else None
            return _saying(_wordless(state), "See fixes", fixes)
    if is_over(game):
        return None if game.secrets else _after_the_game(state)
    if state.preferences.traps and (warning := searches.ask(_trap, board, state.screen.tab).value):
        return h.p[icon("warning"), warning]
    if found and found.unlisted:
        return h.p[f"Not in the word list, but counted: {listed(map(capitals, found.unlisted))}."]
    return None


def _trap(game: Game, tab: Tab) -> Pausing[str | None]:
    """The list needs the room, so the way out is told only beside the help."""
    position = position_in(game)
    return None if position.ending else (yield from trap_warning(position, advises=tab != "fits"))


def _wordless(state: State) -> str:
    constraint = position_in(one_board(state)).constraint
    refused = state.preferences.rules.refused
    struck = [word for word in refused if len(word) == state.game.variant.length and constraint.admits(word)]
    if struck:
        return f"No word fits but {listed(map(state.capitals, struck))}, which you struck out."
    return f"No word in {state.game.variant.word_source} fits."


def _after_the_game(state: State) -> Node:
    add = button("Add to my history", on(add_to_history), "quiet small") if state.game.guest else None
    text = "Not in your history." if state.game.guest else "Saved in your history."
    return [h.p[text], add, button("New game", on(new_game), "quiet small")]


def _ways_to_finish(state: State) -> Node:
    """For a finished game, the player need only type the words."""
    game, rows = state.game, full_rows(state.game)
    waiting, ask = waiting_row(game, game.board), opening("wordle.answer.answer_sheet")
    if waiting is None or len(rows) < len(game.rows):
        return None
    is_last = waiting == len(rows) - 1
    if game.variant.boards > 1 and not is_last:
        return button("Enter the answers", ask, "quiet small")
    label = "It’s the answer" if is_last else f"{game.variant.capitals(rows[-1].word)} was the answer"
    may_be_lost = game.variant.boards == 1 and len(rows) == game.variant.tries and not is_last
    return [
        button(label, on(give_answer, rows[-1].word, is_for_all=False), "quiet small"),
        button("I lost", ask, "quiet small") if may_be_lost else None,
    ]


def _saying(text: str, label: str, control: Control | None) -> Node:
    return [h.p[text], control and button(label, control, "quiet small")]


def _fixing(state: State, fix: Repair) -> Control:
    return on(apply_fix, fix.rows, len(rows_on(state.game, state.game.board)))


def _fix_buttons(state: State, searches: Searches) -> Node:
    found, answers = searches.ask_later(noticed, one_board(state)).value, answers_of(state.game)
    fixes: list[Repair] = found.fixes if found else []
    guesses = tuple(row.word for row in state.game.rows)
    # Once the answer is known, it settles any clash.
    settles = answers and len(full_rows(state.game)) == len(guesses) and not set(answers) <= set(guesses[:-1])
    recolour = f"Colour every row from {state.capitals(' '.join(answers))}"
    return h.div(class_="stack", data_testid="fixes")[
        button(recolour, on(colour, Colouring(guesses, answers)), "primary") if settles else None,
        state.game.answer and button("Give another answer", opening("wordle.answer.answer_sheet")),
        _spelling_doubt(state, found.unlisted) if found and not any(fix.respelt for fix in fixes) else None,
        [button(fix.description, _fixing(state, fix)) for fix in fixes],
    ]


def _spelling_doubt(state: State, unlisted: list[Word]) -> Node:
    """The real mistake may be a typo that no fix undoes."""
    names = listed(map(state.capitals, unlisted))
    return h.p(class_="soft")[f"Check the spelling of {names}: not in the word list."] if unlisted else None


def clash_in(state: State) -> str:
    """Why no word can have these colours, or the answer that the player gave cannot."""
    if against := rows_against_the_answer(state.game):
        answer = state.capitals(state.game.answer)
        return f"{answer} does not fit your colours in {numbered('row', against)}."
    conflict = position_in(one_board(state)).conflict
    return conflict.message if conflict else ""


def clash_card(state: State, searches: Searches, message: str) -> Node:
    """A row that is being coloured nearly always clashes on the way, so each new clash fades in late."""
    return [
        h.div(class_="summary")[h.p[h.b(data_testid="arrangement-count")[0], " fit these colours"]],
        h.div(class_="panel", data_testid="results", tabindex=0, role="group", aria_label="The clash")[
            h.div(id=f"clash-{position_name(state.game)}".replace(" ", "-"), class_="stack late")[
                h.p(class_="card problem")[icon("warning"), message], _fix_buttons(state, searches)
            ]
        ],
    ]


def fixes_sheet(state: State, searches: Searches) -> Sheet:
    lead = h.p["Some arrangements fit, but no listed word does. Each of these changes would leave one."]
    return Sheet("Is something off?", [lead, _fix_buttons(state, searches)])
