"""The `clutch` command: arguments in, text or JSON out."""

import io
import os
import sys
import warnings
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from contextvars import copy_context
from typing import NoReturn

from clutch import __version__
from clutch.cli import best, fit, hint, history, judge, master, read
from clutch.cli.command import (
    BAD_INPUT,
    CONTRADICTION_OR_LOST,
    DONE,
    OUT_OF_MEMORY,
    Command,
    print_json,
    tell,
)
from clutch.errors import ContradictionError, InputError, WrongGameError

_INTERRUPTED = 130
_GROUP_SUMMARIES = {"master": "solve Guess the Word"}


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A terminal may lack a list's letters.
    warnings.filterwarnings("ignore", module=r"PIL\.")  # Faulty notes in a photo are nothing to the player.
    try:
        status = _run(_parse(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except WrongGameError as error:
        tell(error.advising(f"add --{error.setting} {error.value}"))
        return BAD_INPUT
    except InputError as error:
        tell(str(error))
        return BAD_INPUT
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants. Python would complain at exit without this.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return DONE
    except OSError as error:
        tell(f"Cannot write the result: {error.strerror}.")
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except MemoryError:
        pass
    else:
        return status
    # Only here is the error gone, with the frames that hold the memory, so that there is room to print.
    tell("Clutch ran out of memory, so there is no result. Allow it more memory, or use a shorter list.")
    return OUT_OF_MEMORY


def _run(args: Namespace) -> int:
    command: Command = args.command
    try:
        return copy_context().run(command.run, args)
    except ContradictionError as error:
        tell(str(error))
        if args.json:
            print_json({**command.when_impossible, "conflict": {"message": str(error)}})
        return CONTRADICTION_OR_LOST


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{self.prog}: {message}. See {self.prog} --help.")


def _parse(argv: Sequence[str]) -> Namespace:
    commands = [
        command for module in (fit, hint, best, history, read, master, judge) for command in module.COMMANDS
    ]
    for command in commands:
        name = command.name.split()
        if list(argv[: len(name)]) == name:
            # A parser of its own lets rows and flags come in any order, which subparsers do not.
            parser = _Parser(prog=f"clutch {command.name}", description=command.summary)
            command.add_arguments(parser)
            parser.add_argument("--json", action="store_true", help="print one JSON object")
            return parser.parse_intermixed_args(argv[len(name) :], Namespace(command=command))
    overview = _overview(commands)
    overview.parse_known_args(argv)  # Returns only if a command is named, but too late.
    return overview.error("the command comes before its flags")


def _overview(commands: Iterable[Command]) -> ArgumentParser:
    """Lists the commands for `--help`, and says what is wrong when none is named."""
    parser = _Parser(prog="clutch", description="Help for a stuck Wordle player, and Guess the Word solvers.")
    parser.add_argument("--version", action="version", version=f"clutch {__version__}")
    groups = {"": parser.add_subparsers(metavar="COMMAND", required=True)}
    for command in commands:
        group, _, name = command.name.rpartition(" ")
        if group not in groups:
            parent = groups[""].add_parser(group, help=_GROUP_SUMMARIES[group])
            groups[group] = parent.add_subparsers(metavar="COMMAND", required=True)
        groups[group].add_parser(name, help=command.summary)
    return parser
