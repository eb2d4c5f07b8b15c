"""One word and one plain reason, then the safe alternative. Nothing is searched for until it is asked for."""

import math
from typing import NamedTuple

import htpy as h
from htpy import Node

from clutch.budget import Budget, Stream
from clutch.letters import Word
from clutch.page.actions import action, on, opening, show_more
from clutch.page.icons import icon
from clutch.page.searches import Searches
from clutch.page.state import State
from clutch.page.widgets import button, explained, fold, once_found, progress_bar, switch, tappable
from clutch.page.wordle.positions import boards_in, whole_game
from clutch.page.wordle.reveals import conceal, reveal, revealed
from clutch.page.wordle.rows import is_clued, position_name, whole_rows
from clutch.page.wordle.word import about, play_button, strike, struck_words, word_tiles
from clutch.phrases import counted, percent
from clutch.wordle.game import Game
from clutch.wordle.listing.words import chances
from clutch.wordle.search.advice import (
    FURTHER_WORK,
    advice_for,
    guesses_weighed,
    is_settled_beforehand,
    page_work,
)
from clutch.wordle.search.reasons import plain_reason
from clutch.wordle.search.results import Advice, Option
from clutch.wordle.search.situation import situation_of

_NO_WORRY = 0.99
"""Where the best guess wins this often, the safe one waits with the details."""


class _Found(NamedTuple):
    advice: Advice
    reason: str
    odds: list[dict[Word, float]]
    """Each word's chance, for each unsolved board."""
    is_stored: bool
    """A longer search would change nothing."""


def _search(game: Game, work: int | None) -> Stream[_Found]:
    yield None
    boards, latest = boards_in(game), None
    odds = [chances(each.words, each.lexicon) for each in boards.unsolved.values()]
    alone = situation_of(boards.board()) if game.variant.boards == 1 else None
    for advice in advice_for(boards, Budget(work or page_work(len(boards.unsolved)))):
        if not advice or (advice, advice.sentence) == latest:
            yield None
            continue
        latest, aim = (advice, advice.sentence), _aimed(advice.options[0])
        reason = plain_reason(advice.guess, alone) if alone else f"{aim[0].upper()}{aim[1:]}."
        yield _Found(advice, reason, odds, is_stored=bool(alone and is_settled_beforehand(alone)))


def best_tab(state: State, searches: Searches) -> Node:
    check = button("Check my guess", opening("best.check.check_sheet"), "quiet small")
    if not is_clued(state.game):
        return [_advice(state, searches), check]  # A first guess gives nothing away.
    if not all(board.words for board in boards_in(whole_game(state)).unsolved.values()):
        return [_advice(state, searches), check]  # It can only say why no word fits.
    # The advice is for every board, and a reveal's position is only that of the chosen one.
    name = " ".join(("best", *(row.marks for row in whole_rows(state.game))))
    if name not in revealed(state):
        ask = button([icon("eye"), "Show the best guess"], on(reveal, name), "primary", data_heir=True)
        return explained("It may well be the answer, so it stays hidden until you ask.", ask, check)
    hide = button("Hide", on(conceal, name), "quiet small")
    return [_advice(state, searches), h.div(class_="buttons")[check, hide]]


def _advice(state: State, searches: Searches) -> Node:
    game = whole_game(state)
    search = searches.ask(_search, game, None)
    further = f"further {position_name(state.game)}"
    is_running, may_go_further = not search.done, search.done and further not in state.screen.unfolded
    if further in state.screen.unfolded:
        longer = searches.ask(_search, game, FURTHER_WORK)
        # Its early results are worse than those of the search before it.
        search, is_running = longer if longer.done else search, not longer.done

    def view(found: _Found) -> Node:
        more = button("Search further", on(show_more, further), "small") if may_go_further else None
        return [
            h.div(class_="best", aria_live="polite", aria_busy="true" if is_running else None)[
                _lead(state, found),
                progress_bar("Still thinking") if is_running else _safe(state, found.advice),
            ],
            fold(
                state,
                "guesses",
                "More guesses" if len(found.advice.options) > 1 else "Details",
                lambda: _details(state, found, None if found.is_stored or found.advice.proven else more),
            ),
        ]

    return [once_found(search, view), struck_words(state, fitting=True)]


