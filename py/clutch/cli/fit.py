"""`clutch fit` and `clutch words`: what still fits the clues."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import islice

from clutch.budget import finished
from clutch.cli.command import CONTRADICTION_OR_LOST, DONE, Command, print_json, tell, whole_number
from clutch.cli.inputs import add_clue_arguments, add_variant_arguments, position_from
from clutch.letters import capitals
from clutch.phrases import counted, percent
from clutch.wordle.conflicts import Conflict
from clutch.wordle.listing.orders import ORDERS, listing_of
from clutch.wordle.listing.shapes import shapes
from clutch.wordle.position import Position

_STRINGS_PER_WRITE = 4096
_FIXES_TOLD = 3
_MOST_SHAPES = 10_000
"""No board of up to seven letters has so many."""
_SHAPES_TOLD = 120


def _add_words_arguments(parser: ArgumentParser) -> None:
    add_clue_arguments(parser)
    add_variant_arguments(parser, hard=False)
    parser.add_argument("--meanings", action="store_true", help="define each word")


def _add_fit_arguments(parser: ArgumentParser) -> None:
    add_clue_arguments(parser)
    add_variant_arguments(parser, hard=False)
    parser.add_argument("--offset", type=whole_number(0), default=0, metavar="N", help="skip the first N")
    parser.add_argument("--limit", type=whole_number(0), metavar="N", help="print at most N")
    parser.add_argument("--order", type=str.lower, choices=ORDERS, default=ORDERS[0])
    parser.add_argument("--sayable", action="store_true", help="only those that could be said")
    parser.add_argument("--pencil", metavar="SHAPE", help="only those with these letters, as in _o__a")


def _fit(args: Namespace) -> int:
    position = position_from(args)
    if position.conflict:
        return _report(position, position.conflict, {"arrangements": [], "shapes": []}, as_json=args.json)
    listing = listing_of(position, args.order, args.pencil, sayable=args.sayable)
    found = shapes(position.constraint)
    hidden = listing_of(position, pencil=args.pencil).count - listing.count if args.sayable else 0
    strings = islice(listing.starting_at(args.offset), args.limit)
    if args.json:
        figures = {"count": listing.count, "shapes": found.page(0, _MOST_SHAPES)}
        if args.sayable:
            figures["hidden"] = hidden
        if found.count > _MOST_SHAPES:
            figures["shape_count"] = found.count
        sys.stdout.write(f'{json.dumps(figures)[:-1]}, "arrangements": [')
        for index, batch in enumerate(_batches(strings)):
            sys.stdout.write(", " * (index > 0) + json.dumps(batch)[1:-1])
        print("]}")
        return DONE
    for batch in _batches(strings):
        print(capitals("\n".join(batch)))
    if args.sayable:
        tell(f"Hid {counted(hidden, 'arrangement')} that could not be said.")
    elif sys.stdout.isatty():
        names = capitals(" ".join(found.page(0, _SHAPES_TOLD))) + " …" * (found.count > _SHAPES_TOLD)
        tell(f"{counted(listing.count, 'arrangement')} in {counted(found.count, 'shape')}: {names}")
    return DONE


def _batches(strings: Iterator[str]) -> Iterator[list[str]]:
    while batch := list(islice(strings, _STRINGS_PER_WRITE)):
        yield batch


def _words(args: Namespace) -> int:
    from clutch.wordle.listing.words import definition_of, fitting_words

    position = position_from(args)
    if position.conflict:
        return _report(position, position.conflict, {"words": []}, as_json=args.json)
    found = fitting_words(position)
    language = position.variant.language
    meanings = {each.word: definition_of(each.word, language) for each in found.words if args.meanings}
    if args.json:
        words = [
            each._asdict() | ({"meaning": meanings[each.word]} if args.meanings else {})
            for each in found.words
        ]
        print_json({"count": found.total, "hidden": found.hidden, "words": words})
    else:
        for each in found.words:
            notes = filter(None, ("obscure" * each.obscure, "past" * each.past, meanings.get(each.word)))
            print(f"{capitals(each.spelling)} {percent(each.chance):>6}", *notes, sep="  ")
    if found.note:
        tell(found.note)
    return DONE


def _report(position: Position, conflict: Conflict, empty: dict[str, object], *, as_json: bool) -> int:
    from clutch.wordle.mending.repairs import repairs

    fixes = finished(repairs(position))
    tell(conflict.message)
    if as_json:
        boards = [list(map(str, fix.rows)) for fix in fixes]
        print_json({"count": 0, **empty, "conflict": {"message": conflict.message, "repairs": boards}})
    else:
        tell(*(f"  {fix.description}  ({' '.join(map(str, fix.rows))})" for fix in fixes[:_FIXES_TOLD]))
    return CONTRADICTION_OR_LOST


COMMANDS = (
    Command("fit", "list every arrangement that fits, word or not", _add_fit_arguments, _fit),
    Command("words", "list the real words that fit, likeliest first", _add_words_arguments, _words),
)
