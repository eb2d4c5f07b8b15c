"""The grammar of Spanish, French and Portuguese words, from their spelling checkers."""

import json
import re
from collections.abc import Iterable
from functools import cache

from clutch.languages import folded
from tools.languages import sources
from tools.languages.frequencies import per_million
from tools.languages.grammar import Grammar, Parse, WordForm
from tools.languages.hunspell import Speller

_SPELLERS = {"es": sources.SPANISH_SPELLER, "fr": sources.FRENCH_SPELLER, "pt": sources.PORTUGUESE_SPELLER}
_GAME_LISTS = {"es": sources.SPANISH_GAME_LIST, "fr": sources.FRENCH_GAME_LIST}
_VERB_FLAGS = {"es": re.compile("[DEIRX]"), "fr": re.compile("[a-z]."), "pt": re.compile("[a-z]")}
_PARTICIPLE = {
    "es": re.compile(".*[aií]d[oa]"),
    "fr": re.compile(".*(ée?s?|[iu]e?)"),
    "pt": re.compile(".*[aií]d[oa]"),
}
_NOUN_TO_VERB = 2
_SPANISH_PRONOUN_FLAGS = re.compile("[À-ÿ]")
"""DAME and VERLO are correct, but in no word game's list."""


@cache
def speller_of(language: str) -> Speller:
    source = _SPELLERS[language]
    return Speller(source.read("index.aff").decode("utf-8-sig"), source.read("index.dic").decode())


def romance_grammar(language: str, spellings: Iterable[str]) -> Grammar:
    speller = speller_of(language)
    parses = {
        spelling: [
            Parse(spelling, stem, _form(spelling, flag, language))
            for stem, flag in speller.stems_of(spelling)
            if not (language == "es" and _SPANISH_PRONOUN_FLAGS.match(flag))
        ]
        for spelling in spellings
    }
    if language == "pt":
        for spelling, found in parses.items():
            found += _unlisted_noun(spelling, parses)
    names = frozenset(stem.casefold() for stem in speller.stems if not stem.islower())
    return Grammar({spelling: found for spelling, found in parses.items() if found}, names)


def game_list(language: str) -> frozenset[str] | None:
    """The words of another word game, folded, if the language has such a list."""
    if language not in _GAME_LISTS:
        return None
    return frozenset(folded(word, language) for word in json.loads(_GAME_LISTS[language].read("index.json")))


def _unlisted_noun(spelling: str, parses: dict[str, list[Parse]]) -> list[Parse]:
    """The Portuguese speller saves room by leaving out a noun, like VIDRO, that some verb also gives."""
    counts = per_million("pt")
    singular = spelling.removesuffix("s")
    verbs = [parse.headword for parse in parses.get(singular, ()) if parse.form is WordForm.CONJUGATED]
    if not (verbs and singular.endswith(("a", "e", "o")) and parses[spelling]):
        return []
    if counts[singular] < _NOUN_TO_VERB * max(counts.get(verb, 0) for verb in verbs):
        return []
    return [Parse(spelling, singular, WordForm.HEADWORD if spelling == singular else WordForm.PLURAL)]


def _form(spelling: str, flag: str, language: str) -> WordForm:
    if not flag:
        return WordForm.HEADWORD
    if _VERB_FLAGS[language].fullmatch(flag):
        return WordForm.PARTICIPLE if _PARTICIPLE[language].fullmatch(spelling) else WordForm.CONJUGATED
    return WordForm.PLURAL if spelling.endswith(("s", "x")) else WordForm.FEMININE
