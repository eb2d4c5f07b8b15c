"""Screenshots, share text and lists."""

from os import PathLike
from pathlib import Path

from clutch.budget import finished
from clutch.languages import ENGLISH
from clutch.public.arguments import FILE_NAME, flag, language_in, refuse, whole
from clutch.reading.anything import read_anything
from clutch.reading.files import file_bytes
from clutch.reading.image.decoding import MOST_IMAGE_BYTES
from clutch.reading.reading import Reading
from clutch.wordle.variant import PLAIN, Variant


def read(
    source: str | bytes | PathLike[str],
    *,
    zero_based: bool = False,
    length: int = PLAIN.length,
    language: str = ENGLISH,
) -> Reading:
    """What text, a file's bytes or a file holds. A board can be handed to the other functions as their clues.

    A string is text, unless it is one line that ends like the name of a picture or a text file.
    """
    variant = Variant(whole(length, "length"), language=language_in(language)).checked()
    if isinstance(source, PathLike) or (isinstance(source, str) and FILE_NAME.fullmatch(source)):
        source = file_bytes(Path(source), MOST_IMAGE_BYTES)
    if not isinstance(source, str | bytes | bytearray):
        refuse("What is read", "text, bytes or a Path", source)
    given = source if isinstance(source, str) else bytes(source)
    return finished(read_anything(given, variant, zero_based=flag(zero_based, "zero_based")))
