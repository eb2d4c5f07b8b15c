"""One strategy against one secret, a guess at a time."""

import htpy as h
from htpy import Node

from clutch.budget import Pausing
from clutch.letters import Word
from clutch.master import STRATEGIES
from clutch.master.rules import LOST, WON, checked_member
from clutch.master.solve import Step
from clutch.master.solving import Solving
from clutch.page.actions import action, on
from clutch.page.guess_the_word.advice import contest_of, table_of
from clutch.page.guess_the_word.leetcode.compare import compared
from clutch.page.guess_the_word.words import badge
from clutch.page.searches import Searches
from clutch.page.sheets import Sheet
from clutch.page.state import State
from clutch.page.widgets import choices, once_found, stepper
from clutch.phrases import listed

_NAMES: dict[str, Node] = {name: name.capitalize() for name in STRATEGIES}
_SECRETS_LISTED, _WORDS_NAMED = 200, 8


def steps_sheet(
    state: State, searches: Searches, words_of: str, strategy: str, secret: str, step: int = 1
) -> Sheet:
    game = compared(state, words_of)
    if secret not in game.words:
        return Sheet("Step by step", h.p["That list has changed."])

    def shown(steps: list[Step]) -> Node:
        control = stepper(
            "Guess", step, range(1, len(steps) + 1), lambda to: on(go_to, words_of, strategy, secret, to)
        )
        return [_steps(game, steps, min(step, len(steps))), h.div(class_="stepping")[control]]

    field: Node = h.input(
        type="text", name="secret", value=secret.upper(), aria_label="Secret", spellcheck="false"
    )
    if len(game.words) <= _SECRETS_LISTED:
        options = [h.option(value=word, selected=word == secret)[word.upper()] for word in game.words]
        field = h.select(name="secret", aria_label="Secret")[options]
    body = [
        h.div(class_="field")[
            choices("Strategy", _NAMES, strategy, lambda each: on(go_to, words_of, each, secret))
        ],
        h.p(class_="soft two-lines")[STRATEGIES[strategy]],
        h.form(on(go_to, words_of, strategy), class_="spread")[
            h.span["Secret"], field, h.button(class_="button")["Show"]
        ],
        once_found(searches.ask(_game, game.words, game.allowed, strategy, secret), shown),
    ]
    return Sheet("Step by step", body)


def _game(words: tuple[Word, ...], allowed: int, strategy: str, secret: Word) -> Pausing[list[Step]]:
    return contest_of(words, allowed).game(strategy, secret)


def _steps(game: Solving, steps: list[Step], current: int) -> Node:
    """The guesses to come have their lines already, so that nothing moves."""

    def line(number: int, step: Step) -> Node:
        if number > current:
            return h.li
        left = h.small[f"{'too late · ' * (number > game.allowed)}{step.candidates.bit_count():,} left"]
        marks = {"aria-current": "step", "data-reveal": str(number)} if number == current else {}
        return h.li(marks, data_testid="step")[
            h.span(class_="letters")[step.guess.upper()], badge(step.matches), left
        ]

    words = table_of(game.words).words_in(steps[current - 1].candidates)
    remark = f"Still possible: {listed(map(str.upper, words), most=_WORDS_NAMED)}."
    verdict = WON if len(steps) <= game.allowed else LOST
    return [
        h.ol(class_="moves")[[line(*each) for each in enumerate(steps, 1)]],
        h.p(class_="soft two-lines", role="status")[verdict if current == len(steps) else remark],
    ]


@action()
def go_to(state: State, words_of: str, strategy: str, secret: str = "", step: int = 1) -> State:
    secret = checked_member(secret.strip(), compared(state, words_of).words, "The secret")
    name = "guess_the_word.leetcode.steps.steps_sheet"
    return state.with_sheet(name, words_of=words_of, strategy=strategy, secret=secret, step=step)
