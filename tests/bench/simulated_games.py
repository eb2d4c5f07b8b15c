"""Games on real answers, played by three kinds of simulated player."""

from collections import Counter
from functools import lru_cache

from clutch.lexicon.builtin import builtin_lexicon
from clutch.wordle.candidates import candidates
from clutch.wordle.clues import constraint_of
from clutch.wordle.rules import MAX_ROWS, Row, score

OPENERS = ("slate", "crane", "adieu", "stare", "audio", "raise", "arise", "house", "train", "irate")


@lru_cache(maxsize=1)
def likely_words():
    lexicon = builtin_lexicon()
    return [word for word in lexicon.guesses if word not in lexicon.obscure]


def fitting_player(rows, rng):
    """Always plays a word that could be the answer, the commoner the likelier."""
    lexicon = builtin_lexicon()
    words = candidates(constraint_of(rows), lexicon)
    return rng.choices(words, [lexicon.weights[word] for word in words])[0]


def probing_player(rows, rng):
    """Plays the best splitter among a sample of words, whether or not it could be the answer."""
    words = candidates(constraint_of(rows), builtin_lexicon())[:25]
    options = words[:3] + rng.sample(likely_words(), 25)
    return min(
        options, key=lambda guess: sum(n * n for n in Counter(score(guess, w) for w in words).values())
    )


def casual_player(rows, rng):
    """One guess in four ignores the clues."""
    return rng.choice(likely_words()) if rng.random() < 0.25 else fitting_player(rows, rng)


PLAYERS = (fitting_player, casual_player, probing_player)


def unsolved_rows(answer, player, rng, most=MAX_ROWS - 1):
    """The rows before the winning one."""
    rows, guess = (), rng.choice(OPENERS)
    while guess != answer:
        rows += (Row(guess, score(guess, answer)),)
        if len(rows) == most:
            break
        guess = player(rows, rng)
    return rows
