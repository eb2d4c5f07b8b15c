"""The first guesses for the built-in words, which are slow to find live. `tools/openers.py` makes them."""

import json
import zlib
from array import array
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.rules import MAX_ROWS
from clutch.wordle.search.results import Advice, Option
from clutch.wordle.search.situation import Situation

FILE_NAME = "openers.json"


class Opening(NamedTuple):
    advice: Advice
    greedy: Option
    """The best guess as greedy play follows it up: a fair yardstick for a guess that is rated that way."""


def mode_name(hard: bool) -> str:
    return "hard" if hard else "normal"


@lru_cache(maxsize=2)
def fingerprint(lexicon: Lexicon) -> int:
    """Changes with the words and their weights, so that stale first guesses are never used."""
    words = " ".join(map("".join, (lexicon.weights, lexicon.guesses, sorted(lexicon.obscure))))
    return zlib.crc32(array("d", lexicon.weights.values()), zlib.crc32(words.encode()))


def stored_opening(situation: Situation) -> Opening | None:
    everyone = len(situation.lexicon.weights)
    if situation.left != MAX_ROWS or situation.required or len(situation.group) != everyone:
        return None
    stored = json.loads(Path(__file__).with_name(FILE_NAME).read_text(encoding="utf-8"))
    if stored["fingerprint"] != fingerprint(situation.lexicon):
        return None
    found = stored[mode_name(situation.hard)]
    options = tuple(Option(**option) for option in found["options"])
    return Opening(Advice(options, everyone, found["covered"], MAX_ROWS), Option(**found["greedy"]))
