"""How often the true board is offered first, when one tile of a real game is miscoloured."""

import random
import statistics
import sys
import time

from clutch.budget import finished
from clutch.lexicon.builtin import builtin_lexicon
from clutch.wordle.conflicts import conflict_in
from clutch.wordle.repairs import repairs
from clutch.wordle.rules import SLOTS, Row, parse_rows
from tests.bench.data import shared_words
from tests.bench.in_pyodide import in_pyodide
from tests.bench.simulated_games import PLAYERS, unsolved_rows


def miscoloured(rows, rng):
    """One of the boards a tile away that contradict themselves, each as likely; None if there is none."""
    boards = [
        (*rows[:index], Row(word, marks[:slot] + mark + marks[slot + 1 :]), *rows[index + 1 :])
        for index, (word, marks) in enumerate(rows)
        for slot in SLOTS
        for mark in "byg"
        if mark != marks[slot]
    ]
    rng.shuffle(boards)
    return next(filter(conflict_in, boards), None)


def milliseconds(boards):
    """The median time to explain and mend a board, and the longest gap between pauses."""
    lexicon, totals, longest = builtin_lexicon(), [], 0
    for rows in map(parse_rows, boards):
        start = last = time.perf_counter()
        conflict_in(rows)
        for _ in repairs(rows, lexicon):
            longest, last = max(longest, time.perf_counter() - last), time.perf_counter()
        totals.append(time.perf_counter() - start)
    return 1000 * statistics.median(totals), 1000 * longest


def main():
    answers = shared_words("real_answers_to_2024")[:: 6 if "--quick" in sys.argv else 1]
    rng, boards = random.Random(0), []
    for player in PLAYERS:
        ranks = []
        for answer in answers:
            rows = unsolved_rows(answer, player, rng)
            if len(rows) >= 2 and (wrong := miscoloured(rows, rng)):
                offered = [fix.rows for fix in finished(repairs(wrong, builtin_lexicon()))]
                ranks.append([*offered, rows].index(rows) if rows in offered else len(answers))
                boards.append(list(map(str, wrong)))
        first, three = (sum(rank < top for rank in ranks) / len(ranks) for top in (1, 3))
        print(
            f"{player.__name__}, {len(ranks)} boards: first {first:.1%} (target 85%), "
            f"first three {three:.1%} (target 98%)"
        )
    median, gap = in_pyodide(milliseconds, rng.sample(boards, 50))
    print(f"In Pyodide: median {median:.0f} ms, longest gap between pauses {gap:.0f} ms")


if __name__ == "__main__":
    main()
