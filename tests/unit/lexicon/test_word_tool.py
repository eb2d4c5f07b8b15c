import pytest

from clutch.lexicon.endings import with_endings, without_shared_endings
from tools import scowl as scowl_module
from tools.downloads import BuildError
from tools.scowl import Scowl, read_scowl
from tools.words import grouped_by_features, inflection, words_of_length

LEVELS = {
    **dict.fromkeys(["book", "books", "box", "boxes", "try", "tries", "bake", "baked", "chaos"], 10),
    **dict.fromkeys(["speed", "speeds", "speedy", "spe", "wider", "widest", "fibre", "multi", "admin"], 20),
    "chao": 80,
    "rarer": 80,
}
SCOWL = Scowl(
    levels=LEVELS,
    usual_levels={word: level for word, level in LEVELS.items() if word != "fibre"},
    full_words=frozenset(LEVELS) - {"admin", "fibre"},
    familiar=sorted(LEVELS),
)


@pytest.mark.parametrize(
    ("word", "form"),
    [
        ("books", "plural"),
        ("boxes", "plural"),
        ("tries", "plural"),
        ("baked", "past"),
        ("wider", "comparative"),
        ("chaos", ""),
        ("speed", ""),
    ],
)
def test_inflections(word, form):
    assert inflection(word, frozenset(LEVELS), SCOWL) == form


def test_an_ending_shows_a_stem_only_if_it_belongs_to_no_other_word():
    levels = dict.fromkeys(["plea", "pleas", "please", "pleases", "lori", "loris", "lorises"], 35)
    scowl = Scowl(levels, levels, frozenset(levels), sorted(levels))
    assert [inflection(word, frozenset(levels), scowl) for word in ("pleas", "loris")] == ["plural", ""]


def test_scowl_adds_only_its_familiar_full_words():
    words = words_of_length(5, frozenset(["zesty", "cat"]), SCOWL)
    assert words == ["baked", "books", "boxes", "chaos", "speed", "tries", "wider", "zesty"]


def test_words_are_grouped_by_their_features():
    words = ["admin", "books", "boxes", "fibre", "speed", "zesty"]
    assert grouped_by_features(words, frozenset(words[1:]), SCOWL, clued=frozenset()) == [
        "10 plural: books boxes",
        "20 stem: speed",
        "20 unlisted: admin",
        "20 variant: fibre",
        "95: zesty",
    ]


def test_a_clue_makes_an_obscure_word_likely_and_leaves_a_likely_one_as_it_is():
    words = ["books", "speed", "zesty"]
    assert grouped_by_features(words, frozenset(words), SCOWL, clued=frozenset(words[1:])) == [
        "10 plural: books",
        "20 stem: speed",
        "60: zesty",
    ]


def test_a_missing_or_different_scowl_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(scowl_module, "SCOWL_FOLDER", tmp_path)
    with pytest.raises(BuildError, match="install scowl"):
        read_scowl()
    (tmp_path / "english-words.10").write_text("about\n")
    with pytest.raises(BuildError, match="not those of scowl"):
        read_scowl()


def test_words_lose_their_shared_endings_and_get_them_back():
    words = ["abacus", "baking", "making", "taking", "waxing", "zombie"]
    assert without_shared_endings(words) == ["zombie", "baking", "m", "t", "wax", "abacus"]
    assert with_endings(without_shared_endings(words)) == words
