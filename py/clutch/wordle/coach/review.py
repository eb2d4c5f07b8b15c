"""The review of a game, as the page, the command and Python all give it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from clutch.budget import Stream, last_of
from clutch.errors import InputError
from clutch.letters import Word
from clutch.wordle.clues import KnownLetters
from clutch.wordle.coach.moves import PlayedMove, likely_count, moves_of
from clutch.wordle.coach.remarks import remark_on
from clutch.wordle.coach.skill import compared
from clutch.wordle.coach.verdict import verdict_on
from clutch.wordle.history import Costs
from clutch.wordle.position import Boards
from clutch.wordle.rules import BETWEEN_BOARDS, GREEN, GREY, SOLVED_EARLIER, YELLOW, Marks, wins
from clutch.wordle.search.boards.situations import can_be_advised
from clutch.wordle.search.play import games_of

MEANING_OF_SCORES = (
    "Skill is 100 for the best guess and 0 for a wasted turn, whatever the colours."
    " Luck is how kind the colours were, and averages 50."
)

_SQUARES = str.maketrans({GREY: "⬜", YELLOW: "🟨", GREEN: "🟩", BETWEEN_BOARDS: " "})


class Turn(NamedTuple):
    """Once no word in the list fits, there is nothing to judge by: `best`, `skill` and `luck` are None."""

    guess: Word
    marks: Marks
    before: int
    after: int
    best: Word | None
    skill: int | None
    luck: float | None
    legal: bool
    """False for a guess that the game's hard mode forbids. It has no skill."""
    reason: str | None
    """Why it scored as it did."""
    ignored: list[str]
    """A sentence for each earlier clue that it goes against."""
    probe: bool
    """It went against them on purpose, to test letters."""
    trap: Literal["entered", "defused"] | None
    cost: float
    """The guesses that it gave up on average, beside the best."""
    likely_before: int
    likely_after: int

    @property
    def overlooked(self) -> list[str]:
        """The ignored clues that are held against it. A probe ignores them on purpose."""
        return [] if self.probe else self.ignored

    @property
    def was_a_choice(self) -> bool:
        return not (self.before == 1 and any(map(wins, self.marks.split(BETWEEN_BOARDS))))


class Review(list[Turn]):
    verdict: str | None = None
    """None until every turn is judged."""
    clutch: list[Word] | None = None
    """Clutch's own guesses for the same answer, if that is known."""
    par: int | None = None
    """How many those are, if they win."""

    @property
    def score(self) -> int | None:
        """The game's skill."""
        return _mean(turn.skill for turn in self if turn.was_a_choice)

    @property
    def luck(self) -> int | None:
        return _mean(turn.luck for turn in self if turn.before > 1)

    @property
    def costs(self) -> Costs:
        """For a whole game. A turn counts towards one habit at most."""
        opener, *later = self
        traps = sum(turn.cost for turn in later if turn.trap == "entered")
        clues = sum(turn.cost for turn in later if turn.overlooked and turn.trap != "entered")
        return Costs(round(opener.cost, 3), round(clues, 3), round(traps, 3))


def review_of(game: Boards, answers: tuple[Word, ...] = (), given: int = 0) -> Stream[Review]:
    """Ever fuller reviews. The first already has every turn, with all that needs no search.

    A won game shows its own `answers`. The first `given` rows were not the player's, and are left out.
    """
    _check(game)
    moves = yield from moves_of(game, given)
    turns = list(map(_turn, moves))
    for index, move in enumerate(moves):
        yield Review(turns)
        if can_be_advised(move.before):
            comparison = yield from compared(move.before, move.row.word, game.variant.refused)
            moves[index] = move._replace(comparison=comparison)
            turns[index] = _turn(moves[index])
    yield Review(turns)
    review = Review(turns)
    if game.ending == "won":
        answers = tuple(each.rows[-1].word for each in game.positions)
    if answers:
        start = moves[0].boards
        _, guesses = yield from last_of(games_of(start, [answers], turns[0].best))
        review.clutch = [row.word for row in start.rows] + guesses
        review.par = len(review.clutch) if set(answers) <= set(review.clutch) else None
    review.verdict = verdict_on(game, moves, review.par, answers)
    yield review


def share_text(review: Review, game: Boards) -> str:
    """Colours and scores, with no letter and no count of words."""
    variant = game.variant
    taken = len(game.rows) if game.ending == "won" else "X"
    result = f"{taken}/{variant.tries}" if game.ending else "so far"
    lines = [" · ".join([f"Clutch review {result}{'*' * variant.hard}", *_scores(review.score, review.luck)])]
    for turn in review:
        squares = turn.marks.replace(SOLVED_EARLIER, "⬛" * variant.length).translate(_SQUARES)
        lines.append(f"{squares} {' · '.join(_scores(turn.skill, turn.luck))}".rstrip())
    return "\n".join(lines)


def _scores(skill: int | None, luck: float | None) -> list[str]:
    return [
        f"{name} {round(value)}" for name, value in (("skill", skill), ("luck", luck)) if value is not None
    ]


def _check(game: Boards) -> None:
    if isinstance(game.positions[0].clues, KnownLetters):
        raise InputError("A review needs the guesses, not just the known letters.")
    if not game.consistent().rows:
        marks = BETWEEN_BOARDS.join(["bbybb"] * game.variant.boards)
        raise InputError(f"There is nothing to review: give the game's rows, as in slate:{marks}.")
    if game.with_rows(game.rows[:-1]).ending == "won":
        end = "at its all-green row" if game.variant.boards == 1 else "once every board is solved"
        raise InputError(f"A game ends {end}, but this one goes on.")


def _turn(move: PlayedMove) -> Turn:
    comparison = move.comparison
    return Turn(
        *move.row,
        before=sum(len(each.group) for each in move.before.values()),
        after=sum(len(each.group) for each in move.after.values()),
        best=comparison.best.word if comparison else None,
        skill=move.skill,
        luck=move.luck,
        legal=move.is_legal,
        reason=remark_on(move),
        ignored=move.ignored,
        probe=move.is_probe,
        trap=move.trap,
        cost=comparison.cost if comparison and move.is_legal else 0,
        likely_before=likely_count(move.before),
        likely_after=likely_count(move.after),
    )


def _mean(scores: Iterable[float | None]) -> int | None:
    known = [score for score in scores if score is not None]
    return round(sum(known) / len(known)) if known else None
