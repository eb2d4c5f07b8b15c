"""The one reader of pictures. It works out what a picture is of."""

from clutch.budget import Pausing
from clutch.reading.image.screenshot import read_screenshot
from clutch.reading.reading import Reading
from clutch.wordle.variant import Variant


def read_picture(width: int, height: int, rgba: bytes, variant: Variant) -> Pausing[Reading]:
    """`variant` is the player's game. A picture that shows another is read as it is."""
    return (yield from read_screenshot(width, height, rgba, variant))
