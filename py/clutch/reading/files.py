"""Whatever a file holds, be it text or a screenshot. The page decodes its own pictures, and lacks this."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from clutch.budget import finished
from clutch.errors import InputError
from clutch.languages import ENGLISH, folded
from clutch.reading.image.decoding import decoded_image, is_image, is_reduced
from clutch.reading.reading import Reading
from clutch.reading.text.own_list import read_word_list
from clutch.reading.text.plain import decoded
from clutch.reading.text.published.lists import Role
from clutch.reading.text.tidy import fit_for_the_master
from clutch.wordle.variant import PLAIN, Variant, WordList


def file_bytes(path: Path, most: int) -> bytes:
    """Stops one byte past `most`, so that a reader can refuse it quickly."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def read_data(
    data: bytes,
    first_slot: int = 1,
    prefer_list: bool = False,
    length: int = PLAIN.length,
    language: str = ENGLISH,
) -> Reading:
    if not is_image(data):
        from clutch.reading.text.forms import read_text

        reading = read_text(folded(decoded(data), language), first_slot, prefer_list, length)
        return fit_for_the_master(reading) if prefer_list else reading
    return _read_image(data, Variant(length, language=language))


def _read_image(data: bytes, variant: Variant) -> Reading:
    from clutch.reading.image.subject import CLOSER_PIXELS, LookCloserError, read_closer, read_picture

    try:
        return finished(read_picture(*decoded_image(data), variant, is_reduced(data)))
    except LookCloserError as error:
        return finished(read_closer(*decoded_image(data, CLOSER_PIXELS), str(error)))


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
