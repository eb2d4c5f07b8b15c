"""The two ways to say what is known, and the one constraint that both become."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from clutch.errors import InputError
from clutch.phrases import quoted
from clutch.wordle.rules import (
    ALPHABET,
    GREEN,
    GREY,
    LENGTH,
    SLOTS,
    YELLOW,
    Row,
    Word,
    parse_letters,
    revealed,
)

BLANK = "_"

Placed: TypeAlias = tuple[str, int]
"""A letter and a slot counted from 0."""


class KnownLetters(NamedTuple):
    """Greens by their slot, yellows by the slot they are not in, and the letters not yet tried."""

    green: tuple[Placed, ...] = ()
    yellow: tuple[Placed, ...] = ()
    unguessed: str = ALPHABET


Clues: TypeAlias = tuple[Row, ...] | KnownLetters
"""Tell the two apart with `isinstance(clues, KnownLetters)`: both are tuples."""


class Constraint(NamedTuple):
    """The letters each slot allows, and how often a letter must and may appear."""

    allowed: tuple[str, ...]
    """For each slot, its letters in alphabetical order."""
    least: dict[str, int]
    """Only the letters known to be in the answer."""
    most: dict[str, int]
    """Only the letters with a known limit, which may be 0."""
    greens: str
    """The letters seen green, with `_` in the other slots."""

    def admits(self, word: Word) -> bool:
        return (
            all(letter in letters for letter, letters in zip(word, self.allowed, strict=True))
            and all(word.count(letter) >= least for letter, least in self.least.items())
            and all(word.count(letter) <= most for letter, most in self.most.items())
        )

    def narrowed(self, shape: str) -> "Constraint":
        """Only the strings that have the shape's letters in its slots."""
        allowed = tuple(
            letters if placed == BLANK else placed * (placed in letters)
            for placed, letters in zip(shape, self.allowed, strict=True)
        )
        return self._replace(allowed=allowed)


def constraint_of(clues: Clues) -> Constraint:
    return _from_known_letters(clues) if isinstance(clues, KnownLetters) else _from_rows(clues)


def misordered_letter(row: Row) -> str | None:
    """A letter that is grey before it is yellow. The game hands out yellows from the left."""
    for slot, (letter, mark) in enumerate(zip(*row, strict=True)):
        if mark == YELLOW and (letter, GREY) in zip(row.word[:slot], row.marks[:slot], strict=True):
            return letter
    return None


def _from_rows(rows: tuple[Row, ...]) -> Constraint:
    green: list[Placed] = []
    elsewhere: list[Placed] = []
    least: Counter[str] = Counter()
    most: dict[str, int] = {}
    for row in rows:
        shown = revealed(row)
        least |= shown
        for slot, (letter, mark) in enumerate(zip(*row, strict=True)):
            (green if mark == GREEN else elsewhere).append((letter, slot))
            if mark == GREY:
                most[letter] = min(shown[letter], most.get(letter, LENGTH))
    constraint = _combined(green, elsewhere, least, most)
    if any(map(misordered_letter, rows)):
        return constraint._replace(allowed=("",) * LENGTH)
    return constraint


def _from_known_letters(known: KnownLetters) -> Constraint:
    usable = {letter for letter, _ in known.green + known.yellow} | set(known.unguessed)
    least = Counter({letter: 1 for letter, _ in known.yellow})
    most = {letter: 0 for letter in ALPHABET if letter not in usable}
    return _combined(known.green, known.yellow, least, most)


def _combined(
    green: Iterable[Placed], elsewhere: Iterable[Placed], least: Counter[str], most: dict[str, int]
) -> Constraint:
    allowed = [{letter for letter in ALPHABET if most.get(letter) != 0} for _ in SLOTS]
    greens = [BLANK] * LENGTH
    for letter, slot in green:
        allowed[slot] &= {letter}
        greens[slot] = letter
    for letter, slot in elsewhere:
        allowed[slot].discard(letter)
    # Greens in different rows can show a repeat that no single row does.
    least = least | Counter(letter for letter in greens if letter != BLANK)
    return Constraint(tuple("".join(sorted(each)) for each in allowed), dict(least), most, "".join(greens))


def placed(letter: str, slot: int, first_slot: int = 1) -> Placed:
    """Check a letter and a slot as a player writes them."""
    if len(parse_letters(letter, "A known letter")) != 1:
        raise InputError(f"A known letter is a single letter, not {quoted(letter)}.")
    if slot - first_slot not in SLOTS:
        last = first_slot + LENGTH - 1
        raise InputError(f"{letter.upper()} is given slot {slot}, but slots run from {first_slot} to {last}.")
    return letter.lower(), slot - first_slot


def parse_known_letters(green: str = "", yellow: str = "", unguessed: str | None = None) -> KnownLetters:
    """Read `o2,e4,n5`, `n3` and `qwipfjkxb`. Without `unguessed`, every letter is available."""
    letters = ALPHABET if unguessed is None else re.sub(r"[,\s]", "", unguessed)
    available = "".join(sorted(set(parse_letters(letters, "The unguessed letters"))))
    return KnownLetters(_parse_placed(green), _parse_placed(yellow), available)


def _parse_placed(text: str) -> tuple[Placed, ...]:
    pairs = []
    for item in text.replace(",", " ").split():
        match = re.fullmatch(r"([A-Za-z])(-?[0-9]{1,9})", item)
        if not match:
            raise InputError(f"{quoted(item)} should be a letter and its slot, as in o2.")
        pairs.append(placed(match[1], int(match[2])))
    return tuple(pairs)
