"""How likely a board is to be the one that the game showed."""

from collections.abc import Iterator
from functools import cache, reduce
from operator import and_
from typing import TypeAlias

from clutch.bitset import Bitset
from clutch.letters import Word
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.mending.answer_sets import AnswerSets
from clutch.wordle.rules import Row, fits, wins

Mended: TypeAlias = tuple[Row | None, ...]
"""A row for each of the board's, or None where it is removed."""

_GUESSES_THAT_FIT = 0.6
"""How often a player's guess is taken to be one that could be the answer."""
_PLAYING_ON_AFTER_A_WIN = 1e-9
_RARE_WORD, _UNLISTED_WORD = 0.01, 1e-4
"""How readily a player guesses such a word, beside the likeliest."""


class Odds:
    """Bayes' rule for a board: the weight of the words it leaves, times the chance of its guesses."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._weights, self._top = lexicon.weights, next(iter(lexicon.weights.values()))
        self.playable, self._obscure = set(lexicon.guesses), lexicon.obscure
        self.sets = AnswerSets(lexicon)
        self._by_mark = cache(self.sets.by_mark)
        self._weight_left = cache(lambda board: self.sets.weight(self.answers_left(board)))

    def is_listed(self, word: Word) -> bool:
        return word in self.playable or word in self._weights

    def is_common(self, word: Word) -> bool:
        return word in self._weights and word not in self._obscure

    def agreeing(self, row: Row) -> Iterator[Bitset]:
        """For each tile, the answers that would give it its mark."""
        return (tile[mark] for tile, mark in zip(self._by_mark(row.word), row.marks, strict=True))

    def answers_left(self, board: Mended) -> Bitset:
        return reduce(
            and_, (tile for row in board if row for tile in self.agreeing(row)), self.sets.everything
        )

    def of(self, board: Mended, typed: tuple[Row, ...]) -> float:
        odds = self._weight_left(board)
        for turn, (row, given) in enumerate(zip(board, typed, strict=True)):
            odds *= self._chance_of_guess((row or given).word, board[:turn])
        return odds

    def _chance_of_guess(self, guess: Word, earlier: Mended) -> float:
        """The player saw the true colours, and tends to guess familiar words that fit them."""
        rows = list(filter(None, earlier))
        if any(wins(row.marks) for row in rows):
            return _PLAYING_ON_AFTER_A_WIN
        chance = (1 - _GUESSES_THAT_FIT) / self._weight_left(())
        if guess in self._weights and fits(guess, rows):
            chance += _GUESSES_THAT_FIT / self._weight_left(earlier)
        if not self.is_listed(guess):
            return chance * _UNLISTED_WORD
        return chance * max(self._weights.get(guess, 0) / self._top, _RARE_WORD)
