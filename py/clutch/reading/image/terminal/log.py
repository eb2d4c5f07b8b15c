"""The tries in the log. A terminal has few things to say, so each line is weighed against all of them."""

import math
import string
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from clutch.letters import Word
from clutch.master.rules import matches
from clutch.reading.image.terminal.cells import SeenCharacter
from clutch.reading.image.terminal.network import CHARACTERS

_DENIED = ("Entry denied", "Entry denied.")
_OPENED = ("Exact match!", "Password Accepted")
_COUNTS = ("{count}/{length} correct.", "Likeness={count}")
_CAPITALS = string.ascii_uppercase
_WORST_CELL = -10.0
_ANY_CHARACTER = -math.log(len(CHARACTERS))
_SURE = 3.0
_OVERRULED_BY_THE_REST = 4.5
"""A number no clearer than this gives way when no word could have had it beside the other numbers."""


class LoggedTry(NamedTuple):
    word: list[SeenCharacter]
    counts: dict[int, float]
    """The odds of each number of matches, against the likeliest."""


class TerminalLog(NamedTuple):
    tries: list[LoggedTry]
    opened_by: list[SeenCharacter] | None
    prompt: list[SeenCharacter] | None
    """The word under the pointer."""
    whole: bool
    """No try was seen but not read."""


def parsed_log(lines: Sequence[list[SeenCharacter]], length: int) -> TerminalLog:
    """A try is three lines: the word, the refusal and the number. The oldest may have scrolled away."""
    *lines, prompt = lines
    kinds = [_kind(line, length) for line in lines]
    tries, opened_by, whole = [], None, True
    for index, kind in enumerate(kinds):
        before, after = kinds[max(0, index - 2) : index], kinds[index + 1 : index + 2]
        follows_a_word = len(before) == 2 and before[0] in ("word", "other")
        if kind == "count" and follows_a_word and len(lines[index - 2]) >= length:
            tries.append(LoggedTry(lines[index - 2][:length], _counts(lines[index], length)))
        elif kind == "opened" and before[-1:] == ["word"]:
            opened_by = lines[index - 1][:length]
        elif (kind == "count" and index > 1) or (kind == "denied" and index and after != ["count"]):
            whole = False
    pointed_at = prompt[:length] if _kind(prompt, length) == "word" else None
    return TerminalLog(tries, opened_by, pointed_at, whole=whole)


def likeliest_counts(
    tries: Sequence[tuple[Word, Mapping[int, float]]], words: Sequence[Word]
) -> list[tuple[int, bool]]:
    """Each try's number, and whether it is sure. One word must be the password, which rules many out."""
    ways = {tuple(matches(word, secret) for word, _ in tries) for secret in words}
    odds = {way: sum(counts[count] for count, (_, counts) in zip(way, tries, strict=True)) for way in ways}
    plain = tuple(max(counts, key=counts.__getitem__) for _, counts in tries)
    odds.setdefault(plain, -_OVERRULED_BY_THE_REST)
    best = max(odds, key=odds.__getitem__)
    rivals = [way for way in odds if odds[best] - odds[way] < _SURE]
    return [(count, all(way[index] == count for way in rivals)) for index, count in enumerate(best)]


def _kind(line: list[SeenCharacter], length: int) -> str:
    kinds = {
        "other": sum(max(_ANY_CHARACTER, seen.of(" ")) for seen in line),
        "word": _odds_of_word(line, length),
        "denied": max(_odds(line, text) for text in _DENIED),
        "opened": max(_odds(line, text) for text in _OPENED),
        "count": max(_odds_of_count(line, count, length) for count in range(length)),
    }
    return max(kinds, key=kinds.__getitem__)


def _counts(line: list[SeenCharacter], length: int) -> dict[int, float]:
    odds = {count: _odds_of_count(line, count, length) for count in range(length)}
    return {count: each - max(odds.values()) for count, each in odds.items()} | {length: -math.inf}


def _odds_of_word(line: list[SeenCharacter], length: int) -> float:
    if len(line) < length:
        return -math.inf
    letters = (math.log(seen.chance(_CAPITALS) / len(_CAPITALS)) for seen in line[:length])
    return sum(max(each, _WORST_CELL) for each in letters) + _odds(line[length:], "")


def _odds_of_count(line: list[SeenCharacter], count: int, length: int) -> float:
    return max(_odds(line, form.format(count=count, length=length)) for form in _COUNTS)


def _odds(line: list[SeenCharacter], text: str) -> float:
    """That the line says just this."""
    cells = zip(line, text.ljust(len(line)), strict=False)
    unseen = max(0, len(text) - len(line))
    return sum(max(seen.of(each), _WORST_CELL) for seen, each in cells) + unseen * _ANY_CHARACTER
