"""Picks the sense of a word that a player would think of, and the best wording of it."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from clutch.lexicon.builtin import WordClass
from clutch.lexicon.meanings import KINDS
from tools.dictionary.kinds import PLAIN_KINDS, USUAL_KINDS, kind_of
from tools.dictionary.spoilers import is_offensive, reads_offensively, spellings_of, spoilers_of, tokens
from tools.dictionary.wordings import (
    LONGEST,
    Wording,
    gloss_wordings,
    length_cost,
    without_spoilt_choices,
    wordings,
)
from tools.dictionary.wordnet import PARTS, Sense, WordNet

_MOST_SENSES = 5
_FAMILIAR_LEVEL = 40
_INFLECTED = frozenset(("plural", "past", "ongoing", "comparative"))

_FAIR_COST = 2.0
"""A sense is held back only when its best wording costs more than this."""
_LAST_RESORT = 3.0
_HIGHEST_LEVEL_DERIVED = 60
_SHORTEST_ROOT = 4
"""A rarer word, or a shorter root, is mostly a coincidence: CULLY has nothing to do with "cul"."""
_FOOD, _PLANT = 13, 20
_COARSE = re.compile(r"\b(sex\w*|intercourse|prostitut\w+|genital\w*|penis|feces|heroin|marijuana|cocaine)\b")


class Suffix(NamedTuple):
    """Makes a word that WordNet lacks from one that it has."""

    letters: str
    root_part: str
    part: str
    lead: str


_SUFFIXES = (
    Suffix("y", "noun", "adj", "from a word for"),
    Suffix("er", "verb", "noun", "from a word meaning"),
)


class Meaning(NamedTuple):
    sense: Sense
    score: float
    form: str = ""
    """How the word inflects the sense's lemma, if it does."""
    suffix: Suffix | None = None


class Entry(NamedTuple):
    kind: str
    definition: str
    score: float = 0.0


