"""How surprising a letter is after the ones before it. The model holds letter counts, never words."""

import math
from collections import Counter
from functools import lru_cache

from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.rules import ALPHABET, LENGTH, SLOTS, Word

START = "^"
"""Stands for the letter before the first."""

_SMOOTHING = 4
"""How many sightings of a context it takes to trust it as much as the shorter one."""


class LetterModel:
    """Letter pairs and triples, counted slot by slot. Each falls back on the shorter context."""

    def __init__(self, words: list[Word]) -> None:
        text = "".join(words)
        columns = [START * len(words), *(text[slot::LENGTH] for slot in SLOTS)]
        pairs = [Counter(zip(columns[slot], columns[slot + 1], strict=True)) for slot in SLOTS]
        self._pairs = pairs
        self._triples = [
            Counter(zip(*columns[slot + 1 : slot + 4], strict=True)) for slot in range(LENGTH - 2)
        ]
        self._after = [_chances_after(pairs[slot], columns[slot], columns[slot + 1]) for slot in SLOTS]
        self.pair_bits = [
            {
                before: {letter: round(-math.log2(row[letter])) for letter in row}
                for before, row in table.items()
            }
            for table in self._after
        ]
        """By slot and the letter before: each letter's surprise in whole bits."""

    def chance(self, word: Word) -> float:
        """The finer measure, which looks two letters back."""
        chance = self._after[0][START][word[0]] * self._after[1][word[0]][word[1]]
        for slot, triples in enumerate(self._triples):
            first, second, third = word[slot], word[slot + 1], word[slot + 2]
            seen = triples.get((first, second, third), 0) + _SMOOTHING * self._after[slot + 2][second][third]
            chance *= seen / (self._pairs[slot + 1].get((first, second), 0) + _SMOOTHING)
        return chance


def _chances_after(
    pairs: Counter[tuple[str, str]], previous: str, column: str
) -> dict[str, dict[str, float]]:
    alone = {letter: (column.count(letter) + 1) / (len(column) + len(ALPHABET)) for letter in ALPHABET}
    table = {}
    for before in START + ALPHABET:
        total = previous.count(before) + _SMOOTHING
        table[before] = {
            letter: (pairs.get((before, letter), 0) + _SMOOTHING * chance) / total
            for letter, chance in alone.items()
        }
    return table


@lru_cache(maxsize=1)
def letter_model(lexicon: Lexicon) -> LetterModel:
    """Trained on the likely words, which look more like answers than the obscure ones do."""
    return LetterModel([word for word in lexicon.weights if word not in lexicon.obscure])
