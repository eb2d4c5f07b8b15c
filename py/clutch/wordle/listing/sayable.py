"""The arrangements that could be said: every run of three letters, or two and an end, is in some word."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import repeat
from typing import TypeAlias

from clutch.letters import Word
from clutch.lexicon.builtin import sayable_words
from clutch.wordle.clues import Constraint
from clutch.wordle.listing.arrangements import FINISHED, Arrangements, Debt, Endings
from clutch.wordle.listing.listing import Stepped
from clutch.wordle.variant import Variant, WordList

Runs: TypeAlias = dict[str, str]
"""What may follow each pair of letters. The space stands for a word's ends."""

Spoken: TypeAlias = tuple[Debt, str]
"""A prefix's debt and its last two letters."""

_EDGE = " "


class Sayable(Stepped[Spoken]):
    """Counted and paged like all the arrangements, with a table of endings for each pair of letters."""

    def __init__(self, constraint: Constraint, runs: Runs) -> None:
        self.constraint, self._runs = constraint, runs
        self._all = Arrangements(constraint)
        self._steps: dict[tuple[int, Spoken], list[tuple[str, Spoken, int]]] = {}
        self.start, self.count = (self._all.start, 2 * _EDGE), 0
        if self._all.count:
            self._tables = self._count_endings()
            self.count = self._all.paying(self._all.start, self._tables[0].get(2 * _EDGE, 0))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word in self._all and can_be_said(word, self._runs)

    def steps(self, slot: int, state: Spoken) -> list[tuple[str, Spoken, int]]:
        if (slot, state) not in self._steps:
            debt, pair = state
            followers, table, paying = self._runs[pair], self._tables[slot + 1], self._all.paying
            self._steps[slot, state] = [
                (letter, (after, pair[1] + letter), endings)
                for letter, after, _ in self._all.steps(slot, debt)
                if letter in followers and (endings := paying(after, table.get(pair[1] + letter, 0)))
            ]
        return self._steps[slot, state]

    def letters_before(self, slot: int, state: Spoken) -> list[str]:
        return [state[1][1]]

    def _count_endings(self) -> list[dict[str, Endings]]:
        """For each slot, by the two letters before it."""
        allowed = (_EDGE, _EDGE, *self.constraint.allowed)
        tables = [{pair: FINISHED for pair, after in self._following(*allowed[-2:]) if _EDGE in after}]
        for slot in reversed(range(len(allowed) - 2)):
            onward: defaultdict[str, dict[str, Endings]] = defaultdict(dict)
            for pair, endings in tables[-1].items():
                onward[pair[0]][pair[1]] = self._all.led_by(pair[1], endings)
            pairs = self._following(*allowed[slot : slot + 2])
            tables.append({pair: sum(map(onward[pair[1]].get, after, repeat(0))) for pair, after in pairs})
        return tables[::-1]

    def _following(self, firsts: str, seconds: str) -> list[tuple[str, str]]:
        return [each for each in self._runs.items() if each[0][0] in firsts and each[0][1] in seconds]


def can_be_said(word: Word, runs: Runs) -> bool:
    text = 2 * _EDGE + word + _EDGE
    return all(text[start + 2] in runs.get(text[start : start + 2], "") for start in range(len(word) + 1))


def runs_in(words: Iterable[Word]) -> Runs:
    text = 2 * _EDGE + (2 * _EDGE).join(words) + _EDGE
    runs: defaultdict[str, str] = defaultdict(str)
    for first, second, third in set(zip(text, text[1:], text[2:], strict=False)):
        runs[first + second] += third
    return dict(runs)


def runs_of(variant: Variant) -> Runs:
    # The built-in words say nothing of another script.
    own = variant.answers or (None if "a" in variant.alphabet else variant.guesses)
    return _learned(variant.length, variant.language, own)


@lru_cache(maxsize=1)
def _learned(length: int, language: str, answers: WordList | None) -> Runs:
    """A short list of answers alone would let through little but its own words, and so give them away."""
    return runs_in([*sayable_words(length, language), *(answers.words if answers else ())])
