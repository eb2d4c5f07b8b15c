"""After a game of several boards: how much of each guess was skill, and how much luck."""

import math
from collections import defaultdict
from itertools import product

from clutch.budget import Budget, Pausing, Stream, last_of
from clutch.errors import InputError
from clutch.letters import Word, capitals
from clutch.wordle.clues import KnownLetters
from clutch.wordle.position import Boards
from clutch.wordle.rules import BETWEEN_BOARDS, Row, wins
from clutch.wordle.search.advice import PAGE_WORK
from clutch.wordle.search.boards.advice import BOARDS_PAGE_WORK
from clutch.wordle.search.boards.planner import JointPlanner
from clutch.wordle.search.boards.results import aim_of
from clutch.wordle.search.boards.situations import (
    Situations,
    can_be_advised,
    nearly_certain_words,
    situations_of,
)
from clutch.wordle.search.choices import leading
from clutch.wordle.search.results import Option
from clutch.wordle.search.review import Turn, judge, luck, skill_of
from clutch.wordle.search.verdicts import falls_short_on_wins, praise

_STEPS_PER_DOUBLING = 4
_DOUBLINGS_FOR_A_HIT = 6


def review_boards(boards: Boards) -> Stream[Turn]:
    """Each turn in order."""
    if isinstance(boards.positions[0].clues, KnownLetters):
        raise InputError("A review needs the guesses, not just the known letters.")
    if not boards.consistent().rows:
        raise InputError("There is nothing to review: give the game's rows, as in slate:bbybb/gbbbb.")
    situations = situations_of(boards.with_rows(()))
    for word, marks in boards.rows:
        if not situations:
            raise InputError("A game ends once every board is solved, but this one goes on.")
        rows = {number: Row(word, marks.split(BETWEEN_BOARDS)[number - 1]) for number in situations}
        judged = (yield from _judge(situations, word)) if can_be_advised(situations) else (None, None, None)
        following = {
            number: each.after(rows[number], each.parts(word)) for number, each in situations.items()
        }
        unsolved = {number: each for number, each in following.items() if not wins(rows[number].marks)}
        # As on one board, a won game is left with its answer.
        counted = situations, unsolved or following
        before, after = (sum(len(each.group) for each in some.values()) for some in counted)
        fortune = _luck(situations, rows) if all(each.group for each in following.values()) else None
        yield Turn(word, marks, before, after, judged[0], judged[1], fortune, True, judged[2])
        situations = unsolved


def _judge(situations: Situations, guess: Word) -> Pausing[tuple[Word, int, str]]:
    """The best guess, the skill of the one played, and why."""
    first, *others = situations.values()
    if guess in nearly_certain_words(situations):
        return guess, 100, f"The best guess: {aim_of(guess, situations)[0]}."
    if not others:
        return (yield from judge(first, guess, PAGE_WORK))
    planner = JointPlanner(situations, Budget(BOARDS_PAGE_WORK))
    advice = yield from last_of(leading(planner))
    if guess == advice.guess:
        return guess, 100, f"The best guess: {aim_of(guess, situations)[0]}."
    if advice.options[0].win_chance == 0:
        mine, most = (
            sum(each.chance_of(word) for each in situations.values()) for word in (guess, advice.guess)
        )
        likelier = f" {capitals(advice.guess)} was likelier to solve a board." * (mine < most)
        return advice.guess, min(math.floor(100 * mine / most), 100), f"A win was out of reach.{likelier}"
    played, best = yield from planner.compare(guess, advice.guess, Budget(BOARDS_PAGE_WORK))
    skill = skill_of(played, best)
    return best.word, skill, _verdict(played, best, skill, situations)


def _verdict(played: Option, best: Option, skill: int, situations: Situations) -> str:
    name, saved = capitals(best.word), played.expected - best.expected
    if praised := praise(skill, name):
        return praised
    lead = f"{name} {aim_of(best.word, situations)[0].replace(';', ',')}, and"
    if falls_short_on_wins(played, best):
        return f"{lead} wins more often."
    return f"{lead} saves about {saved:.1f} guesses on average."


def _luck(situations: Situations, rows: dict[int, Row]) -> float | None:
    """The chance, out of 100, of marks that leave more doubt over all the boards. Ties count as half."""
    chances: dict[int, float] = {0: 1}
    actual = 0
    for number, situation in situations.items():
        table, row = situation.table, rows[number]
        if len(situations) == 1:
            return luck(situation, row)
        total, board, sums = (
            table.weight(situation.group),
            defaultdict[int, float](float),
            defaultdict[int, float](float),
        )
        for shown, part in situation.parts(row.word).items():
            weight, is_hit = table.weight(part), table.words[part[0]] == row.word
            doublings = -_DOUBLINGS_FOR_A_HIT if is_hit else math.log2(weight / table.weights[part[0]])
            doubt = round(_STEPS_PER_DOUBLING * doublings)
            board[doubt] += weight / total
            actual += doubt * (shown == table.feature_map.shown_by(row))
        for (so_far, chance), (doubt, share) in product(chances.items(), board.items()):
            sums[so_far + doubt] += chance * share
        chances = sums
    return 50 * sum(chance * ((doubt > actual) + (doubt >= actual)) for doubt, chance in chances.items())
