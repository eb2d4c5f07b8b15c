"""How often the hints are right, what the trap warning foretells, and what both cost the page."""

import random
import time
from collections import Counter, defaultdict
from statistics import mean, median

from clutch.budget import finished
from clutch.lexicon.meanings import meanings_of
from clutch.wordle.hints.cards import Cards
from clutch.wordle.hints.field import Field
from clutch.wordle.hints.ladder import ladder
from clutch.wordle.hints.traps import trap_warning
from clutch.wordle.position import Position
from clutch.wordle.rules import Row, score
from tests.bench.data import shared_words
from tests.bench.in_pyodide import in_pyodide
from tests.bench.simulated_games import casual_player, unsolved_rows
from tests.unit.positions import position
from tests.unit.wordle.plain_hints import read_back

BOARDS = ["slate:bbbbb", "crane:bybby", "slate:bbybb chair:yyybb", "crane:byyby later:bgbgg paper:bgbgg"]


def stuck_boards():
    """Real answers that a casual player has not found after two, three or four guesses."""
    rng = random.Random(0)
    for answer in shared_words("real_answers_to_2024"):
        rows = unsolved_rows(answer, casual_player, rng, most=4)
        yield from ((answer, position(rows[:played])) for played in range(2, len(rows) + 1))


def is_lost_by_trying_each(answer, board):
    while board.left and board.words[0] != answer:
        board = Position(
            board.variant,
            (*board.rows, Row(board.words[0], score(board.words[0], answer))),
            lexicon=board.lexicon,
        )
    return not board.left


def truthfulness():
    right, lost, places = defaultdict(list), defaultdict(list), Counter()
    for answer, board in stuck_boards():
        hints = {hint.id: hint.text for hint in finished(ladder(board))}
        for name in hints.keys() & {"pattern", "letters", "shapes", "letter"}:
            for sentence in hints[name].lower().rstrip(".").split(". "):
                promised, holds = read_back(sentence, board)
                right[promised].append(holds(answer))
        warning = hints.get("trap", "")
        slots = 2 if " letters, " in warning else 1 if warning else 0
        lost[slots].append(is_lost_by_trying_each(answer, board))
        if len(board.rows) == 4:
            cards = Cards(Field(board)).words
            places[cards.index(answer) + 1 if answer in cards else 99] += 1
    for promised, name in ((1, "Flat"), (0.95, "Almost surely"), (0.75, "Probably"), (0, "Try a word with")):
        print(f"{name}: true of the answer in {mean(right[promised]):.1%} of {len(right[promised]):,}")
    for slots, name in enumerate(("No warning", "A trap in one slot", "A trap in two")):
        print(f"{name}: playing the likeliest word loses {mean(lost[slots]):.1%} of {len(lost[slots]):,}")
    within = (f"{most}: {mean(place <= most for place in places.elements()):.0%}" for most in (1, 2, 4, 12))
    print(f"On {places.total()} boards at guess five, the answer is within so many cards:", *within)


def timed(steps):
    gaps, last = [], time.perf_counter()
    for _ in steps:
        gaps.append(time.perf_counter() - last)
        last = time.perf_counter()
    gaps.append(time.perf_counter() - last)
    return 1000 * sum(gaps), 1000 * max(gaps)


def page_times():
    meanings_of(5)
    lines = []
    for rows in BOARDS:
        board, figures = position(rows), []
        for work in (ladder, trap_warning):
            total, gap = map(median, zip(*(timed(work(board)) for _ in range(5)), strict=True))
            figures.append(f"{work.__name__} {total:.0f} ms (gap {gap:.0f})")
        lines.append(f"{rows}: {', '.join(figures)}")
    return lines


def main():
    truthfulness()
    print("In Pyodide (target: gaps of about 20 ms)", *in_pyodide(page_times), sep="\n  ")


if __name__ == "__main__":
    main()
