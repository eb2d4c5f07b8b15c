"""A face-down card for each likely word. A tap on it gives a clue, and only a tap beside it the word."""

from zlib import crc32

import htpy as h
from htpy import Node

from clutch.letters import Word
from clutch.page.actions import on, show_more
from clutch.page.state import State
from clutch.page.widgets import button, tappable, unseen
from clutch.page.wordle.reveals import reveal, revealed
from clutch.page.wordle.rows import position_name
from clutch.page.wordle.word import about, word_tiles
from clutch.wordle.hints.cards import Cards

_AT_FIRST, _AT_A_TIME = 4, 8


def card_list(state: State, cards: Cards) -> Node:
    if not cards.words:
        return None
    name = f"cards {position_name(state.game)}"
    limit = _AT_FIRST + _AT_A_TIME * state.screen.unfolded.count(name)
    # A button for one more card would take as much room as the card.
    words = cards.words if len(cards.words) <= limit + 1 else cards.words[:limit]
    rest = len(cards.words) - len(words)
    return h.div(class_="clues")[
        h.h3["A card for each, likeliest first"] if len(words) > 1 else None,
        h.ol[[_card(state, cards, word, number) for number, word in enumerate(words, 1)]],
        button(f"More cards ({rest:,})", on(show_more, name), "quiet small") if rest else None,
    ]


def _card(state: State, cards: Cards, word: Word, number: int) -> Node:
    # Not by its place, which passes to another word when one is struck out, nor by the word itself.
    name, asked = f"{crc32(word.encode()):x}", revealed(state)
    taps, is_shown = sum(each.startswith(f"{name} ") for each in asked), name in asked
    clue, spellings = cards.clue(word), cards.spellings(word)
    most_taps = 1 if clue else len(spellings) - 1
    is_latest = bool(asked) and asked[-1].split()[0] == name
    place: dict[str, str | bool] = {"class": "card face", "data-testid": "card", "data-heir": is_latest}
    label = unseen(f"Card {number}: ")
    face: Node
    if is_shown:
        face = tappable(about(word), place)[label, word_tiles(state, word), clue and h.small[clue]]
    elif taps < most_taps:
        offer = "Tap for a clue" if clue else "Tap for another letter" if taps else "Tap for a letter"
        face = tappable(on(reveal, f"{name} {taps}"), place, data_down=not taps)[
            label,
            word_tiles(state, spellings[taps]) if taps else None,
            h.small[offer, " that may give it away" if clue and len(cards.words) == 1 else None],
        ]
    else:
        face = h.div(place, tabindex=-1)[label, clue or word_tiles(state, spellings[-1])]
    show = button(
        ["Show word", unseen(f" {number}")], on(reveal, name), "quiet small", data_testid="show-word"
    )
    return h.li[h.div(aria_live="polite")[face], show if (taps or not most_taps) and not is_shown else None]
