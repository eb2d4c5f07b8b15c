"""The words that Clutch ships. `tools/words.py` makes the files."""

from functools import lru_cache
from itertools import chain, filterfalse
from pathlib import Path
from typing import NamedTuple

from clutch.errors import InputError
from clutch.lexicon.lexicon import Lexicon
from clutch.lexicon.weights import HIDDEN_ODDS, LEAST_LIKELY_WEIGHT, weight


class Group(NamedTuple):
    """Words that share their features, and so their weight."""

    level: int
    traits: tuple[str, ...]
    words: list[str]


@lru_cache(maxsize=1)
def builtin_lexicon() -> Lexicon:
    hidden = hidden_words()
    weighed = []
    for level, traits, words in word_groups():
        weighed.append((weight(level, traits), list(filterfalse(hidden.__contains__, words))))
        weighed.append((weight(level, traits) * HIDDEN_ODDS, sorted(hidden.intersection(words))))
    weights: dict[str, float] = {}
    for each, words in sorted(weighed, key=lambda group: -group[0]):
        weights.update(dict.fromkeys(words, each))
    return Lexicon(
        weights,
        guesses=tuple(sorted(filterfalse(hidden.__contains__, weights))),
        obscure=frozenset(chain(*(words for each, words in weighed if each < LEAST_LIKELY_WEIGHT))),
        hidden=frozenset(word for word in hidden if word in weights),
    )


def word_groups() -> list[Group]:
    groups = []
    for line in data_lines("words.txt"):
        features, _, words = line.partition(":")
        level, *traits = features.split()
        groups.append(Group(int(level), tuple(traits), words.split()))
    return groups


def hidden_words() -> frozenset[str]:
    return frozenset(" ".join(data_lines("hidden.txt")).split())


def game_words(length: int) -> tuple[str, ...]:
    """Common, inoffensive words for Guess the Word, in alphabetical order."""
    by_length = {line.index(" "): line for line in data_lines("game_words.txt")}
    if length not in by_length:
        raise InputError(
            f"The built-in words have {min(by_length)} to {max(by_length)} letters, not {length}."
        )
    return tuple(by_length[length].split())


def data_lines(name: str) -> list[str]:
    # importlib.resources takes longer to import than the words take to load.
    text = Path(__file__).with_name(name).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if not line.startswith("#")]
