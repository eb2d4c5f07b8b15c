"""Which words a pack has, and how a word's use and grammar become its weight."""

import math
import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from clutch.languages import LANGUAGES, folded
from clutch.lexicon.builtin import data_lines
from tools.languages.frequencies import per_million
from tools.languages.german import german_grammar
from tools.languages.grammar import Parse, WordForm
from tools.languages.romance import game_list, romance_grammar
from tools.languages.sources import RECIPES
from tools.languages.spanish import is_unlisted_word, uncounted_words
from tools.languages.usage import Usage

HIDDEN_LISTS = Path(__file__).with_name("hidden")

_HALF_KNOWN_USE = 1.2
"""Per million. A game's editors ask whether players know a word, so being far commoner adds little."""
_UNVOUCHED_SHARE = 0.1
"""Of a suspect spelling's use, capped at the everyday, this much is taken to be the word's anyway."""
_EVERYDAY_USE = 4
_LEAST_FAMILIAR_USE = {WordForm.CONJUGATED: 2, WordForm.DECLINED: 5, WordForm.UNKNOWN: 5}
_LEAST_FAMILIAR_USE_OTHERWISE = 0.6
_LEAST_UNDESCRIBED_USE = 0.3
"""Below this, a word that only Wikidata lists is mostly a name or a misspelling."""
_FOREIGN_RATIO = 300
"""A name or an English word stays if it has a native inflection that is no rarer than this."""
_NAME_RATIO = 8
"""To be familiar too, it must be a headword and have one that is no rarer than this."""
_ALONE_RATIO = 100
_LEAST_LONE_USE = 0.08
_LEAST_USE = {7: 0.02, 8: 0.04}
"""Longer words are too many to ship them all."""
_LEAST_WEIGHT = 2**-9
_PRONOUNCEABLE = re.compile(r"(?=.*[aeiouyà-üœ])[a-zà-ÿœ]{2,12}")


class WeighedWord(NamedTuple):
    spelling: str
    weight: float
    familiar: bool
    hidden: bool


