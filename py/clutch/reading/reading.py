"""What a reader found."""

from typing import Any, NamedTuple

from clutch.wordle.clues import KnownLetters, Placed
from clutch.wordle.rules import Marks, Word


class ReadRow(NamedTuple):
    """A row of the board. Bare squares have no word."""

    word: Word | None
    marks: Marks


class Reading(NamedTuple):
    """A Wordle board, its known letters, or a Guess the Word game. Most fields are empty."""

    rows: tuple[ReadRow, ...] = ()
    hard: bool = False
    typed: str = ""
    """The letters of a row that was typed but not entered."""
    doubts: tuple[tuple[int, int], ...] = ()
    """The tiles that the player should check, as row and slot counted from 0."""
    known: KnownLetters | None = None
    words: tuple[str, ...] = ()
    secret: str | None = None
    allowed: int | None = None
    clues: tuple[tuple[str, int], ...] = ()
    """Words already tried, each with its number of matches."""
    notes: tuple[str, ...] = ()
    """Sentences on what was left out or needs a look."""

    def noting(self, *notes: str) -> "Reading":
        return self._replace(notes=self.notes + notes)

    def as_json(self) -> dict[str, Any]:
        """Only what was found. Known letters count their slots from 1."""
        fields = {
            "rows": [row._asdict() for row in self.rows],
            "hard": self.hard,
            "typed": self.typed,
            "doubts": [list(tile) for tile in self.doubts],
            "words": list(self.words),
            "secret": self.secret,
            "allowed": self.allowed,
            "clues": [list(clue) for clue in self.clues],
            "notes": list(self.notes),
        }
        found: dict[str, Any] = {name: value for name, value in fields.items() if value}
        if self.known:
            green, yellow, unguessed = self.known
            found |= {"green": _from_one(green), "yellow": _from_one(yellow), "unguessed": unguessed}
        return found


def _from_one(pairs: tuple[Placed, ...]) -> list[list[str | int]]:
    return [[letter, slot + 1] for letter, slot in pairs]
