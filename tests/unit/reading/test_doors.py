"""The readers as the command line and the page reach them."""

import io
import json
import struct
import sys
import zlib
from itertools import islice, product

import pytest
from PIL import Image

import clutch
from clutch.budget import finished
from clutch.cli import main
from clutch.reading.anything import read_anything
from tests.drawn_boards import draw_board
from tests.shared_data import FIXTURES
from tests.unit.page.player import Player

GAME = ["slate:bbybb", "chair:yyybb"]
ROWS = [{"word": "slate", "marks": "bbybb"}, {"word": "chair", "marks": "yyybb"}]
LONG_LIST = ["".join(letters) for letters in islice(product("zbgyxwa", repeat=5), 14_855)]


@pytest.fixture
def clutch_read(capsys, monkeypatch):
    def run(data, *flags):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return main(["read", "-", *flags]), *capsys.readouterr()

    return run


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


@pytest.mark.parametrize(
    "form", ["typed_dash", "nyt_dark", "known_letters", "leetcode_testcase", "fallout_dump", "fallout4_log"]
)
def test_plain_output_reads_back_the_same(clutch_read, form):
    data = (FIXTURES / "forms" / f"{form}.txt").read_bytes()
    status, plain, _ = clutch_read(data)
    assert status == 0
    assert clutch_read(plain.encode(), "--json") == clutch_read(data, "--json")


@pytest.mark.parametrize("text", ["planet plates", "slate bbybb", "möbel bbybb", "hello, how are you?"])
def test_every_door_reads_alike(clutch_read, text):
    status, out, message = clutch_read(text.encode(), "--json", "--language", "de")
    page = Player().tap("game", "German", "Close").paste(text)
    if status:
        with pytest.raises(clutch.InputError) as refusal:
            clutch.read(text, language="de")
        assert str(refusal.value) == page.said and page.said in message
    else:
        found = clutch.read(text, language="de").as_json()
        assert json.loads(out) == found
        assert [row.word for row in page.state.game.rows] == (
            found.get("words") or [found["rows"][0]["word"]]
        )


def test_slots_from_zero_come_out_from_one(clutch_read):
    _, out, _ = clutch_read(b"[['O', 0]][]'AB'", "--zero-based", "--json")
    assert json.loads(out) == {"green": [["o", 1]], "yellow": [], "unguessed": "ab"}


def test_duplicates_are_dropped_with_a_note_and_mixed_lengths_named(clutch_read):
    assert clutch_read(b"planet plates planet") == (0, "planet\nplates\n", "Dropped 1 duplicate of PLANET.\n")
    status, _, message = clutch_read(b"planet plates plate")
    assert status == 2 and "PLATE does not" in message


def test_a_list_may_be_longer_than_guess_the_word_allows(clutch_read, tmp_path):
    path = tmp_path / "guesses.txt"
    path.write_text("\n".join(LONG_LIST))
    assert {each.word for each in clutch.words(answers=path)} == set(LONG_LIST)
    assert clutch_read(path.read_bytes() + b"\nzzzzz")[1:] == (
        path.read_text() + "\n",
        "Dropped 1 duplicate.\n",
    )
    assert "CAT does not" in clutch_read(path.read_bytes() + b"\ncat")[2]
    assert "the limit is 10,000" in Player().tap("Fallout").pick(path.read_bytes()).said


def test_weights_and_accents_come_out_and_read_back(clutch_read):
    _, plain, _ = clutch_read("höhle\t1.5e-06\nblume\t20".encode("cp1252"))
    found = json.loads(clutch_read(plain.encode(), "--json")[1])
    assert (found["words"], found["weights"]) == (["höhle", "blume"], [1.5e-06, 20])


def test_every_door_tells_what_was_left_out(tmp_path, capsys):
    path = tmp_path / "lists.json"
    path.write_text('{"answers": ["crane", "abbey\'s", "slate"], "guesses": ["aahed"]}')
    commands = ["read", "words --answers", "words --guesses", "words --past", "master next", "master solve"]
    told = []
    for command in commands:
        assert main([*command.split(), str(path)]) == 0
        told.append(capsys.readouterr().err)
    for name in ("answers", "guesses", "past"):
        with pytest.warns(UserWarning) as heard:
            clutch.words([], **{name: path})
        told.append(" ".join(str(each.message) for each in heard))
    data = path.read_bytes()
    told += [
        " ".join(clutch.read(path).notes),
        Player().pick(data).said,
        Player().give_list(data).said,
        Player().tap("game", "Past answers").pick(data, "past-file").said,
    ]
    assert all('"guesses"' in each and "Left out" in each for each in told)


def on_its_side(board):
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(board.rotate(90, expand=True), "JPEG", exif=exif)


def with_a_clear_background(board):
    pixels = board.convert("RGBA").tobytes().replace(b"\xff\xff\xff\xff", b"\0\0\0\0")
    return saved(Image.frombytes("RGBA", board.size, pixels), "PNG")


@pytest.mark.parametrize(
    "save",
    [
        on_its_side,
        with_a_clear_background,
        lambda board: saved(board.quantize(64), "PNG"),
        lambda board: saved(board.convert("CMYK"), "JPEG"),
        *(lambda board, kind=kind: saved(board, kind) for kind in ("GIF", "WEBP", "BMP", "TIFF")),
    ],
)
def test_image_files(clutch_read, save):
    status, out, _ = clutch_read(save(draw_board(GAME, "light")), "--json")
    assert (status, json.loads(out)) == (0, {"rows": ROWS})


