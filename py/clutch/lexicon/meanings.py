"""What words mean, in phrases that do not give them away.

The clues are edited in place. `tools/meanings.py` makes the other files from WordNet.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from clutch.languages import ENGLISH
from clutch.letters import Word
from clutch.lexicon.builtin import pack_lines

CLUED_LENGTH = 5
CLUES = "en-5-clues.txt"
KINDS = {
    "action": "something you do",
    "adjective": "an adjective",
    "adverb": "an adverb",
    "amount": "an amount or measure",
    "animal": "an animal",
    "body": "to do with the body",
    "clothing": "something to wear",
    "colour": "a colour",
    "describing": "a describing word",
    "drink": "a beverage",
    "event": "something that happens",
    "exclamation": "an exclamation",
    "feeling": "a feeling",
    "food": "something to eat",
    "grammar": "a grammar word",
    "group": "a set of people or things",
    "idea": "an idea or quality",
    "language": "something said or written",
    "material": "a material or substance",
    "nature": "something in nature",
    "noun": "a noun",
    "object": "an object",
    "person": "a kind of person",
    "place": "a location or building",
    "plant": "a tree, flower or the like",
    "sound": "something you hear",
    "sport": "to do with a game or pastime",
    "time": "to do with time",
    "verb": "a verb",
}
"""Each kind as the files name it and as a player reads it. No phrase has a five-letter word."""


class Meaning(NamedTuple):
    kind: str
    """Completes "It is ...", as "an animal" and "something you do" do."""
    definition: str
    """A clue or a short definition, with no full stop."""


def meanings_of(length: int, language: str = ENGLISH) -> Mapping[Word, Meaning]:
    """Not every word has a meaning here: the likelier it is, the better its chance. Only English has any."""
    return _loaded(length) if language == ENGLISH else {}


def meanings_pack_name(length: int) -> str:
    return f"en-{length}-meanings.txt"


def meanings_in(pack: str) -> dict[Word, Meaning]:
    """Each line is `word | kind | definition`."""
    entries = (line.split(" | ") for line in pack_lines(pack))
    return {word: Meaning(KINDS[kind], definition) for word, kind, definition in entries}


@lru_cache(maxsize=2)
def _loaded(length: int) -> dict[Word, Meaning]:
    clues = meanings_in(CLUES) if length == CLUED_LENGTH else {}
    return meanings_in(meanings_pack_name(length)) | clues
