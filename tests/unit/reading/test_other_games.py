"""Pictures of other lengths, boards, languages and palettes, tinted or tilted, and of what is no game."""

import json
import random

import pytest
from PIL import Image, ImageDraw

from clutch.budget import finished
from clutch.errors import InputError
from clutch.reading.image.boards.finding import NoBoardError
from clutch.reading.image.decoding import decoded_image, pixels_of
from clutch.reading.image.screenshot import read_screenshot
from clutch.wordle.rules import rows_on_boards
from clutch.wordle.variant import LENGTHS, Variant, WordList
from tests.drawn_boards import as_jpeg, draw_board
from tests.drawn_games import PALETTES, draw_game, other_things, seeded_game, tilted, warmed, with_keyboard
from tests.shared_data import SHARED, needs_shared

GAME = ["slate:bbybb", "chair:yyybb", "poach:bgyyy"]
TWO = ["slate:bbybb/bbbbg", "chair:yyybb/bbbby", "poach:bgyyy/gbbbb"]
FOUR = ["slate:bbybb/ggggg/bbbbg/bbbbb", "chair:yyybb/-/bbbby/bbbyb", "mocha:ggggg/-/bbbbb/bbbbb"]
TERMO = ["pedra:bbbyb", "curvo:bbybg", "vinho:bgbbg", "filho:bgbbg", "risco:gggbg", "risto:ggggg"]
UNUSUAL = "blue-grey", "white tiles", "teal on mauve", "red on blue", "orange and teal", "coloured letters"
LEFT = TOP = 28.8
PITCH = 51.84


def partly_thorough(values, *everyday):
    return [each if each in everyday else pytest.param(each, marks=pytest.mark.thorough) for each in values]


def read(image, **variant):
    return finished(read_screenshot(*pixels_of(image), Variant(**variant).checked()))


def rows_of(reading):
    return [f"{word}:{marks}" for word, marks in reading.rows]


def plainly(image, **variant):
    """The rows, which must come with nothing to check."""
    reading = read(image, **variant)
    assert (reading.doubts, reading.colourings, reading.notes) == ((), (), ())
    return rows_of(reading)


@pytest.mark.parametrize("length", partly_thorough(LENGTHS, 4, 11))
def test_every_length(length):
    rows = seeded_game(random.Random(length), length)[:2]
    assert plainly(draw_game(rows, tile=40)) == rows


@pytest.mark.parametrize("palette", partly_thorough(sorted(set(PALETTES) - {"greys"}), *UNUSUAL))
def test_every_palette(palette):
    assert plainly(as_jpeg(draw_game(GAME, palette, rounding=0.12, typed="mo"), 85)) == GAME


@pytest.mark.parametrize(
    ("rows", "look"),
    [
        (TWO, {"palette": "white tiles", "between": 0}),
        (TWO, {"across": 1, "spare": 0, "between": 0.15}),
        (FOUR, {"palette": "dark tiles", "aspect": 0.65, "typed": "pri"}),
        (FOUR, {"palette": "teal on mauve", "across": 4, "between": 1, "gap": 0.2}),
    ],
)
def test_several_boards(rows, look):
    assert plainly(draw_game(rows, **look)) == rows


def test_a_first_guess_that_is_all_yellow():
    assert plainly(draw_game(["least:yyyyy"])) == ["least:yyyyy"]


def test_a_word_that_repeats_itself_is_one_board_in_a_game_of_its_length():
    assert plainly(draw_game(["couscous:gybbbbbb"]), length=8) == ["couscous:gybbbbbb"]


def played(guesses, *answers):
    return [str(row) for row in rows_on_boards(guesses.split(), answers)]


@pytest.mark.parametrize(
    "rows",
    [
        played("stare share spare scare", "snare"),
        played("light might night right sight", "fight"),
        played("slate chair slate chair slate chair", "mocha"),
        played("slate slate slate", "mocha"),
        played("azerty poetry azerty", "pretty"),
        played("asdfg zxcvb abcde", "beads"),
        played("hodgepodge", "background"),
        played("hotshots", "outshout"),
        played("light might night right", "fight", "grist"),
        played("slate slate slate slate slate slate", "mocha", "plate"),
    ],
    ids=lambda rows: " ".join(rows),
)
@pytest.mark.parametrize("across", [1, 2])
@pytest.mark.thorough
def test_no_row_of_a_grid_is_lost_whatever_it_spells(rows, across):
    assert rows_of(read(draw_game(rows, tile=40, across=across, spare=6 - len(rows)))) == rows


def test_the_first_guesses_typed_again_are_no_second_board():
    rows = played("slate chair slate", "mocha")
    assert plainly(draw_game(rows, typed="chair")) == rows


