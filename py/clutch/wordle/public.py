"""The Wordle half of the public API: plain strings in, checked, and small results out."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from clutch.errors import ContradictionError, InputError
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle import check, rules
from clutch.wordle.arrangements import shapes as shapes_of
from clutch.wordle.candidates import Candidate, word_list
from clutch.wordle.clues import Clues, KnownLetters, constraint_of, parse_known_letters
from clutch.wordle.conflicts import conflict_in
from clutch.wordle.lists import chosen_lexicon
from clutch.wordle.orders import Listing, in_order
from clutch.wordle.search import advice

GivenClues: TypeAlias = str | Iterable[str] | KnownLetters
"""Rows such as `slate:bbybb`, in a list or one string, or the result of `known_letters`."""


class BestGuess(NamedTuple):
    guess: str
    expected: float
    """The mean number of further guesses, this one included."""
    proven: bool
    guaranteed: bool
    """It wins in time whichever candidate is the answer."""


def score(guess: str, answer: str) -> str:
    """The marks that the game gives: `b` grey, `y` yellow, `g` green."""
    return rules.score(rules.parse_word(guess), rules.parse_word(answer))


def known_letters(green: str = "", yellow: str = "", unguessed: str | None = None) -> KnownLetters:
    """Clues given as `"o2,e4,n5"`, `"n3"` and `"qwipfjkxb"`, with slots counted from 1."""
    return parse_known_letters(green, yellow, unguessed)


def arrangements(clues: GivenClues = (), *, order: str = "alphabetical") -> Listing:
    """Every string that fits, lazily: it has a `count` and a `page(offset, limit)`, and can be iterated."""
    return in_order(constraint_of(_consistent(clues)), order)


def shapes(clues: GivenClues = ()) -> list[str]:
    """Each way to place the known letters, such as `_ocha`."""
    return shapes_of(constraint_of(_consistent(clues)))


def words(clues: GivenClues = (), *, answers: Iterable[str] | None = None) -> list[Candidate]:
    """The real words that fit, likeliest first, each with its `word`, `chance` and `obscure`."""
    return word_list(constraint_of(_consistent(clues)), _lexicon(answers, None)).words


def check_guess(word: str, clues: GivenClues = (), *, hard: bool = False) -> check.Verdict:
    """Whether the word `fits` every clue and is `legal` in the mode, with the `reasons` if not."""
    return check.check_guess(word, _consistent(clues), hard)


def best_guess(
    clues: GivenClues = (),
    *,
    hard: bool = False,
    answers: Iterable[str] | None = None,
    guesses: Iterable[str] | None = None,
    seconds: float = advice.DEFAULT_SECONDS,
) -> BestGuess:
    """The guess that wins most often and then soonest, as far as `seconds` of search can tell."""
    if not seconds >= 0:
        raise InputError(f"The time limit is a number of seconds from 0 up, not {seconds}.")
    found = advice.best_guess(_consistent(clues), _lexicon(answers, guesses), hard=hard, seconds=seconds)
    return BestGuess(found.guess, found.expected, found.proven, found.guaranteed)


def _consistent(given: GivenClues) -> Clues:
    clues = given if isinstance(given, KnownLetters) else rules.parse_rows(_items(given))
    if conflict := conflict_in(clues):
        raise ContradictionError(conflict.message)
    return clues


def _lexicon(answers: Iterable[str] | None, guesses: Iterable[str] | None) -> Lexicon:
    return chosen_lexicon(
        *(None if each is None else list(map(rules.parse_word, _items(each))) for each in (answers, guesses))
    )


def _items(given: str | Iterable[str]) -> Iterable[str]:
    return given.replace(",", " ").split() if isinstance(given, str) else given
