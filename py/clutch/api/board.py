"""A request's whole Wordle position, for the handlers that need words."""

from functools import lru_cache
from typing import NamedTuple

from clutch.api.clues import clues_of
from clutch.api.protocol import Json
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.clues import Clues, KnownLetters
from clutch.wordle.lists import chosen_lexicon
from clutch.wordle.rules import MAX_ROWS, parse_word


class Board(NamedTuple):
    clues: Clues
    lexicon: Lexicon
    hard: bool
    left: int


def board_of(request: Json) -> Board:
    clues = clues_of(request)
    left = request.get("left", MAX_ROWS) if isinstance(clues, KnownLetters) else MAX_ROWS - len(clues)
    lists = request.get("lists") or {}
    lexicon = _lexicon(tuple(lists.get("answers") or ()), tuple(lists.get("guesses") or ()))
    return Board(clues, lexicon, bool(request.get("hard")), left)


@lru_cache(maxsize=1)
def _lexicon(answers: tuple[str, ...], guesses: tuple[str, ...]) -> Lexicon:
    """One object while the lists stay the same, so that the searches keep their tables."""
    return chosen_lexicon(list(map(parse_word, answers)) or None, list(map(parse_word, guesses)) or None)
