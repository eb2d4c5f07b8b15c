"""Whatever comes in is read sensibly or refused in a sentence. Set CLUTCH_FUZZ for more examples."""

import io
import json
import os
import random
from contextlib import suppress
from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from clutch.budget import finished
from clutch.errors import InputError
from clutch.letters import A_TO_Z, is_letters
from clutch.reading.image.decoding import decoded_image, pixels_of
from clutch.reading.image.screenshot import read_screenshot
from clutch.reading.text.forms import read_text
from clutch.reading.text.own_list import read_word_list
from clutch.reading.text.past.answers import read_past
from clutch.reading.text.plain import decoded
from clutch.wordle.notation import parse_row
from clutch.wordle.variant import MOST_TRIES, PLAIN
from tests.drawn_boards import THEMES, draw_board
from tests.drawn_games import seeded_game
from tests.lexicons import equally_likely
from tests.shared_data import FIXTURES

MORE = int(os.environ.get("CLUTCH_FUZZ", "1"))
LEXICON = equally_likely(["slate", "chair", "mocha"])
SAMPLES = [path.read_text(encoding="utf-8") for path in sorted((FIXTURES / "forms").glob("*.txt"))]
PIECES = (
    *" \n\t,:;-._'\"[]()=>|*#/\\0126abgxy—⬛🟨🟩🟧é²\ud83d",
    *("slate", "bbybb", "⬛⬛🟨⬛⬛", "words = ", "secret = ", "allowed: ", "0xf4f0 ", "likeness=", "#rows="),
    *("wordle 1 2/6", "['o', 2]", "[]", "\\ud83d", "9" * 30, ":green_square:"),
    *("const a = ", '["crane", "slate"]', '{"crane": 2}', "word,count\n", "crane,20\n", "{", "}", "`", "//"),
    *("quordle ", "🟩🟩🟩🟩🟩 ", "❌", "🟥", "&#11035;", ">tries reset.", "2 attempts left", ".split()"),
)

scraps = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)
rows = st.lists(
    st.tuples(st.text(A_TO_Z, min_size=5, max_size=5), st.text("byg", min_size=5, max_size=5)),
    min_size=1,
    max_size=6,
)


def fuzzed(examples):
    return settings(max_examples=examples * MORE, derandomize=MORE == 1, deadline=None, database=None)


@st.composite
def spliced_samples(draw):
    text = draw(st.sampled_from(SAMPLES))
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(scraps) + text[start + draw(st.integers(0, 20)) :]


def as_text(given):
    return decoded(given) if isinstance(given, bytes) else given


def check_well_formed(reading):
    assert reading.rows or reading.typed or reading.known or reading.words or reading.clues or reading.allowed
    assert len(reading.weights) in (0, len(reading.words))
    assert len(reading.rows) <= MOST_TRIES
    for word, marks in reading.rows:
        word = word or "a" * max(map(len, marks.split("/")))
        assert parse_row(f"{word}:{marks}") == (word, marks)
    assert all(row < len(reading.rows) and slot < 5 for row, slot in reading.doubts)
    assert all(is_letters(word) for word in reading.words)
    assert all(0 <= matches <= len(word) for word, matches in reading.clues)
    assert json.dumps(reading.as_json(), ensure_ascii=False).encode()


def test_any_text_is_read_or_refused_and_much_is_read():
    read = []

    @fuzzed(400)
    @given(st.one_of(scraps, spliced_samples(), st.text(), st.binary()), st.booleans())
    def attempt(text, prefer_list):
        with suppress(InputError):
            assert all(map(is_letters, read_word_list(as_text(text))[0].words))
        with suppress(InputError):
            assert all(map(is_letters, read_past(as_text(text), 5, date(2025, 1, 1)).words))
        try:
            read.append(read_text(as_text(text), prefer_list=prefer_list))
        except InputError as error:
            assert str(error).isprintable() and len(str(error)) < 250
        else:
            check_well_formed(read[-1])

    attempt()
    assert sum(bool(each.rows) for each in read) >= 10 <= sum(bool(each.words) for each in read)


@fuzzed(100)
@given(rows, st.sampled_from(["bw-._x0", "⬛⬜"]), st.sampled_from([" ", ": ", "\t", " = "]), st.data())
def test_rows_come_back_as_written(played, greys, between, data):
    # Squares after a win are another game, and one letter ten times over is a list.
    played = [(f"{word[:3]}ae", marks.replace("ggggg", "ggggy")) for word, marks in played]
    played = list(dict(played).items())
    grey = data.draw(st.sampled_from(greys))
    spelling = str.maketrans("byg", {"0": "012", "⬛": "⬛🟨🟩", "⬜": "⬜🟦🟧"}.get(grey, f"{grey}yg"))
    text = "\n".join(word + between + marks.translate(spelling) for word, marks in played)
    assert list(read_text(text).rows) == played


@fuzzed(100)
@given(st.integers(2, 20), st.sampled_from([" ", ", ", "\n", '", "', ";"]), st.data())
def test_lists_come_back_as_written(length, between, data):
    words = data.draw(st.lists(st.text(A_TO_Z, min_size=length, max_size=length), min_size=1, max_size=12))
    assert list(read_word_list(between.join(words))[0].words) == words
    assert list(read_text(json.dumps(words), prefer_list=True).words) == words


boxes = st.tuples(*[st.integers(-10, 170)] * 2, *[st.integers(1, 200)] * 2)


def test_a_defaced_board_is_read_or_refused_and_many_are_read():
    read = []

    @fuzzed(30)
    @given(
        st.integers(0, 99),
        st.sampled_from(list(THEMES)),
        st.lists(st.tuples(boxes, st.integers(0, 0xFFFFFF))),
        boxes,
    )
    def attempt(seed, theme, patches, crop):
        image = draw_board(seeded_game(random.Random(seed)), theme, tile=28)
        for (left, top, width, height), colour in patches[:4]:
            ImageDraw.Draw(image).rectangle((left, top, left + width // 8, top + height // 8), colour)
        left, top, width, height = crop
        image = image.crop((left // 16, top // 16, image.width - width // 16, image.height - height // 2))
        with suppress(InputError):
            read.append(finished(read_screenshot(*pixels_of(image), PLAIN)))
            check_well_formed(read[-1])

    attempt()
    assert len(read) >= 10


def test_a_damaged_file_is_decoded_or_refused_and_both_happen():
    outcomes = set()

    @fuzzed(60)
    @given(
        st.sampled_from(["PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF"]),
        st.integers(4, 300),
        st.binary(max_size=8),
    )
    def attempt(kind, place, damage):
        file = io.BytesIO()
        Image.radial_gradient("L").resize((20, 20)).convert("RGB").save(file, kind)
        data = file.getvalue()
        try:
            width, height, rgba = decoded_image(
                data[:place] + damage + data[place + len(damage) :] * bool(damage)
            )
        except InputError:
            outcomes.add("refused")
        else:
            outcomes.add("decoded")
            assert len(rgba) == 4 * width * height <= 4_800_000

    attempt()
    assert outcomes == {"decoded", "refused"}
