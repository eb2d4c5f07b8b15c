"""Which words a game is played with, when the player brings one list, both or neither."""

import math
from dataclasses import replace
from functools import lru_cache
from itertools import filterfalse

from clutch.errors import InputError
from clutch.languages import ENGLISH, LANGUAGES
from clutch.letters import Word
from clutch.lexicon.builtin import builtin_lexicon, hidden_words
from clutch.lexicon.lexicon import Lexicon
from clutch.lexicon.weights import LEAST_LIKELY_WEIGHT, PAST_ODDS
from clutch.wordle.variant import PLAIN, Variant, WordList

_BITS_BELOW_THE_HEAVIEST = 40
"""Nothing weighs less than that, so a frequency of 0 makes a word unlikely, never impossible."""
_MOST_DECIMALS = 7


def lexicon_of(variant: Variant) -> Lexicon:
    """One object while the words stay the same, so that the searches keep their tables."""
    words = variant._replace(tries=PLAIN.tries, boards=PLAIN.boards, hard=PLAIN.hard, familiar=PLAIN.familiar)
    return _adjusted(words) if variant.past or variant.refused else _chosen(words)


@lru_cache(maxsize=1)
def _adjusted(variant: Variant) -> Lexicon:
    """Past answers weigh less, and refused words go. The built-in words gain a past answer that they lack."""
    origin, refused = _chosen(variant._replace(past=None, refused=())), set(variant.refused)
    given = variant.past.words if variant.past else ()
    past = frozenset(
        word for word in given if len(word) == variant.length and not word.strip(variant.alphabet)
    )
    if not (past or refused.intersection(origin.guesses)):
        return origin
    new = [] if variant.has_own_answers else sorted(past - origin.weights.keys())
    weights = origin.weights | dict.fromkeys(new, LEAST_LIKELY_WEIGHT)
    for word in past & weights.keys():
        weights[word] *= PAST_ODDS
    ranked = sorted(filterfalse(refused.__contains__, weights), key=weights.__getitem__, reverse=True)
    if not ranked:
        raise InputError("Every possible answer has been struck out as refused.")
    return replace(
        origin,
        weights=dict(zip(ranked, map(weights.__getitem__, ranked), strict=True)),
        guesses=tuple(filterfalse(refused.__contains__, dict.fromkeys((*origin.guesses, *new)))),
        obscure=origin.obscure.union(new) if new else origin.obscure,
        past=past,
        origin=origin,
    )


@lru_cache(maxsize=1)
def _chosen(variant: Variant) -> Lexicon:
    """The built-in words stand in for a list that is not given. An answer may always be guessed."""
    extra = variant.guesses.words if variant.guesses else ()
    in_the_language = variant.alphabet == LANGUAGES[variant.language].alphabet
    builtin = builtin_lexicon(variant.length, variant.language)
    if variant.answers is None:
        if in_the_language and not extra:
            return builtin
        hidden = _hidden_among(set(extra), builtin, variant.language)
        if variant.guesses and variant.guesses.whole:
            return _limited(builtin, extra, hidden, variant.alphabet)
        hidden |= builtin.hidden
        guesses = tuple(sorted({*builtin.guesses, *extra} - hidden))
        return replace(builtin, guesses=guesses, hidden=hidden, alphabet=variant.alphabet)
    weights = _weighed(variant.answers)
    hidden = _hidden_among({*weights, *extra}, builtin, variant.language)
    # Another language's game would refuse the built-in words. One NAÏVE does not make a language.
    is_our_language = in_the_language or 2 * len(weights.keys() & builtin.weights) > len(weights)
    if is_our_language and not extra:
        extra = builtin.guesses
    return Lexicon(
        weights,
        tuple(sorted({*weights, *extra} - hidden)),
        hidden=hidden,
        alphabet=variant.alphabet,
        familiar=frozenset((*weights, *filter(builtin.is_familiar, extra))),
        spellings=builtin.spellings,
    )


def _hidden_among(words: set[Word], builtin: Lexicon, language: str) -> frozenset[Word]:
    """The language's slurs and obscenities.

    English is only the default, so the words must bear it out: SLUT is Swedish for "end". They do if
    half of them are built-in words or, as in a dictionary, they include half of the familiar ones.
    """
    if language != ENGLISH:
        return builtin.hidden & words
    hidden, familiar = hidden_words() & words, builtin.familiar or frozenset()
    others = words - hidden
    are_english = 2 * len(others & builtin.weights.keys()) >= len(others)
    return hidden if are_english or 2 * len(others & familiar) >= len(familiar) else frozenset()


def _limited(builtin: Lexicon, words: tuple[Word, ...], hidden: frozenset[Word], alphabet: str) -> Lexicon:
    """Only these words, with their built-in weights. Those that have none are the most obscure."""
    accepted, least = set(words), min(builtin.weights.values())
    weights = {word: weight for word, weight in builtin.weights.items() if word in accepted}
    unknown = sorted(accepted - weights.keys())
    obscure = (builtin.obscure & accepted).union(unknown)
    weights |= dict.fromkeys(unknown, least)
    guesses = tuple(sorted(accepted - hidden))
    return replace(
        builtin, weights=weights, guesses=guesses, obscure=obscure, hidden=hidden, alphabet=alphabet
    )


def _weighed(given: WordList) -> dict[Word, float]:
    """Likeliest first. A word that is listed twice, say with a capital and without, has both weights."""
    heaviest = max(given.weights, default=0)
    weights = dict.fromkeys(sorted(given.words), 0.0 if heaviest else 1.0)
    if not heaviest:
        return weights
    exact = _in_proportion(given.weights)
    least = math.ldexp(1, math.frexp(max(exact))[1] - _BITS_BELOW_THE_HEAVIEST)
    for word, weight in zip(given.words, exact, strict=True):
        weights[word] += max(weight, least)
    return dict(sorted(weights.items(), key=lambda item: -item[1]))


def _in_proportion(weights: tuple[float, ...]) -> list[float]:
    """Scaled without rounding, so that 0.1 and 0.2 together tie with 0.3. Rounding would break such ties."""
    for places in range(_MOST_DECIMALS + 1):
        scale = 10**places
        if max(weights) * scale < 2**_BITS_BELOW_THE_HEAVIEST and all(
            round(each * scale) / scale == each for each in weights
        ):
            return [round(each * scale) for each in weights]
    exponent = math.frexp(max(weights))[1]
    return [math.ldexp(each, -exponent) for each in weights]