@pytest.mark.parametrize(("rows", "spare"), [(TERMO, 0), (TERMO[:3], 3), (TWO, 1)])
@pytest.mark.parametrize(
    "keys",
    [
        {"key": 44, "below": 4, "aspect": 1, "gap": 0.08},
        {"key": 41, "below": 12, "stagger": 0.33},
        {"key": 46, "below": 8, "stagger": 0, "lines": ("qwertyuiop", "asdfghjklç", "zxcvbnm")},
        {"key": 30, "below": 4, "halved": 0.25},
    ],
    ids=["as the tiles", "staggered", "in columns", "small, with two colours"],
)
@pytest.mark.thorough
def test_a_keyboard_close_under_the_board(rows, spare, keys):
    board = draw_game(rows, "teal on mauve", tile=44, rounding=0.1, spare=spare)
    assert plainly(with_keyboard(board, "teal on mauve", **keys)) == rows


def test_a_board_that_is_scrolled_out_of_view_is_left_out_and_noted():
    image = draw_game(TWO, across=1, spare=0)
    reading = read(image.crop((0, 0, image.width, 305)))
    assert rows_of(reading) == GAME
    assert any("not all in view" in note for note in reading.notes)


def test_a_board_that_cannot_be_read_is_noted():
    image = draw_game(TWO)
    image.paste(draw_game([row.replace(row[:5], "#####") for row in TWO]).crop((290, 0, 600, 400)), (290, 0))
    reading = read(image)
    assert rows_of(reading) == GAME
    assert "left out" in reading.notes[0]


@pytest.mark.parametrize(
    ("language", "shown", "meant"),
    [
        ("es", ["señal:bbgyb", "cañón:ggggg"], ["señal:bbgyb", "cañon:ggggg"]),
        ("en", ["niños:bbgyb"], ["niños:bbgyb"]),
        ("pt", ["ações:ybybb", "irmão:bbbgg"], ["acoes:ybybb", "irmao:bbbgg"]),
        ("fr", ["aiguë:bbbbg", "reçus:bybbb"], ["aigue:bbbbg", "recus:bybbb"]),
        ("de", ["bären:bbygb"], ["bären:bbygb"]),
    ],
)
def test_accents_fold_as_in_the_languages_game(language, shown, meant):
    assert rows_of(read(draw_game(shown, tile=64, letter=0.5), language=language)) == meant


@pytest.mark.parametrize(
    ("shown", "meant"),
    [
        ("praça marca força", "praça marca força"),
        ("irmão saúde mundo", "irmão saúde mundo"),
        ("KADIN LADİN ŞEKER", "kadın ladin şeker"),
        ("COPTA MAPKA TPOMA", "сорта марка трома"),
        ("ZETAN KANEI MONTA", "ζεταν κανει μοντα"),
    ],
)
def test_an_own_list_brings_its_letters(shown, meant):
    """The typeface has only Latin capitals, so the Russian and Greek words are of those that look alike."""
    rows = played(meant, meant.split()[-1])
    drawn = [word + row[5:] for word, row in zip(shown.split(), rows, strict=True)]
    assert plainly(draw_game(drawn, tile=64, letter=0.5), answers=WordList(tuple(meant.split()))) == rows


def test_an_accent_that_no_letter_of_the_own_list_has_is_marked():
    reading = read(draw_game(["irmão:bybbb"], tile=64, letter=0.5), answers=WordList(("praça",)))
    assert (0, 3) in reading.doubts


def test_a_script_that_has_no_templates_is_refused_by_name():
    with pytest.raises(InputError, match="Latin, Greek and Cyrillic"):
        read(draw_game(GAME), answers=WordList(("სახლი",)))


def test_another_language_is_not_corrected_into_the_players():
    assert plainly(as_jpeg(draw_game(TERMO, "teal on mauve", tile=34), 70)) == TERMO


def test_a_clear_tile_is_not_changed_to_fit_the_others():
    rows = [TERMO[0], "curso:bbybg", *TERMO[2:]]
    reading = read(draw_game(rows, "teal on mauve"), language="pt")
    assert (rows_of(reading), reading.doubts, reading.colourings) == (rows, (), ())
    assert "contradict" in reading.notes[0]


def test_a_palette_that_stays_ambiguous_gives_the_other_colouring():
    reading = read(draw_game(["slate:bbygb"], "purple and pink"))
    assert {reading.rows[0].marks, *(marks for (marks,) in reading.colourings)} == {"bbygb", "bbgyb"}
    assert "green may be yellow" in reading.notes[-1]


def test_one_unfamiliar_colour_is_asked_about_under_a_tint():
    reading = read(warmed(draw_game(["clam:bbbb", "arum:byyb"], "purple and pink"), 0.6), length=4)
    assert {reading.rows[1].marks, *(marks for _, marks in reading.colourings)} == {"byyb", "bggb"}


