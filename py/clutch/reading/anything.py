"""The one way in: text, a file's bytes or a picture's pixels to a Reading."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from clutch.budget import Pausing
from clutch.errors import InputError, WrongGameError
from clutch.languages import why_longer
from clutch.letters import shows_dotless_i, with_dotless_i
from clutch.reading.reading import Reading
from clutch.reading.text.forms import read_text
from clutch.reading.text.plain import read_decoded
from clutch.reading.text.tidy import beside_a_board, for_the_master, tidied
from clutch.wordle.variant import PLAIN, Variant

Expected: TypeAlias = Literal["anything", "wordle", "master"]
"""The game that is open, if any. It settles what could be read in two ways."""

_PICTURE_FILE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0{4}|II\*\0|MM\0\*|\0...ftyp", re.DOTALL
)


class Pixels(NamedTuple):
    """A picture that is already decoded, as the page's browser does it."""

    width: int
    height: int
    rgba: bytes
    reduced: bool = False
    """The file has many more pixels than these, so reading may raise `LookCloserError`."""
    refusal: str = ""
    """That error's message, when these are the `CLOSER_PIXELS` that it asked for."""


def is_picture(data: bytes) -> bool:
    """The page has no Pillow, so it must hand such a file over as `Pixels`."""
    return _PICTURE_FILE.match(data) is not None


def read_anything(
    source: str | bytes | Pixels,
    variant: Variant = PLAIN,
    *,
    expect: Expected = "anything",
    zero_based: bool = False,
    report: Callable[[float], None] = lambda share: None,
) -> Pausing[Reading]:
    """`variant` is the player's game, but whatever shows another is read as it is.

    `zero_based` is how known letters count their slots. `report` hears how much of a terminal has been read.
    """
    variant = variant.checked()
    if isinstance(source, Pixels):
        reading = yield from _in_pixels(source, variant, expect, report)
    elif isinstance(source, bytes) and is_picture(source):
        reading = yield from _in_picture_file(source, variant, expect, report)
    else:
        first_slot = 0 if zero_based else 1
        return read_decoded(source, lambda text: _in_text(text, variant, expect, first_slot))
    return _as_expected(reading, variant, expect)


def _as_expected(reading: Reading, variant: Variant, expect: Expected) -> Reading:
    if expect == "anything":
        return tidied(reading)
    return for_the_master(reading) if expect == "master" else beside_a_board(reading, variant)


def _in_text(text: str, variant: Variant, expect: Expected, first_slot: int) -> Reading:
    spelling = PLAIN if expect == "master" else variant

    def read(written: str) -> Reading:
        return read_text(
            spelling.spelled(written), first_slot, prefer_list=expect == "master", length=variant.length
        )

    why = why_longer(text, spelling.language)
    try:
        reading = read(text)
        # Turkish chat around a board says nothing of the guesses in it.
        telling = text if reading.words else " ".join(filter(str.isupper, text.split()))
        if "I" in text and shows_dotless_i(telling):
            reading = read(with_dotless_i(text))
        reading = _as_expected(reading, variant, expect)
    except WrongGameError:
        raise
    except InputError as error:
        raise InputError(f"{error}{why}") from None
    return reading.noting(why.strip()) if why and reading.words else reading


def _in_pixels(
    pixels: Pixels, variant: Variant, expect: Expected, report: Callable[[float], None]
) -> Pausing[Reading]:
    # The page fetches the picture readers only when a picture comes.
    from clutch.reading.image.subject import read_closer, read_picture

    width, height, rgba, reduced, refusal = pixels
    if refusal:
        return read_closer(width, height, rgba, refusal, report)
    return read_picture(
        width, height, rgba, variant, reduced=reduced, report=report, wants_terminal=expect == "master"
    )


def _in_picture_file(
    data: bytes, variant: Variant, expect: Expected, report: Callable[[float], None]
) -> Pausing[Reading]:
    from clutch.reading.image.decoding import decoded_image, is_reduced
    from clutch.reading.image.subject import CLOSER_PIXELS, LookCloserError

    try:
        pixels = Pixels(*decoded_image(data), reduced=is_reduced(data))
        return (yield from _in_pixels(pixels, variant, expect, report))
    except LookCloserError as error:
        pixels = Pixels(*decoded_image(data, CLOSER_PIXELS), refusal=str(error))
        return (yield from _in_pixels(pixels, variant, expect, report))
