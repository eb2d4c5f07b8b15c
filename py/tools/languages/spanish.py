"""Spanish words that the game list and the counts of use would leave out between them."""

import re

from clutch.languages import ENGLISH, folded
from tools.languages.frequencies import per_million
from tools.languages.german import wiktionary_names
from tools.languages.grammar import Grammar
from tools.languages.romance import speller_of
from tools.languages.usage import Usage

_LENDERS = ("fr", "pt")
"""Their spellers know the loanwords that the Spanish one lacks."""
_LEAST_USE = 0.1
_LEAST_SHARE = 0.1
"""Of its use in English, French and Portuguese. A rarer word is only quoted from there."""
_LEAST_USE_WITH_A_PLURAL = 0.5
"""No speller need know a word that is this common and has a plural."""
_WITH_PRONOUN = re.compile(r".*(?:[aeií]r|[aeiáéíóú].*[aed]|^d[aei]n?|haz|pon|ten)(?:[mts]e|l[aeo]s?|n?os)")
_VERB_ENDING = re.compile(r"[aeo]|[ae][dns]|i[dos]?|[ae]is|ia[ns]?|[ai]d[ao]s?|[aei]r[ae]|aba|ase")
_LONGEST_UNCOUNTED = 5


def is_unlisted_word(spelling: str, grammar: Grammar, usage: Usage) -> bool:
    """Whether a spelling is a word though the game list, which is old and has no K or W, lacks it."""
    counts = per_million("es")
    use = counts.get(spelling, 0)
    if use < _LEAST_USE or usage.is_name(spelling):
        return False
    if spelling in grammar.parses:
        return not _WITH_PRONOUN.fullmatch(spelling)
    is_quoted = any(
        use < _LEAST_SHARE * per_million(other).get(spelling, 0) for other in (ENGLISH, *_LENDERS)
    )
    if is_quoted or folded(spelling, "es") in wiktionary_names():
        return False
    has_plural = use >= _LEAST_USE_WITH_A_PLURAL and counts.get(f"{spelling}s", 0) >= _LEAST_SHARE * use
    is_new = has_plural and not (usage.is_suspect(spelling) or _WITH_PRONOUN.fullmatch(spelling))
    return is_new or any(spelling in speller_of(lender).stems for lender in _LENDERS)


def uncounted_words(game_list: frozenset[str]) -> list[str]:
    """The list's short words but for its verbs' forms, which are most of it and are seldom answers."""

    def is_conjugated(word: str) -> bool:
        stems = (word[:cut] for cut in range(1, len(word)) if _VERB_ENDING.fullmatch(word[cut:]))
        return any(stem + ending in game_list for stem in stems for ending in ("ar", "er", "ir"))

    return sorted(word for word in game_list if len(word) <= _LONGEST_UNCOUNTED and not is_conjugated(word))
