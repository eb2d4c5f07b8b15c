"""How often the true board is offered first, when a real game has one tile miscoloured, mistyped or both."""

import random
import statistics
import sys
import time
from itertools import product

from clutch.budget import finished
from clutch.letters import A_TO_Z
from clutch.lexicon.builtin import builtin_lexicon
from clutch.wordle.mending.repairs import repairs
from clutch.wordle.mending.typos import are_neighbours
from clutch.wordle.rules import Row
from tests.bench.data import shared_words
from tests.bench.in_pyodide import in_pyodide
from tests.bench.simulated_games import PLAYERS, unsolved_rows
from tests.unit.positions import position


def miscoloured(rows, rng):
    """One of the boards a tile away that contradict themselves, each as likely; None if there is none."""
    boards = [
        (*rows[:index], Row(word, marks[:slot] + mark + marks[slot + 1 :]), *rows[index + 1 :])
        for index, (word, marks) in enumerate(rows)
        for slot in range(len(word))
        for mark in "byg"
        if mark != marks[slot]
    ]
    rng.shuffle(boards)
    return next((board for board in boards if position(board).conflict), None)


def with_a_typo(rows, rng):
    index = rng.randrange(len(rows))
    word, marks = rows[index]
    slot = rng.randrange(len(word))
    letter = rng.choice([each for each in A_TO_Z if are_neighbours(each, word[slot])])
    return (*rows[:index], Row(word[:slot] + letter + word[slot + 1 :], marks), *rows[index + 1 :])


def mistyped(rows, rng):
    """One letter mistyped on a neighbouring key, so that no word fits; None if that typo leaves one."""
    board = with_a_typo(rows, rng)
    return None if position(board).words else board


def mistyped_and_miscoloured(rows, rng):
    """Such a typo, and any one tile in a wrong colour, so that no word fits; None if they leave one."""
    board = list(with_a_typo(rows, rng))
    index, slot = rng.randrange(len(rows)), rng.randrange(len(rows[0].word))
    word, marks = board[index]
    board[index] = Row(word, marks[:slot] + rng.choice("byg".replace(marks[slot], "")) + marks[slot + 1 :])
    return None if position(board).words else tuple(board)


def milliseconds(boards):
    """The median time to explain and mend a board, and the longest gap between pauses."""
    builtin_lexicon(5)
    totals, longest = [], 0
    for rows in boards:
        start = last = time.perf_counter()
        for _ in repairs(position(rows)):
            longest, last = max(longest, time.perf_counter() - last), time.perf_counter()
        totals.append(time.perf_counter() - start)
    return 1000 * statistics.median(totals), 1000 * longest


def main():
    answers = shared_words("real_answers_to_2024")[:: 6 if "--quick" in sys.argv else 1]
    rng, boards = random.Random(0), []
    targets = {miscoloured: "85%", mistyped: "95%", mistyped_and_miscoloured: "90% for the words"}
    for (spoil, target), player in product(targets.items(), PLAYERS):
        ranks, spelt = [], []
        for answer in answers:
            rows = unsolved_rows(answer, player, rng)
            if len(rows) >= 2 and (wrong := spoil(rows, rng)):
                offered = [fix.rows for fix in finished(repairs(position(wrong)))]
                ranks.append([*offered, rows].index(rows) if rows in offered else len(answers))
                spelt.append(bool(offered) and dict(offered[0]).keys() == dict(rows).keys())
                boards.append(list(map(str, wrong)))
        first, three = (sum(rank < top for rank in ranks) / len(ranks) for top in (1, 3))
        print(
            f"{spoil.__name__}, {player.__name__}, {len(ranks)} boards: first {first:.1%} (target {target}), "
            f"first three {three:.1%}, the first has the right words {statistics.mean(spelt):.1%}"
        )
    median, gap = in_pyodide(milliseconds, rng.sample(boards, 50))
    print(f"In Pyodide: median {median:.0f} ms, longest gap between pauses {gap:.0f} ms")


if __name__ == "__main__":
    main()
