"""The ways that arrangements can be listed."""

from typing import Any

from clutch.errors import InputError
from clutch.phrases import listed, quoted
from clutch.wordle.clues import Constraint
from clutch.wordle.listing.arrangements import Arrangements
from clutch.wordle.listing.listing import Listing, Stepped
from clutch.wordle.notation import parse_pencil
from clutch.wordle.position import Position
from clutch.wordle.variant import Variant

ORDERS = ("alphabetical", "wordlike")


def listing_of(
    position: Position, order: str = "alphabetical", pencil: str | None = None, *, sayable: bool = False
) -> Listing:
    """`pencil` is letters supposed in their slots, such as `_o__a`."""
    if order not in ORDERS:
        raise InputError(f"The order is {listed(ORDERS, 'or')}, not {quoted(str(order))}.")
    constraint = position.constraint
    if pencil is not None:
        constraint = constraint.narrowed(parse_pencil(pencil, position.variant))
    strings = alphabetical(constraint, position.variant, sayable=sayable)
    if order == "alphabetical":
        return strings
    from clutch.wordle.listing.wordlike import WordlikeOrder

    return WordlikeOrder[Any](strings, position.lexicon)


def alphabetical(constraint: Constraint, variant: Variant, *, sayable: bool) -> Stepped[Any]:
    if not sayable:
        return Arrangements(constraint)
    # Imported here so that the first answer does not wait for the words.
    from clutch.wordle.listing.sayable import Sayable, runs_of

    return Sayable(constraint, runs_of(variant))


def letters_at(slot: int, constraint: Constraint) -> str:
    """The order of the slots makes no difference to what fits, so this one is taken first."""
    allowed = constraint.allowed
    strings = Arrangements(constraint._replace(allowed=allowed[slot:] + allowed[:slot]))
    return "".join(letter for letter, _, _ in strings.steps(0, strings.start)) if strings else ""