class Vocabulary:
    """A language's words: those that are in use and that a dictionary knows."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._counts = per_million(language)
        self._hidden = frozenset(" ".join(data_lines(HIDDEN_LISTS / f"{language}.txt")).split())
        self._game_list = game_list(language)
        short = [each for each in self._counts if _PRONOUNCEABLE.fullmatch(each)]
        self._grammar = german_grammar() if language == "de" else romance_grammar(language, short)
        self._usage = Usage(language, self._grammar)
        # LEFZE is too rare to be counted, but LEFZEN is not.
        implied = {parse.headword.casefold() for each in short for parse in self._parses_of(each)}
        self._spellings = defaultdict(list)
        letters = set(LANGUAGES[language].alphabet)
        uncounted = uncounted_words(self._game_list) if language == "es" and self._game_list else []
        for spelling in dict.fromkeys((*short, *sorted(implied), *uncounted)):
            if letters.issuperset(word := folded(spelling, language)):
                self._spellings[word].append(spelling)

    def words(self, length: int) -> list[WeighedWord]:
        of_length = (word for word in self._spellings if len(word) == length)
        return list(filter(None, map(self._weighed, of_length)))

    def _weighed(self, word: str) -> WeighedWord | None:
        """None for a word that the game would probably refuse."""
        return self._well_attested(word) or (self._marginal(word) if self._language == "es" else None)

    def _marginal(self, word: str) -> WeighedWord | None:
        """Spanish answers include loanwords and rare words, so these are possible, though never familiar."""
        spelling = self._spellings[word][0]
        parse = Parse(spelling, spelling, WordForm.UNKNOWN)
        if self._count(parse) < _LEAST_USE.get(len(word), 0):
            return None
        if word in (self._game_list or ()) or is_unlisted_word(spelling, self._grammar, self._usage):
            return WeighedWord(spelling, _rounded(self._weight(parse)), familiar=False, hidden=False)
        return None

    def _well_attested(self, word: str) -> WeighedWord | None:
        parses = self._parses(word)
        if not parses or self._count(parses[0]) < _LEAST_USE.get(len(word), 0):
            return None
        usual = max(parses, key=lambda parse: (self._use(parse), parse.form is WordForm.HEADWORD)).spelling
        headwords = {parse.headword for parse in parses if parse.spelling == usual}
        hidden = usual in self._hidden or headwords <= self._hidden
        if not (hidden or any(self._is_acceptable(word, parse) for parse in parses)):
            return None
        familiar = not hidden and any(self._is_familiar(word, parse) for parse in parses)
        return WeighedWord(usual, _rounded(max(map(self._weight, parses))), familiar=familiar, hidden=hidden)

    def _parses(self, word: str) -> list[Parse]:
        """The commonest spelling's come first."""
        spellings = self._spellings[word]
        parses = [parse for spelling in spellings for parse in self._parses_of(spelling)]
        if not parses and (word in (self._game_list or ()) or spellings[0] in self._hidden):
            return [Parse(spellings[0], spellings[0], WordForm.UNKNOWN)]
        return parses

    def _parses_of(self, spelling: str) -> list[Parse]:
        return self._grammar.parses.get(spelling, [])

    def _count(self, parse: Parse) -> float:
        return self._counts.get(parse.spelling.casefold(), 0)

    def _use(self, parse: Parse) -> float:
        return max(self._usage.of(parse), _UNVOUCHED_SHARE * min(self._count(parse), _EVERYDAY_USE))

    def _weight(self, parse: Parse) -> float:
        use = self._use(parse)
        return RECIPES[self._language].odds.get(parse.form, 1) * use / (use + _HALF_KNOWN_USE)

    def _is_acceptable(self, word: str, parse: Parse) -> bool:
        spelling, usage = parse.spelling.casefold(), self._usage
        is_listed = word in (self._game_list or ())
        if parse.form is WordForm.UNKNOWN:
            is_common = self._count(parse) >= _LEAST_UNDESCRIBED_USE
            return (is_listed or is_common) and not usage.is_suspect(spelling)
        if self._game_list is not None:
            # The French list lacks everyday words such as RESTO. Spanish has a rule of its own.
            is_everyday = self._usage.of(parse) >= _LEAST_UNDESCRIBED_USE
            return is_listed or (self._language == "fr" and is_everyday)
        if self._hardly_inflects(parse) and self._count(parse) < _LEAST_LONE_USE:
            return False
        is_foreign = usage.is_foreign_name(spelling) or usage.is_quoted_english(spelling)
        return not is_foreign or usage.of_other_forms(parse) > self._count(parse) / _FOREIGN_RATIO

    def _is_familiar(self, word: str, parse: Parse) -> bool:
        if self._game_list is not None and (word not in self._game_list or parse.form is WordForm.UNKNOWN):
            return False
        spelling, usage = parse.spelling.casefold(), self._usage
        if usage.is_quoted_english(spelling):
            return False
        is_vouched_for = usage.of_other_forms(parse) >= self._count(parse) / _NAME_RATIO
        # LUCAS is a plural and SILVA a verb's form, but nobody would think so.
        if usage.may_be_foreign(spelling) and not (is_vouched_for and parse.form is WordForm.HEADWORD):
            return False
        form = WordForm.UNKNOWN if self._hardly_inflects(parse) else parse.form
        return usage.of(parse) >= _LEAST_FAMILIAR_USE.get(form, _LEAST_FAMILIAR_USE_OTHERWISE)

    def _hardly_inflects(self, parse: Parse) -> bool:
        """With no second list to ask, a word that hardly inflects may be a name in the dictionary."""
        others = self._usage.of_other_forms(parse, trusting=True)
        return self._game_list is None and others <= self._count(parse) / _ALONE_RATIO


def _rounded(weight: float) -> float:
    """To a power of the square root of two, so that a pack has few lines and compresses well."""
    return float(f"{2 ** (round(2 * math.log2(max(weight, _LEAST_WEIGHT))) / 2):.2g}")
