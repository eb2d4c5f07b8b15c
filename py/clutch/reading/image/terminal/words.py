"""Picks the words out of the junk. They have one length, never touch, and may wrap."""

import math
import string
from collections.abc import Collection, Iterable, Mapping, Sequence
from heapq import nlargest
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from clutch.budget import Pausing
from clutch.lexicon.terminal_words import TERMINAL_LENGTHS
from clutch.reading.image.terminal.cells import SeenCharacter
from clutch.reading.image.terminal.spelling import LetterOdds, SpelledWord, Speller

_JUNK = string.punctuation + " "
_SUREST = 6.0
"""The most that one cell says for or against there being a word, since the pointer can cover any."""
_WORD_COST = 3.0
_HIGHLIGHT_TRUST, _HIGHLIGHT_BONUS = 0.5, 1.5
"""Glow eats into dark letters and the pointer is near, but a highlight is mostly on a word."""
_SURE_OF_A_WORD = 4.0
_SAME_WORD = -6.0
"""The least agreement between a word in the log and the same in the dump. One clear difference is less."""
_MISREAD = 0.02
_LIT = 6.0
_BESIDE_THE_PROMPT = 0.5
_STRAY = 3 * _SUREST


class LoggedWord(NamedTuple):
    cells: Sequence[LetterOdds]
    start: int | None
    """None if the dump lacks the word, as it does one that was tried and then removed as a dud."""
    sure: bool


def letter_odds(seen: SeenCharacter) -> list[float]:
    """The logarithm of each letter's odds against junk."""
    letters = [seen.of(letter) for letter in string.ascii_uppercase]
    junk = math.log(seen.chance(_JUNK))
    if seen.highlighted:
        return [_HIGHLIGHT_TRUST * (odds - junk) + _HIGHLIGHT_BONUS for odds in letters]
    whole = _total(letters)
    return [odds - min(junk, whole + _SUREST) for odds in letters]


def likeliest_length(cells: Sequence[LetterOdds]) -> int | None:
    """None if there are no words."""
    totals = {length: _best_apart(_gains(cells, length), length)[0] for length in TERMINAL_LENGTHS}
    best = max(totals, key=totals.__getitem__)
    return best if totals[best] > 0 else None


def spelled_words(cells: Sequence[LetterOdds], speller: Speller) -> Pausing[dict[int, SpelledWord]]:
    """By where each starts."""
    length, found = speller.length, {}
    for start, gain in _gains(cells, length).items():
        if gain > -_WORD_COST:
            found[start] = speller.spelled(cells[start : start + length])
            yield None
    gains = {start: word.odds - _WORD_COST for start, word in found.items()}
    words = {}
    for start in _best_apart(gains, length)[1]:
        rival = max(0, *(gains.get(start + step, 0) for step in (-2, -1, 1, 2)))
        is_placed_surely = gains[start] - rival >= _SURE_OF_A_WORD
        words[start] = found[start]._replace(sure=found[start].sure and is_placed_surely)
    return words


def found_in_dump(
    cells: list[LetterOdds], logged: Sequence[LetterOdds], lit: Collection[int] | None = None
) -> LoggedWord:
    """The log and the prompt repeat a word. Finds it, and adds that second look to its cells.

    The prompt's word is surely there, and `lit` has the cells that seem highlighted.
    """
    # A word that the log has repeated already must not outshine the others.
    excesses = (max(0, _total(cell) - _SUREST) for cell in cells)
    ours = [[math.exp(odds - excess) for odds in cell] for cell, excess in zip(cells, excesses, strict=True)]
    theirs = [[math.exp(odds - _total(cell)) for odds in cell] for cell in logged]

    def fit(start: int) -> float:
        return sum(
            math.log(_dot(ours[place], chances) + _MISREAD) + _LIT * (place in (lit or ()))
            for place, chances in enumerate(theirs, start)
        )

    start, rival = nlargest(2, range(len(cells) - len(logged) + 1), key=fit)
    agreement = sum(
        math.log(_dot(ours[place], chances) / math.hypot(*ours[place]) / math.hypot(*chances))
        for place, chances in enumerate(theirs, start)
    )
    if fit(start) < 0 or (lit is None and agreement < _SAME_WORD):
        return LoggedWord(logged, None, sure=False)
    for place, odds in enumerate(logged, start):
        trust = _BESIDE_THE_PROMPT if place in (lit or ()) else 1
        cells[place] = [trust * old + new for old, new in zip(cells[place], odds, strict=True)]
    return LoggedWord(logged, start, sure=fit(start) - fit(rival) >= _SURE_OF_A_WORD)


def has_stray_letters(cells: Sequence[LetterOdds], words: Mapping[int, SpelledWord]) -> bool:
    """Whether clear letters are in no word, as when the rest of one is hidden."""
    taken = {start + slot for start, each in words.items() for slot in range(len(each.word))}
    run = 0.0
    for place, cell in enumerate(cells):
        run = 0 if place in taken else max(0, run + min(_total(cell), _SUREST))
        if run >= _STRAY:
            return True
    return False


def _gains(cells: Sequence[LetterOdds], length: int) -> dict[int, float]:
    """The odds that some word starts at each place, from the shapes alone."""
    sums = [0, *accumulate(min(max(cell), _SUREST) for cell in cells)]
    return {start: sums[start + length] - sums[start] - _WORD_COST for start in range(len(sums) - length)}


def _best_apart(gains: Mapping[int, float], length: int) -> tuple[float, tuple[int, ...]]:
    """The greatest total, and its starts, with junk between any two words."""
    best: list[tuple[float, tuple[int, ...]]] = [(0, ())] * (length + 1)
    for start in range(max(gains, default=-1) + 1):
        total, starts = best[start]
        best.append(max(best[-1], (total + gains.get(start, -math.inf), (*starts, start))))
    return best[-1]


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return sum(map(mul, one, other), 0.0)


def _total(odds: Iterable[float]) -> float:
    return math.log(sum(map(math.exp, odds)))
