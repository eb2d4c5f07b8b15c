"""What the shell needs to type in the game on screen, with or without Python."""

from functools import lru_cache
from typing import Any

from clutch.page.state import State
from clutch.wordle.keyboard import keyboard_of
from clutch.wordle.variant import PLAIN, Variant


def keyboard_for(state: State) -> dict[str, Any]:
    return _keyboard(state.game.variant if state.document.open in ("wordle", "practice") else PLAIN)


@lru_cache(maxsize=2)
def _keyboard(variant: Variant) -> dict[str, Any]:
    """It is saved with the game, so it lists only the capitals that a browser would get wrong."""
    rows, typed, capitals = keyboard_of(variant)
    unusual = {letter: shown for letter, shown in capitals.items() if shown != letter.upper()}
    return {"language": variant.language, "rows": list(rows), "letters": typed, "capitals": unusual}
