"""Boards that the tests draw, in a typeface that the templates do not include, and real ones if present."""

import json
import random

import pytest
from PIL import Image, ImageDraw, ImageOps

from clutch.budget import finished
from clutch.errors import InputError
from clutch.lexicon.builtin import builtin_lexicon
from clutch.reading.image.decoding import decoded_image, pixels_of
from clutch.reading.image.picture import Box, brightness, picture_of
from clutch.reading.image.screenshot import read_screenshot
from clutch.reading.image.tiles.glyphs import extent, packed, packed_squares, shape_in, weighted_sums
from clutch.wordle.variant import PLAIN
from tests.drawn_boards import THEMES, as_jpeg, draw_board
from tests.shared_data import SHARED, needs_shared

GAME = ["slate:bbybb", "chair:yyybb", "poach:bgyyy"]
EVERY_LETTER = ["fjord:bbybb", "gucks:bbybb", "nymph:bbybg", "vibex:bbbbb", "waltz:bybbb", "quick:bbbyb"]
TILE, PITCH, LEFT, TOP = 62, 67.27, 18.6, 24.8


def read(image):
    return finished(read_screenshot(*pixels_of(image), PLAIN))


def rows_of(reading):
    return [f"{word}:{marks}" for word, marks in reading.rows]


def painted(image, row, slot, colour, inset):
    left, top = LEFT + slot * PITCH, TOP + row * PITCH
    ImageDraw.Draw(image).rectangle(
        (left + inset, top + inset, left + TILE - inset, top + TILE - inset), colour
    )
    return image


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(
    ("look", "quality"),
    [
        ({"tile": 34}, 60),
        ({"tile": 62, "phone": True}, 30),
        ({"tile": 90, "aspect": 0.85, "letter": 0.4, "toast": "Splendid"}, 80),
        ({"tile": 70, "aspect": 1.15, "letter": 0.62, "weight": 0}, 95),
    ],
)
def test_themes_sizes_and_qualities(theme, look, quality):
    reading = read(as_jpeg(draw_board(GAME, theme, typed="moc", **look), quality))
    assert (rows_of(reading), reading.typed, reading.doubts, reading.notes) == (GAME, "moc", (), ())


@pytest.mark.parametrize("weight", [0, 0.025, 0.05])
def test_every_letter_from_light_to_heavy_type(weight):
    assert rows_of(read(draw_board(EVERY_LETTER, weight=weight))) == EVERY_LETTER


