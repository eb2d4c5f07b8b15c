"""A picture that the player took, pasted, dropped or picked."""

from typing import NamedTuple, TypedDict

from clutch.api.read import Imported, imported
from clutch.budget import Stream
from clutch.reading.anything import Expected, Pixels, read_anything
from clutch.reading.image.subject import CLOSER_PIXELS, LookCloserError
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
    pixels = Pixels(width, height, rgba, reduced=reduced)
    try:
        yield from _with_progress(pixels, variant, "master" if wants_terminal else "wordle")
    except LookCloserError as error:
        yield LookCloser(pixels=CLOSER_PIXELS, refusal=str(error))


def closer(request: CloserRequest) -> Stream[PictureProgress | Imported]:
    width, height, rgba, refusal = request
    return _with_progress(Pixels(width, height, rgba, refusal=refusal), PLAIN, "master")


def _with_progress(pixels: Pixels, variant: Variant, expect: Expected) -> Stream[PictureProgress | Imported]:
    yield None
    shares, told = [0.0], 0.0
    steps = read_anything(pixels, variant, expect=expect, report=shares.append)
    try:
        while True:
            yield next(steps)
            if shares[-1] >= told + _PROGRESS_STEP:
                told = shares[-1]
                yield PictureProgress(progress=round(told, 2))
    except StopIteration as done:
        yield imported(done.value, variant)


HANDLERS = {"read": read, "closer": closer}
