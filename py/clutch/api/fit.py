"""The arrangements that fit. This is the first thing the page asks, so it loads no words."""

from functools import lru_cache
from itertools import islice
from typing import Literal, NamedTuple, TypedDict

from clutch.api.positions import position_in
from clutch.budget import Stream
from clutch.letters import capitals
from clutch.wordle.clues import BLANK, Constraint
from clutch.wordle.conflicts import Place, is_consistent
from clutch.wordle.game import Game
from clutch.wordle.listing.listing import Listing
from clutch.wordle.listing.orders import listing_of, pencil_choices
from clutch.wordle.listing.shapes import shapes
from clutch.wordle.position import Ending, Position
from clutch.wordle.rules import GREEN, GREY, YELLOW

_STRINGS_PER_CHUNK = 10_000


class ListingRequest(NamedTuple):
    game: Game
    order: Literal["alphabetical", "wordlike"] = "alphabetical"
    pencil: str | None = None
    sayable: bool = False


class FitRequest(NamedTuple):
    listing: ListingRequest
    offset: str = "0"
    limit: int = 0
    shape_limit: int = 0
    starred: tuple[str, ...] = ()


class Clash(TypedDict):
    message: str
    tiles: tuple[Place, ...]
    row: int | None


class Fit(TypedDict):
    """Counts and offsets are in digits, since they can pass what a JavaScript number holds."""

    count: str
    shapes: list[str]
    shape_count: int
    grouped: bool
    """Whether the shapes say more than the list: some have a blank."""
    listed: str
    """How many are listed, once the pencilled letters and Sayable have narrowed them."""
    unsayable: str
    choices: list[str]
    """For each slot, the letters that could be pencilled there."""
    offset: str
    page: list[str]
    starred: list[str]
    greens: str
    keys: dict[str, str]
    conflict: Clash | None
    ending: Ending
    solved_in: int | None


class Chunk(TypedDict):
    text: str
    progress: float


def fit(request: FitRequest) -> Stream[Fit]:
    """The count, the shapes and one page of the list.

    When rows clash, the figures are for the rows above the first one that does. The page shows those
    while that row is still being coloured, and the conflict once it is not.
    """
    conflict = position_in(request.listing.game).conflict
    position, whole, found, pencilled, listing, choices = _listed(request.listing)
    row = None if position.conflict else len(position.rows)
    constraint = position.constraint
    shown = found.page(0, request.shape_limit) if constraint.least else []
    yield {
        "count": str(whole.count),
        "shapes": shown,
        "shape_count": found.count,
        "grouped": any(BLANK in shape for shape in shown),
        "listed": str(listing.count),
        "unsayable": str(pencilled.count - listing.count),
        "choices": choices,
        "offset": request.offset,
        "page": listing.page(int(request.offset), request.limit),
        "starred": [word for word in request.starred if word in whole],
        "greens": constraint.greens,
        "keys": _key_marks(constraint),
        "conflict": conflict and {"message": conflict.message, "tiles": conflict.tiles, "row": row},
        "ending": position.ending,
        "solved_in": position.solved_in,
    }


def export(request: ListingRequest) -> Stream[Chunk]:
    """The whole list as text, a chunk at a time."""
    listing = _listed(request).listing
    strings, done = iter(listing), 0
    while chunk := list(islice(strings, _STRINGS_PER_CHUNK)):
        done += len(chunk)
        yield {"text": capitals("\n".join(chunk)) + "\n", "progress": done / listing.count}


class _Listed(NamedTuple):
    position: Position
    whole: Listing
    shapes: Listing
    pencilled: Listing
    listing: Listing
    choices: list[str]


@lru_cache(maxsize=2)
def _listed(request: ListingRequest) -> _Listed:
    """Kept between requests, because scrolling asks for page after page of one list."""
    position = position_in(request.game)
    if position.conflict and position.rows:
        rows = position.rows[:-1]
        while not is_consistent(rows, position.variant):
            rows = rows[:-1]
        position = position.with_rows(rows)
    _, order, pencil, sayable = request
    whole = listing_of(position)
    pencilled = listing_of(position, pencil=pencil) if pencil else whole
    plain = order == "alphabetical" and not sayable
    listing = pencilled if plain else listing_of(position, order, pencil, sayable)
    choices = pencil_choices(position.constraint, pencil) if pencil else []
    return _Listed(position, whole, shapes(position.constraint), pencilled, listing, choices)


def _key_marks(constraint: Constraint) -> dict[str, str]:
    absent = {letter: GREY for letter, most in constraint.most.items() if most == 0}
    return absent | {letter: GREEN if letter in constraint.greens else YELLOW for letter in constraint.least}


HANDLERS = {"fit": fit, "export": export}
