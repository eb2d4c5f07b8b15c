"""A column of weights, as spreadsheets of any country write numbers."""

import math
import re
from collections.abc import Sequence

from clutch.errors import InputError
from clutch.phrases import quoted

NUMBER = re.compile(r"[-+]?[.,]?\d[\d.,'_ ]*+(?:e[-+]?\d+)? ?%?")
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

Cell = tuple[str, str]
"""Where it is, such as `Line 3`, and its text."""


def weights_in(cells: Sequence[Cell], is_parsed: bool, is_logarithm: bool) -> tuple[float, ...]:
    """A missing weight is 0. In parsed data a point is always a decimal one."""
    texts = ["" if text in MISSING else re.sub(r"[ '_%]", "", text) for _, text in cells]
    texts = texts if is_parsed and not any("," in text for text in texts) else _ungrouped(texts, cells)
    numbers = []
    for (where, cell), text in zip(cells, texts, strict=True):
        try:
            number = float(text.replace(",", ".") or 0)
            numbers.append(10**number if is_logarithm and text else number)
        except (ValueError, OverflowError):
            numbers.append(math.nan)
        if not 0 <= numbers[-1] < math.inf:
            raise InputError(f"{where} has the weight {quoted(cell)}, but a weight is a number from 0 up.")
    return tuple(numbers)


def _ungrouped(texts: list[str], cells: Sequence[Cell]) -> list[str]:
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
            where, cell = next(each for each in cells if mark in each[1])
            raise InputError(f"{where} has {quoted(cell)}, whose point may part thousands. Write it without.")
    return texts
