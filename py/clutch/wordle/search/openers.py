"""The first guesses for the built-in words, which are slow to find live. `tools/openers.py` makes them."""

import json
import zlib
from array import array
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.search.results import Advice, Option
from clutch.wordle.search.situation import Situation
from clutch.wordle.variant import PLAIN

FILE = Path(__file__).with_name("openers.json")


class Opening(NamedTuple):
    advice: Advice
    greedy: Option
    """The best guess as greedy play follows it up: a fair yardstick for a guess that is rated that way."""


def mode_name(*, hard: bool, familiar: bool) -> str:
    return "familiar " * familiar + ("hard" if hard else "normal")


@lru_cache(maxsize=2)
def fingerprint(lexicon: Lexicon) -> int:
    """Changes with the words and their weights, so that stale first guesses are never used."""
    words = " ".join(map("".join, (lexicon.weights, lexicon.guesses, sorted(lexicon.obscure))))
    return zlib.crc32(array("d", lexicon.weights.values()), zlib.crc32(words.encode()))


@cache
def _by_fingerprint() -> dict[int, dict[str, Any]]:
    return {each["fingerprint"]: each for each in json.loads(FILE.read_text(encoding="utf-8")).values()}


def stored_opening(situation: Situation) -> Opening | None:
    """The stored plans are for six tries. One that never loses holds for more tries too."""
    everyone, left = len(situation.lexicon.weights), situation.left
    if left < PLAIN.tries or situation.required or len(situation.group) != everyone:
        return None
    stored = _by_fingerprint().get(fingerprint(situation.lexicon))
    if not stored:
        return None
    found = stored[mode_name(hard=situation.hard, familiar=situation.familiar)]
    options = [Option(**option) for option in found["options"]]
    valid = tuple(option for option in options if left == PLAIN.tries or option.worst)
    advice = Advice(valid, everyone, found["covered"], left)
    return Opening(advice, Option(**found["greedy"])) if valid else None
