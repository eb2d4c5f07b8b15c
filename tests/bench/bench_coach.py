"""In real Pyodide: how soon a six-turn review shows and is complete, and how soon a tight spot is dealt."""

import random
import statistics
import time

from clutch.budget import finished
from clutch.wordle.coach import skill
from clutch.wordle.coach.deals import tight_spot, whole_game
from clutch.wordle.coach.review import review_of
from clutch.wordle.position import Boards, Position
from clutch.wordle.rules import Row, score
from clutch.wordle.variant import Variant
from tests.bench.in_pyodide import in_pyodide

GAMES, DEALS = 12, 6
OPENERS = ("adieu", "audio", "crane", "stare", "house", "raise")
KINDS = [*((length, "en") for length in range(4, 12)), (5, "es"), (8, "de")]
USUAL = Variant(familiar=True).checked()


def clock():
    """The wall clock also counts other programs, and Node's processor time its other threads."""
    from js import process

    usage = process.cpuUsage()
    return time.perf_counter() * 1000, (usage.user + usage.system) / 1000


def since(start):
    return min(now - then for now, then in zip(clock(), start, strict=True))


def six_turn_games():
    """By a player who opens with a popular word, then plays any likely word that fits."""
    rng = random.Random(0)
    while True:
        [secret], guess, rows = whole_game(USUAL, (), rng).secrets, rng.choice(OPENERS), ()
        while len(rows := (*rows, Row(guess, score(guess, secret)))) < USUAL.tries and guess != secret:
            position = Position(USUAL, rows)
            guess = rng.choice([word for word in position.words if word not in position.lexicon.obscure])
        if len(rows) == USUAL.tries:
            yield rows, secret


def reviews():
    times = []
    for _, (rows, secret) in zip(range(GAMES), six_turn_games(), strict=False):
        skill._rated_openers.cache_clear()
        start, shown, judged = clock(), None, None
        for review in filter(None, review_of(Boards.of_rows(USUAL, rows), (secret,))):
            shown = shown or since(start)
            judged = judged or (review[0].reason and since(start))
        times.append((shown, judged, since(start)))
    return times


def deals():
    """The first of each kind also loads its words."""
    times = {}
    for length, language in KINDS:
        variant, kind = Variant(length, language=language).checked(), []
        for seed in range(DEALS):
            start = clock()
            finished(tight_spot(variant, (), random.Random(seed)))
            kind.append(since(start))
        times[f"{length} letters, {language}"] = kind
    return times


def spread(times):
    return f"median {statistics.median(times):.0f} ms, most {max(times):.0f}"


def main():
    stages = ("every turn shown (target 300)", "first turn's skill", "complete (target 2,000)")
    print(f"{GAMES} reviews of six turns, each with its opener not yet rated:")
    for stage, times in zip(stages, zip(*in_pyodide(reviews), strict=True), strict=True):
        print(f"  {stage}: {spread(times)}")
    print(f"{DEALS} tight spots of each kind (target 1,000):")
    for kind, times in in_pyodide(deals).items():
        print(f"  {kind}: {spread(times)}")


if __name__ == "__main__":
    main()
