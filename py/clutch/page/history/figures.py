"""What the finished games come to: their totals, the costliest habit and two charts."""

import htpy as h
from htpy import Node

from clutch.page.actions import opening
from clutch.page.document import Assessment, Entry
from clutch.page.widgets import button, css, day_name, figure, unseen
from clutch.phrases import counted, percent
from clutch.wordle.history import GAMES_FOR_A_HABIT, Period, PlayedGame, Stats, stats_of

_CURES = {
    "opener": "Best guess, on an empty board, suggests a stronger one.",
    "clues": "Before you play a word, check it against every tile, or look for it in Fits.",
    "traps": "When several words differ in a letter, play a word that tests a few of those letters.",
}


def summary(entries: list[Entry], today: str) -> Node:
    """`entries` are newest first."""
    games = list(map(_played, reversed(entries)))
    stats = stats_of(games)
    return [
        h.div(class_="figures", data_testid="totals")[
            figure(f"{stats.played:,}", "game" if stats.played == 1 else "games"),
            figure(percent(1 - stats.lost / stats.played), "won"),
            figure(stats.mean and f"{stats.mean:.2f}", "guesses"),
            figure(stats.score, "skill"),
        ],
        h.small[_footnote(stats)],
        _habit(stats, games),
        _distribution(stats),
        _trend(stats.trend, today) if len(stats.trend) > 1 else None,
    ]


def _played(entry: Entry) -> PlayedGame:
    assessed = (entry.assessment or Assessment())._asdict()
    return PlayedGame(entry.day, entry.variant.tries, len(entry.rows), won=entry.won, **assessed)


def _footnote(stats: Stats) -> str:
    wins, match = stats.played - stats.lost, stats.match
    mean = f"The guesses are the mean of your {counted(wins, 'win')}." if wins else ""
    if not match:
        return mean
    if match.games == wins:
        return f"{mean} Clutch takes {match.clutch:.2f} on the same {'answers' if wins > 1 else 'answer'}."
    took = f"you took {match.player:.2f} to its {match.clutch:.2f}"
    return f"{mean} On the {match.games:,} that Clutch has won too, {took}."


def _habit(stats: Stats, games: list[PlayedGame]) -> Node:
    if habit := stats.habit:
        practise = button("Practise a tight spot", opening("practice.dealing.deal_sheet"), "quiet small")
        return h.div(class_="card habit", data_testid="habit")[
            h.p[h.b[habit.sentence], " ", _CURES[habit.name]], practise if habit.name == "traps" else None
        ]
    weighed = sum(game.costs is not None and game.score is not None for game in games)
    if weighed >= min(GAMES_FOR_A_HABIT):
        return h.p(class_="card habit")[
            "No habit is costing you much: not your opener, ignored clues or traps."
        ]
    return h.small[f"After {min(GAMES_FOR_A_HABIT)} reviewed games, Clutch names your costliest habit."]


def _distribution(stats: Stats) -> Node:
    bars = [*enumerate(stats.distribution, 1), ("Lost", stats.lost)]
    most = max(games for _, games in bars)
    lines = [
        h.li[h.span[str(label)], h.span(css(share=games / most), class_="bar"), h.span[f"{games:,}"]]
        for label, games in bars
    ]
    return h.div[h.h3["Guesses"], h.ol(class_="distribution")[lines]]


def _trend(trend: list[Period], today: str) -> Node:
    def bar(period: Period) -> Node:
        days = " to ".join(day_name(day, today) for day in dict.fromkeys((period.first, period.last)))
        return h.li(css(share=period.score / 100))[
            unseen(f"{counted(period.games, 'game')}, {days}: "), period.score
        ]

    ends = [h.span[day_name(day, today)] for day in (trend[0].first, trend[-1].last)]
    return h.div[
        h.h3["Skill over time"],
        h.ol(class_="trend")[map(bar, trend)],
        h.small(class_="ends", aria_hidden="true")[ends],
    ]
