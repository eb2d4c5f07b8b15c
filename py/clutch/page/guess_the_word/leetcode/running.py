"""Has the shell run the player's code, on a tap and never otherwise, and sums up what comes back.

The code is never run or parsed in this interpreter.
"""

from collections import Counter
from math import ceil
from typing import NamedTuple

from clutch.letters import Word
from clutch.master.judging.records import Bout, Counterexample, Hunt, Mishap, Trial
from clutch.master.judging.scorecard import Halt, scorecard, with_halt
from clutch.master.judging.source import PYTHON, language_of, tidied_source
from clutch.master.judging.summary import CodeSummary, hunt_summary, run_summary
from clutch.master.solving import Solving
from clutch.page.actions import action, call_to
from clutch.page.guess_the_word.leetcode.chart import MOST_LOST_NAMED, Series
from clutch.page.guess_the_word.leetcode.editing import code_in
from clutch.page.guess_the_word.places import LEETCODE_WORDS, deal_list, with_leetcode, with_new_game
from clutch.page.saving.codec import as_json, parsed
from clutch.page.state import State
from clutch.phrases import counted

MY_CODE = "my code"
_SECONDS_FOR_A_HUNT = 20.0


class Run(NamedTuple):
    trial: Trial
    """A hunt's has no words."""
    summary: CodeSummary | None = None
    refusal: Mishap | None = None
    """Why the code could not be run."""
    series: Series | None = None
    found: Counterexample | None = None
    secret: Word = ""
    """That of the loss on show."""
    shown: int = 0
    """When the screen was last to go to it."""


def last_run(state: State) -> Run | None:
    run: Run | None = parsed(Run | None, state.screen.run)
    return run


def is_of(run: Run, code: str, test: Solving) -> bool:
    """Whether it still speaks of this code and this test."""
    trial = run.trial
    return (trial.code, trial.allowed) == (code, test.allowed) and trial.words in ((), test.words)


def own_series(state: State, test: Solving) -> Series | None:
    run = last_run(state)
    return run.series if run and is_of(run, code_in(state), test) else None


@action("dealing a list")
def run_code(state: State) -> State:
    test = state.document.leetcode.test
    if not test.words:
        dealt = deal_list(state, LEETCODE_WORDS, english=False).document.leetcode.test
        state = with_leetcode(state, test=(test := dealt._replace(allowed=test.allowed)))
    return _started(state, "Running…", Trial(code_in(state), test.allowed, test.words))


@action()
def hunt(state: State) -> State:
    trial = Trial(code_in(state), state.document.leetcode.test.allowed, seconds=_SECONDS_FOR_A_HUNT)
    return _started(state, "Searching…", trial)


def _started(state: State, label: str, trial: Trial) -> State:
    if (language := language_of(tidied_source(trial.code))) != PYTHON:
        return state.with_sheet("guess_the_word.pasting.language_sheet", language=language)
    return state.asking_shell(
        "runApart", {"label": label, "trial": trial, "then": call_to(take_results, trial)}
    )


@action(keeps_keys=True)
def take_results(
    state: State,
    trial: Trial,
    bouts: tuple[Bout, ...] = (),
    hunts: tuple[Hunt, ...] = (),
    refusals: tuple[Mishap, ...] = (),
    halt: Halt | None = None,
) -> State:
    """The shell gathers the lists, under the names that `throwaway` gives them."""
    run, secret = Run(trial, shown=state.moment.time), state.document.leetcode.test.secret
    if refusals:
        run = run._replace(refusal=refusals[0])
    elif trial.words:
        games = with_halt(trial.words, bouts, halt)
        summary = run_summary(trial.words, trial.allowed, games, secret)
        run = run._replace(summary=summary, series=_series(trial, games), secret=secret)
    else:
        last = hunts[-1] if hunts else Hunt()
        run = run._replace(summary=hunt_summary(last, halt), found=last.counterexample)
    return state.with_screen(run=as_json(run))


def _series(trial: Trial, bouts: list[Bout]) -> Series | None:
    """Its bars count secrets, as the strategies' do, so several seeds are averaged."""
    card, secrets = scorecard(trial.words, bouts, trial.allowed), len(trial.words)
    lengths = [len(bout.guesses) for bout in bouts if bout.secret in bout.guesses and not bout.mishap]
    if card.unplayed or not lengths:
        return None
    times, unfinished = Counter(lengths), len(bouts) - len(lengths)
    averaged = f"Averaged over {len(card.seeds)} seeds. " * (len(bouts) > secrets)
    failed = f"{counted(unfinished, 'game')} failed or never found the secret, and no bar has those."
    return Series(
        MY_CODE,
        tuple(ceil(times[length] * secrets / len(bouts)) for length in range(1, max(lengths) + 1)),
        mean=sum(lengths) / len(lengths),
        wins=card.pass_rate,
        losses=len(card.lost),
        lost=tuple(card.lost[:MOST_LOST_NAMED]),
        note=averaged + failed * bool(unfinished),
    )


@action()
def show_loss(state: State, secret: str) -> State:
    if not (run := last_run(state)):
        return state
    shown = run.shown if state.document.leetcode.mode == "code" else state.moment.time
    return with_leetcode(state, mode="code").with_screen(
        run=as_json(run._replace(secret=secret, shown=shown))
    )


@action("changing the test")
def use_test(state: State, test: Counterexample) -> State:
    after = with_new_game(state, Solving(test.words, allowed=test.allowed, secret=test.secret))
    return after.saying("That is now your test.", undo=True)
