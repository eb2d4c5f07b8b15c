"""A column of weights, as spreadsheets of any country write numbers."""

import math
import re
from collections.abc import Callable

from clutch.errors import InputError
from clutch.phrases import quoted

NUMBER = re.compile(r"[-+]?[.,]?\d[\d.,'_ ]*+(?:e[-+]?\d+)? ?%?")
MISSING = re.compile(r"[-?]?|#?n/?a|nan|null|none|#[a-z/0]++[!?]")
"""A cell that holds no number, or a spreadsheet's error in its place."""


def weights_in(cells: list[str], where: Callable[[int], str], *, is_parsed: bool) -> list[float]:
    """A missing weight is 0. In parsed data a point is a decimal one. `where` names a cell's place."""
    texts = ["" if MISSING.fullmatch(cell) else re.sub("[ '_%]", "", cell) for cell in cells]
    # A mark separates thousands only if it does so in every cell that has it. Otherwise it is the point.
    for mark in "," if is_parsed else ",.":
        marked = [text for text in texts if mark in text]
        grouped = re.compile(rf"[1-9]\d{{0,2}}(?:[{mark}]\d{{3}})+(?:[^{mark}\d]\d+)?")
        if not marked or not all(map(grouped.fullmatch, marked)):
            continue
        # A lone point before three digits may well be a decimal one.
        if any(text.count(mark) > 1 or "," in text for text in marked):
            texts = [text.replace(mark, "") for text in texts]
        elif any(text.isdigit() and int(text[:9]) > 9 for text in texts):
            place = where(texts.index(marked[0]))
            raise InputError(
                f"{place} has {quoted(marked[0])}, whose point may part thousands. Write it without."
            )
    weights = []
    for index, text in enumerate(texts):
        try:
            weights.append(float(text.replace(",", ".") or 0))
        except ValueError:
            weights.append(math.nan)
        if not 0 <= weights[-1] < math.inf:
            raise InputError(
                f"{where(index)} has the weight {quoted(cells[index])}, but a weight is a number from 0 up."
            )
    return weights