def test_a_grey_row_that_looks_typed_is_marked_unless_it_cannot_have_been_played():
    reading = read(draw_game(GAME, "white tiles", typed="fuzzy"))
    assert (rows_of(reading), len(reading.doubts)) == ([*GAME, "fuzzy:bbbbb"], 5)
    reading = read(draw_game(GAME, "white tiles", typed="mocha"))
    assert (rows_of(reading), reading.typed, reading.notes) == (GAME, "mocha", ())


@pytest.mark.parametrize("row", range(3))
def test_a_row_whose_letters_are_painted_out_is_marked(row):
    rows = ["slate:bbybb", "chair:yyybb", "mocha:ggggg"]
    reading = read(draw_game([f"     :{each[6:]}" if each == rows[row] else each for each in rows]))
    assert [marks for _, marks in reading.rows] == [each[6:] for each in rows]
    assert reading.doubts == tuple((row, slot) for slot in range(5))


@pytest.mark.parametrize("row", range(3))
@pytest.mark.parametrize("colour", partly_thorough(["red", "black", "white"], "red"))
def test_a_row_under_a_bar_is_marked_or_said_to_be_left_out(row, colour):
    image, top = draw_game(GAME), TOP + row * PITCH
    ImageDraw.Draw(image).rectangle((LEFT - 5, top + 8, LEFT + 5 * PITCH, top + 40), colour)
    reading = read(image)
    assert {*GAME} - {GAME[row]} <= {*rows_of(reading)}
    assert len(reading.doubts) == 5 or reading.notes == ("A row is hidden or cut off, and was left out.",)


def test_a_covered_column_is_noted():
    image = draw_game(GAME, spare=0)
    ImageDraw.Draw(image).rectangle((LEFT + 4 * PITCH - 4, 20, LEFT + 5 * PITCH, 190), "white")
    assert "no column is missing" in read(image).notes[-1]


def test_a_row_cut_off_is_noted_though_its_colour_is_new():
    image = draw_game(["teach:bbbbb", "quirk:ggggg"])
    assert "cut off" in read(image.crop((0, 0, image.width, 92))).notes[0]


@pytest.mark.parametrize("theme", partly_thorough(["light", "dark", "contrast"], "light"))
@pytest.mark.parametrize("rows", [GAME, ["fuzzy:bbbbb"], ["mocha:ggggg"]])
def test_a_warm_night_tint(theme, rows):
    assert plainly(warmed(draw_board(rows, theme, tile=40), 1)) == rows


@pytest.mark.parametrize("degrees", partly_thorough([-6, -2.5, 0.8, 4], -6))
def test_a_tilt(degrees):
    assert plainly(tilted(draw_board(GAME, "light", tile=44, phone=True), degrees)) == GAME


@pytest.mark.thorough
def test_a_picture_of_something_else_gives_no_rows():
    for image in other_things(3).values():
        with pytest.raises(InputError, match="No Wordle board"):
            read(image)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["cat:bgy", "tap:ggb"], "rows of 3 letters"),
        (["slate:" + "/".join(["bbybb"] * 9)], "at most 8 boards"),
    ],
)
def test_a_game_past_the_limits_is_refused_with_the_cause(rows, cause):
    with pytest.raises(InputError, match=cause):
        read(draw_game(rows, tile=36, across=3))


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(8))
def test_seeded_games(seed):
    rng = random.Random(seed)
    rows = seeded_game(rng, rng.randint(4, 7), [1, 2, 4, 8][seed % 4])
    image = draw_game(rows, rng.choice(list(PALETTES)), tile=40, between=rng.uniform(0.1, 1), spare=1)
    reading = read(as_jpeg(tilted(image, rng.uniform(-3, 3)), 85))
    assert [word for word, _ in reading.rows] == [row.partition(":")[0] for row in rows]
    colourings = [tuple(marks for _, marks in reading.rows), *reading.colourings]
    assert tuple(row.partition(":")[2] for row in rows) in colourings


@needs_shared
@pytest.mark.thorough
def test_pictures_that_were_once_misread():
    folder = SHARED / "cases" / "misread"
    for case in json.loads((folder / "index.json").read_text()):
        if case["file"].endswith((".png", ".jpg")):
            step = read_screenshot(*decoded_image((folder / case["file"]).read_bytes()), Variant())
            if case["want"]:
                reading = finished(step)
                assert rows_of(reading) == case["want"]["rows"], case["file"]
                assert reading.notes or not case.get("note"), case["file"]
            else:
                with pytest.raises(InputError, match="different guesses"):
                    finished(step)


@needs_shared
def test_screenshots_of_guesses_that_rhyme():
    folder = SHARED / "cases" / "wrong"
    for case in json.loads((folder / "index.json").read_text()):
        if case["file"].endswith(".png"):
            assert plainly(Image.open(folder / case["file"])) == case["want"]["rows"]


@needs_shared
@pytest.mark.thorough
def test_a_terminal_is_no_board():
    for path in sorted((SHARED / "cases" / "terminals").glob("*.jpg")):
        with pytest.raises(NoBoardError):
            read(Image.open(path))
