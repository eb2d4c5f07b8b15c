"""The editor, and the reference solutions that it can start from."""

import htpy as h
from htpy import Node

from clutch.master.judging.references import RANDOM_GAMES, REFERENCES, TRAP_LISTS
from clutch.page.actions import Control, action, command, on, opening
from clutch.page.document import Shelved
from clutch.page.games import shelving
from clutch.page.guess_the_word.places import with_leetcode
from clutch.page.searches import Searches
from clutch.page.sheets import Sheet
from clutch.page.state import State
from clutch.page.widgets import VERBATIM, button, choices

_TITLES: dict[str, Node] = {
    name: reference.title.removesuffix(" candidate") for name, reference in REFERENCES.items()
}
_A_TEST = r'^\s*(input:?\s*)?(secret\s*=\s*)?"[a-z]+"[\s,]*(word(s|list)\s*=\s*)?\[\s*"'


def code_in(state: State) -> str:
    code = state.document.leetcode.code
    return REFERENCES["first"].code if code is None else code


def is_a_reference(code: str) -> bool:
    return any(code == reference.code for reference in REFERENCES.values())


def with_code(state: State, code: str, news: str) -> State:
    """The player's own code is put aside, and no verdict on it stays."""
    before = code_in(state)
    if before.strip() and before != code and not is_a_reference(before):
        state, news = shelving(state, Shelved(code=before)), f"{news} Your earlier code is in the menu."
    return with_leetcode(state, mode="code", code=code).with_site_open("leetcode").saying(news, undo=True)


def editor(state: State, faulty: int | None) -> Node:
    """A paste takes the place of a reference solution that is still as it came."""
    code = code_in(state)
    numbers = [f"{number}\n" for number in range(1, code.count("\n") + 2)]
    gutter: Node = "".join(numbers)
    if faulty:
        gutter = ["".join(numbers[: faulty - 1]), h.mark[faulty], "".join(numbers[faulty:])]
    box = h.textarea(
        VERBATIM,
        wrap="off",
        rows=len(numbers) + 1,
        aria_label="Your findSecretWord, in Python",
        data_testid="code",
        data_bind="leetcode.code",
        data_step="editing the code",
        data_paste="replace" if is_a_reference(code) else None,
        data_imports=_A_TEST,
    )
    # HTML drops a line break that comes first in a box.
    return h.div(id="editor", class_="editor")[h.pre(aria_hidden="true")[gutter], box[f"\n{code}"]]


def reading(name: str) -> Control:
    return opening("guess_the_word.leetcode.editing.reference_sheet", reference=name)


def reference_sheet(state: State, searches: Searches, reference: str) -> Sheet:
    _, idea, code, record = REFERENCES[reference]
    body = [
        h.div(class_="field")[choices("Solution", _TITLES, reference, reading)],
        h.p(class_="two-lines")[idea],
        h.p(class_="soft two-lines", data_testid="record")[
            f"With 10 guesses it lost {record.games_lost} of {RANDOM_GAMES:,} games on random lists, "
            f"and {record.traps_lost} of {TRAP_LISTS} traps that can be won."
        ],
        h.pre(
            id=f"reference-{reference}",
            class_="quoted listing",
            tabindex=0,
            role="group",
            aria_label="Its code",
        )[code],
        h.div(class_="halves")[
            button("Copy", command("copy", code)),
            button("Start from this", on(start_from, reference), "primary"),
        ],
    ]
    return Sheet("Reference solutions", body)


@action("changing the code")
def start_from(state: State, reference: str) -> State:
    return with_code(state, REFERENCES[reference].code, f"{REFERENCES[reference].title} is in the editor.")
