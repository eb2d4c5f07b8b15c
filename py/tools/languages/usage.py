"""How much of a spelling's use belongs to a word, and not to a name or to another language."""

import statistics
from collections import defaultdict

from clutch.languages import ENGLISH, folded
from tools.languages.frequencies import per_million
from tools.languages.german import wiktionary_names
from tools.languages.grammar import Grammar, Parse, WordForm

_OTHER_LANGUAGES = ("de", "es", "fr", "it", "nl", "pl", "pt", "sv")
_NATIVE_RATIO = 3
"""A name or an English word is about as common in any language. A native one is this much commoner."""
_ADOPTED_SHARE = 0.7
"""RADAR and TANGO are about as common here as in English."""
_QUOTED_SHARE = 0.15
"""English titles and quotations alone give a word up to this share of its English use."""
_HEADWORD_RATIO, _INFLECTION_RATIO = 15, 4
"""How many times commoner than the word's other forms a form can believably be."""
_NAME_RATIO = 40
_UNMISTAKABLE_USE = 50


class Usage:
    def __init__(self, language: str, grammar: Grammar) -> None:
        self._language, self._names = language, grammar.names
        self._here, self._english = per_million(language), per_million(ENGLISH)
        self._abroad = [per_million(other) for other in _OTHER_LANGUAGES if other != language]
        self._forms = defaultdict(set)
        for spelling, parses in grammar.parses.items():
            if spelling in self._here:
                for parse in parses:
                    self._forms[parse.headword].add(spelling)

    def of(self, parse: Parse) -> float:
        """Per million. Where the spelling's own count cannot be trusted, its other forms vouch for it."""
        spelling = parse.spelling.casefold()
        counted = self._here.get(spelling, 0)
        if counted >= _UNMISTAKABLE_USE and not self.is_suspect(spelling):
            return counted
        if parse.form in (WordForm.HEADWORD, WordForm.UNKNOWN):
            if not self.is_suspect(spelling):
                return counted
            vouched = self.of_other_forms(parse)
            is_mostly_a_name = self.is_name(spelling) and counted > _NAME_RATIO * vouched
            return min(counted, vouched * (1 if is_mostly_a_name else _HEADWORD_RATIO))
        if parse.form is WordForm.CONJUGATED or self.is_suspect(spelling):
            ratio = 1 if self.is_suspect(spelling) else _INFLECTION_RATIO
            return min(counted, ratio * self.of_other_forms(parse))
        return min(counted, _INFLECTION_RATIO * self.of_other_forms(parse, trusting=True))

    def of_other_forms(self, parse: Parse, *, trusting: bool = False) -> float:
        others = self._forms[parse.headword] - {parse.spelling.casefold()}
        return max((self._here[form] for form in others if trusting or not self.is_suspect(form)), default=0)

    def is_suspect(self, spelling: str) -> bool:
        return self.is_name(spelling) or (
            self._is_international(spelling) and self._share_of_english(spelling) < _ADOPTED_SHARE
        )

    def may_be_foreign(self, spelling: str) -> bool:
        """Looser than `is_suspect`, for where losing a word costs little. Everyday words never count."""
        is_a_name_somewhere = folded(spelling, self._language) in wiktionary_names()
        is_common = self._here.get(spelling, 0) >= _UNMISTAKABLE_USE
        is_everyday = is_common and not self._is_international(spelling)
        return (is_a_name_somewhere or self.is_suspect(spelling)) and not is_everyday

    def is_foreign_name(self, spelling: str) -> bool:
        plain = folded(spelling, self._language)
        return plain in wiktionary_names() and self._is_international(spelling, plain)

    def is_quoted_english(self, spelling: str) -> bool:
        return self._is_international(spelling) and self._share_of_english(spelling) < _QUOTED_SHARE

    def is_name(self, spelling: str) -> bool:
        return spelling in self._names or self.is_foreign_name(spelling)

    def _is_international(self, spelling: str, abroad_as: str = "") -> bool:
        abroad = statistics.median(use.get(abroad_as or spelling, 0) for use in self._abroad)
        return self._here.get(spelling, 0) < _NATIVE_RATIO * abroad

    def _share_of_english(self, spelling: str) -> float:
        english = self._english.get(spelling)
        return self._here.get(spelling, 0) / english if english else 1
