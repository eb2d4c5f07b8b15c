"""Saying what the answer was, which colours every row."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

import htpy as h

from clutch.errors import InputError, WrongGameError
from clutch.letters import Word
from clutch.page.actions import action, command, on
from clutch.page.searches import Searches
from clutch.page.sheets import Sheet
from clutch.page.state import State
from clutch.page.widgets import VERBATIM, button
from clutch.page.wordle.playing import at_the_board_in_need, with_board_coloured
from clutch.page.wordle.positions import one_board, position_in
from clutch.page.wordle.rows import full_rows, is_over, rows_on, typed, whole_rows
from clutch.phrases import counted, listed
from clutch.wordle.mending.typos import likely_meant
from clutch.wordle.notation import coloured_from
from clutch.wordle.wording import numbered


class Colouring(NamedTuple):
    guesses: tuple[Word, ...]
    answers: tuple[Word, ...]
    """One for each board, or just the chosen board's."""


def answer_sheet(state: State, searches: Searches) -> Sheet:
    boards = state.game.variant.boards
    of_several = f"What were the {boards} answers, in the order of the boards?"
    question = of_several if boards > 1 else "What was the answer?"
    plain = VERBATIM | {"autocapitalize": "characters"}
    box = h.input(plain, type="text", name="text", enterkeyhint="done", data_focus=True, data_paste="replace")
    form = h.form(on(give_answer), class_="stack")[
        h.label[f"{question} Every row is coloured to match.", box],
        h.button(class_="button primary")["Colour the board"],
    ]
    return Sheet("The answer", form)


@action("giving the answer")
def give_answer(state: State, text: str = "", *, is_for_all: bool = True) -> State:
    """Asks first if a word looks mistyped, since that would spoil every colour that came of it."""
    position, game = position_in(one_board(state)), state.game
    given, wanted = text.replace(",", " ").split(), game.variant.boards if is_for_all else 1
    if len(given) != wanted:
        raise InputError(f"Type {counted(wanted, 'word')}{', one for each board' * (wanted > 1)}.")
    for word in given:
        if (length := len(game.variant.spelled(word))) != game.variant.length:
            has = f"{game.variant.capitals(word[:20])} has {counted(length, 'letter')}"
            raise InputError(f"{has}, but this game’s words have {game.variant.length}.")
    try:
        as_typed = Colouring(tuple(row.word for row in full_rows(game)), tuple(map(position.guess, given)))
    except WrongGameError as error:
        raise InputError(error.cause) from None  # The answer is at fault, not the game.
    changed = _rows_changed(state, as_typed)
    mended = partial(likely_meant, lexicon=position.lexicon, variant=position.variant)
    meant = Colouring(*(tuple(map(mended, words)) for words in as_typed))
    with suppress(InputError):
        if meant != as_typed and coloured_from(meant.answers, meant.guesses):
            return state.with_sheet("wordle.answer.typo_sheet", as_typed=as_typed, meant=meant)
    if changed:
        return state.with_sheet("wordle.answer.disagreement_sheet", colouring=as_typed)
    return colour(state, as_typed)


def typo_sheet(state: State, searches: Searches, as_typed: Colouring, meant: Colouring) -> Sheet:
    pairs = zip(sum(as_typed, ()), sum(meant, ()), strict=True)
    typos = {word: other for word, other in pairs if word != other}
    wrong, right = (listed(map(state.capitals, words)) for words in (typos, typos.values()))
    body = [
        h.p[f"The word list has no {wrong}. Did you mean {right}?"],
        h.div(class_="buttons")[
            button("Yes, mend it", on(colour, meant), "primary"),
            button("No, as I typed it", on(colour, as_typed)),
        ],
    ]
    return Sheet("The answer", body)


def disagreement_sheet(state: State, searches: Searches, colouring: Colouring) -> Sheet:
    answers = state.capitals(" ".join(colouring.answers))
    body = [
        h.p[f"{answers} does not fit your colours in {_rows_changed(state, colouring)}."],
        h.div(class_="buttons")[
            button("Leave them", command("close"), "primary"),
            button("It’s the answer, so change them", on(colour, colouring)),
        ],
    ]
    return Sheet("The answer", body)


@action("giving the answer")
def colour(state: State, colouring: Colouring) -> State:
    game, (guesses, answers) = state.game, colouring
    rows, changed = coloured_from(answers, guesses), _rows_changed(state, colouring)
    if len(answers) < game.variant.boards:
        state = at_the_board_in_need(with_board_coloured(state, rows))
    else:
        is_found = set(answers) <= set(guesses)
        state = state.with_game(
            rows=typed(rows), lost=not is_found, answer="" if is_found else " ".join(answers)
        )
    names = game.variant.capitals(" ".join(answers))
    news = f"{names} changed your colours in {changed}." if changed else f"Coloured from {names}."
    return state.with_screen(sheet=None, reading=is_over(state.game)).saying(news, undo=True)


def _rows_changed(state: State, colouring: Colouring) -> str:
    """Those that the player had coloured otherwise, as `rows 1 and 2`."""
    game, due = state.game, coloured_from(colouring.answers, colouring.guesses)
    before = rows_on(game, game.board) if len(colouring.answers) < game.variant.boards else whole_rows(game)
    changed = [
        index for index, (old, new) in enumerate(zip(before, due, strict=False)) if old.marks != new.marks
    ]
    return numbered("row", changed) if changed else ""
