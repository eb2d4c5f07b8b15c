"""The one reader of pictures. It works out what a picture is of."""

from collections.abc import Callable

from clutch.budget import Pausing
from clutch.errors import InputError
from clutch.reading.image.screenshot import NoBoardError, read_screenshot
from clutch.reading.image.terminal.dump import find_addresses
from clutch.reading.image.terminal.planes import green_of
from clutch.reading.image.terminal.screen import ADVICE, read_terminal
from clutch.reading.reading import Reading
from clutch.wordle.variant import Variant


def read_picture(
    width: int,
    height: int,
    rgba: bytes,
    variant: Variant,
    report: Callable[[float], object] = lambda share: None,
) -> Pausing[Reading]:
    """`variant` is the player's game. A picture that shows another is read as it is.

    Only a column of addresses makes a terminal. `report` hears what share of one has been read.
    """
    if addresses := (yield from find_addresses(green_of(width, height, rgba))):
        return (yield from read_terminal(addresses, report))
    return (yield from read_screenshot(width, height, rgba, variant))
