"""`clutch master judge`: a player's own `findSecretWord`, on a list or on the hunt for one that it loses."""

import signal
import sys
from argparse import ArgumentParser, Namespace
from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING

from clutch.cli.command import (
    CONTRADICTION_OR_LOST,
    DONE,
    Command,
    print_json,
    read_bytes,
    seconds,
    tell,
    whole_number,
)
from clutch.cli.master import game_in
from clutch.errors import InputError
from clutch.master.game import checked_game
from clutch.phrases import listed

if TYPE_CHECKING:
    from clutch.master.judging.replay import Replay
    from clutch.master.judging.scorecard import JudgedCode

_SECRETS_NAMED = 30


def _add_arguments(parser: ArgumentParser) -> None:
    about = "a .py, .cpp, .java, .js or .php file that you trust; - for standard input"
    parser.add_argument("code", metavar="CODE", help=about)
    parser.add_argument("file", metavar="FILE", nargs="?", help="the word list")
    parser.add_argument("--hunt", action="store_true", help="find a list that can be won, but that it loses")
    parser.add_argument("--secret", metavar="WORD", help="play only this secret, and replay the game")
    about = "guesses allowed (default: the file's, or 10)"
    parser.add_argument("--allowed", type=whole_number(1), metavar="N", help=about)
    about = "the time in all (default: 60, or 30 for a hunt)"
    parser.add_argument("--seconds", type=seconds, metavar="S", help=about)


def _run(args: Namespace) -> int:
    from clutch.reading.text.plain import MOST_BYTES, decoded

    if args.hunt and (args.file or args.secret):
        raise InputError("--hunt makes its own lists, so it takes no FILE and no --secret.")
    if not (args.hunt or args.file):
        raise InputError("Give a word list after the code, or --hunt to search for one.")
    if args.code == args.file == "-":
        raise InputError("Only one of CODE and FILE can come from standard input.")
    code = decoded(read_bytes(args.code, MOST_BYTES))
    # Exiting in the ordinary way ends the code's processes and removes its files.
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        return (_hunt if args.hunt else _judge)(code, args)
    finally:
        signal.signal(signal.SIGTERM, before)


def _language(args: Namespace) -> str | None:
    """None leaves it to be told from the code."""
    from clutch.master.judging.source import SUFFIXES

    return next((name for name, suffix in SUFFIXES.items() if suffix == Path(args.code).suffix.lower()), None)


def _judge(code: str, args: Namespace) -> int:
    from clutch.master.judging.reports import judged

    given = game_in(args)
    game = checked_game(given.words, allowed=given.allowed, secret=args.secret)
    found = judged(code, game, args.seconds, _language(args))
    if args.json:
        moves = found.replay and {
            **found.replay._asdict(),
            "moves": [move._asdict() for move in found.replay.moves],
        }
        print_json(found._asdict() | {"replay": moves})
    else:
        details = _moves(found.replay) if found.replay else _losses(found)
        print(*filter(None, [found.sentence, *details, found.missing_idea]), sep="\n")
    tell(*_failures(found))
    if found.printed and not args.json:
        secret = next((word for word in found.lost if word in found.printed), next(iter(found.printed)))
        tell(f"Against {secret.upper()} it printed:\n{found.printed[secret].rstrip()}")
    return CONTRADICTION_OR_LOST if found.lost else DONE


def _losses(found: "JudgedCode") -> list[str]:
    if not (lost := [secret.upper() for secret in found.lost if secret not in found.unplayed]):
        return []
    return [f"Lost: {listed(lost, most=_SECRETS_NAMED)}.", f"To see why, add --secret {lost[0]}."]


def _moves(replay: "Replay") -> list[str]:
    lines = []
    for number, move in enumerate(replay.moves, 1):
        remarks = [
            f"{move.possible:,} left",
            move.best and f"optimal: {move.best.upper()}",
            move.mistake,
            "no longer certain" if number == replay.turning else None,
        ]
        guess = move.guess.upper() if move.reply >= 0 else repr(move.guess)
        lines.append(f"{number:>3}  {guess} {move.reply}  {', '.join(filter(None, remarks))}")
    return lines + [f"And {replay.unlisted:,} more."] * bool(replay.unlisted) + replay.findings


def _failures(found: "JudgedCode") -> list[str]:
    by_error = defaultdict[str, list[str]](list)
    for secret, error in found.errors.items():
        if secret not in found.unplayed:
            by_error[error].append(secret.upper())
    return [f"{error} ({listed(secrets, most=3)})" for error, secrets in by_error.items()][:_SECRETS_NAMED]


def _hunt(code: str, args: Namespace) -> int:
    from clutch.master.judging.reports import hunted

    found = hunted(code, args.allowed, args.seconds, _language(args))
    test = found.counterexample
    if args.json:
        print_json(found._asdict() | {"counterexample": test and test._asdict()})
    elif test:
        print(test.as_test_case())
    tell(" ".join(filter(None, [found.sentence, found.error])))
    if found.missing_idea:
        tell(found.missing_idea)
    return CONTRADICTION_OR_LOST if test else DONE


COMMANDS = (Command("master judge", "run your own findSecretWord on every secret", _add_arguments, _run),)