@pytest.mark.parametrize(
    "spoil",
    [
        lambda image: image.point(lambda value: value // 2),
        lambda image: image.point([value * gain for gain in (1, 0.92, 0.8) for value in range(256)]),
        lambda image: image.crop((30, 36, image.width - 30, 215)),
        lambda image: ImageOps.pad(image, (1400, 500), color="#334455", centering=(0.8, 0.5)),
        lambda image: image.resize((2000, 2400), Image.Resampling.NEAREST),
        lambda image: image.rotate(1, Image.Resampling.BICUBIC),
    ],
    ids=["dimmed", "warm", "cropped into the tiles", "on a desktop", "enlarged", "tilted"],
)
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_spoiled_picture(theme, spoil):
    assert rows_of(read(spoil(draw_board(GAME, theme)))) == GAME


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_one_grey_row_outvotes_the_keyboard(theme):
    assert rows_of(read(draw_board(["fuzzy:bbbbb"], theme, phone=True))) == ["fuzzy:bbbbb"]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_first_guess_that_is_only_typed(theme):
    assert read(as_jpeg(draw_board([], theme, typed="crane", phone=True), 70)).as_json() == {"typed": "crane"}


def test_a_guess_outside_the_word_list_is_read_as_it_is():
    assert read(draw_board(["poalo:bgggb"])).as_json() == {"rows": [{"word": "poalo", "marks": "bgggb"}]}


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_letter_half_under_the_toast(theme):
    assert rows_of(read(draw_board(GAME, theme, toast="Impressive", toast_depth=0.42))) == GAME


def test_the_corners_of_a_toast_are_not_letters():
    board = draw_board(["vower:bbbbb"], tile=96, toast="Splendid")
    assert rows_of(read(as_jpeg(board, 70))) == ["vower:bbbbb"]


def test_a_hidden_green_letter_is_settled_by_the_other_rows():
    rows = ["poach:bgyyy", "mocha:ggggg"]
    reading = read(painted(draw_board(rows), 0, 1, THEMES["dark"].g, inset=10))
    assert (rows_of(reading), reading.doubts) == (rows, ())


def test_a_hidden_grey_letter_is_guessed_and_marked():
    reading = read(painted(draw_board(GAME), 0, 1, THEMES["dark"].b, inset=10))
    assert reading.rows[0].word in builtin_lexicon(5).weights
    assert reading.doubts == ((0, 1),)
    assert reading.notes[0].startswith("Check row 1")


def test_a_tile_under_a_pen_is_marked():
    board = draw_board(["trace:bbbbb"])
    ImageDraw.Draw(board).line((0, TOP + 21, LEFT + 44, TOP + 21), "#902020", 6)
    assert (0, 0) in read(board).doubts


def test_a_white_veil_does_not_turn_green_to_grey():
    reading = read(draw_board(GAME).point(lambda value: 150 + value * 105 // 255))
    assert (rows_of(reading), reading.doubts) == (GAME, ())


@pytest.mark.parametrize("row", [0, 2])
def test_an_illegible_row_is_marked_not_dropped(row):
    rows = [*GAME[:row], "#####:bybbb", *GAME[row + 1 :]]
    assert read(draw_board(rows)).doubts == tuple((row, slot) for slot in range(5))


def test_colours_that_are_gone_are_worked_out_and_noted():
    reading = read(draw_board(GAME).convert("L"))
    assert rows_of(reading) == GAME
    assert "no colours" in reading.notes[0]


def test_rows_that_contradict_each_other_are_read_as_they_are_and_noted():
    rows = ["slate:gbbbb", "chair:gbbbb"]
    reading = read(draw_board(rows))
    assert rows_of(reading) == rows
    assert "contradict" in reading.notes[0]


def test_a_row_cut_off_is_noted():
    board = draw_board(GAME)
    reading = read(board.crop((0, 66, board.width, board.height)))
    assert rows_of(reading) == GAME[1:]
    assert "cut off" in reading.notes[0]


def test_a_column_that_may_be_cropped_away_is_noted():
    reading = read(draw_board(GAME).crop((83, 0, 368, 440)))
    assert rows_of(reading) == ["late:bybb", "hair:yybb", "oach:gyyy"]
    assert "no column is missing" in reading.notes[0]


@pytest.mark.parametrize("strip", [6, 8, 10])
def test_a_strip_of_desktop_at_the_pictures_edge_is_no_column(strip):
    window = ImageOps.expand(draw_board(GAME), (13, 0, 0, 0), THEMES["dark"].background)
    assert rows_of(read(ImageOps.expand(window, (strip, 40, 90, 40), "#334455"))) == GAME


def two_games():
    first, second = draw_board(GAME), draw_board(EVERY_LETTER)
    both = ImageOps.expand(first, (0, 0, second.width, 0))
    both.paste(second, (first.width, 0))
    return both


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Image.new("RGB", (1, 1)), "No Wordle board"),
        (lambda: Image.frombytes("L", (300, 300), random.Random(1).randbytes(90_000)), "No Wordle board"),
        (lambda: draw_board(GAME, phone=True).crop((0, 545, 406, 819)), "No Wordle board"),
        (lambda: draw_board(GAME).crop((68, 0, 368, 440)), "cuts off a column"),
        (lambda: draw_board(["     :bbybb", "     :ggggg"]), "blank"),
        (lambda: draw_board([], phone=True), "no guesses yet"),
        (two_games, "more than one board"),
        (lambda: draw_board(GAME).rotate(90, expand=True), "sideways"),
    ],
    ids=[
        "a dot",
        "noise",
        "a keyboard",
        "a column cut off",
        "bare squares",
        "an empty board",
        "two games",
        "on its side",
    ],
)
def test_what_is_no_board_is_refused(make, cause):
    with pytest.raises(InputError, match=cause):
        read(make())


def test_a_sliver_is_refused_without_scanning_its_lines():
    pauses = 0
    with pytest.raises(InputError, match="No Wordle board"):
        for _ in read_screenshot(1, 100_000, bytes(400_000), PLAIN):
            pauses += 1
    assert pauses < 10


@needs_shared
@pytest.mark.thorough
def test_real_screenshots():
    folder = SHARED / "cases" / "screens"
    for case in json.loads((folder / "index.json").read_text()):
        step = read_screenshot(*decoded_image((folder / case["file"]).read_bytes()), PLAIN)
        if case["rows"]:
            reading = finished(step)
            assert rows_of(reading) == case["rows"], case["file"]
            assert case["hard"] or not reading.notes, case["file"]
        else:
            with pytest.raises(InputError, match="No Wordle board"):
                finished(step)


def test_brightness_of_all_pixels_at_once_is_that_of_each():
    rgba = b"\xff" * 8 + random.Random(2).randbytes(4 * 598)
    picture = finished(picture_of(30, 20, rgba))
    assert list(picture.light) == [brightness(picture.colour(x, y)) for y in range(20) for x in range(30)]


def test_packed_sums_are_the_plain_sums():
    rng = random.Random(3)
    weights = [255, *rng.randbytes(167)]
    columns = [b"\xff" + rng.randbytes(9) for _ in weights]
    for pack, power in ((packed, 1), (packed_squares, 2)):
        plain = [
            sum(weight * value**power for weight, value in zip(weights, lane, strict=True))
            for lane in zip(*columns, strict=True)
        ]
        assert list(weighted_sums(weights, list(map(pack, columns)), 10)) == plain


def test_a_shape_is_the_mean_ink_of_each_cell():
    ink = [bytes([200] * 20 + [0] * 20)] * 40
    shape = shape_in(ink, Box(8, 4, 24, 24))
    assert shape[::14] == [200] * 5 + [167, 33] + [0] * 5
    assert extent([0, 220, 220, 0]) == (1, 3)
