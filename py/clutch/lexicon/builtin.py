"""The words that Clutch ships. `tools/words.py` and `tools/languages` make the files."""

from functools import lru_cache
from itertools import chain, filterfalse
from pathlib import Path
from typing import NamedTuple

from clutch.errors import InputError, MissingPackError
from clutch.languages import ENGLISH
from clutch.lexicon.endings import with_endings
from clutch.lexicon.lexicon import Lexicon
from clutch.lexicon.spelled_pack import spelled_lexicon
from clutch.lexicon.weights import HIDDEN_ODDS, LEAST_FAMILIAR_WEIGHT, LEAST_LIKELY_WEIGHT, weight

# importlib.resources takes longer to import than the words take to load.
FOLDER = Path(__file__).parent
PACKS = FOLDER / "packs"
LENGTH_KEPT_WHOLE = 5
"""Its pack is read at every start, so its words keep their endings."""


class WordClass(NamedTuple):
    """Words that share their features, and so their weight."""

    level: int
    traits: tuple[str, ...]
    words: list[str]


def builtin_lexicon(length: int, language: str = ENGLISH) -> Lexicon:
    """The same object however it is asked for, so that the searches keep their tables."""
    return _loaded(length, language)


@lru_cache(maxsize=2)
def _loaded(length: int, language: str) -> Lexicon:
    if language != ENGLISH:
        return spelled_lexicon(pack_lines(pack_name(length, language)), language)
    hidden = hidden_words()
    weighed = []
    for level, traits, words in word_classes(length):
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
        familiar=frozenset(chain(*(words for each, words in weighed if each >= LEAST_FAMILIAR_WEIGHT))),
    )


def sayable_words(length: int, language: str = ENGLISH) -> list[str]:
    """The likely words. The spellings of the rest would let most of the noise back in."""
    if language != ENGLISH:
        lexicon = _loaded(length, language)
        return list(filterfalse(lexicon.obscure.__contains__, lexicon.weights))
    # The lexicon makes every hidden word obscure, but the common ones can be said.
    return [
        word
        for level, traits, words in word_classes(length)
        if weight(level, traits) >= LEAST_LIKELY_WEIGHT
        for word in words
    ]


def pack_name(length: int, language: str = ENGLISH) -> str:
    return f"{language}-{length}.txt"


def word_classes(length: int) -> list[WordClass]:
    """Only the English packs have classes."""
    groups = []
    for line in pack_lines(pack_name(length)):
        features, _, text = line.partition(":")
        level, *traits = features.split()
        words = text.split() if length == LENGTH_KEPT_WHOLE else with_endings(text.split())
        groups.append(WordClass(int(level), tuple(traits), words))
    return groups


def pack_lines(name: str) -> list[str]:
    pack = PACKS / name
    if not pack.exists():
        raise MissingPackError(pack)
    return data_lines(pack)


def hidden_words() -> frozenset[str]:
    """The English ones. Another language's are in its packs."""
    return frozenset(" ".join(data_lines(FOLDER / "hidden.txt")).split())


def game_words(length: int) -> tuple[str, ...]:
    """Common, inoffensive words for Guess the Word, in alphabetical order."""
    by_length = {line.index(" "): line for line in data_lines(FOLDER / "game_words.txt")}
    if length not in by_length:
        raise InputError(
            f"The built-in words have {min(by_length)} to {max(by_length)} letters, not {length}."
        )
    return tuple(by_length[length].split())


def data_lines(path: Path) -> list[str]:
    return [line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
