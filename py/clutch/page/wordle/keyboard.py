"""What the shell needs to type in the game on screen, with or without Python."""

from functools import lru_cache
from typing import Any

from clutch.languages import LANGUAGES, folded
from clutch.page.state import State
from clutch.wordle.variant import PLAIN

_KEYS_ACROSS = 10


def keyboard_for(state: State) -> dict[str, Any]:
    variant = state.game.variant if state.document.open in ("wordle", "practice") else PLAIN
    return _keyboard(variant.language, variant.alphabet)


@lru_cache(maxsize=2)
def _keyboard(language: str, alphabet: str) -> dict[str, Any]:
    top, middle, bottom = LANGUAGES[language].keys
    others = "".join(letter for letter in alphabet if letter not in top + middle + bottom)
    rows = [others, top, middle, bottom] if len(others + middle) > _KEYS_ACROSS else [top, middle + others, bottom]
    typed = (*alphabet, *map(chr, range(0xDF, 0x180)))
    letters = {key: plain for key in typed if not (plain := folded(key, language)).strip(alphabet)}
    return {"rows": rows, "letters": letters | {key.upper(): plain for key, plain in letters.items()}}
