"""The rules of Guess the Word, written plainly. Everything faster is tested against these."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from clutch.errors import InputError
from clutch.letters import Word
from clutch.phrases import counted, listed, quoted

SHORTEST, LONGEST = 2, 20
MOST_WORDS = 10_000
CLASSIC_ALLOWANCE = 10
TERMINAL_ALLOWANCE, MOST_IN_A_TERMINAL = 4, 20
NOT_IN_LIST = -1
WON = "You guessed the secret word correctly."
LOST = "Either you took too many guesses, or you did not find the secret word."


class Clue(NamedTuple):
    """A guess and the Master's reply."""

    guess: Word
    matches: int


def matches(guess: Word, secret: Word) -> int:
    """How many slots hold the same letter in both words."""
    return sum(a == b for a, b in zip(guess, secret, strict=True))


def is_solved(clues: Iterable[tuple[Word, int]]) -> bool:
    return any(reply == len(guess) for guess, reply in clues)


class Master:
    """Holds the secret, answers guesses, and counts them against the allowance."""

    def __init__(self, secret: str, words: Iterable[str], allowed_guesses: int = CLASSIC_ALLOWANCE) -> None:
        written = list(words) if isinstance(words, Iterator) else words
        self._words = {*checked_words(written)[0], *written}
        """In lower case, and also as the list spells them."""
        self._secret = checked_member(secret, self._words, "The secret")
        self.allowed_guesses = checked_allowance(allowed_guesses)
        self.history: list[Clue] = []
        """Every guess with its reply, in order."""

    def guess(self, word: str) -> int:
        """The slots where `word` agrees with the secret, or -1 if it is not in the list. Both count."""
        if not isinstance(word, str):
            raise InputError(f"A guess is a string, not {quoted(str(word))}.")
        reply = matches(word.lower(), self._secret) if word in self._words else NOT_IN_LIST
        self.history.append(Clue(word, reply))
        return reply

    @property
    def calls(self) -> int:
        return len(self.history)

    @property
    def won(self) -> bool:
        return is_solved(self.history) and self.calls <= self.allowed_guesses

    @property
    def verdict(self) -> str:
        return WON if self.won else LOST


def checked_words(words: Iterable[str]) -> tuple[tuple[Word, ...], list[str]]:
    """The list in lower case and in order, without duplicates, and notes on what was dropped."""
    if isinstance(words, str) or not isinstance(words, Iterable):
        raise InputError("The words must come as a list.")
    given = list(words)
    if faulty := [word for word in given if not _is_letters(word)]:
        raise InputError(f"Words take only the letters A to Z, unlike {_named(faulty)}.")
    times = Counter(word.lower() for word in given)
    if not times:
        raise InputError("The list has no words.")
    if len(times) > MOST_WORDS:
        raise InputError(
            f"The list has {len(times):,} words and the limit is {MOST_WORDS:,}: "
            f"there is no room for {_named(list(times)[MOST_WORDS:])}."
        )
    _check_lengths(times)
    repeated = [word.upper() for word, count in times.items() if count > 1]
    notes = [f"Dropped {counted(len(given) - len(times), 'duplicate')} of {listed(repeated)}."]
    return tuple(times), notes if repeated else []


def checked_member(word: object, words: Collection[Word], role: str) -> Word:
    """A word of the list, in lower case. `role` starts the complaint, as in "The secret"."""
    if not (_is_letters(word) and str(word).lower() in words):
        raise InputError(f"{role} {_named([word])} is not in the list.")
    return str(word).lower()


def checked_allowance(allowed: object) -> int:
    if type(allowed) is not int or allowed < 1:
        raise InputError(f"The allowance must be a whole number from 1 up, not {quoted(str(allowed))}.")
    return allowed


def checked_clue(guess: object, reply: object, words: Collection[Word]) -> Clue:
    """A reply of -1 goes with a word outside the list. It says nothing, but it has cost a try."""
    if reply == NOT_IN_LIST and _is_letters(guess) and str(guess).lower() not in words:
        return Clue(str(guess).lower(), NOT_IN_LIST)
    word = checked_member(guess, words, "The guess")
    if type(reply) is not int or not 0 <= reply <= len(word):
        raise InputError(f"{word.upper()} can match in 0 to {len(word)} slots, not {quoted(str(reply))}.")
    return Clue(word, reply)


def parse_clue(text: str) -> tuple[str, int]:
    if not (found := re.fullmatch(r"([^:]+):(-?[0-9]{1,9})", text)):
        raise InputError(f"A clue is a word and its number of matches, as in cult:1, not {quoted(text)}.")
    return found[1], int(found[2])


def _check_lengths(words: Collection[Word]) -> None:
    [(usual, _)] = Counter(map(len, words)).most_common(1)
    if odd := [word for word in words if len(word) != usual]:
        example = next(word for word in words if len(word) == usual)
        raise InputError(
            f"The words must be one length: {_named([example])} has {counted(usual, 'letter')}, "
            f"but {_named(odd)} {'does' if len(odd) == 1 else 'do'} not."
        )
    if not SHORTEST <= usual <= LONGEST:
        raise InputError(f"Words need {SHORTEST} to {LONGEST} letters, not {usual:,} as in {_named(words)}.")


def _is_letters(word: object) -> bool:
    return isinstance(word, str) and word.isascii() and word.isalpha()


def _named(words: Iterable[object]) -> str:
    """Plain words in capitals; anything else in quotes, cut short."""
    return listed(
        str(word).upper() if _is_letters(word) and len(str(word)) <= LONGEST else quoted(str(word))
        for word in words
    )
