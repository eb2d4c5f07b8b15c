"""`clutch fit` and `clutch words`: what still fits the clues."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import islice

from clutch.budget import finished
from clutch.cli.command import CONTRADICTION_OR_LOST, DONE, Command, print_json, tell, whole_number
from clutch.cli.inputs import add_clue_arguments, add_list_arguments, clues_from, lexicon_from
from clutch.phrases import counted
from clutch.wordle.arrangements import shapes
from clutch.wordle.candidates import word_list
from clutch.wordle.clues import Clues, KnownLetters, constraint_of
from clutch.wordle.conflicts import Conflict, conflict_in
from clutch.wordle.orders import ORDERS, in_order

_STRINGS_PER_WRITE = 4096
_FIXES_TOLD = 3


def _add_fit_arguments(parser: ArgumentParser) -> None:
    add_clue_arguments(parser)
    parser.add_argument("--offset", type=whole_number(0), default=0, metavar="N", help="skip the first N")
    parser.add_argument("--limit", type=whole_number(0), metavar="N", help="print at most N")
    parser.add_argument("--order", type=str.lower, choices=ORDERS, default=ORDERS[0])


def _fit(args: Namespace) -> int:
    clues = clues_from(args)
    if conflict := conflict_in(clues):
        return _report(conflict, clues, {"arrangements": [], "shapes": []} if args.json else None)
    constraint = constraint_of(clues)
    listing, found = in_order(constraint, args.order), shapes(constraint)
    strings = islice(listing.starting_at(args.offset), args.limit)
    if args.json:
        sys.stdout.write(f'{{"count": {listing.count}, "shapes": {json.dumps(found)}, "arrangements": [')
        for index, batch in enumerate(_batches(strings)):
            sys.stdout.write(", " * (index > 0) + json.dumps(batch)[1:-1])
        print("]}")
        return DONE
    for batch in _batches(strings):
        print("\n".join(batch).upper())
    if sys.stdout.isatty():
        names = " ".join(found).upper()
        tell(f"{counted(listing.count, 'arrangement')} in {counted(len(found), 'shape')}: {names}")
    return DONE


def _batches(strings: Iterator[str]) -> Iterator[list[str]]:
    while batch := list(islice(strings, _STRINGS_PER_WRITE)):
        yield batch


def _add_words_arguments(parser: ArgumentParser) -> None:
    add_clue_arguments(parser)
    add_list_arguments(parser)


def _words(args: Namespace) -> int:
    clues, lexicon = clues_from(args), lexicon_from(args)
    if conflict := conflict_in(clues):
        return _report(conflict, clues, {"words": []} if args.json else None)
    found = word_list(constraint_of(clues), lexicon)
    if args.json:
        words = [each._asdict() for each in found.words]
        print_json({"count": found.total, "hidden": found.hidden, "words": words})
    else:
        for word, chance, obscure in found.words:
            share = f"{chance:.1%}" if chance >= 0.001 else "<0.1%"
            print(f"{word.upper()} {share:>6}{'  obscure' * obscure}")
    if found.note:
        tell(found.note)
    return DONE


def _report(conflict: Conflict, clues: Clues, empty_result: dict[str, object] | None) -> int:
    from clutch.lexicon.builtin import builtin_lexicon
    from clutch.wordle.repairs import repairs

    fixes = [] if isinstance(clues, KnownLetters) else finished(repairs(clues, builtin_lexicon()))
    tell(conflict.message)
    if empty_result is None:
        for fix in fixes[:_FIXES_TOLD]:
            tell(f"  {fix.description}  ({' '.join(map(str, fix.rows))})")
    else:
        boards = [list(map(str, fix.rows)) for fix in fixes]
        print_json({"count": 0, **empty_result, "conflict": {"message": conflict.message, "repairs": boards}})
    return CONTRADICTION_OR_LOST


COMMANDS = (
    Command("fit", "list every arrangement that fits, word or not", _add_fit_arguments, _fit),
    Command("words", "list the real words that fit, likeliest first", _add_words_arguments, _words),
)
