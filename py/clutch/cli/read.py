"""`clutch read`, and the reading of files for the other commands."""

import json
from argparse import ArgumentParser, Namespace

from clutch.budget import finished
from clutch.cli.command import DONE, Command, print_json, read_bytes, tell
from clutch.languages import ENGLISH, LANGUAGES
from clutch.letters import capitals
from clutch.reading.reading import Reading
from clutch.wordle.variant import LENGTHS, PLAIN, Variant


def read_file(
    name: str, variant: Variant = PLAIN, *, prefer_list: bool = False, zero_based: bool = False
) -> Reading:
    """`-` is standard input. The notes go to standard error."""
    from clutch.reading.anything import read_anything
    from clutch.reading.image.decoding import MOST_IMAGE_BYTES

    data = read_bytes(name, MOST_IMAGE_BYTES)
    reading = finished(
        read_anything(data, variant, expect="master" if prefer_list else "anything", zero_based=zero_based)
    )
    tell(*reading.notes)
    return reading


def add_word_arguments(parser: ArgumentParser) -> None:
    about = f"letters in a word, {LENGTHS[0]} to {LENGTHS[-1]} (default: as in the rows or the list, else 5)"
    parser.add_argument("--length", type=int, choices=LENGTHS, metavar="N", help=about)
    about = "the built-in words, and how accents fold (default: en)"
    parser.add_argument("--language", type=str.lower, choices=LANGUAGES, default=ENGLISH, help=about)


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a screenshot or text; - for standard input")
    parser.add_argument("--zero-based", action="store_true", help="its known letters count slots from 0")
    add_word_arguments(parser)


def _run(args: Namespace) -> int:
    variant = Variant(args.length or PLAIN.length, language=args.language)
    reading = read_file(args.file, variant, zero_based=args.zero_based)
    if args.json:
        print_json(reading.as_json())
    else:
        print("\n".join(_lines(reading)))
    return DONE


def _lines(reading: Reading) -> list[str]:
    """Plain output, in forms that the reader and the other commands take."""
    lines = [f"{word}:{marks}" if word else marks for word, marks in reading.rows]
    if reading.typed:
        tell(f"{capitals(reading.typed)} is typed but not entered.")
    if reading.hard:
        tell("Played in hard mode.")
    if reading.known:
        found = reading.as_json()
        lines += [f"{name} = {json.dumps(found[name])}" for name in ("green", "yellow", "unguessed")]
    if reading.weights:
        lines += [
            "word,weight",
            *(f"{word},{each:.15g}" for word, each in zip(reading.words, reading.weights, strict=True)),
        ]
    elif reading.secret or reading.allowed:
        game = {"secret": reading.secret, "words": reading.words, "allowedGuesses": reading.allowed}
        lines.append(", ".join(f"{name} = {json.dumps(value)}" for name, value in game.items() if value))
    else:
        lines += reading.words
    return lines + [f"{word}:{matches}" for word, matches in reading.clues]


COMMANDS = (Command("read", "read a screenshot, share text or a word list", _add_arguments, _run),)
