"""The problem, and a test of it: whether it can be won, and what to guess next."""

import htpy as h
from htpy import Node

from clutch.budget import Stream
from clutch.letters import Word
from clutch.master import STRATEGIES
from clutch.master.reports import NextGuess
from clutch.master.rules import LOST, WON
from clutch.master.winnability import Winnability, early_winnability, winnability
from clutch.page.actions import Control, action, on, opening
from clutch.page.guess_the_word import solving
from clutch.page.guess_the_word.advice import advice, contest_of
from clutch.page.guess_the_word.entering import start_typing
from clutch.page.guess_the_word.entering_view import entering_view
from clutch.page.guess_the_word.places import LEETCODE, LEETCODE_WORDS, clear, deal_list, with_leetcode
from clutch.page.searches import Search, Searches
from clutch.page.state import State
from clutch.page.widgets import button, fold, panel, stepper
from clutch.phrases import counted

_PROBLEM = (
    "You get up to 100 words of six letters, and one is the secret. Call master.guess on a word of the list, "
    "and it returns how many letters match the secret in place. Guess the secret within the allowance, "
    "usually 10 calls."
)


def solve_view(state: State, searches: Searches) -> Node:
    test, typing = state.document.leetcode.test, state.document.leetcode.typing
    if typing:
        return entering_view(state, searches, typing)
    if not test.words:
        return no_test("843. Guess the Word", _PROBLEM)
    search, word = searches.ask(advice, test, LEETCODE.tries), solving.picked_word(state)
    return [
        _standing(state, search),
        panel(
            "test",
            verdict_card(state, searches),
            h.div(class_="spread")[
                h.p(class_="soft")[counted(len(test.words), "word")], solving.list_tools(state)
            ],
            solving.words_to_tap(state, searches, search.value, allowance(state)),
            fold(state, "problem", "The problem", lambda: h.p(class_="soft")[_PROBLEM]),
        ),
        word and h.div(class_="dock")[solving.number_pad(state, word)],
    ]


def no_test(title: str, text: str) -> Node:
    return h.div(class_="explained ways-in")[
        h.h2[title],
        h.p[text],
        button("Paste a test", solving.PASTE, "primary"),
        h.div(class_="links")[
            button("Type the words", on(start_typing), "quiet small"),
            button("Try an example", on(deal_list, LEETCODE_WORDS, english=False), "quiet small"),
        ],
    ]


def allowance(state: State) -> Node:
    allowed = state.document.leetcode.test.allowed
    return stepper("Guesses", allowed, range(1, allowed + 2), lambda each: on(set_allowance, each))


def stepping(words_of: str, strategy: str, secret: Word) -> Control:
    return opening(
        "guess_the_word.leetcode.steps.steps_sheet", words_of=words_of, strategy=strategy, secret=secret
    )


def _standing(state: State, search: Search[NextGuess]) -> Node:
    """An ending is the Master's own verdict, which counts every call."""
    test, found = state.document.leetcode.test, search.value
    if not found or found.conflict or (found.left and not found.solved):
        return solving.advice_card(state, search)
    has_won = found.solved and len(test.clues) <= test.allowed
    made = counted(len(test.clues), *LEETCODE.tries)
    detail = f"{found.sentence} You made {made}, with {test.allowed:,} allowed."
    another = button("New test", on(clear), "primary small")
    return solving.standing(WON if has_won else LOST, detail, another, "won" if has_won else "problem")


def verdict_card(state: State, searches: Searches) -> Node:
    """What follows from knowing the secret."""
    test = state.document.leetcode.test
    if not test.secret:
        return None
    found = searches.ask(_winnability, test.words, test.allowed, test.secret).value or Winnability(
        "Thinking…"
    )
    style = {True: "won", False: "failed", None: ""}[found.won]
    return h.section(class_=f"card judged {style}", data_testid="verdict", aria_label="This test")[
        h.div(role="status")[
            h.h2[found.certainty], h.p(class_="soft")[found.game or "Finding the optimal game…"]
        ],
        h.div(class_="spread")[
            button("Step through it", stepping("test", "optimal", test.secret), "quiet small"),
            button("Drop the secret", on(drop_secret), "quiet small"),
        ],
    ]


def _winnability(words: tuple[Word, ...], allowed: int, secret: Word) -> Stream[Winnability]:
    contest = contest_of(words, allowed)
    for name in STRATEGIES:
        yield from contest.plan(name)
        yield early_winnability(contest)
    yield winnability(contest, [step.guess for step in (yield from contest.game("optimal", secret))])


@action("changing the allowance")
def set_allowance(state: State, allowed: int) -> State:
    return with_leetcode(state, test=state.document.leetcode.test._replace(allowed=allowed, reset=0))


@action("dropping the secret")
def drop_secret(state: State) -> State:
    after = with_leetcode(state, test=state.document.leetcode.test._replace(secret=""))
    return after.saying("Secret dropped. The numbers are yours to enter.", undo=True)
