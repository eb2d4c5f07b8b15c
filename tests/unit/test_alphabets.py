"""Own lists in other alphabets and encodings, through the three doors."""

import json
import random
import unicodedata

import pytest

import clutch
from clutch.cli import main
from clutch.errors import InputError
from clutch.letters import A_TO_Z, capitals, in_order
from clutch.page.wordle.keyboard import keyboard_of
from clutch.wordle.layouts import LAYOUTS
from clutch.wordle.variant import Variant, WordList
from tests.unit.page.player import Player

TURKISH = ["kadın", "kalın", "ladin", "yarın", "çiçek"]
TURKISH_CAPITALS = ["KADIN", "KALIN", "LADİN", "YARIN", "ÇİÇEK"]
RUSSIAN = ["слово", "книга", "город", "школа"]


@pytest.fixture
def run(tmp_path, capsys):
    """A command on a list of answers. Gives its output and its messages."""

    def command(data, *arguments):
        path = tmp_path / "list.txt"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        main([*arguments, "--answers", str(path)])
        return capsys.readouterr()

    return command


def words_in(result):
    return sorted(each["word"] for each in json.loads(result.out)["words"])


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(TURKISH),
        "\r\n".join(TURKISH_CAPITALS),
        "Kadın, Kalın, Ladin, Yarın, Çiçek",
        json.dumps(TURKISH_CAPITALS),
        unicodedata.normalize("NFD", " ".join(TURKISH_CAPITALS)),
        "WORD;WEIGHT\n" + "\n".join(f"{word};7" for word in TURKISH_CAPITALS),
    ],
)
def test_a_turkish_list_keeps_its_two_letters_i(run, text):
    assert words_in(run(text, "words", "--json")) == sorted(TURKISH)
    assert words_in(run(text, "words", "KADIN:ggggg", "--json")) == ["kadın"]
    assert words_in(run(text, "words", "KADIN:bggbg", "--json")) == ["ladin"]
    assert words_in(run(text, "words", "--green", "D3,I4", "--json")) == ["kadın"]
    assert list(Player().give_list(text).state.game.variant.answers.words) == TURKISH
    assert list(clutch.read(text).words) == TURKISH


def test_the_command_shows_turkish_in_turkish_capitals(run):
    text = "\n".join(TURKISH)
    assert run(text, "words").out.split()[::2] == TURKISH_CAPITALS
    assert "LADİN is proven best" in run(text, "best", "KADIN:bggbg").err
    assert capitals("might") == "MIGHT"


def test_a_clash_has_turkish_capitals_and_the_next_game_does_not(run):
    rows, clash = ["ladin:bbbgb", "çiçin:bbbbb"], "İ in slot 4 is green"
    assert run("\n".join(TURKISH), "fit", *rows).err.startswith(clash)
    with pytest.raises(clutch.ContradictionError, match=clash):
        clutch.words(rows, answers=TURKISH)
    assert clutch.check_guess("kalın", rows[0], answers=TURKISH).reasons.count("Slot 4 is İ (row 1).") == 1
    assert capitals("might") == "MIGHT"


def test_every_word_that_a_turkish_game_is_given_is_read_as_turkish():
    game = {"answers": TURKISH_CAPITALS}
    assert clutch.score("KADIN", "LADİN") == "bggbg"
    assert clutch.check_guess("KALIN", "YARIN:bgbgg", **game).fits
    assert clutch.play(["KALIN"], opener="YARIN", **game).games["kalın"][0] == "yarın"
    assert clutch.review(["YARIN", "KADIN"], answer="KADIN", **game)[1].guess == "kadın"
    assert "kalın" not in [each.word for each in clutch.words(refused=["KALIN"], **game)]
    assert [each.word for each in clutch.words(past="YARIN", **game) if each.past] == ["yarın"]
    assert list(clutch.arrangements(pencil="KADIN", **game)) == ["kadın"]
    assert clutch.play(["SAYIN"], guesses=["SAYIN"], **game).lost == []


def test_a_little_turkish_does_not_change_an_english_i():
    english = [each.word.upper() for each in clutch.words("xxxxx:bbbbb")[:600]]
    found = clutch.words("LIGHT:ggggg", answers=[*english, "LIGHT", "İZMİR", "bakır"])
    assert [each.word for each in found] == ["light"]
    assert clutch.read("Bugün çok kolaydı\nCHAIR 🟨🟨🟨⬛⬛").rows[0].word == "chair"
    assert clutch.read("KADIN bggbg\nLADİN ggggg").rows[0].word == "kadın"


@pytest.mark.parametrize("row", ["ΛΟΓΟΣ", "λόγος", "λογοσ", unicodedata.normalize("NFD", "Λόγος")])
def test_greek_has_one_sigma_and_no_accents(run, row):
    assert words_in(run("λόγος\nΣΩΜΑΣ\nχώρος", "words", f"{row}:ggggg", "--json")) == ["λογοσ"]
    assert clutch.score(row, "σκάλα") == "ybbby"


def test_russian_is_played_in_its_own_letters(run):
    text = "\n".join(RUSSIAN).replace("книга", "кни\u0301га") + "\nemail"
    result = run(text, "words", "СЛОВО:bbbbb", "--json")
    assert words_in(result) == ["книга"] and "only Cyrillic letters" in result.err
    assert clutch.arrangements("пёсик:bbbbb", answers=RUSSIAN).count == (32 - 5) ** 5
    assert "the Latin letter C" in run(text, "words", "cлово:bbbbb").err
    assert "It has 2 vowels." in str(clutch.hints(answers=RUSSIAN))


