"""The trap that loses games: too many words that differ in a slot or two to try them in turn."""

from collections import defaultdict
from itertools import combinations
from operator import itemgetter
from typing import NamedTuple

from clutch.budget import Pausing
from clutch.letters import Word
from clutch.phrases import listed
from clutch.wordle.clues import BLANK
from clutch.wordle.hints.field import Field
from clutch.wordle.position import Position
from clutch.wordle.wording import guesses_left, ordinal

_LEAST_CHANCE = {1: 0.3, 2: 0.6}
"""By the slots that differ. A family that is less likely to hold the answer is not worth a warning."""


class Trap(NamedTuple):
    pattern: str
    """The letters that its words share, with `_` in the other slots."""
    words: list[Word]


def trap_in(position: Position) -> Pausing[Trap | None]:
    """The largest, if there are several. Past answers count only when no other word is likely."""
    field, trap = Field(position), None
    if position.ending:
        return None
    words = [word for word in field.likely if word not in field.lexicon.past] or field.likely
    gaps = [slot for slot, green in enumerate(field.constraint.greens) if green == BLANK]
    for slots in (*combinations(gaps, 1), *combinations(gaps, 2)):
        # A guess rules out one word where one slot differs, and a few where two do.
        fewest = max(position.left, 2) ** len(slots) + 1
        for family in _families(words, field.lexicon.length, slots):
            is_large = len(family) >= fewest and not (trap and len(trap.words) >= len(family))
            if is_large and field.chance_among(family) >= _LEAST_CHANCE[len(slots)]:
                pattern = "".join(BLANK if slot in slots else letter for slot, letter in enumerate(family[0]))
                trap = Trap(pattern, family)
        yield None
    return trap


def trap_warning(position: Position, *, advises: bool = True) -> Pausing[str | None]:
    """A sentence that names no word, and another on the way out. None when there is no trap."""
    trap, left = (yield from trap_in(position)), position.left
    if not trap:
        return None
    differing = [slot for slot, letter in enumerate(trap.pattern) if letter == BLANK]
    letters = f"{listed(map(ordinal, differing))} letter{'s' * (len(differing) > 1)}"
    warning = (
        f"Careful: {len(trap.words)} likely answers differ only in the {letters}, with {guesses_left(left)}."
    )
    can_probe = advises and left > 1 and not position.variant.hard
    return warning + " Try a word that has a few of the missing letters." * can_probe


def _families(words: list[Word], length: int, slots: tuple[int, ...]) -> list[list[Word]]:
    """The words, grouped by their letters in the other slots."""
    others = itemgetter(*(slot for slot in range(length) if slot not in slots))
    families = defaultdict(list)
    for word in words:
        families[others(word)].append(word)
    return list(families.values())
