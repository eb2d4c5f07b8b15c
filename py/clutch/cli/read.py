"""`clutch read`, and the reading of files for the other commands."""

import json
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from clutch.cli.command import DONE, Command, print_json, read_bytes, tell

if TYPE_CHECKING:
    from clutch.reading.reading import Reading


def read_file(name: str, first_slot: int = 1, prefer_list: bool = False) -> "Reading":
    """Whatever a file holds, be it text or a screenshot. `-` is standard input."""
    from clutch.cli.images import MOST_IMAGE_BYTES, is_image
    from clutch.reading.plain import decoded
    from clutch.reading.text import read_text

    data = read_bytes(name, MOST_IMAGE_BYTES)
    return _read_image(data) if is_image(data) else read_text(decoded(data), first_slot, prefer_list)


def _read_image(data: bytes) -> "Reading":
    from clutch.budget import finished
    from clutch.cli.images import decoded_image
    from clutch.lexicon.builtin import builtin_lexicon
    from clutch.reading.screenshot import read_screenshot

    return finished(read_screenshot(*decoded_image(data), builtin_lexicon()))


def read_list_file(name: str) -> list[str]:
    """The words of a file that is known to be a list, in order."""
    from clutch.reading.plain import MOST_BYTES, decoded
    from clutch.reading.text import read_word_list

    return read_word_list(decoded(read_bytes(name, MOST_BYTES)))


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a screenshot or text; - for standard input")
    parser.add_argument("--zero-based", action="store_true", help="its known letters count slots from 0")


def _run(args: Namespace) -> int:
    from clutch.reading.tidy import tidied

    reading = tidied(read_file(args.file, first_slot=0 if args.zero_based else 1))
    for note in reading.notes:
        tell(note)
    if args.json:
        print_json(reading.as_json())
    else:
        print("\n".join(_lines(reading)))
    return DONE


def _lines(reading: "Reading") -> list[str]:
    """Plain output, in forms that the reader and the other commands take."""
    lines = [f"{word}:{marks}" if word else marks for word, marks in reading.rows]
    if reading.typed:
        tell(f"{reading.typed.upper()} is typed but not entered.")
    if reading.hard:
        tell("Played in hard mode.")
    if reading.known:
        found = reading.as_json()
        lines += [f"{name} = {json.dumps(found[name])}" for name in ("green", "yellow", "unguessed")]
    if reading.secret or reading.allowed:
        game = {"secret": reading.secret, "words": reading.words, "allowedGuesses": reading.allowed}
        lines.append(", ".join(f"{name} = {json.dumps(value)}" for name, value in game.items() if value))
    else:
        lines += reading.words
    return lines + [f"{word}:{matches}" for word, matches in reading.clues]


COMMANDS = (Command("read", "read a screenshot, share text or a word list", _add_arguments, _run),)
