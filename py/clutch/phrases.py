"""Small pieces of English that messages share."""

import math
from collections.abc import Iterable

_LONGEST_QUOTE = 24


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """`1 word`, `1,200 words`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], joiner: str = "and", most: int = 6) -> str:
    """`A`, `A and B`, `A, B and C`; past `most` items the rest are only counted."""
    names = [str(item) for item in items]
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1:,} more"]
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {joiner} {names[-1]}"


def between(least: int, most: int) -> str:
    """`4 to 6`, or `4` if that is both."""
    return f"{most:,}" if least == most else f"{least:,} to {most:,}"


def quoted(text: str) -> str:
    """The player's own text inside a message: short, and free of control characters."""
    shown = "".join(char if char.isprintable() else " " for char in text[:_LONGEST_QUOTE])
    return f'"{shown}{"…" if len(text) > _LONGEST_QUOTE else ""}"'


def percent(chance: float) -> str:
    """Never rounds a doubt to 100% or a possibility to 0%, which would be promises."""
    if 0.99 < chance < 1:
        return f"{min(math.floor(chance * 1000), 999) / 10:g}%"
    if 0 < chance < 0.001:
        return "<0.1%"
    return f"{round(100 * chance, 1 if chance < 0.1 else 0):g}%"
