"""How the game went: the verdict, its skill and luck, Clutch's own game, and then each turn."""

import htpy as h
from htpy import Node

from clutch.letters import Word
from clutch.page.actions import command, on, opening
from clutch.page.icons import icon
from clutch.page.review.turns import turn_card
from clutch.page.scoring import reviewed
from clutch.page.searches import Searches
from clutch.page.state import State
from clutch.page.widgets import button, css, explained, figure, mini_row, once_found, progress_bar
from clutch.page.wordle.positions import boards_in, whole_game
from clutch.page.wordle.reveals import reveal, revealed
from clutch.page.wordle.rows import answers_of, is_won, played_rows
from clutch.wordle.coach.review import MEANING_OF_SCORES, Review, share_text
from clutch.wordle.game import Game
from clutch.wordle.rules import score

_CHEERS = ("Phew!", "Got it!", "Nicely done!", "Splendid!", "Brilliant!", "Astonishing!")
"""By the guesses to spare."""
_CONFETTI = 14


def review_tab(state: State, searches: Searches) -> Node:
    game, answers = state.game, answers_of(state.game)
    if not answers and "review" not in revealed(state):
        return explained(
            "With the answer, Clutch can play your game too. Without it, the review may give it away.",
            _answer_button(state, "Enter", "primary"),
            button([icon("eye"), "Review without it"], on(reveal, "review"), "quiet small"),
        )
    played = whole_game(state)._replace(rows=played_rows(game))
    search = searches.ask(reviewed, played, answers, game.given)
    return once_found(search, lambda review: _review(state, searches, played, review))


def _review(state: State, searches: Searches, played: Game, review: Review) -> Node:
    game, is_done = state.game, review.verdict is not None
    can_say = not (is_won(game) or game.secrets)
    share = command("share", share_text(review, boards_in(played)))
    return [
        h.div(id="verdict", class_="outcome")[
            _headline(state, len(played.rows)),
            h.p(data_testid="verdict", role="status")[review.verdict or progress_bar("Reviewing")],
        ],
        h.div(class_="figures")[
            figure(review.score if is_done else "…", "skill"),
            figure(review.luck if is_done else "…", "luck"),
            button(
                [icon("share"), "Share"], share, "small", disabled=not is_done, title="It shows no letters"
            ),
        ],
        h.small[MEANING_OF_SCORES],
        _side_by_side(state, [row.word for row in played.rows], review.clutch) if answers_of(game) else None,
        [
            turn_card(state, searches, played, index, turn, is_waiting=not is_done)
            for index, turn in enumerate(review, game.given)
        ],
        _answer_button(state, "Change" if game.answer else "Enter", "small more") if can_say else None,
    ]


def _headline(state: State, taken: int) -> Node:
    game = state.game
    if not is_won(game):
        return h.h2["Not this time"]
    cheer = _CHEERS[min(game.variant.tries - taken, len(_CHEERS) - 1)]
    confetti = [h.i(css(piece=piece, height=piece * 5 % 7)) for piece in range(_CONFETTI)]
    return h.h2(class_="cheer")[cheer, h.span(class_="confetti", aria_hidden="true")[confetti]]


def _side_by_side(state: State, mine: list[Word], clutchs: list[Word] | None) -> Node:
    capitals, answers = state.capitals, answers_of(state.game)

    def row(guess: Word) -> Node:
        if len(answers) == 1:
            return mini_row(capitals(guess), score(guess, answers[0]))
        return (h.b if guess in answers else h.span)(class_="letters")[capitals(guess)]

    def column(name: str, guesses: list[Word]) -> Node:
        result = f" in {len(guesses)}" if set(answers) <= set(guesses) else " lost" if guesses else ""
        return h.div(role="group", aria_label=name)[h.h3[name, result], map(row, guesses)]

    return h.div(class_="rivals", data_testid="rivals")[column("You", mine), column("Clutch", clutchs or [])]


def _answer_button(state: State, verb: str, style: str) -> Node:
    label = f"{verb} the answer{'s' * (state.game.variant.boards > 1)}"
    return button(label, opening("wordle.answer.answer_sheet"), style)
