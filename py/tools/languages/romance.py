"""The grammar of Spanish, French and Portuguese words, from their spelling checkers."""

import json
import re
from collections.abc import Iterable
from functools import cache

from clutch.languages import folded
from tools.languages.frequencies import per_million
from tools.languages.grammar import Grammar, Parse, WordForm
from tools.languages.hunspell import Speller
from tools.languages.sources import RECIPES

_NOUN_TO_VERB = 2
_SPANISH_PRONOUN_FLAGS = re.compile("[À-ÿ]")
"""DAME and VERLO are correct, but in no word game's list."""


@cache
def speller_of(language: str) -> Speller:
    source = RECIPES[language].speller
    assert source, f"{language} has no speller"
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
    if not (source := RECIPES[language].game_list):
        return None
    return frozenset(folded(word, language) for word in json.loads(source.read("index.json")))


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
    recipe = RECIPES[language]
    if re.fullmatch(recipe.verb_flags, flag):
        return WordForm.PARTICIPLE if re.fullmatch(recipe.participle, spelling) else WordForm.CONJUGATED
    return WordForm.PLURAL if spelling.endswith(("s", "x")) else WordForm.FEMININE
