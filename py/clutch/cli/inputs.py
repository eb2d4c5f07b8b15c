"""The arguments that the Wordle commands share: rows, clues and word lists."""

from argparse import ArgumentParser, Namespace

from clutch.cli.command import tell
from clutch.errors import InputError
from clutch.lexicon.lexicon import Lexicon
from clutch.phrases import listed
from clutch.wordle.clues import Clues, parse_known_letters
from clutch.wordle.rules import Row, Word, parse_rows, parse_word


def add_row_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("rows", nargs="*", metavar="ROW", help="a guess and its marks, as in slate:bbybb")


def add_clue_arguments(parser: ArgumentParser) -> None:
    add_row_arguments(parser)
    parser.add_argument("--green", action="append", help="letters and their slots, as in o2,e4,n5")
    parser.add_argument("--yellow", action="append", help="letters and the slots they are not in, as in n3")
    parser.add_argument("--unguessed", metavar="LETTERS", help="the letters not yet tried (default: all)")
    parser.add_argument("--from", dest="source", metavar="FILE", help="anything `clutch read` takes")
    parser.add_argument("--zero-based", action="store_true", help="the file counts its slots from 0")


def add_list_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--answers", metavar="FILE", help="the possible answers, all equally likely")
    parser.add_argument("--guesses", metavar="FILE", help="the words that may be guessed, besides those")


def rows_from(args: Namespace) -> tuple[Row, ...]:
    return parse_rows(args.rows)


def clues_from(args: Namespace) -> Clues:
    has_letters = bool(args.green or args.yellow) or args.unguessed is not None
    ways = {"rows": args.rows, "known letters": has_letters, "--from": args.source is not None}
    given = [way for way, used in ways.items() if used]
    if len(given) > 1:
        raise InputError(f"Give the clues one way, not as {listed(given)} together.")
    if args.source is not None:
        return _clues_in_file(args.source, first_slot=0 if args.zero_based else 1)
    if args.zero_based:
        raise InputError("--zero-based goes with --from; slots on the command line count from 1.")
    if has_letters:
        return parse_known_letters(",".join(args.green or ()), ",".join(args.yellow or ()), args.unguessed)
    return rows_from(args)


def lexicon_from(args: Namespace) -> Lexicon:
    from clutch.wordle.lists import chosen_lexicon

    answers, guesses = (
        None if name is None else five_letter_words(name) for name in (args.answers, args.guesses)
    )
    return chosen_lexicon(answers, guesses)


def five_letter_words(name: str) -> list[Word]:
    from clutch.cli.read import read_list_file

    try:
        return list(dict.fromkeys(map(parse_word, read_list_file(name))))
    except InputError as error:
        source = "standard input, which can be read only once" if name == "-" else name
        raise InputError(f"In {source}: {error}") from error


def _clues_in_file(name: str, first_slot: int) -> Clues:
    from clutch.cli.read import read_file

    reading = read_file(name, first_slot)
    for note in reading.notes:
        tell(note)
    if reading.known is not None:
        return reading.known
    if not reading.rows:
        raise InputError(f"There are no Wordle clues in {name}.")
    if any(word is None for word, _ in reading.rows):
        raise InputError(f"{name} has the colours but not the words. Type each guess beside its squares.")
    return parse_rows(f"{word}:{marks}" for word, marks in reading.rows)
