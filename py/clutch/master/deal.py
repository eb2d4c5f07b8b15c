"""Lists to play on."""

from random import Random

from clutch.budget import Budget, Pausing
from clutch.errors import InputError
from clutch.letters import A_TO_Z, Word
from clutch.master.rules import LONGEST, MOST_WORDS, SHORTEST


def dealt_words(count: int, length: int, rng: Random, *, english: bool) -> Pausing[list[Word]]:
    if not 1 <= count <= MOST_WORDS:
        raise InputError(f"A list has 1 to {MOST_WORDS:,} words, not {count:,}.")
    if english:
        from clutch.lexicon.builtin import game_words

        supply = game_words(length)
        _check_supply(count, len(supply), length)
        return sorted(rng.sample(supply, count))
    if not SHORTEST <= length <= LONGEST:
        raise InputError(f"Words need {SHORTEST} to {LONGEST} letters, not {length:,}.")
    return (yield from random_words(count, length, rng))


def random_words(count: int, length: int, rng: Random) -> Pausing[list[Word]]:
    """Distinct strings of letters drawn evenly, like the lists of the classic game."""
    _check_supply(count, len(A_TO_Z) ** length, length)
    words: dict[Word, None] = {}
    budget = Budget()
    while len(words) < count:
        words["".join(rng.choices(A_TO_Z, k=length))] = None
        if budget.spend(length // 4 + 2):
            yield None
    return list(words)


def _check_supply(count: int, supply: int, length: int) -> None:
    if count > supply:
        raise InputError(f"There are only {supply:,} such words of {length} letters, not {count:,}.")
