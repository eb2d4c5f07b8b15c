"""The list as chips to mend or remove, over a keyboard that completes words."""

import htpy as h
from htpy import Node

from clutch.budget import Stream
from clutch.letters import Word
from clutch.lexicon.terminal_words import TERMINAL_LENGTHS
from clutch.master.solving import Solving
from clutch.page.actions import on
from clutch.page.document import ListTyping
from clutch.page.guess_the_word import entering
from clutch.page.guess_the_word.places import game_in, wording_in
from clutch.page.guess_the_word.solving import PASTE
from clutch.page.icons import icon
from clutch.page.searches import Searches
from clutch.page.state import State
from clutch.page.widgets import button, css, island, panel, tappable
from clutch.phrases import counted

_LONGEST_THREE_ACROSS = 9


def entering_view(state: State, searches: Searches, typing: ListTyping) -> Node:
    game, wording = game_in(state), wording_in(state)
    length = entering.length_of(game, typing)
    detail = f"{len(game.unsure)} to check" if game.unsure else f"{length} letters" * bool(length)
    chips = h.div(css(letters=length), class_="word-chips")[
        [_chip(game, typing, word) for word in game.words]
    ]
    prompt = h.p(class_="soft")[f"Type the {wording.game}’s {wording.word}s, in any order."]
    return [
        h.div(class_="spread")[
            h.p(role="status")[
                h.b(data_testid="word-count")[counted(len(game.words), wording.word)], " ", h.small[detail]
            ],
            button("Import", PASTE, "quiet small"),
            button("Done", on(entering.stop_typing), "primary small" if game.words else "small"),
        ],
        panel("entering", chips if game.words else prompt),
        h.div(class_="dock entering")[
            _entry_line(typing, length),
            _offers(searches, game, typing, length) if length else _lengths(),
            island("keyboard"),
        ],
    ]


def _chip(game: Solving, typing: ListTyping, word: Word) -> Node:
    name, is_unsure = word.upper(), word in game.unsure
    is_current = word == (typing.mending or game.words[-1])
    return h.div(
        data_testid="chip",
        data_unsure=is_unsure,
        data_mending=word == typing.mending,
        data_reveal=word if is_current else None,
    )[
        tappable(
            on(entering.mend, word),
            class_="letters",
            aria_label=f"Mend {name}{', perhaps misread' * is_unsure}",
            pressed=word == typing.mending,
        )[word.upper()],
        tappable(on(entering.remove, word), aria_label=f"Remove {name}")[icon("close")],
    ]


def _entry_line(typing: ListTyping, length: int) -> Node:
    letters, mending = typing.letters.upper(), typing.mending.upper()
    blanks = h.span(aria_hidden="true")["_" * (length - len(letters))]
    label = "Add" if not mending else "Change" if letters else "It’s right"
    return h.div(class_="spread")[
        h.output(
            css(letters=max(length, len(letters), 1)),
            aria_label=f"In place of {mending}" if mending else "Next word",
            data_testid="typed",
        )[h.mark[mending] if mending and not letters else [letters, blanks]],
        button(label, on(entering.enter_typed), disabled=not (letters or mending)),
    ]


def _lengths() -> Node:
    return h.div(id="lengths", class_="completions lengths", role="group", aria_label="Letters in a word")[
        h.small["Letters in a word"],
        [tappable(on(entering.choose_length, length))[length] for length in TERMINAL_LENGTHS],
    ]


def _offered(game: Solving, typing: ListTyping) -> Stream[list[Word]]:
    yield entering.offered(game, typing)


def _offers(searches: Searches, game: Solving, typing: ListTyping, length: int) -> Node:
    def offer(place: int, word: Word) -> Node:
        element = tappable(
            on(entering.enter, word), class_="letters", data_testid="completion", data_key=place
        )
        return element[word.upper()] if word else h.span

    words = searches.ask(_offered, game, typing).value or []
    advice = "Type a letter or two, then tap the word here."
    if len(typing.letters) > length and game.words:
        advice = f"Over {length} letters. Tap Add after each word."
    elif typing.letters:
        advice = ""
    elif typing.mending:
        advice = "Type it again, or erase from its end."
    is_long, offers = length > _LONGEST_THREE_ACROSS, [offer(*each) for each in enumerate(words, 1)]
    return h.div(class_="completions", role="group", aria_label="Completions", data_long=is_long)[
        offers if any(words) else h.small[advice]
    ]
