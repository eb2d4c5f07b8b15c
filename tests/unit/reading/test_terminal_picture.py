"""Pictures of Fallout terminals."""

import json
import random
from collections import Counter

import pytest
from PIL import Image, ImageDraw, ImageFilter

import clutch
from clutch.budget import finished
from clutch.cli import main
from clutch.errors import InputError
from clutch.reading.image.decoding import pixels_of
from clutch.reading.image.subject import read_picture
from clutch.reading.image.terminal.addresses import THOROUGH, find_addresses
from clutch.reading.image.terminal.spelling import SpelledWord, told_apart
from clutch.wordle.variant import PLAIN
from tests.bench.bench_terminals import photos, real_terminals, score, tally
from tests.drawn_boards import draw_board
from tests.drawn_terminals import (
    COLOURS,
    Terminal,
    across_the_room,
    draw_terminal,
    photographed,
    random_terminal,
)
from tests.marks import thorough_cases
from tests.shared_data import needs_shared
from tools.terminal.faces import SHARE_TECH, font_of

WORDS = ("dangers", "sending", "central", "hunters", "resides", "believe", "venture", "pattern")
GAME = Terminal(WORDS, (("central", 3), ("hunters", 3)), left=2)
thorough = pytest.mark.thorough


def read(image):
    return finished(read_picture(*pixels_of(image), PLAIN))


def game_in(reading):
    return reading.words, reading.clues, reading.allowed


def game_of(terminal):
    return terminal.words, terminal.clues, len(terminal.clues) + terminal.left


@pytest.mark.parametrize("length", [4, *thorough_cases(*range(5, 15)), 15])
def test_words_of_every_length_are_read_in_each_game_and_colour(length):
    terminal = random_terminal(length, length, game=3 + length % 2)
    image = draw_terminal(terminal, list(COLOURS)[length % 3], cell=8 + length, seed=length)
    assert game_in(read(image)) == game_of(terminal)


def test_a_clear_picture_has_nothing_to_check_even_where_words_wrap():
    # The first and the last cell of the dump, the end of a row, and the end of the left column.
    terminal = GAME._replace(starts=(0, 20, 100, 201, 209, 250, 300, 401))
    reading = read(draw_terminal(terminal))
    assert (game_in(reading), reading.unsure, reading.notes) == (game_of(terminal), (), ())


@pytest.mark.parametrize("game", [*thorough_cases(3), 4])
def test_a_photo_at_an_angle_is_read_with_its_highlighted_word(game):
    terminal = GAME._replace(game=game, pointed=4)
    assert game_in(read(photographed(draw_terminal(terminal, "amber"), game))) == game_of(terminal)


@thorough
@pytest.mark.parametrize("degrees", [-24, 15])
def test_a_crooked_picture_is_read(degrees):
    image = draw_terminal(GAME).rotate(degrees, Image.Resampling.BICUBIC, expand=True)
    assert game_in(read(image)) == game_of(GAME)


def test_a_name_that_no_dictionary_has_is_kept():
    terminal = Terminal(("kedrick", "megaton", "paladin", "raiderz", "vaultec"))
    assert read(draw_terminal(terminal)).words == terminal.words


@thorough
def test_a_tried_word_that_was_then_removed_is_not_taken_for_one_like_it():
    terminal = Terminal(("leading", "reading", "central", "hunters"), (("leaving", 6),), left=3)
    reading = read(draw_terminal(terminal))
    assert (reading.words, reading.clues) == ((*terminal.words, "leaving"), terminal.clues)


def test_brackets_in_the_log_are_no_tries_and_a_reset_adds_to_the_allowance():
    more = ("[#-]", "Allowance", "replenished.", "{}", "Dud removed.")
    reading = read(draw_terminal(GAME._replace(left=5, more_log=more)))
    assert (game_in(reading), reading.notes) == ((WORDS, GAME.clues, 7), ())


@thorough
def test_numbers_of_two_digits_are_read():
    words = ("construction", "constriction", "organization", "appreciation", "civilization")
    terminal = Terminal(words, (("constriction", 11),), left=3)
    assert game_in(read(draw_terminal(terminal))) == game_of(terminal)


@thorough
def test_an_open_terminal_says_so():
    reading = read(draw_terminal(GAME._replace(more_log=("VENTURE", "Exact match!", "Please wait"))))
    assert reading.clues == GAME.clues
    assert reading.notes == ("The terminal is already open: VENTURE was right.",)


@thorough
def test_tries_that_no_word_fits_are_questioned():
    reading = read(draw_terminal(GAME._replace(clues=(("central", 6),))))
    assert reading.clues == (("central", 6),)
    assert "No word fits the tries" in reading.notes[0]


def test_of_two_words_read_alike_the_more_doubtful_takes_its_second_reading():
    clear = SpelledWord("cancers", 9, sure=True, second="dancers", lead=5)
    blurred = SpelledWord("cancers", 8, sure=False, second="gangers", lead=1)
    assert [each.word for each in told_apart({0: blurred, 20: clear}).values()] == ["gangers", "cancers"]


def test_a_word_that_is_clearly_there_twice_is_said_to_hide_another():
    reading = read(draw_terminal(Terminal(("planet", "silver", "planet", "garden"))))
    assert any(note.startswith("Two words were read as PLANET") for note in reading.notes)


@pytest.mark.parametrize("shade", ["white", "black"])
def test_a_useless_picture_is_refused_in_the_words_of_the_game_that_is_open(shade):
    with pytest.raises(InputError, match=r"^No Fallout terminal was found"):
        finished(read_picture(*pixels_of(Image.new("RGB", (400, 300), shade)), PLAIN, wants_terminal=True))


