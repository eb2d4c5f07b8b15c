"""The other languages, through the three doors."""

import json
import unicodedata

import pytest

import clutch
from clutch.cli import main
from clutch.errors import InputError
from clutch.languages import LANGUAGES, folded
from clutch.wordle.mending.typos import are_neighbours
from tests.unit.page.player import Player


@pytest.mark.parametrize(
    ("language", "written", "played"),
    [
        ("es", "Pingüino añejó", "Pinguino añejo"),
        ("fr", "cœur NOËL ça", "coeur NOEL ca"),
        ("pt", "ação", "acao"),
        ("de", "Grüße ÄRA café", "Gruesse AERA cafe"),
        ("de", "🟩⬜️ 3/6 ×", "🟩⬜️ 3/6 ×"),
    ],
)
def test_accents_fold_as_in_the_languages_game(language, written, played):
    assert folded(written, language) == folded(unicodedata.normalize("NFD", written), language) == played
    assert folded(written, "en") == written


def test_each_language_has_a_key_for_each_of_its_letters():
    assert all(sorted("".join(each.keys)) == sorted(each.alphabet) for each in LANGUAGES.values())


def test_rows_fold_and_words_are_shown_with_their_accents(capsys):
    assert main(["words", "--language", "de", "GRÜN:ggggg", "--json"]) == 0
    [found] = json.loads(capsys.readouterr().out)["words"]
    assert (found["word"], found["spelling"]) == ("gruen", "grün")
    assert clutch.words("avión:ggggg", language="es")[0].spelling == "avión"
    assert Player().tap("game", "French").paste("ÉCOLE bbybb").rows == "ecole:bbybb"
    assert clutch.check_guess("niñós", "añejo:bybby", language="es").fits


def test_spanish_has_one_more_letter_and_the_others_have_none():
    assert [clutch.arrangements(length=4, language=code).count for code in ("es", "fr")] == [27**4, 26**4]
    assert clutch.arrangements("mxxx:gbbb", language="es")[14] == "maañ"


@pytest.mark.parametrize(("language", "word"), [("de", "pferd"), ("pt", "calha")])
def test_each_language_has_its_own_sayable_strings(language, word):
    assert word in clutch.arrangements(language=language, sayable=True)
    assert "thumb" not in clutch.arrangements(language=language, sayable=True)


def test_hints_use_the_languages_vowels_and_offer_no_meanings():
    hints = {
        hint.id: hint.text
        for hint in clutch.hints(answers=["style", "lynch", "cycle", "mythe"], language="fr")
    }
    assert "It probably has 2 vowels." in hints["pattern"]
    assert not {"kind", "meaning"} & hints.keys()


def test_a_typo_is_on_the_next_key_on_the_languages_keyboard():
    assert [are_neighbours("a", "z", code) for code in ("fr", "de")] == [True, False]
    assert are_neighbours("l", "ñ", "es")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"language": "it"}, "en, es, fr, pt or de"),
        ({"language": "fr", "length": 9}, "French words have 4 to 8"),
    ],
)
def test_a_game_that_a_language_lacks_is_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        clutch.words(**options)


def test_a_message_says_why_a_word_has_grown_and_which_language_has_a_letter():
    with pytest.raises(InputError, match=r"6 letters but 5 marks\. German spells Ä as AE"):
        clutch.words("äpfel:bbbgg", language="de")
    assert "German spells Ä as AE" in Player().tap("game", "German").paste("ÄPFEL bbbgg").said
    with pytest.raises(InputError, match="pass language='es'"):
        clutch.words("señor:bbggb")
