"""The readers as the command line and the page reach them."""

import io
import json
import struct
import sys
import zlib
from itertools import islice, product

import pytest
from PIL import Image

from clutch.api import answer
from clutch.cli import main
from clutch.cli.read import read_list_file
from tests.drawn_boards import draw_board
from tests.shared_data import FIXTURES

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


def asked(handler, attachment=None, **request):
    *_, last = answer(json.dumps({"kind": f"read.{handler}", **request}), attachment)
    return json.loads(last)


@pytest.mark.parametrize(
    "form", ["typed_dash", "nyt_dark", "known_letters", "leetcode_testcase", "fallout_dump", "fallout4_log"]
)
def test_plain_output_reads_back_the_same(clutch_read, form):
    data = (FIXTURES / "forms" / f"{form}.txt").read_bytes()
    status, plain, _ = clutch_read(data)
    assert status == 0
    assert clutch_read(plain.encode(), "--json") == clutch_read(data, "--json")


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
    assert read_list_file(str(path)) == LONG_LIST
    assert clutch_read(path.read_bytes() + b"\nzzzzz")[1:] == (
        path.read_text() + "\n",
        "Dropped 1 duplicate.\n",
    )
    assert "CAT does not" in clutch_read(path.read_bytes() + b"\ncat")[2]
    assert "the limit is 10,000" in asked("text", path.read_bytes(), expect="master")["problem"]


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
        (lambda: b"\0\0\0\x18ftypheic" + bytes(50), "PNG or JPEG"),
        (lambda: b"PK\3\4" + bytes(50), "not text"),
        (lambda: b"a " * 600_000, "1 MB"),
    ],
)
def test_bad_files_name_their_cause(clutch_read, make, cause):
    status, out, message = clutch_read(make())
    assert (status, out) == (2, "") and cause in message


def test_an_image_without_pillow_names_the_extra(clutch_read, monkeypatch):
    data = saved(draw_board(GAME), "PNG")
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert "image extra" in clutch_read(data)[2]


def test_the_page_sends_text_or_a_file():
    text = "\n".join(GAME)
    assert asked("text", text=text) == asked("text", text.encode("utf-16")) == {"value": {"rows": ROWS}}
    assert asked("text", text="[['O', 0]][]''", zeroBased=True)["value"]["green"] == [["o", 1]]


def test_what_the_page_expects_settles_what_is_ambiguous():
    words = {"value": {"words": ["slate", "bbybb"]}}
    assert asked("text", text="slate bbybb", expect="anything") == {"value": {"rows": ROWS[:1]}}
    assert asked("text", text="slate bbybb", expect="master") == words
    assert asked("text", text="slate bbybb slate", expect="list") == words
    assert "needs 5" in asked("text", text="planet", expect="list")["problem"]


def test_the_page_sends_pixels():
    board = draw_board(GAME, typed="po")
    pixels, (width, height) = board.convert("RGBA").tobytes(), board.size
    assert asked("image", pixels, width=width, height=height) == {"value": {"rows": ROWS, "typed": "po"}}
    assert "incomplete" in asked("image", pixels[:-4], width=width, height=height)["problem"]
