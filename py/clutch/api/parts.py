"""Code that most visits never run. The page's wheel leaves it out, and the worker fetches it when needed."""

from pathlib import Path

PARTS = {
    "pictures.code": ("clutch.api.pictures", "clutch.reading.image"),
    "decoding.code": ("charset_normalizer",),
    "solution.code": ("clutch.api.solution", "clutch.master.judging.running"),
}
"""Each also holds the standard modules that only it imports."""


def part_with(module: str | None) -> Path | None:
    """Where to unpack the part that has a missing module."""
    names = [name for name, modules in PARTS.items() if module in modules]
    return Path(__file__).parents[2] / names[0] if names else None
