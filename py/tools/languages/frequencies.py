"""How often words are used, from wordfreq's files."""

import gzip
from functools import cache

import msgpack  # type: ignore[import-untyped]

from tools.languages.sources import WORDFREQ


@cache
def per_million(language: str) -> dict[str, float]:
    """By case-folded spelling, commonest first. A file is a header, then a list for each centibel."""
    packed = gzip.decompress(WORDFREQ.read(f"wordfreq/data/large_{language}.msgpack.gz"))
    _, *bands = msgpack.unpackb(packed)
    return {word: 10 ** (6 - centibels / 100) for centibels, band in enumerate(bands) for word in band}