@pytest.mark.parametrize("letters", ["".join(rows) for rows in LAYOUTS.values()] + ["ᚠᚢᚦᚨᚱᚲᚷᚹ"])
def test_each_alphabet_plays_as_the_same_words_do_in_latin_letters(letters):
    chance = random.Random(letters)
    latin = sorted({"".join(chance.choices("abcdefgh", k=5)) for _ in range(40)})
    table = str.maketrans("abcdefgh", in_order(sorted(letters)[-8:]))
    words = [word.translate(table) for word in latin]
    marks = clutch.score(latin[0], latin[-1])
    ours, theirs = (
        {"clues": f"{each[0]}:{marks}", "answers": each, "guesses": each} for each in (words, latin)
    )
    assert {each.word for each in clutch.words(**ours)} == {
        each.word.translate(table) for each in clutch.words(**theirs)
    }
    assert clutch.best_guess(**ours).expected == clutch.best_guess(**theirs).expected
    assert words[-1] in clutch.arrangements(**ours, sayable=True, order="wordlike")
    assert clutch.hints(**ours) and clutch.fixes(f"{words[0]}:ggggy", answers=words)
    assert clutch.play([words[:2]], boards=2, answers=words, guesses=words).lost == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("שלום\nאהבה", "Hebrew runs right to left"),
        ('["مدرسة", "جامعة"]', "Arabic runs right to left"),
        ("ありがとう\nさようなら", "Hiragana is written in syllables"),
        ("नमस्ते\nकिताब", "Devanagari is written in syllables"),
        ("안녕하세요, 감사합니다", "Hangul is written in syllables"),
        ("一心一意 5\n三心二意 2", "Chinese is written in syllables"),
    ],
)
def test_a_script_that_cannot_be_played_is_named(run, text, cause):
    assert cause in run(text, "words").err
    assert cause in Player().give_list(text).said
    with pytest.raises(InputError, match=cause):
        clutch.read(text)


@pytest.mark.parametrize(
    ("text", "encoding", "shown"),
    [
        ("şehir\nkadın\ndoğru", "cp1254", "ð, ý and þ"),
        ("слово\nночью", "cp1251", "÷"),
        ("małpa\nchuťs", "cp1250", "³"),
        ("λόγος\nχώρος", "cp1253", "ü"),
        ("höhle\nblume", "cp1252", "ö"),
    ],
)
def test_a_file_that_is_not_unicode_shows_its_letters_as_read(run, text, encoding, shown):
    data = text.encode(encoding)
    for told in (run(data, "words").err, Player().give_list(data).said):
        assert shown in told and "save it as UTF-8" in told
    for saved in ("utf-8", "utf-8-sig", "utf-16"):
        assert "UTF-8" not in run(text.encode(saved), "words").err


def test_a_code_page_without_unusual_letters_needs_no_note():
    assert clutch.read("“planet”, “plates”".encode("cp1252")).notes == ()
    assert "UTF-8" in clutch.read("höhle\nblume".encode("cp1252")).notes[-1]


def test_german_says_why_a_word_with_an_umlaut_is_left_out(run):
    text, why = "MÖBEL\nBLUME\nKATZE\nGRÜN", "German spells Ö as OE. That makes MÖBEL too long."
    result = run(text, "words", "--language", "de", "--json")
    assert words_in(result) == ["blume", "gruen", "katze"] and why in result.err
    assert why in Player().tap("game", "German", "Close").give_list(text).said
    assert why in run("MÖBEL", "words", "--language", "de", "blume:bbbbb").err


@pytest.mark.parametrize("line", ["{}", "{}'s", "{} 7", "{}/MS"])
@pytest.mark.thorough
def test_a_dictionary_of_over_a_megabyte_is_read(run, line):
    chance = random.Random(1)
    long_words = ["".join(chance.choices(A_TO_Z, k=chance.randrange(40, 60))) for _ in range(22_000)]
    short = line.replace("'s", "").format
    lines = [short("crane"), *map(line.format, long_words), short("slate")]
    assert words_in(run("\n".join(lines), "words", "--json")) == ["crane", "slate"]


@pytest.mark.parametrize(
    ("variant", "top", "typed"),
    [
        (Variant(), "qwertyuiop", {"I": "i", "a": "a", "é": None, "ı": None}),
        (Variant(language="de"), "qwertzuiop", {"Ö": "oe", "ß": "ss", "ẞ": "ss", "é": "e"}),
        (Variant(language="es"), "qwertyuiop", {"Ñ": "ñ", "Á": "a"}),
        (Variant(answers=WordList(("grüße",))), "ßü", {"Ü": "ü", "ẞ": "ß", "ö": None}),
        (Variant(answers=WordList(tuple(TURKISH))), "qwertyuıopğü", {"I": "ı", "İ": "i", "i": "i", "Ş": "ş"}),
        (Variant(answers=WordList(tuple(RUSSIAN))), "йцукенгшщзхъ", {"Я": "я", "Ё": "е", "q": None}),
        (Variant(answers=WordList(("їжаки",))), "йцукенгшщзхї", {"Ґ": "ґ", "ы": None}),
        (Variant(guesses=WordList(("λογοσ",), whole=True)), "ερτυθιοπ", {"ς": "σ", "Σ": "σ", "Ά": "α"}),
        (Variant(answers=WordList(("ᚠᚢᚦᚨᚱ",))), "ᚠᚢᚦᚨᚱ", {"ᚠ": "ᚠ"}),
    ],
)
def test_a_keyboard_has_each_letter_once_and_knows_what_each_key_types(variant, top, typed):
    keyboard = keyboard_of(variant)
    assert keyboard["rows"][0] == top
    assert sorted("".join(keyboard["rows"])) == sorted(variant.checked().alphabet)
    assert {key: keyboard["letters"].get(key) for key in typed} == typed
    for letter in variant.checked().alphabet:
        assert keyboard["letters"][keyboard["capitals"].get(letter, letter.upper())] == letter
