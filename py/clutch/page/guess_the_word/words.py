"""The list of words, each marked with what is known of it. It keeps its order, like the game's."""

from collections.abc import Callable, Mapping

import htpy as h
from htpy import Node

from clutch.letters import Word
from clutch.master.reports import NextGuess
from clutch.master.search.each_word import WordWorst
from clutch.master.solving import Solving
from clutch.page.actions import Control, on, toggle_fold
from clutch.page.state import State
from clutch.page.widgets import VERBATIM, chip, css, more_button, tappable

AT_A_TIME = 120
"""A longer list is also mended as text."""
_SEARCHED_ABOVE = 30


def word_list(
    state: State,
    game: Solving,
    found: NextGuess | None,
    control_for: Callable[[Word], Control | None],
    worst: Mapping[Word, WordWorst] | None = None,
) -> Node:
    possible = set(found.candidates if found and not found.conflict else game.words)
    to_recheck = {game.clues[index][0] for index in found.conflict.clues} if found and found.conflict else ()
    possible -= {word for word, number in game.clues if number < len(word)}
    best, numbers = found and found.guess, dict(game.clues)

    def standing(word: Word) -> str:
        if word in to_recheck or word in game.struck:
            return "recheck" if word in to_recheck else "dud"
        return "ruled out" if word not in possible else "secret" if found and found.solved else "possible"

    def word_button(word: Word) -> Node:
        times, control = sum(tried == word for tried, _ in game.clues), control_for(word)
        case = worst.get(word) if worst and not times else None
        detail = (
            f"{'' if case.proven else '≤'}{case.worst} at worst" if case else f"{times} times" * (times > 1)
        )
        facts = [word.upper(), detail, times and f"{numbers[word]} in place", standing(word)]
        facts += ["best guess" * (word == best), "perhaps misread" * (word in game.unsure)]
        return tappable(
            control or {"disabled": ""},
            data_testid="list-word",
            data_word=word,
            data_state=standing(word),
            data_best=word == best,
            data_unsure=word in game.unsure,
            pressed=word == state.screen.keys.typed,
            aria_label=", ".join(str(fact) for fact in facts if fact),
        )[
            h.span(class_="letters")[word.upper()],
            detail and h.small[" ", detail],
            [" ", badge(numbers[word])] if times else None,
        ]

    words, tools = _narrowed(state, game, possible | {*numbers, best or ""})
    limit = AT_A_TIME * (1 + state.screen.unfolded.count("words"))
    return [
        tools,
        h.div(css(letters=len(game.words[0])), id="list-words", class_="list-words")[
            map(word_button, words[:limit])
        ],
        None if words else h.p(class_="soft")["No word in the list contains that."],
        more_button("words", len(words) - limit),
    ]


def badge(number: int) -> Node:
    return h.b(class_="reply")[str(number)]


def _narrowed(state: State, game: Solving, telling: set[Word]) -> tuple[list[Word], Node]:
    """A long list can be searched, and leaves out the words that no longer matter."""
    if len(game.words) <= _SEARCHED_ABOVE:
        return list(game.words), None
    sought, narrows = state.screen.sought.strip().lower(), "ruled-out" not in state.screen.unfolded
    words = [word for word in game.words if (sought in word if sought or not narrows else word in telling)]
    named = {"aria-label": "Find a word", "placeholder": "Find a word", "data-paste": "import"}
    can_narrow = not sought and not telling.issuperset(game.words)
    return words, h.div(id="finding", class_="heading")[
        h.input(VERBATIM, named, type="search", value=state.screen.sought, data_bind="screen.sought"),
        chip("Only possible", on(toggle_fold, "ruled-out"), pressed=narrows) if can_narrow else None,
    ]
