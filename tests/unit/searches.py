"""The searches, run to their end on one board."""

from clutch.wordle.position import Boards
from clutch.wordle.search.advice import DEFAULT_SECONDS, advise, best_within
from clutch.wordle.search.boards.situations import open_situations
from clutch.wordle.search.play import games_of


def alone(position):
    return Boards(position.variant, position.rows, (position,))


def best_advice(position, seconds=DEFAULT_SECONDS):
    return best_within(alone(position), seconds)


def advice_stream(position, budget, *, lead_only=False):
    return advise(open_situations(alone(position)), budget, lead_only=lead_only)


def play(start, secrets, *, opener=None, thorough=False):
    ended = games_of(alone(start), [(secret,) for secret in secrets], opener, thorough=thorough)
    return ((secret, guesses) for (secret,), guesses in filter(None, ended))
