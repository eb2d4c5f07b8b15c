"""Whether a guess agrees with the clues, and whether hard mode allows it. No word list is consulted."""

from collections.abc import Iterator
from typing import NamedTuple

from clutch.letters import Word, capitals
from clutch.wordle.clues import KnownLetters
from clutch.wordle.position import Position
from clutch.wordle.rules import GREEN, GREY, Row, revealed
from clutch.wordle.wording import times


class GuessCheck(NamedTuple):
    fits: bool
    """The guess agrees with every clue."""
    legal: bool
    """The mode allows it. Outside hard mode every guess is legal."""
    reasons: list[str]
    """A sentence for each clue that it breaks."""


class _Breach(NamedTuple):
    rule: str
    source: str
    hindsight: str = ""
    """The rule as a review puts it."""
    barred_in_hard_mode: bool = False


def check_guess(position: Position, word: str) -> GuessCheck:
    found, hard = _breaches(position, word), position.variant.hard
    breaches: dict[str, _Breach] = {}
    for breach in found:
        breaches.setdefault(breach.rule, breach)
    reasons = [
        f"{rule} ({source}){', and hard mode requires it' if hard and barred else ''}."
        for rule, source, _, barred in breaches.values()
    ]
    is_barred = hard and any(each.barred_in_hard_mode for each in found)
    return GuessCheck(fits=not found, legal=not is_barred, reasons=reasons)


def clues_ignored(position: Position, word: str) -> list[str]:
    """Looking back: a sentence for each clue in the rows that the word went against."""
    return list(dict.fromkeys(f"{breach.hindsight}." for breach in _breaches(position, word)))


def hard_mode_bars(position: Position, word: str) -> str | None:
    """The first clue for which hard mode would refuse the word."""
    return next((breach.rule for breach in _breaches(position, word) if breach.barred_in_hard_mode), None)


def fit_sentence(word: str, *, fits: bool) -> str:
    return f"{capitals(word)} {'agrees' if fits else 'does not agree'} with every clue."


def hard_mode_sentence(*, legal: bool) -> str:
    return "Hard mode allows it." if legal else "Hard mode does not allow it."


def _breaches(position: Position, word: str) -> list[_Breach]:
    guess, clues = position.guess(word), position.consistent().clues
    if isinstance(clues, KnownLetters):
        return list(_against_known_letters(guess, clues))
    return [each for number, row in enumerate(clues, 1) for each in _against_row(guess, row, number)]


def _against_row(guess: Word, row: Row, number: int) -> Iterator[_Breach]:
    source, shown = f"row {number}", revealed(row)
    for slot, (letter, mark) in enumerate(zip(*row, strict=True)):
        name, least, used, place = capitals(letter), shown[letter], guess.count(letter), f"slot {slot + 1}"
        if mark == GREEN and guess[slot] != letter:
            hindsight = f"{name} was already green in {place}"
            yield _Breach(f"Slot {slot + 1} is {name}", source, hindsight, barred_in_hard_mode=True)
        if mark != GREEN and guess[slot] == letter and least:
            yield _Breach(f"{name} is not in {place}", source, f"{name} was already ruled out of {place}")
        if mark not in (GREEN, GREY) and used < least:
            often = f" at least {times(least)}" if least > 1 else ""
            hindsight = f"{name} was known to be in the word{often}"
            yield _Breach(f"{name} is in the word{often}", source, hindsight, barred_in_hard_mode=True)
        if mark == GREY and used > least > 0:
            only = f"only {times(least)}"
            yield _Breach(f"{name} appears {only}", source, f"{name} was known to appear {only}")
        if mark == GREY and used > least == 0:
            yield _Breach(f"{name} is not in the word", source, f"{name} was already ruled out")


def _against_known_letters(guess: Word, known: KnownLetters) -> Iterator[_Breach]:
    for letter, slot in known.greens:
        if guess[slot] != letter:
            yield _Breach(f"Slot {slot + 1} is {capitals(letter)}", "green", barred_in_hard_mode=True)
    for letter in "".join((*known.yellow, known.unplaced)):
        if letter not in guess:
            yield _Breach(f"{capitals(letter)} is in the word", "yellow", barred_in_hard_mode=True)
    for letter, slot in known.yellows:
        if guess[slot] == letter:
            yield _Breach(f"{capitals(letter)} is not in slot {slot + 1}", "yellow")
    for letter in guess:
        if known.rules_out(letter):
            yield _Breach(f"{capitals(letter)} is not in the word", "grey" if known.grey else "already tried")
