"""How kind a row's marks were: the chance, out of 100, of worse ones, with ties counted as half.

A win is best. Other marks are better the less doubt they leave, which is to say the likelier they make the
likeliest word left. The doubts of several boards add up.
"""

import math
from collections import defaultdict
from itertools import product

from clutch.wordle.rules import Row
from clutch.wordle.search.boards.situations import Situations

_DOUBLINGS_FOR_A_HIT = 6
_STEPS_PER_DOUBLING, _STEPS_ON_ONE_BOARD = 4, 2**30
"""Doubt is counted in whole steps. On several boards they are coarse, to keep the different sums few."""


def luck(situations: Situations, rows: dict[int, Row]) -> float | None:
    """None if no word in the list would have given those marks."""
    steps = _STEPS_PER_DOUBLING if len(situations) > 1 else _STEPS_ON_ONE_BOARD
    chances: dict[int, float] = {0: 1}
    actual = 0
    for number, situation in situations.items():
        table, row = situation.table, rows[number]
        parts, seen = situation.parts(row.word), table.feature_map.shown_by(row)
        if seen not in parts:
            return None
        total, on_this_board = table.weight(situation.group), defaultdict[int, float](float)
        for shown, part in parts.items():
            weight, is_hit = table.weight(part), table.words[part[0]] == row.word
            doublings = -_DOUBLINGS_FOR_A_HIT if is_hit else math.log2(weight / table.weights[part[0]])
            doubt = round(steps * doublings)
            on_this_board[doubt] += weight / total
            actual += doubt * (shown == seen)
        sums = defaultdict[int, float](float)
        for (so_far, chance), (doubt, share) in product(chances.items(), on_this_board.items()):
            sums[so_far + doubt] += chance * share
        chances = sums
    return 50 * sum(chance * ((doubt > actual) + (doubt >= actual)) for doubt, chance in chances.items())
