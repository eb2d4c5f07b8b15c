"""Finds the first guesses for the built-in words: `python -m tools.openers`, after any change to them.

The words that look best are each played out by a narrow search, and the survivors by wider ones. Only
the built-in weights are used: no list of real answers has a say.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from clutch.budget import Budget, finished
from clutch.lexicon.builtin import builtin_lexicon
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.rules import MAX_ROWS
from clutch.wordle.search import openers
from clutch.wordle.search.counting import estimate
from clutch.wordle.search.planner import GREEDY, Planner, covered_first
from clutch.wordle.search.results import Option
from clutch.wordle.search.situation import open_situation

_ROUNDS = ((40, GREEDY), (10, 4), (4, 12))
"""How many guesses enter each round, and the width at which they are searched."""
_GUESSES_PER_LOSS = 10


def _merit(option: Option) -> tuple[float, float]:
    return -(option.win_chance or 0), option.expected


def _promise(option: Option) -> tuple[float, float]:
    """A narrow search loses games that a wider one saves, so early on a loss is only a handicap."""
    return option.expected - _GUESSES_PER_LOSS * (option.win_chance or 0), 0


def opening(lexicon: Lexicon, hard: bool, rounds: Sequence[tuple[int, int]] = _ROUNDS) -> dict[str, Any]:
    situation = open_situation((), lexicon, hard, MAX_ROWS)
    table, covered = situation.table, situation.group[: covered_first(situation)]

    def rated(word: str, width: int) -> Option:
        return finished(Planner(situation, Budget()).rate(word, Budget(), width))

    words = sorted(lexicon.guesses, key=lambda word: estimate(table, covered, table.numbers[word]))
    for entrants, width in rounds:
        options = [rated(word, width) for word in words[:entrants]]
        options.sort(key=_merit if width == rounds[-1][1] else _promise)
        words = [option.word for option in options]
        print(f"{openers.mode_name(hard)}, width {width}:", *words, flush=True)
    return {
        "covered": len(covered),
        "options": [option._asdict() for option in options],
        "greedy": rated(words[0], GREEDY)._asdict(),
    }


def main() -> None:
    lexicon = builtin_lexicon()
    stored = {openers.mode_name(hard): opening(lexicon, hard) for hard in (False, True)}
    text = json.dumps({"fingerprint": openers.fingerprint(lexicon), **stored}, indent=1)
    Path(openers.__file__).with_name(openers.FILE_NAME).write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
