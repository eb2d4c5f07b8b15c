import gzip
from itertools import product

import pytest

from clutch.errors import MissingPackError
from clutch.languages import LANGUAGES, folded
from clutch.lexicon import builtin
from clutch.lexicon.builtin import PACKS, builtin_lexicon, pack_name, sayable_words
from clutch.lexicon.meanings import meanings_of
from clutch.wordle.position import Position
from clutch.wordle.search.openers import stored_opening
from clutch.wordle.search.situation import situation_of
from clutch.wordle.variant import Variant
from tests.shared_data import needs_shared, shared_words
from tools.languages.hunspell import Speller
from tools.languages.sources import RECIPES

each_language = pytest.mark.parametrize("language", RECIPES)


@pytest.mark.parametrize(("language", "length"), list(product(RECIPES, range(4, 9))))
def test_a_lexicon_is_consistent(language, length):
    lexicon = builtin_lexicon(length, language)
    weights = list(lexicon.weights.values())
    assert weights == sorted(weights, reverse=True)
    assert weights[-1] > 0
    assert set(map(len, lexicon.weights)) == {length}
    assert set("".join(lexicon.weights)) <= set(lexicon.alphabet)
    assert lexicon.hidden
    assert lexicon.familiar < set(lexicon.guesses) == lexicon.weights.keys() - lexicon.hidden
    assert set(sayable_words(length, language)) == lexicon.weights.keys() - lexicon.obscure
    assert all(folded(spelled, language) == word != spelled for word, spelled in lexicon.spellings.items())


@each_language
def test_packs_are_small_and_carry_their_notices(language):
    packs = [(PACKS / pack_name(length, language)).read_bytes() for length in LANGUAGES[language].lengths]
    assert max(map(len, packs)) < 300_000
    assert sum(len(gzip.compress(pack)) for pack in packs) < 250_000
    for pack, source in product(packs, RECIPES[language].sources):
        assert f"# {source.attribution}\n" in pack.decode()


@pytest.mark.parametrize(
    ("language", "word", "spelled"),
    [("es", "avion", "avión"), ("fr", "coeur", "cœur"), ("pt", "acoes", "ações"), ("de", "gruen", "grün")],
)
def test_a_word_keeps_its_usual_spelling(language, word, spelled):
    assert builtin_lexicon(5, language).spellings[word] == spelled


def test_each_language_hides_its_own_words():
    assert "bite" in builtin_lexicon(4, "fr").hidden
    assert "bite" not in builtin_lexicon(4).hidden
    assert "negro" in builtin_lexicon(5, "es").familiar


@each_language
def test_names_and_english_are_left_out(language):
    assert builtin_lexicon(5, language).weights.keys().isdisjoint(("david", "world", "smith", "https"))


def test_spanish_has_its_loanwords_and_rare_words_but_does_not_favour_them():
    lexicon = builtin_lexicon(5, "es")
    assert {
        "koala",
        "ninja",
        "sushi",
        "karma",
        "vodka",
        "bacon",
        "adufe",
    } <= lexicon.weights.keys() - lexicon.familiar
    assert lexicon.weights.keys().isdisjoint(("darle", "hazlo", "trois", "minha"))


@each_language
def test_there_are_no_meanings(language):
    assert not meanings_of(5, language)


def test_a_missing_pack_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(builtin, "PACKS", tmp_path)
    with pytest.raises(MissingPackError, match="fr-9"):
        builtin_lexicon(9, "fr")


@each_language
def test_first_guesses_are_stored(language):
    for hard, familiar in product((False, True), repeat=2):
        variant = Variant(language=language, hard=hard, familiar=familiar).checked()
        stored = stored_opening(situation_of(Position(variant, ())))
        assert stored, f"the words have changed: run python -m tools.openers {language}"
        assert stored.advice.guess in builtin_lexicon(5, language).familiar


def test_a_speller_applies_only_the_affixes_that_a_stem_takes():
    affixes = "SFX S Y 2\nSFX S 0 s [aeo]\nSFX S z ces z\nPFX R Y 1\nPFX R 0 re ."
    speller = Speller(affixes, "3\nluz/S\ncorte/RS\nnunca")
    assert list(speller.stems_of("luces")) == [("luz", "S")]
    assert list(speller.stems_of("recortes")) == [("recorte", "S")]
    assert not [stem for word in ("luzs", "nuncas", "reluz") for stem in speller.stems_of(word)]


@needs_shared
@each_language
def test_real_answers_are_present(language):
    answers = shared_words(f"real_answers_{language}_sample")
    assert sum(word in builtin_lexicon(5, language).weights for word in answers) >= 0.99 * len(answers)
