"""One turn of the review, with the full counts and the words that it left behind a tap."""

import htpy as h
from htpy import Node

from clutch.budget import Pausing
from clutch.page.actions import on_named
from clutch.page.searches import Search, Searches
from clutch.page.state import State
from clutch.page.widgets import button, fold, mini_row
from clutch.page.wordle.positions import boards_in
from clutch.page.wordle.rows import answers_of
from clutch.phrases import counted, listed
from clutch.wordle.coach.review import Turn
from clutch.wordle.game import Game
from clutch.wordle.listing.words import definition_of
from clutch.wordle.rules import BETWEEN_BOARDS, SOLVED_EARLIER

_CLUES_SHOWN = 2
_WORDS_NAMED = 24


def turn_card(
    state: State, searches: Searches, played: Game, index: int, turn: Turn, *, is_waiting: bool
) -> Node:
    so_far = played._replace(rows=played.rows[: index + 1])
    unjudged = "…" if is_waiting else "No listed word fitted, so there is nothing to judge by."
    retry = on_named("practice.dealing.try_again", given=index)
    again = button(
        "Try again from here", retry, "quiet small", aria_label=f"Try again from here, guess {index + 1}"
    )
    opener, details = fold(
        state, f"turn {index}", _count(turn, so_far), lambda: _details(searches, so_far, turn)
    )
    return h.div(id=f"turn-{index}", class_="card turn", data_testid="turn")[
        h.div(class_="ends")[
            _guess(state.capitals(turn.guess), turn.marks),
            h.span(class_="scores")[_score("Skill", turn.skill), " ", _score("Luck", turn.luck)],
        ],
        h.p[[h.b[f"{clue} "] for clue in turn.overlooked[:_CLUES_SHOWN]], turn.reason or unjudged],
        h.div(class_="ends")[opener, answers_of(state.game) and again],
        details,
    ]


def _guess(word: str, marks: str) -> Node:
    if BETWEEN_BOARDS not in marks:
        return mini_row(word, marks)
    squares = [
        h.span(class_="solved") if each == SOLVED_EARLIER else mini_row("", each)
        for each in marks.split(BETWEEN_BOARDS)
    ]
    return [h.b(class_="letters")[word], h.span(class_="squares")[squares]]


def _score(name: str, value: float | None) -> Node:
    return h.span[f"{name} ", h.b["–" if value is None else round(value)]]


def _count(turn: Turn, so_far: Game) -> str:
    boards = boards_in(so_far)
    if boards.ending == "won":
        return "The answer"
    if not turn.likely_after:
        return f"{counted(turn.after, 'unlikely word')} left" if turn.after else "No listed word left"
    return counted(turn.likely_after, "likely word" if boards.lexicon.obscure else "word") + " left"


def _details(searches: Searches, so_far: Game, turn: Turn) -> Node:
    unshown = turn.ignored if turn.probe else turn.ignored[_CLUES_SHOWN:]
    words: Search[list[str]] = searches.ask(_words_left, so_far)
    lead = "The clues that it set aside:" if turn.probe else "Also:"
    counts = f"Likely words: {turn.likely_before:,} → {turn.likely_after:,}. "
    cost = f"It cost {turn.cost:.1f} guesses on average, beside {so_far.variant.capitals(turn.best or '')}."
    return h.div(class_="soft stack")[
        [h.p[line] for line in words.value or ()],
        h.p[
            counts * bool(boards_in(so_far).lexicon.obscure),
            f"All words that fit: {turn.before:,} → {turn.after:,}.",
        ],
        h.p[cost] if round(turn.cost, 1) else None,
        h.p[" ".join([lead, *unshown])] if unshown else None,
    ]


def _words_left(so_far: Game) -> Pausing[list[str]]:
    """A line for each board that is open or, after a win, what the last answer means."""
    yield None
    boards, variant, lines = boards_in(so_far), so_far.variant, []
    if boards.ending == "won":
        meaning = definition_of(answer := so_far.rows[-1].word, variant.language)
        return [f"{variant.capitals(answer)}: {meaning}"] if meaning else []
    for number, position in boards.unsolved.items():
        shown = [word for word in position.words if word not in boards.lexicon.hidden]
        words = [word for word in shown if word not in boards.lexicon.obscure] or shown
        names = listed(map(variant.capitals, words), most=_WORDS_NAMED // len(boards.unsolved) + 1)
        lines += [boards.label(number) + names] if words else []
    return lines
