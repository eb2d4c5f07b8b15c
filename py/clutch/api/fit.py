"""The arrangements that fit. This is the first thing the page asks, so it loads no words."""

from functools import lru_cache
from itertools import islice

from clutch.api.clues import clues_of
from clutch.api.protocol import Json
from clutch.budget import Stream
from clutch.wordle.arrangements import Arrangements, shapes
from clutch.wordle.clues import Clues, Constraint, KnownLetters, constraint_of
from clutch.wordle.conflicts import conflict_in
from clutch.wordle.orders import Listing, in_order
from clutch.wordle.rules import GREEN, GREY, MAX_ROWS, YELLOW, Row, is_solved

_STRINGS_PER_CHUNK = 10_000


def fit(request: Json) -> Stream[Json]:
    """The count, the shapes and one page of the list.

    When rows clash, the figures are for the rows above the first one that does. The page shows those
    while that row is still being coloured, and the conflict once it is not.
    """
    clues = clues_of(request)
    clash: Json | None = None
    if conflict := conflict_in(clues):
        clash = {"message": conflict.message, "tiles": conflict.tiles, "row": None}
        if isinstance(clues, KnownLetters):
            yield {"conflict": clash}
            return
        clues = _above_the_clash(clues)
        clash["row"] = len(clues)
    constraint = constraint_of(clues)
    found = shapes(constraint)
    shape = request.get("shape") if request.get("shape") in found else None
    listing = _listing(clues, shape, request.get("order", "alphabetical"))
    offset = request.get("offset", 0)
    yield {
        "count": Arrangements(constraint).count if shape else listing.count,
        "shapes": found,
        "shape": shape,
        "listed": listing.count,
        "offset": offset,
        "page": listing.page(offset, request.get("limit", 0)),
        "starred": list(filter(constraint.admits, request.get("starred", ()))),
        "greens": constraint.greens,
        "keys": _key_marks(constraint),
        "conflict": clash,
        "ending": _ending(clues),
    }


def export(request: Json) -> Stream[Json]:
    """The whole list as text, a chunk at a time."""
    clues = clues_of(request)
    clues = clues if isinstance(clues, KnownLetters) else _above_the_clash(clues)
    listing = _listing(clues, request.get("shape"), request["order"])
    strings, done = iter(listing), 0
    while chunk := list(islice(strings, _STRINGS_PER_CHUNK)):
        done += len(chunk)
        yield {"text": "\n".join(chunk).upper() + "\n", "progress": done / listing.count}


def _above_the_clash(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    while conflict_in(rows):
        rows = rows[:-1]
    return rows


@lru_cache(maxsize=2)
def _listing(clues: Clues, shape: str | None, order: str) -> Listing:
    """Kept between requests, because scrolling asks for page after page of one list."""
    constraint = constraint_of(clues)
    return in_order(constraint.narrowed(shape) if shape else constraint, order)


def _key_marks(constraint: Constraint) -> dict[str, str]:
    absent = {letter: GREY for letter, most in constraint.most.items() if most == 0}
    return absent | {letter: GREEN if letter in constraint.greens else YELLOW for letter in constraint.least}


def _ending(clues: Clues) -> str | None:
    if isinstance(clues, KnownLetters):
        return None
    if is_solved(clues):
        return "won"
    return "lost" if len(clues) == MAX_ROWS else None


HANDLERS = {"fit": fit, "export": export}
