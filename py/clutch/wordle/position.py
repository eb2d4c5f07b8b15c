"""A game's boards, checked once. Everything that gives help takes them from here and checks no more."""

from functools import cached_property
from typing import TYPE_CHECKING, Literal, TypeAlias

from clutch.errors import ContradictionError, InputError, WrongBoardError, WrongGameError
from clutch.letters import Word
from clutch.phrases import counted, listed
from clutch.wordle.clues import Clues, KnownLetters, constraint_of
from clutch.wordle.conflicts import conflict_in
from clutch.wordle.game import Game
from clutch.wordle.notation import parse_word
from clutch.wordle.rules import BETWEEN_BOARDS, SOLVED_EARLIER, Row, is_solved
from clutch.wordle.variant import MOST_TRIES, Variant

if TYPE_CHECKING:
    from clutch.lexicon.lexicon import Lexicon

Ending: TypeAlias = Literal["won", "lost"] | None


class Position:
    """Clues that suit their variant. They may still clash; `consistent` is for those who need them not to."""

    def __init__(
        self, variant: Variant, clues: Clues, left: int | None = None, lexicon: "Lexicon | None" = None
    ) -> None:
        self.variant, self.clues = variant, clues
        self.rows: tuple[Row, ...] = () if isinstance(clues, KnownLetters) else clues
        self.left = variant.tries - len(self.rows) if left is None else left
        self.left_is_assumed = left is None and isinstance(clues, KnownLetters)
        self.constraint = constraint_of(clues, variant)
        self.conflict = conflict_in(clues, variant)
        self._lexicon = lexicon

    @cached_property
    def lexicon(self) -> "Lexicon":
        # Imported here and below so that the page's first answer does not wait for the words.
        from clutch.wordle.lists import lexicon_of

        return self._lexicon or lexicon_of(self.variant)

    @cached_property
    def words(self) -> list[Word]:
        """The possible answers that fit, likeliest first. Hidden words are among them."""
        from clutch.wordle.candidates import candidates

        return candidates(self.constraint, self.lexicon)

    @property
    def struck(self) -> list[Word]:
        """The possible answers that would fit, had the player not struck them out as refused."""
        answers = (self.lexicon.origin or self.lexicon).weights
        return [word for word in self.variant.refused if word in answers and self.constraint.admits(word)]

    @property
    def why_no_word(self) -> str:
        if self.struck:
            names = listed(map(self.variant.capitals, self.struck))
            return f"No word fits but {names}, which you struck out."
        return f"No word in {self.variant.word_source} fits these clues. Check the colours."

    @property
    def ending(self) -> Ending:
        return "won" if is_solved(self.rows) else None if self.left else "lost"

    def consistent(self) -> "Position":
        if self.conflict:
            raise ContradictionError(self.conflict.message)
        return self

    def guess(self, text: str) -> Word:
        """A word that the player names, if it could be played in this game."""
        word = parse_word(self.variant.spelled(text))
        self.variant.check_word(word, self.variant.capitals(word))
        return word


class Boards:
    """A whole game, checked once: a position for each board, all with the same guesses left."""

    def __init__(self, variant: Variant, rows: tuple[Row, ...], positions: tuple[Position, ...]) -> None:
        self.variant, self.rows, self.positions = variant, rows, positions
        self.left = positions[0].left

    @classmethod
    def of_rows(cls, variant: Variant, rows: tuple[Row, ...], lexicon: "Lexicon | None" = None) -> "Boards":
        left, boards = variant.tries - len(rows), range(variant.boards)
        return cls(variant, rows, tuple(Position(variant, _on_board(rows, k), left, lexicon) for k in boards))

    @property
    def lexicon(self) -> "Lexicon":
        return self.positions[0].lexicon

    @property
    def unsolved(self) -> dict[int, Position]:
        """By their numbers, from 1."""
        return {number: each for number, each in enumerate(self.positions, 1) if each.ending != "won"}

    @property
    def ending(self) -> Ending:
        endings = {each.ending for each in self.positions} - {"won"}
        return None if None in endings else "lost" if endings else "won"

    def consistent(self) -> "Boards":
        for number, each in enumerate(self.positions, 1):
            if each.conflict:
                raise ContradictionError(self.label(number) + each.conflict.message)
        return self

    def label(self, number: int) -> str:
        """To start a sentence about one board, if there are several."""
        return f"Board {number}: " if len(self.positions) > 1 else ""

    def with_rows(self, rows: tuple[Row, ...]) -> "Boards":
        """One board that was chosen from several becomes a game of its own."""
        return Boards.of_rows(self.variant._replace(boards=len(self.positions)), rows, self.lexicon)

    def board(self, number: int | None = None) -> Position:
        """Counted from 1. It need not be named if it is the only one, or the only one left."""
        count, open_ones = len(self.positions), list(self.unsolved)
        if number is None and count > 1 and len(open_ones) != 1:
            raise WrongBoardError(f"This game has {count} boards.", next(iter(open_ones), 1))
        if number is not None and not 1 <= number <= count:
            raise InputError(f"This game has {counted(count, 'board')}, so there is no board {number}.")
        return self.positions[(number or next(iter(open_ones), 1)) - 1]


