"""The five strategies side by side, over every secret of a list."""

import htpy as h
from htpy import Node

from clutch.budget import Stream
from clutch.letters import Word
from clutch.master import STRATEGIES
from clutch.master.contest import Contest
from clutch.master.plan import histogram
from clutch.master.solving import Solving
from clutch.page.actions import Control, action, on, toggle_fold
from clutch.page.guess_the_word.advice import contest_of
from clutch.page.guess_the_word.leetcode.chart import MOST_LOST_NAMED, Series, chart
from clutch.page.guess_the_word.leetcode.running import MY_CODE, own_series, show_loss
from clutch.page.guess_the_word.leetcode.solve import no_test, stepping, verdict_card
from clutch.page.guess_the_word.places import LEETCODE, with_fresh_screen, with_leetcode
from clutch.page.guess_the_word.solving import list_tools
from clutch.page.searches import Searches
from clutch.page.state import State
from clutch.page.widgets import button, choices, explained, panel, progress_bar
from clutch.phrases import counted

_LISTS: dict[str, Node] = {"test": "My list", "game": "Last game"}
_SHARES_OF_THE_WORK = {"first": 0.02, "random": 0.02, "overlap": 0.04, "minimax": 0.12, "optimal": 0.8}


def compared(state: State, words_of: str) -> Solving:
    """The secret of a game against the Master is not given away."""
    play = state.document.leetcode.play
    if play and words_of == "game":
        return Solving(play.words, allowed=play.allowed)
    return state.document.leetcode.test


def compare_view(state: State, searches: Searches) -> Node:
    test, play = state.document.leetcode.test, state.document.leetcode.play
    words_of = "game" if play and "last-game" in state.screen.unfolded else "test"
    game = compared(state, words_of)
    if not game.words:
        return no_test("Five strategies", "See how each fares on one list, over every secret.")
    is_stopped, size = "stopped" in state.screen.unfolded, counted(len(game.words), "word")
    secret = play.secret if play and words_of == "game" and play.is_over else game.secret
    lists = choices("List", _LISTS, words_of, lambda each: on(choose_list, each))
    stopped = explained("Stopped.", button("Start again", on(toggle_fold, "stopped")))
    return panel(
        "compare",
        lists if play and test.words else None,
        h.div(class_="spread")[
            h.h2[f"{size}, {counted(game.allowed, *LEETCODE.tries)}"],
            list_tools(state) if game is test else None,
        ],
        verdict_card(state, searches) if game is test and not is_stopped else None,
        stopped if is_stopped else _results(state, searches, game, words_of),
        button("Step through a game", stepping(words_of, "optimal", secret or game.words[0])),
    )


def _results(state: State, searches: Searches, game: Solving, words_of: str) -> Node:
    def on_lost(name: str, secret: Word) -> Control:
        return on(show_loss, secret) if name == MY_CODE else stepping(words_of, name, secret)

    search, own = searches.ask(strategies_compared, game.words, game.allowed), own_series(state, game)
    progress, every = search.value or (0.0, [])
    cancel = button("Cancel", on(toggle_fold, "stopped"), "quiet small")
    return [
        chart(state, [own, *every] if own else every, game.allowed, on_lost) if every else None,
        None if search.done else h.div(class_="buttons")[progress_bar("Comparing", progress), cancel],
    ]


def strategies_compared(words: tuple[Word, ...], allowed: int) -> Stream[tuple[float, list[Series]]]:
    """The share of the work that is done, and the strategies that are."""
    contest, every, done, told = contest_of(words, allowed), list[Series](), 0.0, 0.0
    for name in STRATEGIES:
        for _ in contest.plan(name):
            before, told = told, round(done + _SHARES_OF_THE_WORK[name] * min(1, contest.progress), 1)
            yield (told, every) if told != before else None
        done, every = done + _SHARES_OF_THE_WORK[name], [*every, _series(name, contest)]
        yield done, every


def _series(name: str, contest: Contest) -> Series:
    plan, lost, note = contest.plans[name], contest.lost[name], ""
    if name == "optimal" and plan.worst > contest.needed:
        note = (
            f"No plan found wins every secret in {counted(contest.allowed, *LEETCODE.tries)}, so this one "
            f"wins as many as it can. That lengthens its worst case from {contest.needed} to {plan.worst}."
        )
    elif name == "optimal" and any(each.total < plan.total for each in contest.plans.values()):
        note = "It puts the worst case first, so its mean need not be the lowest."
    return Series(
        name,
        tuple(histogram(plan)),
        mean=plan.total / plan.secrets,
        wins=1 - len(lost) / plan.secrets,
        losses=len(lost),
        lost=tuple(lost[:MOST_LOST_NAMED]),
        note=note,
        proven=name == "optimal" and plan.worst == contest.lower,
    )


@action()
def choose_list(state: State, words_of: str) -> State:
    return state.with_screen(unfolded=("last-game",) if words_of == "game" else ())


@action()
def compare_last_game(state: State) -> State:
    return choose_list(with_fresh_screen(with_leetcode(state, mode="compare")), "game")
