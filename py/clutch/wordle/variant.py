"""Which game is played: everything that changes an answer, but for the clues."""

import math
from typing import NamedTuple

from clutch.errors import InputError, WrongGameError
from clutch.languages import ENGLISH, LANGUAGES, folded
from clutch.letters import (
    A_TO_Z,
    DOTLESS_I,
    LATIN,
    Word,
    capitals,
    in_order,
    is_letters,
    lowered,
    main_script,
    script_of,
    with_dotless_i,
)
from clutch.phrases import counted, listed, quoted
from clutch.wordle.layouts import usual_letters

LENGTHS = range(4, 12)
MOST_TRIES = 20
MOST_LETTERS = 128
MOST_BOARDS = 8
BOARDS = range(1, MOST_BOARDS + 1)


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
    """The language's letters and any others that the lists have, or else those of the lists' own script."""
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
        name, _, lengths, *_ = LANGUAGES[self.language]
        if self.length not in lengths:
            raise InputError(f"{name} words have {lengths[0]} to {lengths[-1]} letters, not {self.length}.")
        for role, given in (("answers", self.answers), ("guesses", self.guesses)):
            if given:
                _check_list(given, role, self.length)
        letters = self._letters()
        if strays := sorted(each for each in letters if not is_letters(each) or lowered(each) != each):
            raise InputError(
                f"A game's letters are the small ones of an alphabet, unlike {quoted(strays[0])}."
            )
        if len(letters) > MOST_LETTERS:
            raise InputError(f"A game has at most {MOST_LETTERS} different letters, not {len(letters)}.")
        return self._replace(alphabet=in_order(letters))

    def _letters(self) -> set[str]:
        letters = set(LANGUAGES[self.language].alphabet + self.alphabet)
        lists = [given.words for given in (self.answers, self.guesses) if given]
        in_lists = set().union(*map("".join, lists))
        if not in_lists <= set(A_TO_Z):
            script = main_script("".join(lists[0]))
            in_lists |= usual_letters(in_lists, script)
            if script != LATIN and self.has_own_answers:
                letters -= set(LANGUAGES[self.language].alphabet)
        return letters | in_lists

    @property
    def has_own_answers(self) -> bool:
        """Whether the answer must be in one of the player's lists."""
        return bool(self.answers or (self.guesses and self.guesses.whole))

    @property
    def has_own_words(self) -> bool:
        """The player has then said which words are good, so familiar ones are not preferred unless asked."""
        return bool(self.answers or self.guesses)

    @property
    def word_source(self) -> str:
        """For a sentence that blames the words."""
        return "your own list" if self.has_own_answers else "the list"

    def spelled(self, text: str) -> str:
        """What the player wrote, as this game spells it. It has yet to be `lowered`."""
        if DOTLESS_I in self.alphabet:
            text = with_dotless_i(text)
        if "е" in self.alphabet and "ё" not in self.alphabet:  # Most Russian games do without the dots.
            text = text.replace("ё", "е").replace("Ё", "Е")
        return folded(text, self.language)

    def capitals(self, text: str) -> str:
        return capitals(text, self.alphabet)

    def check_letters(self, letters: str, what: str) -> None:
        for letter in letters:
            if letter in self.alphabet:
                continue
            name, script = self.capitals(letter), script_of(letter)
            if script and script != main_script(self.alphabet):  # It may look just like one of the game's.
                name = f"the {script} letter {name}"
            where = "this game's word lists"
            if set(A_TO_Z) <= set(self.alphabet):
                usual = "A to Z" if self.language == ENGLISH else LANGUAGES[self.language].name
                where = f"{usual} or in {where}"
            cause = f"{what} has {name}, which is not in {where}."
            having = [code for code, each in LANGUAGES.items() if letter in set(each.alphabet) - set(A_TO_Z)]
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
