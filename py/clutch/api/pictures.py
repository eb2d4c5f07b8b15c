"""A picture that the player took, pasted, dropped or picked."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypedDict

from clutch.api.read import Imported, imported
from clutch.budget import Pausing, Stream
from clutch.reading.image.subject import CLOSER_PIXELS, LookCloserError, read_closer, read_picture
from clutch.reading.image.terminal.screen import ProgressReport
from clutch.reading.reading import Reading
from clutch.wordle.variant import PLAIN, Variant

_PROGRESS_STEP = 0.04


class PictureRequest(NamedTuple):
    width: int
    height: int
    attachment: bytes
    variant: Variant = PLAIN
    reduced: bool = False
    """The file has many more pixels than these."""
    wants_terminal: bool = False
    """Either is read, but a refusal speaks of the game that is open."""


class CloserRequest(NamedTuple):
    width: int
    height: int
    attachment: bytes
    refusal: str


class PictureProgress(TypedDict):
    """Comes only while a terminal is being read. A board is read too quickly to need it."""

    progress: float


class LookCloser(TypedDict):
    """Asks for the same picture with this many pixels, and with this refusal, in a `closer` request."""

    pixels: int
    refusal: str


def read(request: PictureRequest) -> Stream[PictureProgress | LookCloser | Imported]:
    width, height, rgba, variant, reduced, wants_terminal = request
    reader = partial(read_picture, width, height, rgba, variant, reduced, wants_terminal=wants_terminal)
    try:
        yield from _with_progress(reader, variant)
    except LookCloserError as error:
        yield LookCloser(pixels=CLOSER_PIXELS, refusal=str(error))


def closer(request: CloserRequest) -> Stream[PictureProgress | Imported]:
    return _with_progress(partial(read_closer, *request), PLAIN)


def _with_progress(
    reader: Callable[[ProgressReport], Pausing[Reading]], variant: Variant
) -> Stream[PictureProgress | Imported]:
    yield None
    shares, told = [0.0], 0.0
    steps = reader(shares.append)
    try:
        while True:
            yield next(steps)
            if shares[-1] >= told + _PROGRESS_STEP:
                told = shares[-1]
                yield PictureProgress(progress=round(told, 2))
    except StopIteration as done:
        yield imported(done.value, variant)


HANDLERS = {"read": read, "closer": closer}
