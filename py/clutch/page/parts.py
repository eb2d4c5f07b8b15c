"""Code that many visits never run. The page's wheel leaves it out, and the worker fetches it when needed."""

from pathlib import Path

from clutch.errors import MissingPackError

PARTS = {
    "reading.code": ("clutch.reading", "clutch.page.importing.reader", "clutch.page.importing.backup"),
    "pictures.code": ("clutch.reading.image",),
    "decoding.code": ("charset_normalizer",),
    "master.code": ("clutch.master", "clutch.page.guess_the_word"),
    "solution.code": ("clutch.master.judging.running", "clutch.page.guess_the_word.leetcode.throwaway"),
}
"""A module goes to the last part that names it or its package, unless the wheel's own modules import it.
Each part also holds the standard modules that only it imports."""

MISSING = (MissingPackError, ModuleNotFoundError)


def missing_file(error: MissingPackError | ModuleNotFoundError) -> str:
    """Where the worker is to put the pack of words, or unpack the part, that Python found missing."""
    if isinstance(error, MissingPackError):
        return str(error)
    for name, modules in reversed(PARTS.items()):
        if any(f"{error.name}.".startswith(f"{module}.") for module in modules):
            return str(Path(__file__).parents[2] / name)
    raise error
