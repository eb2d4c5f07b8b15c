"""What every subcommand shares: its shape, its exit statuses, its files and its JSON."""

import json
import math
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from clutch.errors import InputError
from clutch.phrases import quoted

DONE, CONTRADICTION_OR_LOST, BAD_INPUT, OUT_OF_MEMORY = 0, 1, 2, 3


class Command(NamedTuple):
    """A subcommand. Every one also gets `--json`; a name such as `master solve` nests."""

    name: str
    summary: str
    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[Namespace], int]
    when_impossible: Mapping[str, object] = {}
    """Its JSON when the clues leave nothing to report, so that a program finds the keys it expects."""


def read_bytes(name: str, most: int) -> bytes:
    """A file, or standard input for `-`. Stops one byte past `most`, so a reader can refuse it quickly."""
    from clutch.reading.files import file_bytes

    if name != "-":
        return file_bytes(Path(name), most)
    if sys.stdin is None:
        raise InputError("Cannot read standard input: it is closed.")
    try:
        return sys.stdin.buffer.read(most + 1)
    except OSError as error:
        raise InputError(f"Cannot read standard input: {error.strerror}.") from error


def split_arguments(arguments: list[str]) -> list[str]:
    """At commas and spaces. An empty argument is kept, so that it is refused."""
    return [part for each in arguments for part in each.replace(",", " ").split() or [each]]


def print_json(result: object) -> None:
    print(json.dumps(result))


def tell(*sentences: str) -> None:
    """Notes or a failure. They go to standard error, so that pipes get only results."""
    for sentence in sentences:
        print(sentence, file=sys.stderr)


def whole_number(least: int) -> Callable[[str], int]:
    """An argument type for whole numbers from `least` up."""

    def parse(text: str) -> int:
        if not (text.isascii() and text.isdigit() and len(text) < 19 and int(text) >= least):
            raise ArgumentTypeError(f"needs a whole number from {least} up, not {quoted(text)}")
        return int(text)

    return parse


def seconds(text: str) -> float:
    """An argument type for a time limit."""
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not value >= 0:
        raise ArgumentTypeError(f"needs a number of seconds from 0 up, not {quoted(text)}")
    return value
