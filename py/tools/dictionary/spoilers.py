"""Finds what a hint must not say: the word in any form, and anything offensive."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import NamedTuple

from tools.dictionary.wordnet import PARTS, Sense, WordNet

SMALL_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a an the and or nor but not of to in on at by as for from with into is are be been being was has
        have had it its his her their your you one that which who than so any some very more most can
        may ing""",
    )
)
_SUFFIXES = "s es ed en er or ing est y ly al ar ic ish ful less ness ment ion ive ous able ist ity th e"
_SAME_WORD_RESPELT = 0.75
"""Synonyms with this share of letters in common are one word, as FLIER and FLYER are."""
_OFFENSIVE_USAGES = frozenset(("disparagement", "ethnic_slur", "obscenity"))
_OFFENSIVE_GLOSS = re.compile(
    r"\b((offensive|derogatory|disparaging|vulgar|obscene|pejorative|insulting) (\w+ )?(term|name|slang|word)"
    r"|\((\w+ )?(offensive|derogatory|pejorative|vulgar)|ethnic slur|term of (disparagement|abuse|contempt)"
    r"|(used|considered) (\w+ )?(offensive|disparaging|derogator|pejorative)|negro|gyps(y|ies)\b|retardation"
    r"|subnormal|mentally deficient|homosexual|effeminate|crippled?\b|oriental\b|promiscuous"
    r"|markedly small|uncivilized people|a woman who (uses|engages|talks)|seductive woman)",
    re.IGNORECASE,
)
_DATED_WORDING = re.compile(r"mentally irregular|\bIndians\b|\bdeformed\b")
"""The sense is harmless, but needs other words."""


class Spoilers(NamedTuple):
    """The spellings that would give one word away."""

    word: str
    bases: frozenset[str] = frozenset()
    """What it inflects."""
    relatives: frozenset[str] = frozenset()
    """Its stems, irregular forms, derivatives and other spellings."""

    def found_in(self, text: str, wordnet: WordNet) -> bool:
        return any(self._spoilt_by(token, wordnet) for token in tokens(text))

    def _spoilt_by(self, token: str, wordnet: WordNet) -> bool:
        if self.word in token or token[:4] == self.word[:4] or token in self.bases | self.relatives:
            return True
        if any(base in token for base in self.bases if len(base) > 2):
            return True
        if token in SMALL_WORDS:
            return False
        # WordNet does not link DEATH to "dead".
        if token[:3] == self.word[:3] and len(token) < len(self.word):
            return True
        # Three letters turn up inside other words by chance, so they count only at the start.
        roots = (root for root in self.relatives if len(root) > 2)
        if any(root in token if len(root) > 3 else token.startswith(root) for root in roots):
            return True
        forms = {token, *(base for part in PARTS for base in wordnet.bases(token, part))} - SMALL_WORDS
        return any(form in self.bases | self.relatives or _is_piece(form, self.word) for form in forms)


def spoilers_of(word: str, bases: Iterable[str], wordnet: WordNet) -> Spoilers:
    lemmas = {word, *bases}
    derived = {
        relative.lower()
        for lemma in lemmas
        for sense in wordnet.senses(lemma)
        for relative, _ in wordnet.linked_lemmas(sense, "+", "\\", "<")
        if relative[0].lower() == lemma[0]  # LUNAR pertains to "moon", which is a fair clue.
    }
    stems = {stem for lemma in lemmas for stem in stems_of(lemma) if len(stem) > 3 or wordnet.senses(stem)}
    irregular = {form for lemma in lemmas | derived for form in wordnet.irregular_forms.get(lemma, ())}
    respelt = {
        synonym
        for lemma in lemmas
        for sense in wordnet.senses(lemma)
        for synonym in sense.synset.lemmas
        if SequenceMatcher(None, lemma, synonym).ratio() >= _SAME_WORD_RESPELT
    }
    return Spoilers(word, frozenset(lemmas - {word}), frozenset(derived | stems | irregular | respelt))


def stems_of(word: str) -> set[str]:
    """Every stem that a suffix may have been added to. Many are not words."""
    cut = {word.removesuffix(suffix) for suffix in _SUFFIXES.split()} - {word}
    respelt = {spelling for stem in cut for spelling in spellings_of(stem)}
    return {stem for stem in respelt if len(stem) > 2} - {word} - SMALL_WORDS


def spellings_of(stem: str) -> list[str]:
    """How it may have been spelt before it took a suffix."""
    return sorted({stem, stem + "e", re.sub("i$", "y", stem), re.sub(r"(.)\1$", r"\1", stem)})


def is_offensive(sense: Sense, wordnet: WordNet) -> bool:
    usages = {usage for usage, _ in wordnet.linked_lemmas(sense, ";u")}
    return bool(usages & _OFFENSIVE_USAGES or _OFFENSIVE_GLOSS.search(sense.synset.gloss.partition('"')[0]))


def reads_offensively(text: str) -> bool:
    return bool(_OFFENSIVE_GLOSS.search(text) or _DATED_WORDING.search(text))


def tokens(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower())


def _is_piece(piece: str, word: str) -> bool:
    """As "foot" is of AFOOT, and "fit" of UNFIT."""
    return piece in word if len(piece) > 3 else len(piece) == 3 and piece in (word[:3], word[-3:])
