import gzip
import re
from collections import defaultdict

import pytest

from clutch.errors import MissingPackError
from clutch.lexicon import builtin
from clutch.lexicon.builtin import PACKS, builtin_lexicon, hidden_words
from clutch.lexicon.meanings import CLUES, KINDS, meanings_in, meanings_of, meanings_pack_name
from clutch.wordle.variant import LENGTHS
from tests.shared_data import needs_shared, shared_words
from tools.dictionary.choice import Definer
from tools.dictionary.spoilers import spoilers_of, stems_of
from tools.dictionary.wordings import LONGEST, clauses, shortenings, without_spoilt_choices
from tools.dictionary.wordnet import WordNet, licence_in


def words_in(text):
    return re.findall("[a-z]+", text.lower())


@pytest.mark.parametrize("length", LENGTHS)
def test_no_entry_gives_its_word_away_or_offends(length):
    hidden = hidden_words()
    for word, (kind, definition) in meanings_in(meanings_pack_name(length)).items():
        text = f"{kind} {definition}".lower()
        said = set(words_in(text))
        stem = re.sub("(ing|ed|es|s|er|ly|y)$", "", word)
        assert word not in text, word
        assert len(stem) < 4 or stem not in text, word
        assert not any(each[:4] == word[:4] for each in said), word
        assert said.isdisjoint(each for each in stems_of(word) if len(each) > 3), word
        assert hidden.isdisjoint({word, *said}), word


@pytest.mark.parametrize("length", LENGTHS)
def test_every_entry_is_a_short_phrase_for_a_built_in_word(length):
    meanings = meanings_in(meanings_pack_name(length))
    assert meanings.keys() <= builtin_lexicon(length).weights.keys()
    for word, (_, definition) in meanings.items():
        assert len(definition) <= LONGEST, word
        assert re.fullmatch(r'(\([a-z -]+\) )?[a-z][^.()"]*[^.()" ,;]', definition), word


def test_no_kind_has_a_word_that_could_be_the_answer():
    assert not [word for kind in KINDS.values() for word in words_in(kind) if len(word) == 5]


@pytest.mark.parametrize(
    ("word", "kind", "definition"),
    [
        ("banana", "something to eat", "fruit"),
        ("brandy", "a beverage", "wine"),
        ("jacket", "something to wear", "coat"),
        ("tennis", "to do with a game or pastime", "rackets"),
        ("took", "something you do", r"^\(past tense\) to "),
        ("books", "something said or written", r"^\(plural\) "),
        ("should", "a grammar word", "helping verb"),
    ],
)
def test_the_sense_is_one_a_player_would_think_of(word, kind, definition):
    meaning = meanings_of(len(word))[word]
    assert re.fullmatch(kind, meaning.kind)
    assert re.search(definition, meaning.definition)


def test_the_packs_keep_to_their_share_of_a_first_visit():
    names = [CLUES, *map(meanings_pack_name, LENGTHS)]
    assert sum(len(gzip.compress((PACKS / name).read_bytes())) for name in names) <= 520_000


@pytest.mark.parametrize("length", [4, 6, 7])
def test_most_likely_words_have_a_meaning(length):
    lexicon = builtin_lexicon(length)
    likely = lexicon.weights.keys() - lexicon.obscure
    assert len(likely & meanings_of(length).keys()) >= 0.9 * len(likely)


@needs_shared
@pytest.mark.parametrize(("name", "share"), [("real_answers_to_2024", 0.99), ("answers_3158", 0.96)])
def test_real_answers_are_covered(name, share):
    answers = shared_words(name)
    assert sum(answer in meanings_of(5) for answer in answers) >= share * len(answers)


def test_a_missing_pack_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(builtin, "PACKS", tmp_path)
    with pytest.raises(MissingPackError, match="en-5-clues"):
        meanings_in(CLUES)


