"""What a reader found."""

from typing import Any, NamedTuple

from clutch.errors import InputError
from clutch.letters import A_TO_Z, Word
from clutch.wordle.clues import Clues, KnownLetters, Placed
from clutch.wordle.rules import BETWEEN_BOARDS, GREEN, SOLVED_EARLIER, Marks, Row
from clutch.wordle.variant import MOST_TRIES, PLAIN, Variant, usual_tries


class ReadRow(NamedTuple):
    """A row of the board. Bare squares have no word, and a guess that is not yet coloured has no marks."""

    word: Word | None
    marks: Marks


class Reading(NamedTuple):
    """A Wordle board, its known letters, or a Guess the Word game. Most fields are empty."""

    rows: tuple[ReadRow, ...] = ()
    hard: bool = False
    tries: int | None = None
    """The rows that the game allows, where a heading says."""
    typed: str = ""
    """The letters of a row that was typed but not entered."""
    doubts: tuple[tuple[int, int], ...] = ()
    """The tiles that the player should check, as row and slot counted from 0."""
    colourings: tuple[tuple[Marks, ...], ...] = ()
    """Other marks for the same rows, where a picture's colours could mean more than one thing."""
    known: KnownLetters | None = None
    words: tuple[str, ...] = ()
    weights: tuple[float, ...] = ()
    unsure: tuple[str, ...] = ()
    """The words of a terminal's picture that the player should check."""
    bare: bool = False
    """The words came as a plain list, so a few of them may be guesses that have no colours yet."""
    secret: str | None = None
    allowed: int | None = None
    is_allowance_assumed: bool = False
    """The text had no count of the tries left, so `allowed` is that of a terminal without the perk."""
    is_terminal: bool = False
    """It is a Fallout terminal's screen or log."""
    clues: tuple[tuple[str, int], ...] = ()
    """Words already tried, each with its number of matches."""
    opened_by: str = ""
    """The password that a pictured terminal has accepted."""
    notes: tuple[str, ...] = ()
    """Sentences on what was left out or needs a look."""

    def noting(self, *notes: str) -> "Reading":
        return self._replace(notes=self.notes + notes)

    def clues_of_a_board(self) -> Clues:
        if self.known is not None:
            return self.known
        if not self.rows:
            raise InputError("What was read has no Wordle clues.")
        if any(word is None for word, _ in self.rows):
            raise InputError(
                "What was read has the colours but not the words. Type each guess beside its squares."
            )
        return tuple(Row(word or "", marks) for word, marks in self.rows)

    def variant_nearest(self, variant: Variant) -> Variant:
        """The player's variant, with the length, boards and tries that these rows need."""
        marks = [row.marks for row in self.rows]
        length, boards = variant.length, 1 if self.known else variant.boards
        if marks:
            length = len(self.rows[0].word or marks[0].partition(BETWEEN_BOARDS)[0])
        if any(marks):
            boards = marks[0].count(BETWEEN_BOARDS) + 1
        tries = self.tries or (variant.tries if boards == variant.boards else usual_tries(boards))
        if len(marks) > tries:
            goes_on = bool(marks[-1].strip(GREEN + BETWEEN_BOARDS + SOLVED_EARLIER))
            tries = min(len(marks) + goes_on, MOST_TRIES)
        return variant._replace(length=length, tries=tries, boards=boards)

    def as_json(self) -> dict[str, Any]:
        """Only what was found. Known letters count their slots from 1."""
        fields = {
            "rows": [row._asdict() for row in self.rows],
            "hard": self.hard,
            "tries": self.tries != PLAIN.tries and self.tries,
            "typed": self.typed,
            "doubts": [list(tile) for tile in self.doubts],
            "colourings": [list(marks) for marks in self.colourings],
            "words": list(self.words),
            "weights": list(self.weights),
            "unsure": list(self.unsure),
            "secret": self.secret,
            "allowed": self.allowed,
            "clues": [list(clue) for clue in self.clues],
            "notes": list(self.notes),
        }
        found: dict[str, Any] = {name: value for name, value in fields.items() if value}
        if self.known:
            green, yellow = self.known.greens, self.known.yellows
            unguessed = self.known.untried(A_TO_Z)
            found |= {"green": _from_one(green), "yellow": _from_one(yellow), "unguessed": unguessed}
        return found


def _from_one(pairs: list[Placed]) -> list[list[str | int]]:
    return [[letter, slot + 1] for letter, slot in pairs]
