"""Finds the first guesses for the built-in words: `python -m tools.openers [NAME...]`, after any change.

A name is a length of English words, as `6`, or another language at five letters, as `fr`.

The words that look best are each played out by a narrow search, and the survivors by wider ones. Only
the built-in weights are used: no list of real answers has a say.
"""

import json
import math
import sys
from collections.abc import Sequence
from itertools import product
from operator import attrgetter
from typing import Any

from clutch.budget import Budget, finished
from clutch.languages import ENGLISH, LANGUAGES
from clutch.lexicon.builtin import builtin_lexicon
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.position import Position
from clutch.wordle.search import openers
from clutch.wordle.search.counting import estimate
from clutch.wordle.search.planner import GREEDY, Planner, covered_first, narrow_cost
from clutch.wordle.search.results import Option
from clutch.wordle.search.situation import situation_of
from clutch.wordle.variant import LENGTHS, PLAIN, Variant

_ROUNDS = ((40, GREEDY), (10, 4), (4, 12))
"""How many guesses enter each round, and the width at which they are searched."""
_ROUNDS_FOR_LONGER_WORDS = ((12, GREEDY), (4, 2))
"""Their first guess leaves so few words that a wider search gains little."""
_ROUNDS_FOR_OTHER_LANGUAGES = ((16, GREEDY), (4, 4))
"""Their weights are too rough to reward a wider search."""
_DECIMALS_FOR_OTHER_LANGUAGES = 5
_NAMES = (*map(str, LENGTHS), *(language for language in LANGUAGES if language != ENGLISH))
_SAMPLED, _SHORTLISTED = 600, 1_000


def _figures(option: Option) -> dict[str, Any]:
    return {name: value for name, value in option._asdict().items() if name not in option._field_defaults}


def _shortened(figures: dict[str, Any]) -> dict[str, Any]:
    """Rounded down, so that a small chance of losing never becomes none."""
    scale = 10**_DECIMALS_FOR_OTHER_LANGUAGES
    return {
        name: math.floor(value * scale) / scale if isinstance(value, float) else value
        for name, value in figures.items()
    }


def opening(lexicon: Lexicon, language: str = ENGLISH, *, hard: bool, familiar: bool) -> dict[str, Any]:
    rounds = _ROUNDS if lexicon.length <= PLAIN.length else _ROUNDS_FOR_LONGER_WORDS
    if language != ENGLISH:
        rounds = _ROUNDS_FOR_OTHER_LANGUAGES
    variant = Variant(
        lexicon.length, hard=hard, language=language, alphabet=lexicon.alphabet, familiar=familiar
    )
    situation = situation_of(Position(variant, (), lexicon=lexicon))
    table, covered = situation.table, situation.group[: covered_first(situation)]

    def rated(word: str, width: int) -> Option:
        return finished(Planner(situation, Budget()).rate(word, Budget(), width))

    def figures(option: Option) -> dict[str, Any]:
        return _figures(option) if language == ENGLISH else _shortened(_figures(option))

    def by_estimate(words: Sequence[str], group: tuple[int, ...]) -> list[str]:
        return sorted(words, key=lambda word: estimate(table, group, table.numbers[word]))

    # Another language's game may refuse a rare word, and would refuse it as a first guess every day.
    only_familiar = familiar or language != ENGLISH
    allowed = list(filter(lexicon.is_familiar, lexicon.guesses)) if only_familiar else lexicon.guesses
    shortlist = by_estimate(allowed, covered[:: len(covered) // _SAMPLED + 1])[:_SHORTLISTED]
    words = by_estimate(shortlist, covered)
    for entrants, width in rounds:
        options = [rated(word, width) for word in words[:entrants]]
        options.sort(key=attrgetter("cost") if width == rounds[-1][1] else narrow_cost)
        words = [option.word for option in options]
        mode = openers.mode_name(hard=hard, familiar=familiar)
        print(f"{language}, {lexicon.length} letters, {mode}, width {width}:", *words, flush=True)
    return {
        "covered": len(covered),
        "options": list(map(figures, options)),
        "greedy": figures(rated(words[0], GREEDY)),
    }


def main() -> None:
    stored = json.loads(openers.FILE.read_text(encoding="utf-8"))
    for name in sys.argv[1:] or _NAMES:
        length, language = (int(name), ENGLISH) if name.isdigit() else (PLAIN.length, name)
        lexicon = builtin_lexicon(length, language)
        modes = {
            openers.mode_name(hard=hard, familiar=familiar): opening(
                lexicon, language, hard=hard, familiar=familiar
            )
            for hard, familiar in product((False, True), repeat=2)
        }
        stored[name] = {"fingerprint": openers.fingerprint(lexicon), **modes}
    lines = [f'"{name}": {json.dumps(stored[name])}' for name in _NAMES if name in stored]
    openers.FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