@dataclass(frozen=True)
class Definer:
    wordnet: WordNet
    classes: Mapping[str, WordClass]
    hidden: frozenset[str]

    def entry(self, word: str) -> Entry | None:
        return self._best(word, self._inflected_or_not(word)) or self._best(word, self._derived(word))

    def _best(self, word: str, possible: Iterable[Meaning]) -> Entry | None:
        meanings = self._likeliest_first(possible)
        bases = {meaning.sense.lemma for meaning in meanings}
        spoilers = spoilers_of(word, bases, self.wordnet)

        @cache
        def is_safe(text: str) -> bool:
            offends = self.hidden.intersection(tokens(text)) or reads_offensively(text)
            return not (offends or spoilers.found_in(text, self.wordnet))

        found = (self._worded(meaning, is_safe) for meaning in meanings[:_MOST_SENSES])
        return max(filter(None, found), key=lambda entry: entry.score, default=None)

    def _worded(self, meaning: Meaning, is_safe: Callable[[str], bool]) -> Entry | None:
        sense, score, form, suffix = meaning
        if suffix:
            kinds = (USUAL_KINDS[suffix.part], PLAIN_KINDS[suffix.part])
            roots = gloss_wordings(sense.synset, self.wordnet)
            offered = [Wording(f"{suffix.lead} {text}", cost) for text, cost in roots]
        else:
            kinds = (kind_of(sense.synset, self.wordnet), PLAIN_KINDS[sense.synset.part])
            offered = list(self._wordings(sense))
        offered += [Wording(without_spoilt_choices(text, is_safe), cost + 0.5) for text, cost in offered]
        usable = {
            text: cost + length_cost(_labelled(form, text)) + self._strangeness(text)
            for text, cost in sorted(offered, key=lambda wording: -wording.cost)
            if len(_labelled(form, text)) <= LONGEST and is_safe(_labelled(form, text))
        }
        kind = next((kind for kind in kinds if is_safe(KINDS[kind])), None)
        if not (usable and kind):
            return None
        best = min(usable, key=usable.__getitem__)
        return Entry(kind, _labelled(form, best), score - max(usable[best] - _FAIR_COST, 0))

    def _likeliest_first(self, meanings: Iterable[Meaning]) -> list[Meaning]:
        scored = (
            meaning._replace(score=meaning.score + everydayness(meaning.sense, self.wordnet))
            for meaning in meanings
            if meaning.sense.lemma not in self.hidden and not is_offensive(meaning.sense, self.wordnet)
        )
        return sorted(scored, key=lambda meaning: -meaning.score)

    def _inflected_or_not(self, word: str) -> Iterator[Meaning]:
        own = self.wordnet.senses(word)
        is_inflected = word in self.classes and not _INFLECTED.isdisjoint(self.classes[word].traits)
        yield from (Meaning(sense, -1.0 * is_inflected) for sense in own)
        # ROSE is a flower first, however common "rise" is.
        is_usual_noun = any(sense.uses for sense in self.wordnet.senses(word, "noun"))
        for part in PARTS:
            is_irregular = (word, part) in self.wordnet.irregular_bases
            if is_inflected or is_irregular or not own or word.endswith(("ing", "ed", "est")):
                form = form_of(word, part, self.wordnet)
                handicap = 1.0 * (form == "-s form") if is_inflected else 6.0 if is_usual_noun else 2.5
                for base in self.wordnet.bases(word, part):
                    yield from (Meaning(sense, -handicap, form) for sense in self.wordnet.senses(base, part))

    def _derived(self, word: str) -> Iterator[Meaning]:
        # WELLY and DILLY are not from "well" and "dill".
        if self._level(word) > _HIGHEST_LEVEL_DERIVED or word.endswith("lly"):
            return
        for suffix in (suffix for suffix in _SUFFIXES if word.endswith(suffix.letters)):
            for root in spellings_of(word.removesuffix(suffix.letters)):
                if len(word) > len(root) >= _SHORTEST_ROOT and self._level(root) <= _FAMILIAR_LEVEL:
                    senses = self.wordnet.senses(root, suffix.root_part)
                    yield from (Meaning(sense, 0.0, suffix=suffix) for sense in senses)

    def _wordings(self, sense: Sense) -> Iterator[Wording]:
        yield from wordings(sense, self.wordnet, self._is_familiar)
        # DUSTY can hardly be defined without dust, but dust can.
        for lemma, synset in self.wordnet.linked_lemmas(sense, "+", "\\"):
            is_root = len(lemma) < len(sense.lemma) or (sense.synset.part, synset.part) == ("adj", "noun")
            if is_root and lemma not in self.hidden:
                lead = "to do with " if synset.part == "noun" else "from a word meaning "
                for text, cost in gloss_wordings(synset, self.wordnet):
                    yield Wording(lead + text, cost + 2.4)

    def _level(self, word: str) -> int:
        return self.classes[word].level if word in self.classes else 10 if len(word) < 4 else 50

    def _is_familiar(self, lemma: str) -> bool:
        return bool(re.fullmatch("[a-z_]{3,}", lemma)) and all(
            self._level(word) <= _FAMILIAR_LEVEL for word in tokens(lemma)
        )

    def _strangeness(self, text: str) -> float:
        return 0.4 * sum(self._level(word) > 50 for word in tokens(text))


def everydayness(sense: Sense, wordnet: WordNet) -> float:
    """Higher for a sense that is much used, early in WordNet's order, and has offshoots of its own."""
    synset = sense.synset
    is_eaten = any(other.synset.topic == _FOOD for other in wordnet.senses(sense.lemma))
    is_its_plant = is_eaten and synset.topic == _PLANT  # PEAR is the fruit, not its tree.
    is_coarse = bool(_COARSE.search(synset.gloss.partition('"')[0]))
    narrower = len(wordnet.linked(synset, "~", "%p", "&"))
    derivatives = len(list(wordnet.linked_lemmas(sense, "+")))
    standing = (1 + sense.uses) * (1 + narrower) * (1 + derivatives) / math.sqrt(sense.rank)
    if synset.part == "verb":  # A word that stands alone is more often read as a thing.
        standing /= 2
    return math.log(standing) - _LAST_RESORT * (is_its_plant or is_coarse)


def form_of(word: str, part: str, wordnet: WordNet) -> str:
    if part == "noun":
        return "plural"
    if part != "verb":
        return "superlative" if word.endswith("st") else "comparative"
    if word.endswith(("s", "ing")):
        return "-s form" if word.endswith("s") else "-ing form"
    beside_a_past = "u" in word and (word.replace("u", "a"), part) in wordnet.irregular_bases
    return "past participle" if beside_a_past or re.search("([ewri]n|[rdg]o?ne)$", word) else "past tense"


def _labelled(form: str, text: str) -> str:
    return f"({form}) {text}" if form else text
