"""Picks the words out of the junk. They have one length, never touch, and may wrap."""

import math
import string
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from operator import add
from typing import NamedTuple

from clutch.budget import Pausing
from clutch.lexicon.terminal_words import TERMINAL_LENGTHS
from clutch.reading.image.terminal.cells import Glimpse
from clutch.reading.image.terminal.spelling import LetterOdds, Speller, Spelling

_JUNK = string.punctuation + " "
_SUREST = 6.0
"""The most that one cell says for or against there being a word, since the pointer can cover any."""
_WORD_COST = 3.0
_HIGHLIGHT_TRUST, _HIGHLIGHT_BONUS = 0.5, 1.5
"""Glow eats into dark letters and the pointer is near, but a highlight is mostly on a word."""
_SURE_OF_A_WORD = 4.0
_SAME_WORD = -2.0
"""For each letter, the least agreement between a word in the log and the same in the dump."""
_STRAY = 3 * _SUREST


class HiddenWord(NamedTuple):
    cells: list[LetterOdds]
    spelling: Spelling
    start: int | None = None
    """Where in the dump, unless it was seen only in the log."""


def letter_odds(seen: Glimpse) -> list[float]:
    """Each letter's, against junk."""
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


def hidden_words(cells: Sequence[LetterOdds], speller: Speller) -> Pausing[list[HiddenWord]]:
    length, found = speller.length, {}
    for start, gain in _gains(cells, length).items():
        if gain > -_WORD_COST:
            run = list(cells[start : start + length])
            found[start] = HiddenWord(run, speller.spelled(run), start)
            yield None
    gains = {start: word.spelling.odds - _WORD_COST for start, word in found.items()}
    words = []
    for start in _best_apart(gains, length)[1]:
        word = found[start]
        rival = max(0, *(gains.get(start + step, 0) for step in (-2, -1, 1, 2)))
        sure = word.spelling.sure and gains[start] - rival >= _SURE_OF_A_WORD
        words.append(word._replace(spelling=word.spelling._replace(sure=sure)))
    return words


def with_echo(
    words: list[HiddenWord], echo: list[LetterOdds], speller: Speller
) -> tuple[list[HiddenWord], int]:
    """The log and the prompt repeat a word, which is a second look at it. Also says which word it is."""
    agreements = [sum(map(_agreement, word.cells, echo)) for word in words]
    if not words or max(agreements) < _SAME_WORD * len(echo):
        return [*words, HiddenWord(echo, speller.spelled(echo)._replace(sure=False))], len(words)
    index = agreements.index(max(agreements))
    cells: list[LetterOdds] = [list(map(add, *pair)) for pair in zip(words[index].cells, echo, strict=True)]
    both = words[index]._replace(cells=cells, spelling=speller.spelled(cells))
    return [*words[:index], both, *words[index + 1 :]], index


def has_stray_letters(cells: Sequence[LetterOdds], words: Iterable[HiddenWord]) -> bool:
    """Whether clear letters are in no word, as when the rest of one is hidden."""
    taken = {word.start + slot for word in words if word.start is not None for slot in range(len(word.cells))}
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


def _agreement(one: LetterOdds, other: LetterOdds) -> float:
    """The chance that two cells hold the same letter, or that one of them was misread."""
    return max(-_SUREST, _total(map(add, one, other)) - _total(one) - _total(other))


def _total(odds: Iterable[float]) -> float:
    return math.log(sum(map(math.exp, odds)))
