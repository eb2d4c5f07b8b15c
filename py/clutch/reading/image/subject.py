"""The one reader of pictures. It works out what a picture is of."""

from clutch.budget import Pausing
from clutch.errors import InputError
from clutch.reading.image.picture import check_size
from clutch.reading.image.screenshot import NoBoardError, read_screenshot
from clutch.reading.image.terminal.addresses import QUICK, THOROUGH, find_addresses
from clutch.reading.image.terminal.screen import ADVICE, UNREADABLE, ProgressReport, read_terminal
from clutch.reading.reading import Reading
from clutch.wordle.variant import Variant

CLOSER_PIXELS = 4_800_000
_SMALL_CELL = 7.0
_SAMPLE_STEP = 211
_DARK = 150


class LookCloserError(InputError):
    """A terminal may be there, too small to read. Give `read_closer` the picture at CLOSER_PIXELS."""


def _unheard(share: float) -> None:
    pass


def read_picture(
    width: int,
    height: int,
    rgba: bytes,
    variant: Variant,
    reduced: bool = False,
    report: ProgressReport = _unheard,
) -> Pausing[Reading]:
    """`variant` is the player's game. A picture that shows another is read as it is.

    Only a column of addresses makes a terminal. `reduced` says that the file has many more pixels than these.
    """
    check_size(width, height)
    if not rgba or len(rgba) != 4 * width * height or not _has_dark(rgba):
        return (yield from read_screenshot(width, height, rgba, variant))
    addresses = yield from find_addresses(width, height, rgba, QUICK)
    try:
        if addresses is None:
            return (yield from read_screenshot(width, height, rgba, variant))
    except InputError as refusal:
        addresses = yield from find_addresses(width, height, rgba, THOROUGH)
        if addresses is None and isinstance(refusal, NoBoardError):
            either = f"{refusal} If it is a Fallout terminal, take it again. {ADVICE}"
            raise (LookCloserError if reduced else InputError)(either) from None
        if addresses is None:
            raise
    if reduced and addresses.cell_width < _SMALL_CELL:
        raise LookCloserError(UNREADABLE)
    return (yield from read_terminal(addresses, report))


def read_closer(
    width: int, height: int, rgba: bytes, refusal: str, report: ProgressReport = _unheard
) -> Pausing[Reading]:
    """A terminal seen from across the room. `refusal` is what to say if there is none."""
    check_size(width, height)
    if len(rgba) == 4 * width * height and (
        addresses := (yield from find_addresses(width, height, rgba, THOROUGH))
    ):
        return (yield from read_terminal(addresses, report))
    raise InputError(refusal)


def _has_dark(rgba: bytes) -> bool:
    """As any picture of a terminal has, however blurred or washed out."""
    greens = sorted(rgba[1 :: 4 * _SAMPLE_STEP])
    return greens[len(greens) // 20] < _DARK
