"""Hints from the meanings: what kind of word it is, and a clue to the likeliest word."""

import re

from clutch.budget import Pausing
from clutch.letters import Word
from clutch.lexicon.meanings import meanings_of
from clutch.phrases import percent
from clutch.wordle.hints.field import Field

_KINDS_NAMED = 3
_LEAST_CHANCE_OF_A_KIND = 0.05
_SAID_OTHERWISE = {"a verb": "something you do", "an adjective": "a describing word"}
"""Side by side, each pair would read as one thing twice."""
_WORDS_GUARDED = 10
"""No hint may hold one of the likeliest words, even where it describes another."""


def kind_text(field: Field) -> Pausing[str | None]:
    meanings, guarded = meanings_of(field.lexicon.length, field.position.variant.language), _guarded(field)
    present = {meanings[word].kind for word in field.words if word in meanings}
    names = {kind: _SAID_OTHERWISE[kind] for kind in _SAID_OTHERWISE if _SAID_OTHERWISE[kind] in present}

    def kinds_of(word: Word) -> list[str]:
        return [names.get(found.kind, found.kind)] if (found := meanings.get(word)) else []

    odds = yield from field.chances(kinds_of)
    kinds = [kind for kind in odds if odds[kind] >= _LEAST_CHANCE_OF_A_KIND and not guarded.search(kind)]
    if not kinds:
        return None
    if odds[kinds[0]] == 1:
        return f"It is {kinds[0]}."
    named = ", or ".join(f"{kind} ({percent(odds[kind])})" for kind in kinds[:_KINDS_NAMED])
    return f"It may be {named}."


def word_to_define(field: Field) -> Word | None:
    """The likeliest word or, if the dictionary lacks it, one at least half as likely."""
    meanings, weights = (
        meanings_of(field.lexicon.length, field.position.variant.language),
        field.lexicon.weights,
    )
    word = next(filter(meanings.__contains__, field.words), None)
    return word if word and 2 * weights[word] >= weights[field.words[0]] else None


def meaning_text(field: Field, word: Word) -> str:
    meaning = meanings_of(field.lexicon.length, field.position.variant.language)[word]
    definition, chance = _guarded(field).sub("…", meaning.definition), field.chance_among([word])
    sentence = definition if definition.rstrip('"').endswith(("!", "?")) else f"{definition}."
    if chance == 1:
        return sentence[0].upper() + sentence[1:]
    which = "The likeliest" if chance == field.chance_among(field.words[:1]) else "One that fits"
    return f"{which} ({percent(chance)}): {sentence}"


def _guarded(field: Field) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(field.words[:_WORDS_GUARDED])})\w*", re.IGNORECASE)
