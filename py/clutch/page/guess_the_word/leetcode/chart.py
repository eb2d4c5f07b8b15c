"""For each way of playing, how many secrets take each number of guesses, with the allowance drawn in."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

import htpy as h
from htpy import Node

from clutch.letters import Word
from clutch.page.actions import Control, on, toggle_fold
from clutch.page.state import State
from clutch.page.widgets import button, css, dotted, tappable
from clutch.phrases import percent

MOST_LOST_NAMED = 100
_MOST_BARS, _MOST_LABELS, _LOST_IN_SIGHT = 40, 12, 2


class Series(NamedTuple):
    name: str
    histogram: tuple[int, ...]
    mean: float
    wins: float
    losses: int
    lost: tuple[Word, ...]
    """The secrets that it loses, or the first of very many."""
    note: str = ""
    proven: bool = False


def chart(
    state: State, every: Sequence[Series], allowed: int, on_lost: Callable[[str, Word], Control]
) -> Node:
    worst = max(len(series.histogram) for series in every)
    # An allowance far beyond the worst case is drawn at the edge, so that it does not squash the bars.
    span = max(worst, min(allowed, worst * 2))
    width = ceil(span / _MOST_BARS)
    ends = range(width, span + width, width)
    heights = [[sum(series.histogram[end - width : end]) for end in ends] for series in every]
    tallest, label_every = max(map(max, heights)), ceil(len(ends) / _MOST_LABELS)

    def column(end: int, count: int) -> Node:
        return h.i(css(share=round(count / tallest, 3)), data_late=end > allowed, title=count)

    axis = h.div(class_="axis", aria_hidden="true")[
        [h.span[None if bar % label_every else end] for bar, end in enumerate(ends, 1)]
    ]

    def row(series: Series, counts: list[int]) -> Node:
        spoken = ", ".join(f"{count} in {end}" for end, count in zip(ends, counts, strict=True) if count)
        at_worst = f"worst {len(series.histogram)}{', proven' * series.proven}"
        return h.div(class_="series", data_testid="strategy")[
            h.p(class_="spread")[
                h.b[series.name.capitalize()],
                h.small[dotted([f"mean {series.mean:.2f}", at_worst, f"wins {percent(series.wins)}"])],
            ],
            h.div(class_="columns", role="img", aria_label=f"Secrets by guesses needed: {spoken}")[
                map(column, ends, counts)
            ],
            axis if series is every[-1] else None,
            _losses(state, series, on_lost) if series.losses else None,
            series.note and h.p(class_="soft")[series.note],
        ]

    return h.figure(css(allowance=round(min(1, allowed / ends[-1]), 4)), class_="card contest")[
        map(row, every, heights),
        h.figcaption(class_="soft")[
            f"Guesses needed, over every secret. The dashed line is the allowance of {allowed}."
        ],
    ]


def lost_secret(secret: Word, control: Control, *, pressed: bool | None = None) -> Node:
    return tappable(control, class_="letters", data_testid="lost", pressed=pressed)[secret.upper()]


def _losses(state: State, series: Series, on_lost: Callable[[str, Word], Control]) -> Node:
    # "1 more" would take the room of the word itself.
    is_folded = series.losses > _LOST_IN_SIGHT + 1 and series.name not in state.screen.unfolded
    named = series.lost[:_LOST_IN_SIGHT] if is_folded else series.lost
    rest = f"{series.losses - len(named):,} more" * (series.losses > len(named))
    return h.div(class_="losses")[
        h.small["Loses"],
        [lost_secret(secret, on_lost(series.name, secret)) for secret in named],
        button(rest, on(toggle_fold, series.name), "quiet small") if is_folded else h.small[rest],
    ]
