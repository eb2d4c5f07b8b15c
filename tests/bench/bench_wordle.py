"""How well the search plays: published optima, solved boards and real answers."""

import json
import sys
import time

from clutch.lexicon.builtin import builtin_lexicon
from clutch.wordle.rules import Row, legal_in_hard_mode, score
from tests.bench.data import SHARED, shared_words
from tests.lexicons import equally_likely
from tests.unit.positions import position
from tests.unit.searches import best_advice, play

OPTIMA = [
    ("answers_2315", "guesses_12972", "salet", False, 7920),
    ("answers_2315", "guesses_12972", "salet", True, 8122),
    ("answers_2309", "guesses_14855", "tarse", False, 7883),
    ("answers_3158", "guesses_14855", "tarse", False, 11219),
    ("answers_2309", "guesses_14855", "salet", True, 8097),
    ("answers_3158", "guesses_14855", "tarse", True, 11627),
]


def classic_lexicon(answers="answers_2315", guesses="guesses_12972"):
    return equally_likely(shared_words(answers), shared_words(guesses))


def optimal_boards():
    return json.loads((SHARED / "cases" / "optimal_states.json").read_text())


def replayed(secrets, lexicon, hard, thorough, opener=None, familiar=False):
    """The total guesses and the lost secrets, once the plain rules have checked every move."""
    games = dict(
        play(position((), lexicon, hard, familiar=familiar), secrets, opener=opener, thorough=thorough)
    )
    allowed, moves = set(lexicon.guesses), {}
    for secret in secrets:
        rows = ()
        for guess in games[secret]:
            assert guess in allowed
            assert not hard or legal_in_hard_mode(guess, rows)
            assert moves.setdefault(rows, guess) == guess, "the player saw more than the marks"
            rows += (Row(guess, score(guess, secret)),)
        assert len(rows) <= 6
    return sum(len(games[secret]) for secret in secrets), [s for s in secrets if games[s][-1] != s]


def board_total(case, lexicon):
    """The guesses over all of a board's candidates, or None if some are lost, and whether that is proven."""
    advice = best_advice(position(case["rows"], lexicon, case["hard"]), seconds=600)
    return round(advice.expected * advice.candidates) if advice.guaranteed else None, advice.proven


def timed(function, *arguments):
    start = time.process_time()
    return function(*arguments), time.process_time() - start


def main():
    quick = "--quick" in sys.argv
    for answers, guesses, opener, hard, optimum in OPTIMA[: 1 if quick else None]:
        lexicon = classic_lexicon(answers, guesses)
        (total, lost), seconds = timed(replayed, shared_words(answers), lexicon, hard, True, opener)
        game = f"{answers}, {guesses}, {opener.upper()}{', hard' * hard}"
        print(f"{game}: {total} (target {optimum}), {len(lost)} lost, {seconds:.1f} s", flush=True)

    lexicon, cases = classic_lexicon(), optimal_boards()[:: 10 if quick else 1]
    results, times = zip(*(timed(board_total, case, lexicon) for case in cases), strict=True)
    right = sum(result == (case["optimal_total"], True) for result, case in zip(results, cases, strict=True))
    median = sorted(times)[len(times) // 2]
    print(f"Exact and proven: {right} of {len(cases)} boards; median {median:.2f} s, most {max(times):.1f} s")

    secrets = shared_words("real_answers_to_2024")[:: 40 if quick else 1]
    for hard, target in ((False, "at most 3.46, none lost"), (True, "at most 0.5% lost")):
        (total, lost), seconds = timed(replayed, secrets, builtin_lexicon(5), hard, False, None, True)
        outcome = f"mean {total / len(secrets):.4f}, {len(lost)} of {len(secrets):,} lost {lost}"
        print(f"Real answers{', hard' * hard}: {outcome} (target {target}), {seconds:.0f} s", flush=True)


if __name__ == "__main__":
    main()
