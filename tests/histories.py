"""Made-up histories, in the form that the page saves."""

import json
import random
from datetime import date, timedelta

from clutch.lexicon.builtin import game_words
from clutch.wordle.rules import score


def simulated_history(days, last=date(2026, 1, 31)):
    """One game a day, newest first."""
    rng, words, games = random.Random(days), game_words(5), []
    for age in range(days):
        day, (answer, *guesses) = last - timedelta(age), rng.sample(words, 7)
        won = rng.random() < 0.95
        guesses = [*guesses[: rng.choice((1, 2, 2, 3, 3, 3, 4, 5))], answer] if won else guesses
        games.append(
            {
                "started": (day - date(1970, 1, 1)).days * 86_400_000,
                "day": day.isoformat(),
                "variant": {},
                "rows": ",".join(f"{guess}:{score(guess, answer)}" for guess in guesses),
                "won": won,
                "answer": answer,
                "score": rng.randint(50, 100) - 20 * age // days,
                "par": rng.choice((3, 3, 4)),
                "costs": {"opener": 0.1, "clues": age % 3 / 4},
            }
        )
    return {"version": 1, "games": games, "lists": []}


def backup_of(document, history):
    return json.dumps({"clutch": "backup", "document": document, "history": history})
