"""The two ways to say what is known, and the one constraint that both become."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from clutch.letters import Word
from clutch.wordle.rules import GREEN, GREY, YELLOW, Row, revealed
from clutch.wordle.variant import Variant

BLANK = "_"

Placed: TypeAlias = tuple[str, int]
"""A letter and a slot counted from 0."""


class KnownLetters(NamedTuple):
    """For each slot, its green letter and the yellows that are not there; and the letters not yet tried."""

    green: tuple[str, ...]
    yellow: tuple[str, ...]
    unguessed: str | None = None
    """None when every letter is available."""
    grey: str = ""
    """Letters that are ruled out, unless they are green or yellow too."""
    unplaced: str = ""
    """Yellows whose slots were not given."""

    @classmethod
    def placing(
        cls, green: Iterable[Placed], yellow: Iterable[Placed], unguessed: str | None, length: int
    ) -> "KnownLetters":
        def by_slot(pairs: list[Placed]) -> tuple[str, ...]:
            return tuple("".join(letter for letter, at in pairs if at == slot) for slot in range(length))

        return cls(by_slot(list(dict.fromkeys(green))), by_slot(list(dict.fromkeys(yellow))), unguessed)

    @property
    def greens(self) -> list[Placed]:
        return [(letter, slot) for slot, letters in enumerate(self.green) for letter in letters]

    @property
    def yellows(self) -> list[Placed]:
        return [(letter, slot) for slot, letters in enumerate(self.yellow) for letter in letters]

    def untried(self, alphabet: str) -> str:
        return alphabet if self.unguessed is None else self.unguessed

    def rules_out(self, letter: str) -> bool:
        """Whether it was tried and is neither green nor yellow."""
        is_tried = letter in self.grey or (self.unguessed is not None and letter not in self.unguessed)
        return is_tried and letter not in "".join((*self.green, *self.yellow, self.unplaced))


Clues: TypeAlias = tuple[Row, ...] | KnownLetters
"""What one board shows. Tell the two apart with `isinstance(clues, KnownLetters)`: both are tuples."""


class Constraint(NamedTuple):
    """The letters each slot allows, and how often a letter must and may appear."""

    allowed: tuple[str, ...]
    """For each slot, its letters in alphabetical order."""
    least: dict[str, int]
    """Only the letters known to be in the answer."""
    most: dict[str, int]
    """Only the letters with a known limit. A grey shows that the coloured copies are all there are, so it is
    never above the letter's `least`."""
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


def constraint_of(clues: Clues, variant: Variant) -> Constraint:
    if isinstance(clues, KnownLetters):
        return _from_known_letters(clues, variant)
    return _from_rows(clues, variant)


def misordered_letter(row: Row) -> str | None:
    """A letter that is grey before it is yellow. The game hands out yellows from the left."""
    for slot, (letter, mark) in enumerate(zip(*row, strict=True)):
        if mark == YELLOW and (letter, GREY) in zip(row.word[:slot], row.marks[:slot], strict=True):
            return letter
    return None


def _from_rows(rows: tuple[Row, ...], variant: Variant) -> Constraint:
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
                most[letter] = min(shown[letter], most.get(letter, variant.length))
    constraint = _combined(green, elsewhere, least, most, variant)
    if any(map(misordered_letter, rows)):
        return constraint._replace(allowed=("",) * variant.length)
    return constraint


def _from_known_letters(known: KnownLetters, variant: Variant) -> Constraint:
    least = Counter(dict.fromkeys("".join((*known.yellow, known.unplaced)), 1))
    most = dict.fromkeys(filter(known.rules_out, variant.alphabet), 0)
    return _combined(known.greens, known.yellows, least, most, variant)


def _combined(
    green: list[Placed], elsewhere: list[Placed], least: Counter[str], most: dict[str, int], variant: Variant
) -> Constraint:
    allowed = ["".join(letter for letter in variant.alphabet if most.get(letter) != 0)] * variant.length
    greens = [BLANK] * variant.length
    for letter, slot in green:
        allowed[slot] = letter * (letter in allowed[slot])
        greens[slot] = letter
    for letter, slot in elsewhere:
        allowed[slot] = allowed[slot].replace(letter, "")
    # Greens in different rows can show a repeat that no single row does.
    least = least | Counter(letter for letter in greens if letter != BLANK)
    return Constraint(tuple(allowed), dict(least), most, "".join(greens))