TURN_RIGHT = struct.pack("<HHI4s", 0x0112, 3, 1, b"\6")
RESOLUTION_AS_TEXT = struct.pack("<HHI4s", 0x011A, 2, 3, b"72")
TWO_EXIF_TAGS = b"Exif\0\0II*\0\x08\0\0\0\2\0"


@pytest.mark.parametrize(
    ("degrees", "kind", "exif"),
    [
        (90, "JPEG", TWO_EXIF_TAGS + TURN_RIGHT + RESOLUTION_AS_TEXT + bytes(4)),
        (90, "JPEG", TWO_EXIF_TAGS + TURN_RIGHT),
        (0, "PNG", b"Exif\0\0nonsense"),
    ],
    ids=["a tag of the wrong type", "cut short", "nonsense"],
)
def test_faulty_exif_does_not_spoil_a_sound_image(clutch_read, recwarn, degrees, kind, exif):
    data = saved(draw_board(GAME).rotate(degrees, expand=True), kind, exif=exif)
    status, out, _ = clutch_read(data, "--json")
    assert (status, json.loads(out), recwarn.list) == (0, {"rows": ROWS}, [])


def png_claiming(side):
    png = saved(Image.new("1", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: png_claiming(7_100), "50 megapixels"),
        (lambda: png_claiming(100_000), "50 megapixels"),
        (lambda: saved(draw_board(GAME), "PNG")[:3000], "cut short"),
        (lambda: saved(draw_board(GAME), "JPEG")[:3000], "cut short"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(50), "HEIC photo"),
        (lambda: b"\0\0\0\x18ftypmif1\0\0\0\0mif1heic" + bytes(50), "HEIC photo"),
        (lambda: b"\0\0\0\x18ftypmif1\0\0\0\0mif1avif" + bytes(50), "damaged"),
        (lambda: b"PK\3\4" + bytes(50), "not text"),
        (lambda: b"a " * 11_000_000, "20 MB"),
    ],
)
def test_bad_files_name_their_cause(clutch_read, make, cause):
    status, out, message = clutch_read(make())
    assert (status, out) == (2, "") and cause in message


def test_an_image_without_pillow_names_the_extra(clutch_read, monkeypatch):
    data = saved(draw_board(GAME), "PNG")
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert "image extra" in clutch_read(data)[2]


@pytest.mark.parametrize(
    ("text", "length", "tries"),
    [
        ("planet bbybbb", 6, 6),
        ("slate bbybb\n" * 7, 5, 8),
        ("Wordle 9 1/8\n🟩🟩🟩🟩", 4, 8),
        ("rambo dumbo", 5, 6),
    ],
)
def test_the_page_is_told_which_game_the_rows_suit(text, length, tries):
    assert Player().paste(text).state.game.variant[:2] == (length, tries)


@pytest.mark.parametrize(
    ("text", "site", "guesses"),
    [
        ("SLATE CHAIR POACH", "wordle", 3),
        ("crane", "wordle", 1),
        ("planet, plates", "wordle", 2),
        ("SLATE CHAIR POACH", "fallout", 0),
        ("bat cat hat", "wordle", 0),
        ("rambo dumbo mamba brick tanks tasks banks", "wordle", 0),
        ('words = ["rambo", "dumbo"]', "wordle", 0),
        ("0xF4F0 %$(RAMBO;#DUMBO@", "wordle", 0),
    ],
)
def test_a_few_bare_words_in_wordle_are_guesses_to_colour(text, site, guesses):
    game = Player().act("frame.open_site", site=site).paste(text).state.document.wordle
    assert [row.uncoloured for row in game.rows] == [True] * guesses


def test_the_page_is_told_of_a_lone_word_of_another_length_and_a_secret_outside_its_list():
    assert "To change the game, tap Wordle" in Player().paste("planet").said
    assert "TANKS is not in the list" in Player().paste('secret = "tanks", words = ["rambo"]').said


def test_the_page_folds_accents_that_json_has_escaped_and_sends_accents_to_the_word_lists():
    french = Player().tap("game", "French", "Close").give_list(json.dumps(["école"]))
    assert french.state.game.variant.answers.words == ("ecole",)
    assert "Word lists" in Player().paste(json.dumps(["höhle", *LONG_LIST[:9]])).said


def test_guess_the_word_leaves_out_a_dictionarys_accents_and_weights():
    text = "\n".join(f"{word},{900 - index}" for index, word in enumerate(["höhle", *LONG_LIST[:300]]))
    reading = finished(read_anything(text, expect="master"))
    assert (list(reading.words), reading.weights) == (LONG_LIST[:300], ())
    assert "leaves the weights out" in reading.notes[-2] and "HÖHLE" in reading.notes[-1]


def test_the_page_takes_text_or_a_file():
    text = "\n".join(GAME)
    assert Player().paste(text).rows == Player().pick(text.encode("utf-16")).rows == ",".join(GAME)


def test_a_list_keeps_the_games_length_unless_it_has_only_another():
    mixed = Player().tap("game").choose("Letters", 6).tap("Close").give_list("cat slate planet", "guesses")
    assert mixed.state.game.variant.guesses.words == ("planet",)
    assert Player().give_list("planet plates").state.game.variant.length == 6
    assert "they have 6 or 7" in Player().give_list("planet planets").said
