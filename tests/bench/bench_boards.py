"""Several boards: mean guesses from SALET, Doddle beside Clutch, and the wait in real Pyodide.

Name any of `means`, `fresh`, `doddle` and `pyodide` to run only those. `--quick` plays a few games and
leaves Doddle out. `--fit` prints new coefficients for the forecasts.
"""

import json
import random
import subprocess
import sys
import time
from operator import mul

from tests.bench.data import ROOT, SHARED, shared_words

TARGETS = {2: 4.72, 4: 6.87, 8: 10.70}
QUICK = "--quick" in sys.argv


def start(count, classic=True, length=5):
    # Imported where they are used, because Doddle's environment loads this file too.
    from clutch.wordle.game import Game
    from clutch.wordle.position import boards_of
    from clutch.wordle.variant import Variant, WordList, usual_tries

    names = {"answers": "answers_2315", "guesses": "guesses_12972"} if classic else {}
    lists = {role: WordList(tuple(shared_words(name))) for role, name in names.items()}
    return boards_of(Game(Variant(length, usual_tries(count), count, **lists)))


def listed_games(count):
    lines = (SHARED / "lists" / f"games_{count}_boards.txt").read_text().splitlines()
    return [tuple(line.split()) for line in lines]


def fresh_games(count):
    rng, answers = random.Random(f"fresh {count}"), shared_words("answers_2315")
    return [tuple(rng.sample(answers, count)) for _ in range(3_000 // count)]


def played(games):
    """The mean guesses, the games lost and the processor seconds a game. The plain scorer checks each."""
    from clutch.wordle.rules import score, wins
    from clutch.wordle.search import play

    before, boards = time.process_time(), start(len(games[0]))
    results = list(filter(None, play.games_of(boards, games, "salet")))
    seconds, legal, lost = time.process_time() - before, set(boards.lexicon.guesses), 0
    assert sorted(secrets for secrets, _ in results) == sorted(games)
    for secrets, guesses in results:
        assert guesses[0] == "salet"
        assert legal.issuperset(guesses)
        assert len(guesses) <= boards.left
        lost += not all(any(wins(score(guess, secret)) for guess in guesses) for secret in secrets)
    return sum(len(guesses) for _, guesses in results) / len(games), lost, seconds / len(games)


def means(games_of=listed_games, name="listed"):
    for count, target in TARGETS.items():
        games = games_of(count)[: 20 if QUICK else None]
        mean, lost, seconds = played(games)
        print(
            f"{count} boards, {len(games)} {name} games: mean {mean:.3f} (target {target:.2f}), "
            f"{lost} lost (target 0), {seconds:.2f} s a game",
            flush=True,
        )


def fresh():
    means(fresh_games, "fresh")


def play_with_doddle(games):
    """Runs in Doddle's environment. Building its matrix is not timed."""
    from doddle.enums import SolverType
    from doddle.factory import create_simul_engine
    from doddle.views import NullRunReporter
    from doddle.words import Word

    engine = create_simul_engine(
        5, solver_type=SolverType.ENTROPY, lazy_eval=False, reporter=NullRunReporter()
    )
    engine.run(list(map(Word, games[0])), [Word("salet")])
    before = time.process_time()
    rounds = [engine.run(list(map(Word, secrets)), [Word("salet")]).rounds for secrets in games]
    print(json.dumps([sum(rounds) / len(games), (time.process_time() - before) / len(games)]))


def doddle():
    from tests.bench.bench_wordle_doddle import doddle_python

    games = listed_games(4)[:100]
    script = f"from {__spec__.name} import play_with_doddle; play_with_doddle({games!r})"
    their_mean, their_seconds = json.loads(subprocess.check_output([doddle_python(), "-c", script], cwd=ROOT))
    mean, _, seconds = played(games)
    print(f"4 boards, {len(games)} games: mean {mean:.2f} (target: under Doddle's {their_mean:.2f})")
    print(
        f"  {seconds:.2f} s to {their_seconds:.2f} s: {their_seconds / seconds:.1f} times as fast (target 5)"
    )


def waits(length, games):
    """Milliseconds to the first and final advice, and between pauses, in the first turns of each game."""
    from clutch.budget import Budget
    from clutch.wordle.rules import rows_on_boards
    from clutch.wordle.search.advice import BOARDS_PAGE_WORK, advice_for
    from tests.bench.bench_wordle_latency import clocks
    from tests.bench.in_pyodide import wasm_megabytes

    rng, times = random.Random(length), []
    for count in [*TARGETS] * games:
        empty = start(count, classic=False, length=length)
        likely = [word for word in empty.lexicon.weights if word not in empty.lexicon.obscure]
        secrets, guesses = rng.sample(likely, count), []
        while len(guesses) < 5 and not set(guesses).issuperset(secrets):
            gaps, first, before = [], None, clocks()
            rows = rows_on_boards(guesses, secrets)
            for news in advice_for(empty.with_rows(rows), Budget(BOARDS_PAGE_WORK)):
                gaps.append(min(now - then for now, then in zip(clocks(), before, strict=True)))
                if news:
                    advice, first = news, first or sum(gaps)
                before = clocks()
            times.append((first, sum(gaps), max(gaps)))
            # A player's own first guess leaves more words than the advised one.
            guesses.append(advice.guess if guesses else rng.choice(likely))
    return times, wasm_megabytes()


def pyodide():
    from tests.bench.bench_wordle_latency import percentile
    from tests.bench.in_pyodide import in_pyodide

    print("Built-in words in Pyodide, median / most in ms (targets: first 300, final 1,500, 150 MB)")
    for length in (5,) if QUICK else range(4, 12):
        (cold, *times), megabytes = in_pyodide(waits, length, 1 if QUICK else 2)
        columns = zip(("first", "final", "gap"), zip(*times, strict=True), strict=True)
        spread = "; ".join(f"{name} {percentile(each, 0.5):.0f} / {max(each):.0f}" for name, each in columns)
        print(f"{length} letters: {spread}; first of a visit {cold[0]:.0f}; {megabytes:.0f} MB", flush=True)


def observations(rng, boards):
    """Positions of games played by forecasts, each with the misses that were still to come.

    Each turn's luck is taken out, as far as the forecasts themselves can tell it, so few games are needed.
    """
    from clutch.budget import Budget, finished
    from clutch.wordle.search.boards import forecast, shortlist
    from clutch.wordle.search.table import table_of

    table, choices = table_of(boards.lexicon), {}

    def after(groups, word, secrets):
        guess, features = table.feature_map.of(word), table.features
        parts = {
            secret: tuple(each for each in group if features[each] & guess == features[secret] & guess)
            for secret, group in zip(secrets, groups, strict=True)
            if table.words[secret] != word
        }
        return tuple(parts.values()), list(parts)

    def choice(groups):
        forecaster = forecast.Forecaster(table, groups, 20, Budget())
        ranking = [group[0] for group in groups if len(group) == 1][:1] or finished(
            shortlist.ranked(table, groups, table.playable, Budget())
        )
        words = (table.words[guess] for guess, _ in zip(ranking, range(25), strict=False))
        return min((forecaster.of(word).expected, word) for word in words)

    def drawn(groups):
        return [rng.choices(group, [table.weights[word] for word in group])[0] for group in groups]

    def play_on(groups, secrets):
        """Returns how many more guesses the game took than was forecast."""
        if not groups:
            return 0
        expected, word = choices[groups] = choices.get(groups) or choice(groups)
        misses = expected + (yield from play_on(*after(groups, word, secrets))) - len(groups)
        traits = [forecast.traits_of(table, group) for group in groups]
        yield traits, misses
        return misses - forecast.misses_to_come(traits)

    everyone = [tuple(range(len(table.weights)))] * len(boards.positions)
    opened, _ = after(everyone, table.words[drawn(everyone[:1])[0]], drawn(everyone))
    for _ in range(10):
        yield from play_on(opened, drawn(opened))


def observed(games=1_200):
    rng = random.Random(0)
    for classic, length, share in ((True, 5, 2), (False, 5, 6), (False, 7, 12)):
        starts = [start(count, classic, length) for count in (2, 2, 3, 4, 4, 6, 8)]
        for _ in range(games // share):
            yield from observations(rng, rng.choice(starts))


def fit():
    """Least squares, by Gauss-Jordan elimination. Paste the result into forecast.py, and repeat."""
    from clutch.wordle.search.boards.forecast import terms

    rows = [
        [term / len(traits) ** power for term in terms(traits) for power in range(3)] + [misses]
        for traits, misses in observed()
    ]
    columns = list(zip(*rows, strict=True))
    matrix = [[sum(map(mul, one, other)) for other in columns] for one in columns[:-1]]
    for index, row in enumerate(matrix):
        row[index] += 0.1  # Keeps terms that nearly repeat each other from growing large and opposite.
    for index, pivot in enumerate(matrix):
        pivot[:] = [each / pivot[index] for each in pivot]
        for row in matrix:
            if row is not pivot:
                row[:] = [each - row[index] * other for each, other in zip(row, pivot, strict=True)]
    found = [round(row[-1], 4) for row in matrix]
    print(tuple(zip(found[::3], found[1::3], found[2::3], strict=True)))


def main():
    parts = {"means": means, "fresh": fresh, "doddle": doddle, "pyodide": pyodide, "--fit": fit}
    usual = ["means", "pyodide"] if QUICK else [*parts][:-1]
    for name in [name for name in sys.argv[1:] if name in parts] or usual:
        parts[name]()


if __name__ == "__main__":
    main()