def _lead(state: State, found: _Found) -> Node:
    best = found.advice.options[0]
    word = tappable(about(best.word), data_testid="best-guess", data_heir=True)
    return [
        word[word_tiles(state, best.word)],
        h.p(data_testid="best-reason")[found.reason],
        play_button(state, best.word, "primary"),
    ]


def _aimed(option: Option) -> str:
    is_aim_unsaid = option.board and "board" not in option.reason
    return f"{option.reason}, mainly for board {option.board}" if is_aim_unsaid else option.reason


def _safe(state: State, advice: Advice) -> Node:
    best, safe = advice.options[0], advice.safe
    if not (safe and safe.worst) or safe.word == best.word or (best.win_chance or 0) >= _NO_WORRY:
        return None
    when = "on the next" if safe.worst == 2 else f"within {safe.worst - 1} more"
    halves = round(2 * (safe.expected - best.expected))
    cost = {0: "next to nothing", 1: "about half a guess"}.get(max(halves, 0))
    cost = cost or f"about {counted(round(halves / 2), 'guess', 'guesses')}"
    return tappable(about(safe.word), class_="card safe", data_testid="safe-guess")[
        h.span["To be certain, play ", h.b[state.capitals(safe.word)], "."],
        h.small[f"You then win {when}. That costs {cost}, on average."],
    ]


def _details(state: State, found: _Found, search_further: Node) -> Node:
    advice, variant, preferences = found.advice, state.game.variant, state.preferences
    position = boards_in(whole_game(state)).positions[0]
    status = (
        f"{'Proven best' if advice.proven else 'The best found'} among {guesses_weighed(advice, position)}."
    )
    remarks = status, advice.sentence, advice.safe_sentence, advice.obscure_sentence
    refusal = button(f"My game refuses {variant.capitals(advice.guess)}", on(strike, advice.guess), "small")
    choice = on(set_familiar, is_on=not preferences.familiar)
    familiar = switch(
        "Familiar words", "An odd one only if it wins far more often", choice, is_on=preferences.familiar
    )
    return [
        h.div(class_="runners-up")[_table(state, found)],
        h.p(class_="soft", data_testid="best-status")[" ".join(filter(None, remarks))],
        h.div(class_="buttons")[search_further, refusal],
        struck_words(state, fitting=False),
        None if variant.has_own_words else h.div[familiar],
    ]


def _table(state: State, found: _Found) -> Node:
    options = list(filter(None, (*found.advice.options, found.advice.obscure)))
    if len(options) == 1:
        return None
    columns = {
        "Guesses to go": [f"{each.expected:.2f}" for each in options],
        "At worst": [str(each.worst or "–") for each in options],
        "Wins in time": [
            "–" if each.win_chance is None else percent(1 if each.worst else each.win_chance)
            for each in options
        ],
        "It’s the word": [
            percent(1 - math.prod(1 - odds.get(each.word, 0) for odds in found.odds)) for each in options
        ],
    }
    columns = {heading: cells for heading, cells in columns.items() if len(set(cells)) > 1}
    reasons_differ = len(set(map(_aimed, options))) > 1

    def row(index: int, option: Option) -> Node:
        word = tappable(about(option.word), data_testid="runner-up")[
            h.b[state.capitals(option.word)], reasons_differ and h.small[_aimed(option)]
        ]
        return h.tr[h.th(scope="row")[word], [h.td[cells[index]] for cells in columns.values()]]

    return h.table[
        h.thead[h.tr[[h.th(scope="col")[heading] for heading in ("Word", *columns)]]] if columns else None,
        h.tbody[[row(*each) for each in enumerate(options)]],
    ]


@action("the choice of words")
def set_familiar(state: State, *, is_on: bool) -> State:
    return state.with_preferences(familiar=is_on)