def test_a_smudged_word_is_marked_and_the_others_are_not():
    terminal = Terminal(("table", "cable", "house", "shirt", "plant"), starts=(3, 50, 100, 250, 300))
    image = draw_terminal(terminal, curve=0, glare=0)
    smudge = (13 * 17, 39 + 21 * 7, 13 * 18, 39 + 21 * 8)
    image.paste(image.crop(smudge).filter(ImageFilter.GaussianBlur(6)), smudge)
    reading = read(image)
    assert reading.words[-4:] == terminal.words[1:]
    assert reading.unsure == reading.words[:1]
    assert reading.notes[0].startswith(f"Check {reading.words[0].upper()}")


@pytest.mark.parametrize(
    ("box", "note"),
    [
        ((0, 0.27, 1, 1), "tries left could not be seen"),
        pytest.param((0, 0, 1, 0.83), "out of the picture", marks=thorough),
        pytest.param((0, 0, 0.57, 1), "out of the picture", marks=thorough),
        pytest.param((0, 0, 0.57, 1), "The log is out", marks=thorough),
        pytest.param((0, 0, 0.72, 1), "log", marks=thorough),
        ((0, 0, 0.76, 1), "More tries are spent"),
    ],
)
def test_what_a_crop_loses_is_named(box, note):
    image = draw_terminal(GAME, curve=0)
    reading = read(image.crop([share * side for share, side in zip(box, image.size * 2, strict=True)]))
    assert WORDS[0] in reading.words
    assert any(note in each for each in reading.notes)


def test_no_word_is_made_of_what_is_past_the_edge():
    image = draw_terminal(GAME, curve=0)
    reading = read(image.crop((0.3 * image.width, 0, *image.size)))
    # A word that is partly in view may be guessed at, but it is marked.
    guessed = {*reading.words} - {*WORDS}
    assert {*WORDS[4:]} <= {*reading.words}
    assert len(guessed) <= 1 and guessed <= {*reading.unsure}


@pytest.mark.parametrize("blur", [*thorough_cases(5), 12])
def test_a_terminal_too_blurred_to_read_says_how_to_take_a_better_picture(blur):
    with pytest.raises(InputError, match=r"Fallout terminal.*hold still"):
        read(draw_terminal(GAME).filter(ImageFilter.GaussianBlur(blur)))


def test_neither_a_dark_board_nor_a_page_of_green_text_is_a_terminal():
    rng, page = random.Random(0), Image.new("RGB", (2000, 1400))
    lines = (" ".join(rng.choices([*WORDS, "0x1F", "[]", "100"], k=12)).upper() for _ in range(22))
    ImageDraw.Draw(page).text((20, 20), "\n".join(lines), "lime", font_of(SHARE_TECH))
    for image in (page.reduce(3), draw_board(["slate:bbybb", "chair:yyybb"], theme="dark", phone=True)):
        assert finished(find_addresses(*pixels_of(image), THOROUGH)) is None


def test_the_command_reads_a_photo_that_is_stored_on_its_side(tmp_path, capsys):
    exif = Image.Exif()
    exif[0x0112] = 6
    draw_terminal(GAME).rotate(90, expand=True).save(photo := tmp_path / "photo.jpg", exif=exif, quality=90)
    assert main(["read", str(photo), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found == {"words": list(WORDS), "clues": [list(clue) for clue in GAME.clues], "allowed": 4}


@thorough
@pytest.mark.parametrize("cell", [9, 18])
def test_a_large_photo_from_across_the_room_is_looked_at_again_more_closely(tmp_path, cell):
    across_the_room(draw_terminal(GAME, cell=cell)).save(photo := tmp_path / "photo.jpg", quality=90)
    assert game_in(clutch.read(photo.read_bytes())) == game_of(GAME)


@thorough
def test_a_small_terminal_is_found_in_a_bright_room(tmp_path):
    across_the_room(draw_terminal(GAME, cell=11), "white").save(photo := tmp_path / "photo.jpg", quality=90)
    assert game_in(clutch.read(photo.read_bytes())) == game_of(GAME)


@thorough
def test_a_large_photo_of_something_else_is_refused_in_the_first_look_s_words(tmp_path):
    across_the_room(Image.new("RGB", (9, 9))).save(photo := tmp_path / "photo.jpg")
    with pytest.raises(InputError, match=r"No Wordle board.*If it is a Fallout terminal"):
        clutch.read(photo.read_bytes())


def test_reading_pauses_often_and_tells_of_its_progress():
    shares = []
    pauses = list(read_picture(*pixels_of(draw_terminal(GAME)), PLAIN, report=shares.append))
    assert shares == sorted(shares) and len(shares) > 10 and shares[0] < 0.2 and 0.8 < shares[-1] < 1
    assert len(pauses) > 200


@thorough
@needs_shared
def test_the_real_screenshots_are_read_exactly():
    counts = sum((tally(image, shown) for image, _, shown in real_terminals()), Counter())
    assert (score(counts), counts["logs"], counts["tries left"]) == (1, 18, 18)


@thorough
@needs_shared
def test_photos_of_them_are_read_with_every_mistake_marked():
    pictures = [(image, shown) for image, hard, shown in real_terminals() if not hard][::2]
    counts = sum((tally(*each) for each in photos(pictures, 1)), Counter())
    assert score(counts) >= 0.9
    assert counts["unmarked"] == 0
