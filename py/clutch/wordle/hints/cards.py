"""A card for each likely word, which gives a clue to it or else its letters, one at a time."""

import re

from clutch.letters import Word
from clutch.lexicon.meanings import meanings_of
from clutch.wordle.clues import BLANK
from clutch.wordle.hints.field import Field

_LEFT_OUT = "…"
_WORD = re.compile(r"[^\W\d_]+")


class Cards:
    def __init__(self, field: Field) -> None:
        shown = [word for word in field.words if word not in field.lexicon.hidden]
        self.words = [word for word in shown if word not in field.lexicon.obscure] or shown
        """Likeliest first. The unlikely ones have cards only when no other fits."""
        self._greens, self._fitting = field.constraint.greens, set(field.words)
        self._meanings = meanings_of(field.lexicon.length, field.position.variant.language)

    def kind(self, word: Word) -> str | None:
        meaning = self._meanings.get(word)
        return meaning.kind if meaning else None

    def clue(self, word: Word) -> str | None:
        """It names no word that fits. There is none if that would leave too little of it."""
        if word not in self._meanings:
            return None
        clue = self.guarded(self._meanings[word].definition)
        return clue[0].upper() + clue[1:] if len(_WORD.findall(clue)) > clue.count(_LEFT_OUT) else None

    def spellings(self, word: Word) -> list[str]:
        """The greens alone, then with one more letter each time. The last letter is left to the player."""
        gaps = [slot for slot, green in enumerate(self._greens) if green == BLANK]
        return [word[:gap] + self._greens[gap:] for gap in gaps] or [BLANK * len(word)]

    def guarded(self, text: str) -> str:
        """Without any word that fits, or that begins with one, as a plural does."""
        length = len(self._greens)
        return _WORD.sub(
            lambda word: _LEFT_OUT if word[0][:length].lower() in self._fitting else word[0], text
        )
