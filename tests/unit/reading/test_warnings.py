"""The warning filters belong to the host program, whose other threads go on while Clutch reads."""

import io
import sys
import warnings

import pytest

import clutch
from clutch.reading.text.own_list import read_word_list
from tests.drawn_boards import draw_board


def picture():
    file = io.BytesIO()
    draw_board(["slate:bbybb"], tile=30).save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    "read",
    [
        lambda: clutch.read(picture()).rows,
        lambda: clutch.read(r"slate \u2b1b\u2b1b\ud83d\udfe8\u2b1b\u2b1b \*").rows,
        lambda: read_word_list(r"const words = ['cr\u0061ne', 'sl\ate', 'ch\qir'];")[0].words,
    ],
    ids=["a picture", "an escaped share", "escapes in code"],
)
def test_reading_never_changes_the_filters_even_for_a_moment(read, recwarn):
    read()  # Imports what it needs.
    filters, before, changes = warnings.filters, list(warnings.filters), []

    def watch(frame, event, argument):
        if warnings.filters is not filters or filters != before:
            changes.append(frame.f_code.co_name)

    sys.setprofile(watch)
    try:
        assert read()
    finally:
        sys.setprofile(None)
    assert (changes, recwarn.list) == ([], [])
