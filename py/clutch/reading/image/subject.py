"""The one reader of pictures. It works out what a picture is of."""

from collections.abc import Callable

from clutch.budget import Pausing
from clutch.errors import InputError
from clutch.reading.image.picture import check_size
from clutch.reading.image.screenshot import NoBoardError, read_screenshot
from clutch.reading.image.terminal.dump import QUICK, THOROUGH, find_addresses
from clutch.reading.image.terminal.planes import green_of
from clutch.reading.image.terminal.screen import ADVICE, read_terminal
from clutch.reading.reading import Reading
from clutch.wordle.variant import Variant

_SAMPLE_STEP = 211
_DARK = 150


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
    check_size(width, height)
    if len(rgba) != 4 * width * height or not rgba or not _has_dark(rgba):
        return (yield from read_screenshot(width, height, rgba, variant))
    green = green_of(width, height, rgba)
    if addresses := (yield from find_addresses(green, QUICK)):
        return (yield from read_terminal(addresses, report))
    try:
        return (yield from read_screenshot(width, height, rgba, variant))
    except InputError as refusal:
        if addresses := (yield from find_addresses(green, THOROUGH)):
            return (yield from read_terminal(addresses, report))
        if isinstance(refusal, NoBoardError):
            raise InputError(f"{refusal} If it is a Fallout terminal, take it again. {ADVICE}") from None
        raise


def _has_dark(rgba: bytes) -> bool:
    """As any picture of a terminal has, however blurred or washed out."""
    greens = sorted(rgba[1 :: 4 * _SAMPLE_STEP])
    return greens[len(greens) // 20] < _DARK
