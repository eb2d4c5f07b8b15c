"""From shades to marks: what the palette suggests, weighed with whether the rows could then be true."""

import re
from collections.abc import Collection
from typing import NamedTuple, TypeAlias

from clutch.budget import Pausing
from clutch.letters import Word
from clutch.reading.image.colours.lighting import shades_among
from clutch.reading.image.colours.palettes import ANY_MARK, is_dull, legends_of
from clutch.reading.image.picture import SAME_SHADE, Colour, difference
from clutch.reading.image.rows.doubts import can_all_be_true, constraint_from
from clutch.reading.image.rows.game import SeenGame
from clutch.reading.image.tiles.read_grid import Cell, legible
from clutch.wordle.rules import YELLOW, Row, wins

_CONTRADICTION = 6.0
"""Less than it costs to call a plain green, yellow or grey anything else."""
_NO_WORD_FITS = 3.5
_UNLIKELY_ROW = 3.0
_AMBIGUOUS = 3.0
"""A legend that costs less than this more than the best is put to the player."""
_MOST_LEGENDS = 6

Legend: TypeAlias = str
"""A mark for each shade."""


class Shading(NamedTuple):
    game: SeenGame
    shades: list[Colour]
    trusted: list[Colour]
    """The shades that a legible tile has."""

    def shade_of(self, cell: Cell) -> int:
        colour = self.game.colour(cell) or self.game.empty_colours[0]
        return min(range(len(self.shades)), key=lambda index: difference(self.shades[index], colour))

    def marks_of(self, cell: Cell, legend: Legend) -> str:
        """The tile's mark, and after it the others if its colour is none of the game's."""
        index, colour = self.shade_of(cell), self.game.colour(cell)
        shade, mark = self.shades[index], legend[index]
        main = self.shades[legend.index(mark)]
        leeway = 2 if cell.tile.is_clear else 1
        is_sure = colour and shade in self.trusted and difference(colour, main) < leeway * SAME_SHADE
        return mark if is_sure else mark + ANY_MARK.replace(mark, "")


def shading_of(game: SeenGame) -> Shading:
    """A tile that shows no letter may be showing a toast, which is dull, or a bar across its row."""
    lettered, bare = [], []
    for row in (row for board in game.boards for row in board):
        for cell in row:
            if (colour := game.colour(cell)) and cell.letter.legible:
                lettered.append(colour)
            elif colour and not is_dull(colour) and (cell.tile.is_clear or legible(row)):
                bare.append(colour)
    shades = shades_among(lettered + bare)

    def count(shade: Colour) -> int:
        return sum(difference(shade, colour) < SAME_SHADE for colour in lettered)

    shades = sorted(shades or game.empty_colours[:1], key=count, reverse=True)
    return Shading(game, shades, list(filter(count, shades)))


def likely_legends(shading: Shading, listed: Collection[Word]) -> Pausing[list[Legend]]:
    """The best legend of the shades, and any that are nearly as good."""
    game = shading.game
    letters = [game.letters_in(row) for row in range(game.depth)]
    words = [
        "".join(each.likeliest for each in row) if all(each.is_clear for each in row) else ""
        for row in letters
    ]
    if game.may_end_typed:
        words[-1] = ""
    shaded = [[list(map(shading.shade_of, row)) for row in board] for board in game.boards]
    by_looks = legends_of(shading.shades, game.empty_colours[0])
    worst_case = _CONTRADICTION + _UNLIKELY_ROW
    judged: list[tuple[float, Legend]] = []
    for cost, legend in by_looks:
        if judged and cost >= min(judged)[0] + _AMBIGUOUS:
            break
        boards = [["".join(legend[shade] for shade in row) for row in board] for board in shaded]
        # Without a rival, the words need not be searched.
        searched = listed if by_looks[1][0] < by_looks[0][0] + worst_case else ()
        costs = []
        for marks in boards:
            costs.append(_cost_of_board(words, marks, searched))
            yield None
        judged.append((cost + max(costs), legend))
    judged.sort(key=lambda each: each[0])
    return [legend for cost, legend in judged if cost < judged[0][0] + _AMBIGUOUS][:_MOST_LEGENDS]


def _cost_of_board(words: list[str], marks: list[str], listed: Collection[Word]) -> float:
    rows = tuple(Row(word, each) for word, each in zip(words, marks, strict=False) if word)
    stops_early = len(marks) < len(words) and not wins(marks[-1])
    cost = _UNLIKELY_ROW * (stops_early or any(set(each) == {YELLOW} for each in marks))
    if any(map(wins, marks[:-1])) or not can_all_be_true(rows):
        return cost + _CONTRADICTION
    if listed and rows and not wins(marks[-1]):
        constraint = constraint_from(rows)
        fits = re.compile("".join(f"[{letters}]" for letters in constraint.allowed)).match
        return cost + _NO_WORD_FITS * (not any(map(constraint.admits, filter(fits, listed))))
    return cost
