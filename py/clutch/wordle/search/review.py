"""After the game: how much of each guess was skill, and how much luck."""

import math
from typing import NamedTuple

from clutch.budget import Budget, Pausing, Stream, last_of
from clutch.errors import InputError
from clutch.letters import Word
from clutch.wordle.clues import KnownLetters
from clutch.wordle.position import Boards, Position
from clutch.wordle.rules import (
    BETWEEN_BOARDS,
    GREEN,
    GREY,
    SOLVED_EARLIER,
    YELLOW,
    Marks,
    Row,
    is_solved,
    legal_in_hard_mode,
    wins,
)
from clutch.wordle.search.advice import PAGE_WORK
from clutch.wordle.search.choices import leading
from clutch.wordle.search.openers import stored_opening
from clutch.wordle.search.planner import GREEDY, Planner
from clutch.wordle.search.results import Option
from clutch.wordle.search.situation import Situation, situation_of
from clutch.wordle.search.verdicts import verdict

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
    """False for a guess that the game's hard mode forbids."""
    reason: str | None
    """Why it scored as it did."""


class Turns(list[Turn]):
    @property
    def score(self) -> int | None:
        """The mean skill, without the turns that were no choice: the last word played, or a forbidden one."""
        skills = [
            turn.skill
            for turn in self
            if turn.skill is not None
            and turn.legal
            and not (turn.before == 1 and any(map(wins, turn.marks.split(BETWEEN_BOARDS))))
        ]
        return round(sum(skills) / len(skills)) if skills else None


def review(position: Position, work: float = PAGE_WORK) -> Stream[Turn]:
    """Each turn in order. `work` bounds each search."""
    if isinstance(position.clues, KnownLetters):
        raise InputError("A review needs the guesses, not just the known letters.")
    rows = position.consistent().rows
    if not rows:
        raise InputError("There is nothing to review: give the game's rows, as in slate:bbybb.")
    if is_solved(rows[:-1]):
        raise InputError("A game ends at its all-green row, but this one goes on.")
    situation = situation_of(position.with_rows(()))
    for turn, row in enumerate(rows):
        best = skill = reason = None
        if situation.has_a_word_to_show:
            judged = situation if turn else _as_a_habit(situation, position.variant.refused)
            best, skill, reason = yield from judge(judged, row.word, work)
        following = situation.after(row, situation.parts(row.word))
        legal = not situation.hard or legal_in_hard_mode(row.word, rows[:turn])
        counts = len(situation.group), len(following.group)
        yield Turn(*row, *counts, best, skill, luck(situation, row), legal, reason)
        situation = following


def skill_of(played: Option, best: Option) -> int:
    """100 for a guess as good as the best, 0 for a whole turn wasted, scaled by the share of wins kept.

    A slower guess that wins more often than the best has those wins set against its guesses.
    """
    if not played.win_chance or not best.win_chance:
        return 0
    extra = min(played.expected - best.expected, played.cost - best.cost)
    wasted = min(max(extra, 0), 1)
    return math.floor(100 * (1 - wasted) * min(played.win_chance / best.win_chance, 1) + 1e-9)


def luck(situation: Situation, row: Row) -> float | None:
    """The chance, out of 100, that the marks would have been worse, with ties counted as half.

    A win is best. Other marks are better the likelier they make the likeliest word left.
    """
    table, parts = situation.table, situation.parts(row.word)
    own, seen = table.feature_map.of(row.word), table.feature_map.shown_by(row)
    if seen not in parts:
        return None
    doubt = {shown: table.weight(part) / table.weights[part[0]] for shown, part in parts.items()} | {own: 0}
    actual = doubt[seen]
    halves = sum(
        table.weight(part) * ((doubt[shown] > actual) + (doubt[shown] >= actual))
        for shown, part in parts.items()
    )
    return 50 * halves / table.weight(situation.group)


def summary(turns: Turns, game: Boards) -> str:
    """To share: colours and scores, with no letter and no count of words."""
    variant = game.variant
    if game.ending == "won" and len(turns) == len(game.rows):
        result = f"{len(turns)}/{variant.tries}"
    else:
        result = f"X/{variant.tries}" if len(turns) == variant.tries else "so far"
    lines = [
        f"Clutch review {result}{'*' * variant.hard}" + f" · score {turns.score}" * (turns.score is not None)
    ]
    for turn in turns:
        scores = {"skill": turn.skill, "luck": turn.luck}
        told = " · ".join(f"{name} {value:.0f}" for name, value in scores.items() if value is not None)
        lines.append(f"{_squares(turn, variant.length)} {told}".rstrip())
    return "\n".join(lines)


def _squares(turn: Turn, length: int) -> str:
    return turn.marks.replace(SOLVED_EARLIER, "⬛" * length).translate(_SQUARES)


def _as_a_habit(start: Situation, refused: tuple[Word, ...]) -> Situation:
    """A first guess is a habit, so it is judged on the words as they are for everyone. That is quick, too."""
    usual = start.for_everyone()
    opening = stored_opening(usual)
    return usual if opening and opening.advice.guess not in refused else start


def judge(situation: Situation, guess: Word, work: float) -> Pausing[tuple[Word, int, str]]:
    """The best guess, the skill of the one played, and why."""
    played, best = yield from _compared(situation, guess, work)
    skill = skill_of(played, best)
    return best.word, skill, verdict(played, best, skill, situation)


def _compared(situation: Situation, guess: Word, work: float) -> Pausing[tuple[Option, Option]]:
    """The guess that was played and the best one, followed up alike."""
    planner = Planner(situation, Budget(work))
    if opening := stored_opening(situation):
        advice = opening.advice
        if played := next((option for option in advice.options if option.word == guess), None):
            return played, advice.options[0]
        greedy = opening.greedy._replace(word=advice.guess)
        return (yield from planner.rate(guess, Budget(work), GREEDY)), greedy
    advice = yield from last_of(leading(planner))
    played = advice.options[0] if guess == advice.guess else (yield from planner.rate(guess, Budget(work)))
    return played, advice.options[0]
