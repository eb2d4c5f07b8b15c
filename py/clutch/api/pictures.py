"""A picture that the player took, pasted, dropped or picked."""

from typing import NamedTuple

from clutch.api.read import Imported, imported
from clutch.budget import Stream
from clutch.wordle.variant import PLAIN, Variant


class PictureRequest(NamedTuple):
    width: int
    height: int
    attachment: bytes
    variant: Variant = PLAIN


def read(request: PictureRequest) -> Stream[Imported]:
    from clutch.reading.image.subject import read_picture

    yield None
    reading = yield from read_picture(request.width, request.height, request.attachment, request.variant)
    yield imported(reading, request.variant)


HANDLERS = {"read": read}
