"""Files and the lists in them, for the command and Python. The page does not use this."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from clutch.errors import InputError
from clutch.reading.text.own_list import read_word_list
from clutch.reading.text.published.lists import Role
from clutch.wordle.variant import Variant, WordList


def file_bytes(path: Path, most: int) -> bytes:
    """Stops one byte past `most`, so that a reader can refuse it quickly."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def list_in(data: bytes, source: str, role: Role, alphabet: str, tell: Callable[..., None]) -> WordList:
    """`tell` hears what was left out."""
    with _naming_in_errors(source):
        found, notes = read_word_list(data, role, alphabet)
    tell(*notes)
    return found


def past_in(data: bytes, source: str, variant: Variant, tell: Callable[..., None]) -> WordList:
    from clutch.reading.own_words import past_answers_in

    with _naming_in_errors(source):
        words, _, notes = past_answers_in(data, variant, date.today())
    tell(*notes)
    return WordList(words)


@contextmanager
def _naming_in_errors(source: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"In {source}: {error}") from error
