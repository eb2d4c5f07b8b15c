"""The clues in a request."""

from clutch.api.protocol import Json
from clutch.wordle.clues import Clues, KnownLetters, placed
from clutch.wordle.rules import parse_letters, parse_rows


def clues_of(request: Json) -> Clues:
    """Either `rows`, or `known` with a string of green and of yellow letters for each slot."""
    known = request.get("known")
    if known is None:
        return parse_rows(request.get("rows", ()))
    green, yellow = (
        tuple(placed(letter, slot, 0) for slot, letters in enumerate(known[colour]) for letter in letters)
        for colour in ("green", "yellow")
    )
    return KnownLetters(green, yellow, parse_letters(known["unguessed"], "The unguessed letters"))
