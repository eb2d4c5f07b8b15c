"""The arguments that the Wordle commands share: the game, its clues and its word lists."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from pathlib import Path

from clutch.cli.command import read_bytes, split_arguments, tell, whole_number
from clutch.cli.read import add_word_arguments, read_file
from clutch.errors import InputError
from clutch.phrases import listed
from clutch.public import games
from clutch.public.clues import GivenClues, known_in, rows_against
from clutch.wordle.game import length_for
from clutch.wordle.position import Boards, Position
from clutch.wordle.variant import Variant


def add_variant_arguments(parser: ArgumentParser, *, hard: bool = True) -> None:
    add_word_arguments(parser)
    about = "rows allowed (default: boards + 5)"
    parser.add_argument("--tries", type=whole_number(1), metavar="N", help=about)
    about = "up to 8 (default: as in the rows)"
    parser.add_argument("--boards", type=whole_number(1), metavar="N", help=about)
    parser.add_argument("--answers", metavar="FILE", help="the possible answers, with their weights if any")
    parser.add_argument("--guesses", metavar="FILE", help="the words that may be guessed, besides those")
    parser.add_argument("--past", metavar="FILE", help="earlier answers: less likely, never impossible")
    about = "words that the game would not take"
    parser.add_argument("--refused", action="append", metavar="WORDS", help=about)
    about = "prefer familiar words (default: without own lists)"
    parser.add_argument("--familiar", action=BooleanOptionalAction, help=about)
    if hard:
        about = "keep greens in place and reuse revealed letters"
        parser.add_argument("--hard", action="store_true", help=about)
    # A command without one of these arguments is treated as if it was not given.
    absent = ("green", "yellow", "grey", "unguessed", "source", "left", "board", "answer", "secrets")
    parser.set_defaults(hard=False, zero_based=False, **dict.fromkeys(absent))


def add_row_arguments(parser: ArgumentParser) -> None:
    about = "as in slate:bbybb, or slate:bbybb/-/gbbbb"
    parser.add_argument("rows", nargs="*", default=(), metavar="ROW", help=about)
    parser.add_argument("--board", type=whole_number(1), metavar="K", help="just this one of several boards")


def add_clue_arguments(parser: ArgumentParser) -> None:
    add_row_arguments(parser)
    parser.add_argument("--green", action="append", help="letters and their slots, as in _o_en or o2,e4,n5")
    parser.add_argument("--yellow", action="append", help="letters and the slots they are not in, as in n3")
    parser.add_argument("--grey", "--gray", action="append", metavar="LETTERS", help="the letters ruled out")
    parser.add_argument("--unguessed", metavar="LETTERS", help="the letters not yet tried (default: all)")
    parser.add_argument("--from", dest="source", metavar="FILE", help="anything `clutch read` takes")
    parser.add_argument("--zero-based", action="store_true", help="the file counts its slots from 0")


def position_from(args: Namespace) -> Position:
    return boards_from(args).board()


def boards_from(args: Namespace) -> Boards:
    options = options_from(args)
    answers, guesses, spelling = games.own_lists(options, tell)
    length = args.length or length_for((), answers, guesses, language=args.language)
    clues = _clues_from(args, spelling._replace(length=length))
    if args.answer is not None:
        clues = rows_against(args.answer, clues, spelling)
    return games.boards_from(clues, {**options, "answers": answers, "guesses": guesses}, tell)


def options_from(args: Namespace) -> games.GameOptions:
    if [args.answers, args.guesses, args.past, args.source, args.secrets].count("-") > 1:
        raise InputError("Only one FILE can come from standard input.")
    return {
        "hard": args.hard,
        "answers": None if args.answers is None else list_file(args.answers),
        "guesses": None if args.guesses is None else list_file(args.guesses),
        "length": args.length,
        "tries": args.tries,
        "language": args.language,
        "boards": args.boards,
        "board": args.board,
        "left": args.left,
        "past": None if args.past is None else list_file(args.past),
        "refused": ",".join(args.refused or ()),
        "familiar": args.familiar,
    }


def list_file(name: str) -> Path | bytes:
    """Its path or, for `-`, the bytes of standard input."""
    from clutch.reading.text.plain import MOST_LIST_BYTES

    return read_bytes(name, MOST_LIST_BYTES) if name == "-" else Path(name)


def _clues_from(args: Namespace, variant: Variant) -> GivenClues:
    has_letters = bool(args.green or args.yellow or args.grey) or args.unguessed is not None
    ways = {"rows": args.rows, "known letters": has_letters, "--from": args.source is not None}
    given = [way for way, used in ways.items() if used]
    if len(given) > 1:
        raise InputError(f"Give the clues one way, not as {listed(given)} together.")
    if args.source is not None:
        return read_file(args.source, variant, zero_based=args.zero_based)
    if args.zero_based:
        raise InputError("--zero-based goes with --from; slots on the command line count from 1.")
    if has_letters:
        flags = args.green, args.yellow, args.grey
        green, yellow, grey = (variant.spelled(",".join(each or ())) for each in flags)
        unguessed = args.unguessed and variant.spelled(args.unguessed)
        return known_in(green, yellow, unguessed, grey, variant.length)
    return split_arguments(args.rows)
