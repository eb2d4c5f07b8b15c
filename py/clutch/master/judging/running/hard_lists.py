"""Lists within LeetCode's limits that are likely to trip a solution. Not all of them can be won."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from clutch.letters import A_TO_Z, Word

_LENGTH, _MOST_WORDS = 6, 100
_TRAPS_IN_A_ROUND = 16
_SHORTEST_LISTS = (1, 2, 3, 5)


def short_lists(allowed: int, rng: Random) -> Iterator[list[Word]]:
    """Guessing every word in turn wins these, so they show plain mistakes."""
    sizes = {min(size, allowed) for size in (*_SHORTEST_LISTS, len(A_TO_Z))}
    for size in sorted(sizes):
        yield [letter * _LENGTH for letter in A_TO_Z[:size]]
        yield _drawn(size, 3, rng)


def long_lists(allowed: int, rng: Random) -> Iterator[list[Word]]:
    """Without end: rounds of traps, which are quick to play, then a dense list and LeetCode's kind."""
    yield _trap(allowed, rng, plain=True)
    while True:
        yield from islice(traps(allowed, rng), _TRAPS_IN_A_ROUND)
        for letters in (rng.randint(2, 16), len(A_TO_Z)):
            yield _drawn(rng.randint(min(allowed + 1, _MOST_WORDS), _MOST_WORDS), letters, rng)


def traps(allowed: int, rng: Random) -> Iterator[list[Word]]:
    while True:
        yield _trap(allowed, rng, plain=False)


def _drawn(size: int, letters: int, rng: Random) -> list[Word]:
    return list(dict.fromkeys("".join(rng.choices(A_TO_Z[:letters], k=_LENGTH)) for _ in range(size)))


def _trap(allowed: int, rng: Random, *, plain: bool) -> list[Word]:
    """Families of words that all give each other one reply, and probes that each test several of them.

    A solution that keeps to the words still possible goes through a family one by one.
    """
    stem = 0 if plain else rng.randint(0, _LENGTH - 2)
    ending = _LENGTH - stem
    size = min(allowed + (1 if plain else rng.randint(1, 2 + allowed * (ending - 1))), len(A_TO_Z))
    letters = A_TO_Z[:size]
    family = ["a" * stem + letter * ending for letter in letters]
    starts = "z" if rng.random() < 0.7 else A_TO_Z
    if plain or rng.random() < 0.5:
        runs = [letters[::-1][start : start + ending] for start in range(0, size, ending)]
        endings = [run.ljust(ending, run[0]) for run in runs]
    else:
        endings = ["".join(rng.choices(letters, k=ending)) for _ in range(rng.randint(2, size))]
    words = list(dict.fromkeys(family + [rng.choice(starts) * stem + each for each in endings]))
    if not plain and rng.random() < 0.5:
        rng.shuffle(words)
    return words[:_MOST_WORDS]
