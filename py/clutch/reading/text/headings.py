"""What the heading of a share says of its game."""

import re
from typing import NamedTuple

from clutch.errors import InputError

ONE_AT_A_TIME = "That holds more than one game. Give one game at a time."
_SCORE = re.compile(
    r"(\*{0,3})(?:\b(?:\w{0,20}dle|wordl|term\.ooo|sutom)\b[^\n/]{0,30}?|#\d{1,5} \*?)"
    r"(?<![\d/])(\d\d?|x|-) ?/ ?([3-9]|1\d|20)(?![\d/])(\*{0,4})"
)
_BOARDS = {
    2: r"dordle|dueto|term\.ooo/2",
    3: r"tridle",
    4: r"quordle|quarteto|term\.ooo/4",
    8: r"octordle",
    16: r"sedecordle",
    32: r"duotrigordle",
}
_QUORDLE_TRIES = {"daily chill": 12, "daily extreme": 8}


class ShareHeading(NamedTuple):
    tries: int | None
    rows: int | None
    """Those played. With several boards, those of the last."""
    boards: int | None
    hard: bool


def heading_in(text: str) -> ShareHeading:
    scores = _SCORE.findall(text)
    said = {int(score if score.isdigit() else allowed) for _, score, allowed, _ in scores}
    if len(said) > 1:
        raise InputError(ONE_AT_A_TIME)
    # Stars before the heading open bold type, and as many after it close it.
    hard = any(len(closing) > len(opening) for opening, *_, closing in scores)
    named = [boards for boards, name in _BOARDS.items() if re.search(rf"\b(?:{name})\b", text)]
    boards = named[0] if len(named) == 1 else None
    tries = [int(allowed) for _, _, allowed, _ in scores]
    tries += [each for name, each in _QUORDLE_TRIES.items() if name in text and boards == 4]
    return ShareHeading(max(tries, default=None), min(said, default=None), boards, hard=hard)
