"""Whether a guess agrees with the clues, and whether hard mode allows it. No word list is consulted."""

from collections.abc import Iterator
from typing import NamedTuple

from clutch.errors import ContradictionError
from clutch.wordle.clues import Clues, KnownLetters
from clutch.wordle.conflicts import conflict_in
from clutch.wordle.rules import GREEN, GREY, SLOTS, Row, Word, parse_word, revealed
from clutch.wordle.wording import times


class Verdict(NamedTuple):
    fits: bool
    """The guess agrees with every clue."""
    legal: bool
    """The mode allows it. Outside hard mode every guess is legal."""
    reasons: list[str]
    """A sentence for each clue that it breaks."""


class _Breach(NamedTuple):
    rule: str
    source: str
    barred_in_hard_mode: bool = False


def check_guess(word: str, clues: Clues, hard: bool = False) -> Verdict:
    """Raises InputError for a malformed word, and ContradictionError if the clues themselves clash."""
    guess = parse_word(word)
    if conflict := conflict_in(clues):
        raise ContradictionError(conflict.message)
    if isinstance(clues, KnownLetters):
        found = list(_against_known_letters(guess, clues))
    else:
        found = [each for index, row in enumerate(clues) for each in _against_row(guess, row, index + 1)]
    breaches: dict[str, _Breach] = {}
    for breach in found:
        breaches.setdefault(breach.rule, breach)
    reasons = [
        f"{rule} ({source}){', and hard mode requires it' if hard and barred else ''}."
        for rule, source, barred in breaches.values()
    ]
    return Verdict(not found, not (hard and any(each.barred_in_hard_mode for each in found)), reasons)


def fit_sentence(word: str, fits: bool) -> str:
    return f"{word.upper()} {'agrees' if fits else 'does not agree'} with every clue."


def hard_mode_sentence(legal: bool) -> str:
    return "Hard mode allows it." if legal else "Hard mode does not allow it."


def _against_row(guess: Word, row: Row, number: int) -> Iterator[_Breach]:
    source, shown = f"row {number}", revealed(row)
    for slot in SLOTS:
        letter, mark = row.word[slot], row.marks[slot]
        name, least, used = letter.upper(), shown[letter], guess.count(letter)
        if mark == GREEN and guess[slot] != letter:
            yield _Breach(f"Slot {slot + 1} is {name}", source, barred_in_hard_mode=True)
        if mark != GREEN and guess[slot] == letter and least:
            yield _Breach(f"{name} is not in slot {slot + 1}", source)
        if mark not in (GREEN, GREY) and used < least:
            often = f" at least {times(least)}" if least > 1 else ""
            yield _Breach(f"{name} is in the word{often}", source, barred_in_hard_mode=True)
        if mark == GREY and used > least:
            yield _Breach(
                f"{name} appears only {times(least)}" if least else f"{name} is not in the word", source
            )


def _against_known_letters(guess: Word, known: KnownLetters) -> Iterator[_Breach]:
    for letter, slot in known.green:
        if guess[slot] != letter:
            yield _Breach(f"Slot {slot + 1} is {letter.upper()}", "green", barred_in_hard_mode=True)
    for letter, slot in known.yellow:
        if letter not in guess:
            yield _Breach(f"{letter.upper()} is in the word", "yellow", barred_in_hard_mode=True)
        elif guess[slot] == letter:
            yield _Breach(f"{letter.upper()} is not in slot {slot + 1}", "yellow")
    usable = {letter for letter, _ in known.green + known.yellow}.union(known.unguessed)
    for letter in guess:
        if letter not in usable:
            yield _Breach(f"{letter.upper()} is not in the word", "switched off")
