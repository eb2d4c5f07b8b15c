"""`clutch hint` and `clutch check`: help that stops short of the answer."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from clutch.budget import finished
from clutch.cli.command import DONE, Command, print_json, tell, whole_number
from clutch.cli.inputs import add_clue_arguments, add_variant_arguments, position_from
from clutch.errors import InputError
from clutch.phrases import listed, quoted
from clutch.wordle.position import Position

if TYPE_CHECKING:
    from clutch.wordle.hints.ladder import Hint


def _add_hint_arguments(parser: ArgumentParser) -> None:
    add_clue_arguments(parser)
    add_variant_arguments(parser)
    parser.add_argument("--level", type=whole_number(1), metavar="N", help="from 1; the last names the words")
    parser.add_argument("--id", type=str.lower, help="one hint by its name, such as meaning or trap")
    parser.add_argument("--list", action="store_true", help="the board's hints, and what each gives away")
    parser.add_argument("--left", type=whole_number(0), metavar="N", help="guesses left, for known letters")


def _hint(args: Namespace) -> int:
    from clutch.wordle.hints.ladder import STEPS, ladder

    if (args.level is not None) + (args.id is not None) + args.list > 1:
        raise InputError("Give only one of --level, --id and --list.")
    if args.id not in (None, *STEPS):
        raise InputError(f"No hint is called {quoted(args.id)}. There are {listed(STEPS, most=len(STEPS))}.")
    position = position_from(args)
    hints = finished(ladder(position))
    if args.list:
        _list(hints, as_json=args.json)
    elif args.id is None:
        _by_level(hints, args.level or 1, position, as_json=args.json)
    elif found := [hint for hint in hints if hint.id == args.id]:
        _give(found[0], position, {"available": True} if args.json else None)
    elif args.json:
        print_json({"id": args.id, "available": False, "text": None})
    else:
        others = listed((hint.id for hint in hints), most=len(hints))
        tell(f"This board has no {args.id} hint. It has {others}.")
    return DONE


def _list(hints: list["Hint"], *, as_json: bool) -> None:
    if as_json:
        offers = [{"id": each.id, "title": each.title, "giveaway": each.giveaway._asdict()} for each in hints]
        print_json({"hints": offers})
    else:
        print("\n".join(f"{each.id:8} {each.giveaway.label:18} {each.giveaway.detail}" for each in hints))


def _by_level(hints: list["Hint"], level: int, position: Position, *, as_json: bool) -> None:
    if level > len(hints):
        raise InputError(f"This board has hint levels 1 to {len(hints)}, so there is no level {level}.")
    _give(hints[level - 1], position, {"level": level, "levels": len(hints)} if as_json else None)
    if level < len(hints) and not as_json:
        _, label, detail = hints[level].giveaway
        tell(f"Next, --level {level + 1} of {len(hints)} ({label.lower()}): {detail}")


def _give(hint: "Hint", position: Position, keys: dict[str, object] | None) -> None:
    """As JSON, with these further keys, or else as text."""
    from clutch.wordle.hints.ladder import spelled_out

    hint = finished(spelled_out(hint, position))
    if keys is None:
        print(hint.text)
    else:
        print_json(keys | hint._asdict() | {"giveaway": hint.giveaway._asdict()})


def _add_check_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("word", metavar="WORD", help="the guess you have in mind")
    add_clue_arguments(parser)
    add_variant_arguments(parser)


def _check(args: Namespace) -> int:
    from clutch.wordle.hints.check import check_guess, fit_sentence, hard_mode_sentence

    if ":" in args.word:
        raise InputError("Give the word to check before the rows, as in clutch check mango slate:bbybb.")
    verdict = check_guess(position_from(args), args.word)
    if args.json:
        print_json(verdict._asdict())
        return DONE
    print(fit_sentence(args.word, fits=verdict.fits))
    for reason in verdict.reasons:
        print(f"  {reason}")
    if args.hard:
        print(hard_mode_sentence(legal=verdict.legal))
    return DONE


_NO_HINT = {"level": 0, "levels": 0, "available": False, "text": None}
_NO_FIT = {"fits": False, "legal": False, "reasons": []}
COMMANDS = (
    Command("hint", "give one hint, by level or by name", _add_hint_arguments, _hint, _NO_HINT),
    Command("check", "say whether a guess agrees with the clues", _add_check_arguments, _check, _NO_FIT),
)