ENTRIES = [
    # part, topic, lemmas, pointers, uses, gloss
    ("noun", 3, "animal", [], 0, "a living thing"),
    ("noun", 18, "Crane", [], 9, "an American writer"),
    ("noun", 5, "crane", ["@ 00000000 n 0000"], 0, 'a tall wading bird; "a crane flew by"'),
    ("noun", 5, "goose", ["@ 00000000 n 0000"], 3, "a large honking bird"),
    ("noun", 18, "goose", [], 0, "a very silly young person"),
    ("noun", 18, "bumpkin", [], 0, "offensive term for a farmer"),
    ("noun", 27, "dust", [], 1, "fine dry powder from the ground"),
    ("adj", 0, "dusty", ["+ 00000006 n 0101"], 1, "covered with dust"),
    ("verb", 30, "begin", [], 5, "take the first step"),
    ("verb", 30, "take", [], 5, "get hold of"),
    ("noun", 6, "boat", [], 1, "a small vessel that floats on water"),
    ("noun", 6, "vessel", [], 1, "a rude craft for travel at sea"),
]


def made_up_wordnet():
    files = defaultdict(str, {"noun.exc": "geese goose\n", "verb.exc": "began begin\nbegun begin\n"})
    for offset, (part, topic, lemma, pointers, uses, gloss) in enumerate(ENTRIES):
        frames = "01 + 08 00 " * (part == "verb")
        links = " ".join([f"{len(pointers):03}", *pointers])
        files[f"data.{part}"] += f"{offset:08} {topic:02} {part[0]} 01 {lemma} 0 {links} {frames}| {gloss}\n"
        digit = ["noun", "verb", "adj"].index(part) + 1
        files["index.sense"] += f"{lemma.lower()}%{digit}:{topic:02}:00:: {offset:08} 1 {uses}\n"
    return WordNet(files)


WORDNET = made_up_wordnet()


def made_up_meaning(word):
    entry = Definer(WORDNET, {}, hidden=frozenset(["rude"])).entry(word)
    return entry and (KINDS[entry.kind], entry.definition)


@pytest.mark.parametrize(
    ("word", "meaning"),
    [
        ("crane", ("an animal", "a tall wading bird")),
        ("goose", ("an animal", "a large honking bird")),
        ("geese", ("an animal", "(plural) a large honking bird")),
        ("began", ("something you do", "(past tense) to take the first step")),
        ("begun", ("something you do", "(past participle) to take the first step")),
        ("dusty", ("a describing word", "to do with fine dry powder from the ground")),
        ("bumpkin", None),
        ("vessel", None),
        ("zzzzz", None),
    ],
)
def test_the_tool_defines_made_up_entries(word, meaning):
    assert made_up_meaning(word) == meaning


@pytest.mark.parametrize(
    ("word", "text", "spoils"),
    [
        ("dusty", "like sawdust", True),
        ("goose", "one of the geese", True),
        ("begin", "what began", True),
        ("afoot", "on foot", True),
        ("death", "being dead", True),
        ("crane", "a cranberry", True),
        ("theme", "the subject", False),
    ],
)
def test_spoilers(word, text, spoils):
    assert spoilers_of(word, (), WORDNET).found_in(text, WORDNET) == spoils


def test_a_gloss_loses_its_examples_brackets_and_latin():
    gloss = '(botany) a tree of the genus Acer; a source of syrup (in spring); "a maple leaf"'
    assert clauses(gloss) == ["a tree", "a source of syrup"]


def test_a_clause_is_cut_only_after_a_whole_thought():
    clause = "a small boat that is usually rowed"
    assert [text for text, _ in shortenings(clause, "noun", WORDNET)] == [clause, "a small boat"]


def test_a_spoilt_alternative_is_dropped():
    mended = without_spoilt_choices("caused by a toxin or irritant", lambda word: word != "toxin")
    assert mended == "caused by an irritant"


def test_the_licence_is_read_from_a_data_file():
    assert licence_in("  1 Use it.  \n  2   \n  3 Freely.  \n00000000 03 n 01 x") == "Use it.\n\nFreely."
