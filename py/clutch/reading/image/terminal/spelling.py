"""From the odds of each letter in a run of cells to a word. Every number is the logarithm of some odds."""

import math
from collections.abc import Sequence
from heapq import nsmallest
from typing import NamedTuple, TypeAlias

from clutch.letters import A_TO_Z, Word
from clutch.lexicon.terminal_words import terminal_weights

LetterOdds: TypeAlias = Sequence[float]
"""For each of A to Z in one cell."""

_LISTED_IF_BLURRED, _LISTED_IF_CLEAR, _CLEAR = 10.0, 5.5, 7.0
"""How much likelier a common word is than other letters. That is also the most it can overrule, so it falls
as the letters grow clearer, until the middling one leads its rival by _CLEAR."""
_RARITY = 0.75
_SURE = 3.0
_SURE_UNLISTED = 4.0
_STEPS = 8
"""Costs are whole numbers of eighths."""


class SpelledWord(NamedTuple):
    word: Word
    odds: float
    sure: bool
    second: Word
    lead: float
    """Over that second-best reading."""


def told_apart(words: dict[int, SpelledWord]) -> dict[int, SpelledWord]:
    """No terminal has a word twice. Of two alike, the more doubtful takes its second-best reading."""
    taken, seen, apart = {each.word for each in words.values()}, set[Word](), dict(words)
    for start, each in sorted(words.items(), key=lambda item: -item[1].lead):
        if each.word in seen and each.lead < _SURE and each.second not in taken:
            apart[start] = each._replace(word=each.second, sure=False)
            taken.add(each.second)
        seen.add(each.word)
    return apart


class Speller:
    """Scores the whole dictionary at once: a slot is a string of its letters, and each word has a lane."""

    def __init__(self, length: int) -> None:
        weights = terminal_weights(length)
        self.length, self._words = length, list(weights)
        letters = "".join(self._words).encode()
        self._slots = [_spaced(letters[slot::length]) for slot in range(length)]
        costs = {weight: round(-_STEPS * _RARITY * math.log(weight)) for weight in set(weights.values())}
        self._rarities = int.from_bytes(_spaced(bytes(map(costs.__getitem__, weights.values()))), "little")

    def spelled(self, cells: Sequence[LetterOdds]) -> SpelledWord:
        plain = "".join(A_TO_Z[max(range(len(A_TO_Z)), key=cell.__getitem__)] for cell in cells)
        leads = sorted(map(_lead, cells))
        clarity = min(1, leads[len(leads) // 2] / _CLEAR)
        listed = _LISTED_IF_BLURRED + clarity * (_LISTED_IF_CLEAR - _LISTED_IF_BLURRED)
        readings = {plain: 0.0} | {word: listed - cost for word, cost in self._cheapest(cells)}
        (word, odds), (second, rival), *_ = sorted(readings.items(), key=lambda pair: -pair[1])
        sure = odds - rival >= _SURE and (odds > 0 or leads[0] >= _SURE_UNLISTED)
        return SpelledWord(word, odds + sum(map(max, cells)), sure=sure, second=second, lead=odds - rival)

    def _cheapest(self, cells: Sequence[LetterOdds]) -> list[tuple[Word, float]]:
        """The best two listed words, each with how far its letters and its rarity put it behind."""
        total = self._rarities
        for slot, cell in zip(self._slots, cells, strict=True):
            best = max(cell)
            costs = bytes(min(255, round(_STEPS * (best - odds))) for odds in cell)
            total += int.from_bytes(slot.translate((bytes(ord("a")) + costs).ljust(256)), "little")
        lanes = memoryview(total.to_bytes(2 * len(self._words), "little")).cast("H").tolist()
        first, second = nsmallest(2, lanes)
        best = lanes.index(first)
        lanes[best] = -1
        return [(self._words[best], first / _STEPS), (self._words[lanes.index(second)], second / _STEPS)]


def _lead(cell: LetterOdds) -> float:
    *_, second, first = sorted(cell)
    return first - second


def _spaced(values: bytes) -> bytes:
    """As lanes of two bytes."""
    lanes = bytearray(2 * len(values))
    lanes[::2] = values
    return bytes(lanes)
