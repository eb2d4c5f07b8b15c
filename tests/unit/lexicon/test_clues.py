"""Holds every line of the clue file to the rules in docs/contributing.md."""

import re
from collections import Counter

import pytest

import clutch
from clutch.lexicon.builtin import builtin_lexicon, hidden_words, pack_lines, sayable_words
from clutch.lexicon.meanings import CLUES, KINDS, meanings_in
from tools.dictionary.spoilers import SMALL_WORDS, spellings_of, stems_of, tokens

LONGEST = 60
LINE = re.compile(rf"[a-z]{{5}} \| (?:{'|'.join(KINDS)}) \| [A-Z0-9_\"][ -{{]*[^ .,;]")
ENDINGS = ("", "s", "es", "ed", "er", "ers", "ing", "y", "ly", "ful", "less", "ness")
FILLERS = SMALL_WORDS | {"she", "him", "our", "all"}


def gives_away(token, word):
    """Whether it holds the word, or is some form of the word's stem or of a part at either end."""
    if word in token:
        return True
    if token in FILLERS:
        return False
    parts = {word, word[:3], word[:4], word[-3:], word[-4:], *stems_of(word)} - FILLERS
    bases = {base for end in ENDINGS if token.endswith(end) for base in spellings_of(token.removesuffix(end))}
    return token[:4] == word[:4] or not parts.isdisjoint(bases)


def is_near(token, word):
    return len(token) == len(word) and sum(a == b for a, b in zip(token, word, strict=True)) >= 3


def faults_of(word, said, hidden):
    for token in tokens(said):
        if gives_away(token, word):
            yield f"{word}: {token} gives it away"
        elif is_near(token, word):
            yield f"{word}: {token} is a near neighbour"
        elif token in hidden:
            yield f"{word}: {token} is a hidden word"


def test_every_line_is_a_word_a_kind_and_a_short_clue():
    lines = pack_lines(CLUES)
    assert [line for line in lines if not LINE.fullmatch(line)] == []
    assert [line for line in lines if len(line.split(" | ")[2]) > LONGEST] == []


def test_the_lines_are_the_likely_words_in_order():
    """After adding or removing a line, regenerate the words."""
    lexicon = builtin_lexicon(5)
    assert [line[:5] for line in pack_lines(CLUES)] == sorted(lexicon.weights.keys() - lexicon.obscure)


def test_no_clue_or_kind_leaks_names_a_near_neighbour_or_offends():
    hidden = hidden_words()
    clues = meanings_in(CLUES).items()
    assert [fault for word, meaning in clues for fault in faults_of(word, " ".join(meaning), hidden)] == []


def test_no_two_clues_are_the_same():
    uses = Counter(" ".join(tokens(meaning.definition)) for meaning in meanings_in(CLUES).values())
    assert [clue for clue, count in uses.items() if count > 1] == []


@pytest.mark.parametrize(
    ("word", "clue", "fault"),
    [
        ("water", "Found underwater", "underwater gives it away"),
        ("baker", "One who is baking", "baking gives it away"),
        ("sunny", "When the sun is out", "sun gives it away"),
        ("upset", "What a shock sets off", "sets gives it away"),
        ("dried", "Left to dry", "dry gives it away"),
        ("afoot", "On foot", "foot gives it away"),
        ("waver", "Not a saver", "saver is a near neighbour"),
        ("polite", "Never rude", "rude is a hidden word"),
        ("theme", "The subject", None),
    ],
)
def test_the_rules_catch_a_bad_clue(word, clue, fault):
    assert list(faults_of(word, clue, hidden={"rude"})) == ([f"{word}: {fault}"] if fault else [])


@pytest.mark.parametrize(
    ("word", "kind"),
    [("queen", "person"), ("water", "drink"), ("pooch", "animal"), ("ramen", "food"), ("queso", "food")],
)
def test_a_word_has_the_kind_that_a_player_thinks_of(word, kind):
    assert clutch.meaning(word).kind == KINDS[kind]


@pytest.mark.parametrize("word", ["ramen", "biome", "emoji", "janky", "queso"])
def test_well_known_words_that_the_sources_miss_are_likely_and_sayable(word):
    lexicon = builtin_lexicon(5)
    assert word in lexicon.weights.keys() - lexicon.obscure
    assert word in sayable_words(5)
