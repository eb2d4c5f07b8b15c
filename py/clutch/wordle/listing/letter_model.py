"""How likely a letter is after the ones before it. The model holds counts of letter runs, never words."""

import math
from collections import defaultdict
from functools import lru_cache

from clutch.letters import Word
from clutch.lexicon.lexicon import Lexicon

START = "^"
"""Stands for the letter before the first."""

_LONGEST_RUN = 4
_SMOOTHING = {2: 2, 3: 2, 4: 8}
"""By a run's length: how many sightings it takes to trust it as much as the run one shorter."""
_LEAST_WEIGHT = 0.01
"""Words this much less likely than the likeliest look little like answers, and are not learned from."""


class LetterModel:
    """Runs of one to four letters, counted slot by slot. Each length falls back on the one below."""

    def __init__(self, weights: dict[Word, float], alphabet: str) -> None:
        self._alphabet = alphabet
        slots = range(len(next(iter(weights))))
        self._runs: list[dict[str, float]] = [_runs_from(slot, weights) for slot in slots]
        self._after = [self._pair_chances(slot) for slot in slots]
        self.pair_bits = [
            {before: {each: round(-math.log2(row[each])) for each in row} for before, row in table.items()}
            for table in self._after
        ]
        """By slot, the letter before and the letter: its surprise in whole bits."""

    def chance(self, word: Word) -> float:
        """The finer measure, which looks up to three letters back."""
        total = self._after[0][START][word[0]]
        for slot in range(1, len(word)):
            chance = self._after[slot][word[slot - 1]][word[slot]]
            for start in range(slot - 2, max(slot - _LONGEST_RUN, -1), -1):
                runs, smoothing = self._runs[start], _SMOOTHING[slot - start + 1]
                seen = runs.get(word[start : slot + 1], 0) + smoothing * chance
                chance = seen / (runs.get(word[start:slot], 0) + smoothing)
            total *= chance
        return total

    def _pair_chances(self, slot: int) -> dict[str, dict[str, float]]:
        here = self._runs[slot]
        alone = {
            each: (here.get(each, 0) + 1) / (here.get("", 0) + len(self._alphabet)) for each in self._alphabet
        }
        if slot == 0:
            return {START: alone}
        runs, smoothing = self._runs[slot - 1], _SMOOTHING[2]
        return {
            before: {
                each: (runs.get(before + each, 0) + smoothing * alone[each])
                / (runs.get(before, 0) + smoothing)
                for each in self._alphabet
            }
            for before in self._alphabet
        }


def _runs_from(slot: int, weights: dict[Word, float]) -> dict[str, float]:
    """The weight of each run that starts in the slot. Each length is summed from the one above."""
    runs: dict[str, float] = {}
    longer, start = weights, slot
    for length in range(min(_LONGEST_RUN, len(next(iter(weights))) - slot), -1, -1):
        counts: defaultdict[str, float] = defaultdict(float)
        for text, weight in longer.items():
            counts[text[start : start + length]] += weight
        runs |= counts
        longer, start = counts, 0
    return runs


@lru_cache(maxsize=1)
def letter_model(lexicon: Lexicon) -> LetterModel:
    """Square roots keep the commonest words from drowning out the rest."""
    top = max(lexicon.weights.values(), default=1)
    learned = {word: each for word, each in lexicon.weights.items() if each >= top * _LEAST_WEIGHT}
    return LetterModel({word: math.sqrt(each / top) for word, each in learned.items()}, lexicon.alphabet)
