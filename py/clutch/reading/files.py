"""Files and the lists in them, as the command and Python take them. The page lacks this."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from clutch.errors import InputError
from clutch.languages import folded
from clutch.reading.text.own_list import read_word_list
from clutch.reading.text.plain import decoded
from clutch.reading.text.published.lists import Role
from clutch.wordle.variant import Variant, WordList


def file_bytes(path: Path, most: int) -> bytes:
    """Stops one byte past `most`, so that a reader can refuse it quickly."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def list_in(data: bytes, source: str, role: Role, tell: Callable[[str], object]) -> WordList:
    """`tell` hears what was left out."""
    with _blaming(source):
        found, notes = read_word_list(decoded(data), role)
    for note in notes:
        tell(note)
    return found


def past_in(data: bytes, source: str, variant: Variant, tell: Callable[[str], object]) -> WordList:
    from clutch.reading.text.past.answers import read_past

    with _blaming(source):
        words, _, notes = read_past(folded(decoded(data), variant.language), variant.length, date.today())
    for note in notes:
        tell(note)
    return WordList(words)


@contextmanager
def _blaming(source: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"In {source}: {error}") from error
