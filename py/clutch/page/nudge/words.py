"""All the words that fit, for a player who wants them. The unlikely ones are folded away."""

import htpy as h
from htpy import Node

from clutch.page.actions import on, show_more
from clutch.page.choosing.past import past_item
from clutch.page.state import State
from clutch.page.widgets import button, css, fold, tappable
from clutch.page.wordle.reveals import conceal
from clutch.page.wordle.rows import position_name
from clutch.page.wordle.word import about
from clutch.phrases import counted, percent
from clutch.wordle.listing.words import Candidate, fitting_words
from clutch.wordle.position import Position

_AT_A_TIME = 60
_LEAST_CHANCE_SHOWN = 0.01


def all_words(state: State, position: Position) -> Node:
    found = fitting_words(position)
    likely = [each for each in found.words if not each.obscure] or found.words
    unlikely = [each for each in found.words if each.obscure] if likely is not found.words else []
    title = counted(len(likely), "likely word" if unlikely else "word")
    is_ranked = likely and likely[0].chance > likely[-1].chance
    folded = fold(
        state, "unlikely", counted(len(unlikely), "unlikely word"), lambda: _grid(state, "unlikely", unlikely)
    )
    return [
        h.div(id="all-words", class_="heading", data_reveal="words", data_reveal_at="start")[
            h.h2(tabindex=-1, data_heir=True)[title, ", likeliest first" if is_ranked else None],
            button("Hide", on(conceal, "words"), "quiet small"),
        ],
        _grid(state, "likely", likely),
        folded if unlikely else None,
        found.hidden > 0 and h.p(class_="soft")[found._replace(refused=[]).note],
        h.div[past_item(state)],
    ]


def _grid(state: State, kind: str, words: list[Candidate]) -> Node:
    name = f"{kind} {position_name(state.game)}"
    shown = words[: _AT_A_TIME * (1 + state.screen.unfolded.count(name))]
    rest = len(words) - len(shown)
    has_chances = len({_chance(each) for each in shown}) > 1

    def cell(word: Candidate) -> Node:
        share = css(share=round(word.chance * has_chances, 2))
        return tappable(about(word.word), share, data_testid="word")[
            h.b[state.capitals(word.spelling)],
            h.small["past" if word.past else has_chances and _chance(word)],
        ]

    return [
        h.div(class_="all-words")[map(cell, shown)],
        button(f"More words ({rest:,})", on(show_more, name), "quiet small more") if rest else None,
    ]


def _chance(word: Candidate) -> str:
    return percent(min(round(word.chance, 2), 0.99)) if word.chance >= _LEAST_CHANCE_SHOWN else ""
