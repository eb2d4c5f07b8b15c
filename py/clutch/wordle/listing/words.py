"""The real words that fit, as a player is shown them."""

from typing import NamedTuple

from clutch.letters import Word, capitals
from clutch.lexicon.lexicon import Lexicon
from clutch.lexicon.meanings import meanings_of
from clutch.phrases import counted, listed
from clutch.wordle.position import Position


def chances(words: list[Word], lexicon: Lexicon) -> dict[Word, float]:
    """Each candidate's chance of being the answer."""
    total = sum(lexicon.weights[word] for word in words)
    return {word: lexicon.weights[word] / total for word in words}


class Candidate(NamedTuple):
    word: Word
    chance: float
    obscure: bool
    past: bool
    """Whether it has been the answer before."""
    spelling: str
    """With its accents."""


class FittingWords(NamedTuple):
    words: list[Candidate]
    hidden: int
    """How many more fit but are slurs or obscenities."""
    source: str
    refused: list[Word]
    """Those that fit but were struck out."""

    @property
    def total(self) -> int:
        return len(self.words) + self.hidden

    @property
    def note(self) -> str | None:
        notes = [f"Counted but not shown: {counted(self.hidden, 'offensive word')}."] if self.hidden else []
        if self.refused:
            notes.append(f"Struck out as refused: {listed(map(capitals, self.refused))}.")
        if notes:
            return " ".join(notes)
        return None if self.words else f"No word in {self.source} fits, though some arrangements do."


def fitting_words(position: Position) -> FittingWords:
    lexicon = position.lexicon
    odds = chances(position.words, lexicon)
    shown = [_candidate(word, chance, lexicon) for word, chance in odds.items() if word not in lexicon.hidden]
    return FittingWords(shown, len(odds) - len(shown), position.variant.word_source, position.struck)


def _candidate(word: Word, chance: float, lexicon: Lexicon) -> Candidate:
    spelling = lexicon.spellings.get(word, word)
    return Candidate(
        word, chance, obscure=word in lexicon.obscure, past=word in lexicon.past, spelling=spelling
    )


def definition_of(word: Word, language: str) -> str | None:
    meaning = meanings_of(len(word), language).get(word)
    return meaning.definition if meaning else None
