"""The taps that it takes to enter a terminal by hand, against typing every letter and a separator."""

import json
import random

from clutch.lexicon.terminal_words import TERMINAL_LENGTHS, terminal_weights
from clutch.master.completions import completions
from tests.bench.data import SHARED

TAPS_BESIDE_THE_WORDS = 3
"""Type the words, their length, and Done."""
COMMON_WORDS = 1500


def taps_for(word, earlier):
    """Its letters until it is offered, then that offer or Add."""
    for typed in range(1, len(word)):
        if word in completions(word[:typed], len(word), earlier):
            return typed + 1
    return len(word) + 1


def taps_to_enter(words):
    return TAPS_BESIDE_THE_WORDS + sum(taps_for(word, words[:index]) for index, word in enumerate(words))


def plain_keystrokes(words):
    return sum(len(word) + 1 for word in words)


def shared_terminals():
    index = json.loads((SHARED / "cases" / "terminals" / "index.json").read_text(encoding="utf-8"))
    return [each["words"] for each in index]


def report(name, lists):
    taps, plain = sum(map(taps_to_enter, lists)), sum(map(plain_keystrokes, lists))
    print(f"{name}: {taps:,} taps for {plain:,} keystrokes, {taps / plain:.1%}")


def main():
    if SHARED.is_dir():
        lists = shared_terminals()
        report(f"{len(lists)} pictured terminals", lists)
        report("Each list once", list(dict.fromkeys(map(tuple, lists))))
    rng = random.Random(0)
    for length in TERMINAL_LENGTHS:
        common = list(terminal_weights(length))[:COMMON_WORDS]
        report(f"12 unrelated common words of {length} letters", [rng.sample(common, 12) for _ in range(5)])


if __name__ == "__main__":
    main()