def boards_of(game: Game) -> Boards:
    """Raises a sentence unless the clues, the guesses left and the words all suit the variant."""
    variant = game.variant.checked()
    if game.rows and game.known:
        raise InputError("A game has rows or known letters, not both.")
    if game.rows and game.left is not None:
        raise InputError("The guesses left go with known letters; rows already say how many there are.")
    if game.left is not None and not 0 <= game.left <= variant.tries:
        most = counted(variant.tries, "guess", "guesses")
        cause = f"This game has at most {most}, so {game.left} cannot be left."
        raise WrongGameError(cause, "tries", game.left) if 0 < game.left <= MOST_TRIES else InputError(cause)
    count = variant.boards if game.board is None else 1
    if game.known and len(game.known) != count:
        raise InputError(
            f"There are known letters for {counted(len(game.known), 'board')} in a game of {count}."
        )
    rows = game.rows
    _check_rows(rows, variant, count)
    if count > 1 and rows:
        return Boards.of_rows(variant, rows)
    clues: list[Clues] = [_known_letters(each, variant) for each in game.known]
    positions = tuple(Position(variant, each, game.left) for each in clues or [rows] * count)
    return Boards(variant, rows, positions)


def _check_rows(rows: tuple[Row, ...], variant: Variant, boards: int) -> None:
    for number, (word, marks) in enumerate(rows, 1):
        what, parts = f"Row {number}, {variant.capitals(word)},", marks.count(BETWEEN_BOARDS) + 1
        if len(word) != len(rows[0].word):
            cause = f"{what} has {len(word)} letters, but row 1 has {len(rows[0].word)}."
            raise InputError(f"{cause} To change the game, give every row the new length.")
        variant.check_word(word, what)
        if parts != boards:
            raise InputError(f"{what} has marks for {counted(parts, 'board')}, but this game has {boards}.")
    if len(rows) > variant.tries:
        cause = f"This game has at most {counted(variant.tries, 'row')}, and the board has {len(rows)}."
        is_won = all(is_solved(_on_board(rows, board)) for board in range(boards))
        raise WrongGameError(cause, "tries", min(len(rows) + (not is_won), MOST_TRIES))


def _on_board(rows: tuple[Row, ...], board: int) -> tuple[Row, ...]:
    """The board counts from 0."""
    own: list[Row] = []
    for number, (word, marks) in enumerate(rows, 1):
        if (part := marks.split(BETWEEN_BOARDS)[board]) != SOLVED_EARLIER:
            own.append(Row(word, part))
        elif not is_solved(own):
            raise InputError(f"Row {number} has - for board {board + 1}, which no earlier row solved.")
    return tuple(own)


def _known_letters(known: KnownLetters, variant: Variant) -> KnownLetters:
    letters = (*known.green, *known.yellow, known.unguessed or "", known.grey, known.unplaced)
    variant.check_letters("".join(letters), "What is known")
    for letter, slot in known.greens + known.yellows:
        if slot >= variant.length:
            given = f"{variant.capitals(letter)} is given slot {slot + 1}"
            cause = f"{given}, but slots run from 1 to {variant.length}."
            raise WrongGameError(cause, "length", slot + 1)
    return known
