"""A column of weights, as spreadsheets of any country write numbers."""

import math
import re
from collections.abc import Callable

from clutch.errors import InputError
from clutch.phrases import quoted

NUMBER = re.compile(r"[-+]?[.,]?\d[\d.,'_ ]*+(?:e[-+]?\d+)? ?%?")
_IGNORED = re.compile(r"[ '_%]")
MISSING = (
    "",
    "na",
    "n/a",
    "#n/a",
    "nan",
    "null",
    "none",
    "-",
    "?",
    "#div/0!",
    "#value!",
    "#ref!",
    "#name?",
    "#num!",
)

Where = Callable[[int], str]
"""Names the place of a cell, such as `Line 3`, by its index."""


def weights_in(cells: list[str], where: Where, *, is_parsed: bool, is_logarithm: bool) -> tuple[float, ...]:
    """A missing weight is 0. In parsed data a point is always a decimal one."""
    texts = ["" if cell in MISSING else _IGNORED.sub("", cell) for cell in cells]
    texts = texts if is_parsed and not any("," in text for text in texts) else _ungrouped(texts, cells, where)
    numbers = []
    for index, text in enumerate(texts):
        try:
            number = float(text.replace(",", ".") or 0)
            numbers.append(10**number if is_logarithm and text else number)
        except (ValueError, OverflowError):
            numbers.append(math.nan)
        if not 0 <= numbers[-1] < math.inf:
            raise InputError(
                f"{where(index)} has the weight {quoted(cells[index])}, but a weight is a number from 0 up."
            )
    return tuple(numbers)


def _ungrouped(texts: list[str], cells: list[str], where: Where) -> list[str]:
    """A mark separates thousands only if it does so in every cell that has it. Otherwise it is the point."""
    for mark in ",.":
        marked = [text for text in texts if mark in text]
        grouped = re.compile(rf"[1-9]\d{{0,2}}(?:[{mark}]\d{{3}})+(?:[^{mark}\d]\d+)?")
        # A lone point before three digits may well be a decimal one.
        if all(map(grouped.fullmatch, marked)) and (
            mark == "," or any(text.count(mark) > 1 or "," in text for text in marked)
        ):
            texts = [text.replace(mark, "") for text in texts]
        elif (
            marked
            and all(map(grouped.fullmatch, marked))
            and any(text.isdigit() and int(text[:9]) > 9 for text in texts)
        ):
            index, cell = next(each for each in enumerate(cells) if mark in each[1])
            raise InputError(
                f"{where(index)} has {quoted(cell)}, whose point may part thousands. Write it without."
            )
    return texts
