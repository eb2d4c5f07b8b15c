"""A picture that the player took, pasted, dropped or picked."""

from typing import NamedTuple, TypedDict

from clutch.api.read import Imported, imported
from clutch.budget import Stream
from clutch.wordle.variant import PLAIN, Variant

_PROGRESS_STEP = 0.04


class PictureRequest(NamedTuple):
    width: int
    height: int
    attachment: bytes
    variant: Variant = PLAIN


class PictureProgress(TypedDict):
    """Comes only while a terminal is being read. A board is read too quickly to need it."""

    progress: float


def read(request: PictureRequest) -> Stream[PictureProgress | Imported]:
    from clutch.reading.image.subject import read_picture

    yield None
    shares, told = [0.0], 0.0
    steps = read_picture(request.width, request.height, request.attachment, request.variant, shares.append)
    try:
        while True:
            yield next(steps)
            if shares[-1] >= told + _PROGRESS_STEP:
                told = shares[-1]
                yield PictureProgress(progress=round(told, 2))
    except StopIteration as done:
        yield imported(done.value, request.variant)


HANDLERS = {"read": read}
