"""The one reader of pictures. It works out what a picture is of."""

from clutch.budget import Pausing
from clutch.errors import InputError
from clutch.reading.image.boards.finding import NoBoardError
from clutch.reading.image.picture import check_pixels
from clutch.reading.image.screenshot import read_screenshot
from clutch.reading.image.terminal.addresses import QUICK, THOROUGH, find_addresses
from clutch.reading.image.terminal.screen import ADVICE, UNREADABLE, ProgressReport, read_terminal
from clutch.reading.reading import Reading
from clutch.wordle.variant import Variant

CLOSER_PIXELS = 4_800_000
_SMALL_CELL = 7.0
"""Narrower characters, in pixels, are worth a closer look."""
_NO_TERMINAL = "No Fallout terminal was found in that picture."
_IF_A_TERMINAL = "If it is a Fallout terminal, take it again."
_SAMPLE_STEP = 211
_DARK = 150
_LEAST_DARK = 0.01
"""The share of a picture that the smallest legible terminal covers."""


class LookCloserError(InputError):
    """A terminal may be there, too small to read. Give `read_closer` the picture at CLOSER_PIXELS."""


def read_picture(
    width: int,
    height: int,
    rgba: bytes,
    variant: Variant,
    *,
    reduced: bool = False,
    report: ProgressReport = lambda share: None,
    wants_terminal: bool = False,
) -> Pausing[Reading]:
    """`variant` is the player's game. A picture that shows another is read as it is.

    Only a column of addresses makes a terminal. `reduced` says that the file has many more pixels than these.
    """
    check_pixels(width, height, rgba)
    if not (wants_terminal or _has_dark(rgba)):
        return (yield from read_screenshot(width, height, rgba, variant))
    addresses = yield from find_addresses(width, height, rgba, QUICK)
    if addresses is None:
        try:
            return (yield from read_screenshot(width, height, rgba, variant))
        except InputError as refusal:
            addresses = yield from find_addresses(width, height, rgba, THOROUGH)
            if addresses is None and not isinstance(refusal, NoBoardError):
                raise
            if addresses is None:  # Nothing was like a board, so it may be a poor picture of a terminal.
                cause = _NO_TERMINAL if wants_terminal else f"{refusal} {_IF_A_TERMINAL}"
                raise (LookCloserError if reduced else InputError)(f"{cause} {ADVICE}") from None
    if reduced and addresses.cell_width < _SMALL_CELL:
        raise LookCloserError(UNREADABLE)
    return (yield from read_terminal(addresses, report))


def read_closer(
    width: int, height: int, rgba: bytes, refusal: str, report: ProgressReport
) -> Pausing[Reading]:
    """A terminal seen from across the room. `refusal` is what to say if there is none."""
    check_pixels(width, height, rgba)
    if addresses := (yield from find_addresses(width, height, rgba, THOROUGH)):
        return (yield from read_terminal(addresses, report))
    raise InputError(refusal)


def _has_dark(rgba: bytes) -> bool:
    """As any picture of a terminal has, however blurred or washed out."""
    greens = sorted(rgba[1 :: 4 * _SAMPLE_STEP])
    return greens[int(_LEAST_DARK * len(greens))] < _DARK
