"""Asks what a picture's colours mean. It takes the place of the results, which would rest on a guess."""

from typing import TypeAlias

import htpy as h
from htpy import Node

from clutch.page.actions import action, on
from clutch.page.document import Palettes, SavedGame, TypedRow
from clutch.page.state import State
from clutch.page.widgets import mini_row, tappable
from clutch.page.wordle.rows import with_marks
from clutch.wordle.rules import BETWEEN_BOARDS, GREEN, SOLVED_EARLIER, YELLOW, Marks

RowOfBoard: TypeAlias = tuple[int, int]

_MEANINGS = {GREEN: "In place", YELLOW: "Elsewhere"}


def asking(game: SavedGame, colourings: tuple[tuple[Marks, ...], ...]) -> SavedGame:
    """Until the player has chosen, every tile that the choices differ on is in doubt."""

    def recoloured(row: TypedRow, marks: Marks) -> TypedRow:
        is_whole = marks.count(BETWEEN_BOARDS) + 1 == game.variant.boards
        return row._replace(marks=marks) if is_whole else with_marks(row, game.board, marks)

    others = ((*map(recoloured, game.rows, marks), *game.rows[len(marks) :]) for marks in colourings)
    choices = (game.rows, *others)

    def doubted(versions: tuple[TypedRow, ...]) -> TypedRow:
        def marks_at(slot: int) -> set[tuple[str, ...]]:
            return {
                tuple(part[slot : slot + 1] for part in each.marks.split(BETWEEN_BOARDS)) for each in versions
            }

        row, slots = versions[0], range(game.variant.length)
        doubts = (slot for slot in slots if slot in row.doubts or len(marks_at(slot)) > 1)
        return row._replace(doubts=tuple(doubts))

    rows = tuple(map(doubted, zip(*choices, strict=True)))
    return game._replace(rows=rows, palettes=Palettes(rows, choices))


def palette_question(state: State, palettes: Palettes) -> Node:
    places = _telling_places(palettes.choices)
    return [
        h.h2(id="palette-question")["What do the picture’s colours mean?"],
        h.div(class_="palettes", role="group", aria_labelledby="palette-question")[
            [
                tappable(on(choose_palette, index), class_="button", data_testid="palette")[
                    [_example(state, rows, place) for place in places]
                ]
                for index, rows in enumerate(palettes.choices)
            ]
        ],
    ]


@action("choosing the colours")
def choose_palette(state: State, index: int) -> State:
    rows = state.game.palettes.choices[index] if state.game.palettes else state.game.rows
    is_sure = not any(row.doubts for row in rows)
    return state.with_game(rows=rows, palettes=None).with_screen(tab="fits", reading=is_sure)


def _marks_at(rows: tuple[TypedRow, ...], place: RowOfBoard) -> Marks:
    return rows[place[0]].marks.split(BETWEEN_BOARDS)[place[1]]


def _telling_places(choices: tuple[tuple[TypedRow, ...], ...]) -> list[RowOfBoard]:
    """As few rows as tell every choice from every other, those with the most colours first."""

    def told_apart(places: list[RowOfBoard]) -> int:
        return len({tuple(_marks_at(rows, place) for place in places) for rows in choices})

    places = [
        (index, board)
        for index, row in enumerate(choices[0])
        for board, marks in enumerate(row.marks.split(BETWEEN_BOARDS))
        if all(_marks_at(rows, (index, board)) != SOLVED_EARLIER for rows in choices)
    ]
    shown: list[RowOfBoard] = []
    for place in sorted(
        places, key=lambda each: (-told_apart([each]), -len(set(_marks_at(choices[0], each))))
    ):
        if told_apart([*shown, place]) > told_apart(shown):
            shown.append(place)
    return shown


def _example(state: State, rows: tuple[TypedRow, ...], place: RowOfBoard) -> Node:
    word, marks = state.capitals(rows[place[0]].word), _marks_at(rows, place)
    facts = [
        f"{meaning}: {' '.join(letter for letter, its in zip(word, marks, strict=False) if its == mark)}."
        for mark, meaning in _MEANINGS.items()
        if mark in marks
    ]
    board = f"Board {place[1] + 1}. " * (state.game.variant.boards > 1)
    return [mini_row(word, marks), h.small[board, " ".join(facts) or "None in the word."]]
