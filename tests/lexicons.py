"""Small lexicons for tests and benchmarks."""

from clutch.letters import A_TO_Z
from clutch.lexicon.lexicon import Lexicon


def equally_likely(answers, guesses=(), alphabet=A_TO_Z):
    """An answer may always be guessed."""
    weights = dict.fromkeys(sorted(answers), 1.0)
    return Lexicon(weights, tuple(sorted({*weights, *guesses})), alphabet=alphabet)
