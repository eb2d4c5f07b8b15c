"""The small pieces that many screens share. htpy escapes every text and attribute."""

from collections.abc import Callable, Iterable, Mapping
from datetime import date
from typing import TypeVar

import htpy as h
from htpy import Attribute, Element, Node

from clutch.languages import LANGUAGES
from clutch.page.actions import Control, compact, on, show_more, toggle_fold
from clutch.page.icons import icon
from clutch.page.searches import Search
from clutch.page.state import State
from clutch.phrases import counted
from clutch.wordle.variant import PLAIN, Variant, usual_tries
from clutch.wordle.wording import MARK_NAMES

T = TypeVar("T")

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


VERBATIM = {"autocapitalize": "off", "autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}
"""For a box whose text a phone must leave as it is typed."""


def css(**variables: float | str) -> Control:
    """Custom properties. The page's policy forbids a style attribute, so the shell sets them."""
    return {"data-style": ";".join(f"--{name}:{value}" for name, value in variables.items())}


def island(name: str, /, **facts: object) -> Node:
    """A place that the shell draws. static/page/painting.js lists them."""
    return h.div(class_=name, data_shell=name, data_facts=compact(facts) if facts else None)


def truth(value: object) -> str:
    return "true" if value else "false"


def unseen(text: str) -> Node:
    """For a screen reader alone."""
    return h.span(class_="unseen")[text]


def tappable(
    *given: Mapping[str, Attribute], pressed: bool | None = None, **attributes: Attribute
) -> Element:
    """A button with no look of its own, which submits no form. Unless `pressed` is None, it is a toggle."""
    toggle = None if pressed is None else truth(pressed)
    return h.button(*given, type="button", aria_pressed=toggle, **attributes)


def button(label: Node, control: Control, style: str = "", **attributes: str | bool | None) -> Node:
    """`style` is any of primary, small, quiet and more."""
    return h.button(control, type="button", class_=f"button {style}", **attributes)[label]


def icon_button(name: str, label: str, control: Control, **attributes: str | bool | None) -> Node:
    element = h.button(
        control, type="button", class_="icon-button", aria_label=label, title=label, **attributes
    )
    return element[icon(name)]


def chip(label: Node, control: Control, *, pressed: bool = False, name: str | None = None) -> Node:
    return tappable(control, class_="chip", pressed=pressed, aria_label=name)[label]


def choices(label: str, names: Mapping[T, Node], chosen: T, control: Callable[[T], Control]) -> Node:
    """One of a few, side by side."""
    buttons = [tappable(control(choice), pressed=choice == chosen)[name] for choice, name in names.items()]
    return h.div(class_="segments", role="group", aria_label=label)[buttons]


def number_field(label: str, numbers: Iterable[int], chosen: int, control: Callable[[int], Control]) -> Node:
    return h.div(class_="field")[
        h.span[label], choices(label, {each: each for each in numbers}, chosen, control)
    ]


def language_field(chosen: str, control: Callable[[str], Control]) -> Node:
    names = {code: each.name for code, each in LANGUAGES.items()}
    return h.div(class_="field")[h.span["Words in"], choices("Words in", names, chosen, control)]


def switch(label: str, detail: str, control: Control, *, is_on: bool) -> Node:
    return tappable(control, class_="line", role="switch", aria_checked=truth(is_on))[
        h.span[label, h.small[detail]], h.span(class_="switch")
    ]


def menu_item(label: str, detail: Node, control: Control) -> Node:
    return tappable(control, class_="line")[h.span[label, h.small[detail]], icon("next")]


def stepper(label: str, value: int, allowed: range, control: Callable[[int], Control]) -> Node:
    def step(name: str, words: str, to: int) -> Node:
        return icon_button(
            name, f"{label}: {words}", control(to), disabled=to not in allowed, data_repeat=words
        )

    return h.div(class_="stepper", role="group", aria_label=label)[
        h.span[label],
        step("minus", "one fewer", value - 1),
        h.b(aria_live="polite")[value],
        step("plus", "one more", value + 1),
    ]


def fold(state: State, name: str, label: Node, content: Callable[[], Node]) -> list[Node]:
    """What is folded away is not drawn, so it can hold a spoiler or a search."""
    is_open = name in state.screen.unfolded
    opener = button(
        [label, icon("fold")], on(toggle_fold, name), "quiet small opener", aria_expanded=truth(is_open)
    )
    return [opener, content() if is_open else None]


def more_button(name: str, rest: int) -> Node:
    """Under a long list that has so many more to show."""
    return rest > 0 and button(f"Show more ({rest:,} to go)", on(show_more, name), "small more")


def text_box(label: str, rows: int = 4, text: str = "") -> Node:
    """Its text is the player's until it is sent, whatever is drawn meanwhile. A paste replaces it."""
    return h.label[label, h.textarea(VERBATIM, name="text", rows=rows, data_paste="replace")[text]]


def file_button(label: str, taker: Control, test_id: str, style: str = "small") -> Node:
    """`taker` is an action with an `upload`."""
    chooser = h.input(type="file", class_="unseen", data_take=taker["data-action"], data_testid=test_id)
    return h.label(class_=f"button {style}")[label, chooser]


def figure(value: str | float | None, label: str) -> Node:
    return h.div(data_testid=label)[h.b["–" if value is None else str(value)], h.small[label]]


def panel(name: str, *content: Node) -> Node:
    """Each has a name of its own, so that another starts at its top."""
    attributes = {"data-testid": "results", "tabindex": "0", "role": "group", "aria-label": "Results"}
    return h.div(attributes, id=f"panel-{name}", class_="panel stack")[content]


def explained(text: Node, *actions: Node) -> Node:
    return h.div(class_="explained")[h.p[text], actions]


def progress_bar(label: str, share: float | None = None) -> Node:
    return h.progress(aria_label=label, value=None if share is None else f"{share:.2f}")


def once_found(search: Search[T], view: Callable[[T], Node]) -> Node:
    """A search's result, or the reason that there is none."""
    if search.problem:
        return explained(search.problem)
    if search.value is not None:
        return view(search.value)
    return h.div(class_="explained delayed")[progress_bar("Working")]


def mini_row(word: str, marks: str) -> Node:
    """`word` is in capitals, or empty for bare squares."""
    spoken = f"{word}: {', '.join(MARK_NAMES[mark] for mark in marks)}"
    return h.span(css(letters=len(marks)), class_="mini-row", role="img", aria_label=spoken)[
        [h.span(class_="marked", data_mark=mark)[word[slot : slot + 1]] for slot, mark in enumerate(marks)]
    ]


def day_name(day: str, today: str) -> str:
    when = date.fromisoformat(day)
    year = "" if day[:4] == today[:4] else f" {when.year}"
    return "Today" if day == today else f"{when.day} {_MONTHS[when.month - 1]}{year}"


def kind_name(variant: Variant) -> str:
    boards = f"{variant.boards} boards of " * (variant.boards > 1)
    language = f" in {LANGUAGES[variant.language].name}" * (variant.language != PLAIN.language)
    return f"{boards}{variant.length} letters{language}"


def traits_of(variant: Variant) -> list[str]:
    """Whatever sets a game apart from the plain one."""
    traits = {
        LANGUAGES[variant.language].name: variant.language != PLAIN.language,
        f"{variant.boards} boards": variant.boards > 1,
        f"{variant.length} letters": variant.length != PLAIN.length,
        counted(variant.tries, "try", "tries"): variant.tries != usual_tries(variant.boards),
        "hard mode": variant.hard,
        "own words": variant.has_own_words,
    }
    return [name for name, holds in traits.items() if holds]


def dotted(facts: Iterable[object]) -> str:
    return " · ".join(map(str, filter(None, facts)))
