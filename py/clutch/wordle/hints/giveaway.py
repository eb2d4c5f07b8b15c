"""How much a hint would give away on one board, said without giving any of it."""

from enum import IntEnum
from typing import NamedTuple

from clutch.wordle.hints.field import Field

_MORE_LIKELY_THAN_NOT = 0.5
_A_HANDFUL = 5


class Level(IntEnum):
    NOTHING = 0
    A_LITTLE = 1
    A_LOT = 2
    NEARLY_THE_ANSWER = 3
    THE_ANSWER = 4


_LABELS = ("No spoiler", "A gentle push", "A big push", "Nearly the answer", "The answer")


class Giveaway(NamedTuple):
    level: int
    label: str
    detail: str
    """What the hint will tell."""


def giving(level: Level, detail: str) -> Giveaway:
    return Giveaway(int(level), _LABELS[level], detail)


def of_gaps(gaps: int) -> Level:
    """For a hint that leaves the player so many letters to find, or to place."""
    return Level.NEARLY_THE_ANSWER if gaps <= 1 else Level.A_LOT if gaps == 2 else Level.A_LITTLE


def of_words(field: Field) -> Level:
    if not field.words:
        return Level.NOTHING
    if field.chance_among(field.words[:1]) >= _MORE_LIKELY_THAN_NOT:
        return Level.THE_ANSWER
    is_a_handful = field.chance_among(field.words[:_A_HANDFUL]) >= _MORE_LIKELY_THAN_NOT
    return Level.NEARLY_THE_ANSWER if is_a_handful else Level.A_LOT


def of_clues(field: Field) -> Level:
    """One less than the words themselves."""
    return Level(of_words(field) - 1)
