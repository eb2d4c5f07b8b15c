"""A game taken apart into its moves, each with the facts that a review speaks of."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from clutch.budget import Pausing
from clutch.letters import Word
from clutch.wordle.coach.luck import luck
from clutch.wordle.coach.skill import Comparison
from clutch.wordle.hints.check import clues_ignored
from clutch.wordle.hints.traps import Trap, trap_in
from clutch.wordle.position import Boards
from clutch.wordle.rules import BETWEEN_BOARDS, Row, legal_in_hard_mode, wins
from clutch.wordle.search.boards.situations import Situations, situations_of
from clutch.wordle.search.situation import Situation

NEARLY_THE_BEST, GOOD, FAIR = 90, 75, 50
"""The least skill for which a review uses each of these words."""
WINS_WORTH_NAMING = 0.05
_NEW_LETTERS_IN_A_PROBE = 3
_FEW_ENOUGH_TO_GAMBLE = 100


class PlayedMove(NamedTuple):
    boards: Boards
    """As they were before it."""
    row: Row
    before: Situations
    after: Situations
    """The boards still unsolved. A won game is left with its answer."""
    luck: float | None
    ignored: list[str]
    trap_before: Trap | None
    trap_after: Trap | None
    comparison: Comparison | None = None
    """None until it is judged, and for good if no word in the list fitted."""

    @property
    def number(self) -> int:
        return len(self.boards.rows) + 1

    @property
    def only_board(self) -> Situation | None:
        """None while several are unsolved."""
        return next(iter(self.before.values())) if len(self.before) == 1 else None

    @property
    def solves(self) -> bool:
        return any(map(wins, self.row.marks.split(BETWEEN_BOARDS)))

    @property
    def is_legal(self) -> bool:
        return not self.boards.variant.hard or legal_in_hard_mode(self.row.word, self.boards.rows)

    @property
    def skill(self) -> int | None:
        return self.comparison.skill if self.comparison and self.is_legal else None

    @property
    def sets_letters_aside(self) -> bool:
        """A guess that keeps every known letter looks like a try at the answer, and not like a probe."""
        return not any(legal_in_hard_mode(self.row.word, each.rows) for each in self.boards.unsolved.values())

    @property
    def plays_safe(self) -> bool:
        """By choice: not among so many words that nobody could tell, nor by oversight."""
        is_few = self.only_board is not None and len(self.only_board.group) <= _FEW_ENOUGH_TO_GAMBLE
        is_meant = is_few and self.is_legal and (self.sets_letters_aside or not self.ignored)
        return is_meant and self.comparison is not None and self.comparison.plays_safe

    @property
    def is_probe(self) -> bool:
        """It went against the clues on purpose: it tests new letters, or is too good for a mistake."""
        if self.ignored and self.plays_safe:
            return True
        if not self.ignored or not self.skill or likely_count(self.before) == len(self.before):
            return False
        new = set(self.row.word).difference(*(row.word for row in self.boards.rows))
        tests_letters = self.sets_letters_aside and len(new) >= _NEW_LETTERS_IN_A_PROBE
        return tests_letters or self.skill >= NEARLY_THE_BEST

    @property
    def trap(self) -> Literal["entered", "defused"] | None:
        """A trap is held against a guess only if another would have done clearly better."""
        if not self.comparison or self.skill is None or self.boards.left == 1:
            return None
        before = self.trap_before
        after = self.trap_after
        is_risky = self.comparison.wins_lost >= WINS_WORTH_NAMING
        if before and self.row.word in before.words:
            had_a_way_out = self.comparison.best.word not in before.words
            return "entered" if had_a_way_out and self.skill < NEARLY_THE_BEST else None
        if after:
            return "entered" if is_risky and not (before and before.pattern == after.pattern) else None
        return "defused" if before and self.skill >= GOOD and not is_risky else None

    def capitals(self, word: Word) -> str:
        return self.boards.variant.capitals(word)


def moves_of(game: Boards, given: int) -> Pausing[list[PlayedMove]]:
    """Those after the first `given` rows. None is judged yet."""
    boards = game.with_rows(game.rows[:given])
    before, trap = situations_of(boards), (yield from _trap_on(boards))
    moves = []
    for row in game.rows[given:]:
        rows = {number: Row(row.word, row.marks.split(BETWEEN_BOARDS)[number - 1]) for number in before}
        following = {
            number: each.after(rows[number], each.parts(row.word)) for number, each in before.items()
        }
        unsolved = {number: each for number, each in following.items() if not wins(rows[number].marks)}
        after = unsolved or following
        yield None
        next_boards = game.with_rows((*boards.rows, row))
        next_trap = yield from _trap_on(next_boards)
        ignored = _ignored(boards, row.word)
        moves.append(PlayedMove(boards, row, before, after, luck(before, rows), ignored, trap, next_trap))
        boards, before, trap = next_boards, after, next_trap
    return moves


def likely_count(situations: Situations) -> int:
    return sum(likely_among(each, each.group) for each in situations.values())


def likely_among(situation: Situation, words: Sequence[int]) -> int:
    names, obscure = situation.table.words, situation.lexicon.obscure
    return sum(names[word] not in obscure for word in words)


def _trap_on(boards: Boards) -> Pausing[Trap | None]:
    """While several boards are open, a guess for one is a probe for the others."""
    return (yield from trap_in(boards.board())) if boards.rows and len(boards.unsolved) == 1 else None


def _ignored(boards: Boards, guess: Word) -> list[str]:
    """No word suits every board of several, so it is held to the one that it suits best."""
    by_board = {number: clues_ignored(each, guess) for number, each in boards.unsolved.items()}
    number = min(by_board, key=lambda each: len(by_board[each]))
    return [boards.label(number) + sentence for sentence in by_board[number]]
