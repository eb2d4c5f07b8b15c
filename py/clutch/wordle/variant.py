"""Which game is played: everything that changes an answer, but for the clues."""

import math
from typing import NamedTuple

from clutch.errors import InputError, WrongGameError
from clutch.languages import ENGLISH, LANGUAGES
from clutch.letters import A_TO_Z, Word, capitals, in_order, is_letters, lowered
from clutch.phrases import counted, listed, quoted

LENGTHS = range(4, 12)
MOST_TRIES = 20
MOST_LETTERS = 128
MOST_BOARDS = 8


class WordList(NamedTuple):
    """Words that the player brought."""

    words: tuple[Word, ...]
    weights: tuple[float, ...] = ()
    """One for each word, in proportion to its chance. Without them the words are equally likely."""
    name: str = ""
    whole: bool = False
    """As guesses: the game accepts no other word, so no other is among the built-in answers either."""


class Variant(NamedTuple):
    """The defaults are the plain game."""

    length: int = 5
    tries: int = 6
    boards: int = 1
    hard: bool = False
    language: str = ENGLISH
    alphabet: str = A_TO_Z
    """The language's letters, and any others that the lists have."""
    answers: WordList | None = None
    """The language's built-in words stand in for a list that is None."""
    guesses: WordList | None = None
    past: WordList | None = None
    """Earlier answers: less likely, never impossible."""
    refused: tuple[Word, ...] = ()
    """Words that the game would not take, so they are neither guesses nor answers."""
    familiar: bool = False
    """Only familiar words are suggested."""

    def checked(self) -> "Variant":
        """The variant with its whole alphabet, in order. Raises a sentence if it cannot be played."""
        if self.length not in LENGTHS:
            raise InputError(f"A game's words have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {self.length}.")
        if not 1 <= self.tries <= MOST_TRIES:
            raise InputError(f"A game has 1 to {MOST_TRIES} tries, not {self.tries}.")
        if not 1 <= self.boards <= MOST_BOARDS:
            raise InputError(f"A game has 1 to {MOST_BOARDS} boards, not {self.boards}.")
        if self.hard and self.boards > 1:
            raise InputError("Hard mode is for one board: no word could keep the greens of several.")
        if self.language not in LANGUAGES:
            raise InputError(f"The language is {listed(LANGUAGES, 'or')}, not {quoted(self.language)}.")
        name, alphabet, lengths, *_ = LANGUAGES[self.language]
        if self.length not in lengths:
            raise InputError(f"{name} words have {lengths[0]} to {lengths[-1]} letters, not {self.length}.")
        letters = set(alphabet + self.alphabet)
        for role, given in (("answers", self.answers), ("guesses", self.guesses)):
            if given:
                _check_list(given, role, self.length)
                letters.update("".join(given.words))
        if strays := sorted(each for each in letters if not is_letters(each) or lowered(each) != each):
            raise InputError(f"A game's letters are small Latin ones, unlike {quoted(strays[0])}.")
        if len(letters) > MOST_LETTERS:
            raise InputError(f"A game has at most {MOST_LETTERS} different letters, not {len(letters)}.")
        return self._replace(alphabet=in_order(letters))

    @property
    def has_own_words(self) -> bool:
        """The player has then said which words are good, so familiar ones are not preferred unless asked."""
        return bool(self.answers or self.guesses)

    @property
    def word_source(self) -> str:
        """For a sentence that blames the words."""
        return "your own list" if self.answers or (self.guesses and self.guesses.whole) else "the list"

    def check_letters(self, letters: str, what: str) -> None:
        for letter in letters:
            if letter not in self.alphabet:
                alphabet = "A to Z" if self.language == ENGLISH else LANGUAGES[self.language].name
                cause = (
                    f"{what} has {capitals(letter)}, which is not in {alphabet} or in this game's word lists."
                )
                having = [code for code, each in LANGUAGES.items() if letter in each.alphabet]
                raise WrongGameError(cause, *(("language", having[0]) if having else ("answers", "LIST")))

    def check_word(self, word: Word, what: str) -> None:
        if len(word) != self.length:
            cause = f"{what} has {counted(len(word), 'letter')}, but this game's words have {self.length}."
            raise WrongGameError(cause, "length", len(word))
        self.check_letters(word, what)


PLAIN = Variant()


def usual_tries(boards: int) -> int:
    return PLAIN.tries - 1 + boards


def _check_list(given: WordList, role: str, length: int) -> None:
    words, weights = given.words, given.weights
    if not words:
        raise InputError(f"The list of {role} is empty.")
    if set(map(len, words)) != {length}:
        raise InputError(f"The list of {role} has words that are not of {length} letters.")
    if len(weights) not in (0, len(words)):
        raise InputError(f"The list of {role} has {len(words):,} words but {len(weights):,} weights.")
    for word, weight in zip(words, weights, strict=False):
        if not 0 <= weight < math.inf:
            raise InputError(f"A weight is a number from 0 up, but {capitals(word)} has {weight}.")
