"""A pack's words without the endings that they share, which spares nearly a third of its download.

Words of one length are put in order of their endings, and each keeps only the start that sets it apart from
the one before: `baking making taking waxing` becomes `baking m t wax`.
"""

from collections.abc import Iterable
from os.path import commonprefix

from clutch.letters import Word


def without_shared_endings(words: Iterable[Word]) -> list[str]:
    backwards = sorted(word[::-1] for word in words)
    pairs = zip(["", *backwards], backwards, strict=False)
    return [word[len(commonprefix((before, word))) :][::-1] for before, word in pairs]  # noqa: RUF071


def with_endings(starts: Iterable[str]) -> list[Word]:
    """In alphabetical order."""
    word = ""
    return sorted([word := start + word[len(start) :] for start in starts])
