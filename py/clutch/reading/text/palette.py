"""The coloured squares of share text, and the mark that each colour stands for in a game's palette."""

import re
from contextlib import suppress

from clutch.errors import InputError
from clutch.reading.text.plain import plain, without_escapes
from clutch.wordle.rules import GREEN, GREY, YELLOW

_SQUARES = {
    "black": "⬛◼◾▪⚫🖤🔲",
    "white": "⬜◻◽▫⚪🤍🔳",
    "yellow": "🟨🟡💛",
    "blue": "🟦🔵💙",
    "green": "🟩🟢💚",
    "orange": "🟧🟠🧡",
    "red": "🟥🔴",
    "purple": "🟪🟣💜",
    "brown": "🟫🟤🤎",
}
HEARTS = "🖤🤍💛💙💚🧡💜🤎 "
COLOUR = {square: colour for colour, squares in _SQUARES.items() for square in squares}
_MARK = {"black": GREY, "white": GREY, "yellow": YELLOW, "blue": YELLOW, "green": GREEN, "orange": GREEN}
_SQUARE = f"[{''.join(COLOUR)}]"
RUN = re.compile(f"({_SQUARE}(?:[ \t]*+{_SQUARE})*)")
_SHORTCODE = re.compile(
    rf":(?:large_)?({'|'.join(_SQUARES)})(?:_large|_medium|_small){{0,2}}_(?:square|circle|heart):"
)
_CROSSES = "❌✖✕❎"
_WITH_CROSSES = re.compile(f"[{''.join(COLOUR)}{_CROSSES}]++")
_FEWEST_CROSSES_ALONE = 4


def with_squares(written: str) -> str:
    """The text made plain, with a square for each shortcode, escape or cross. Empty if it has none."""
    text = plain(_unescaped(written).replace("\0", ""))
    text = _SHORTCODE.sub(lambda code: _SQUARES[code[1]][0], text).replace(":x:", _CROSSES[0])
    if not _WITH_CROSSES.search(text):
        return ""
    has_grey = any(square in text for square in _SQUARES["black"] + _SQUARES["white"])

    def squared(run: re.Match[str]) -> str:
        # Beside a board that has its own grey, a cross on its own only says that the game was lost.
        is_flourish = has_grey and len(run[0]) < _FEWEST_CROSSES_ALONE and not run[0].strip(_CROSSES)
        return run[0] if is_flourish else re.sub(f"[{_CROSSES}]", "⬜" if has_grey else "⬛", run[0])

    return re.sub(r"<br ?/?>", "\n", _WITH_CROSSES.sub(squared, text))


def marks_of_colours(used: set[str], last_row: list[str]) -> tuple[dict[str, str], list[str]]:
    """The mark of each colour, and a note if the palette is not Wordle's."""
    has_grey, has_green = bool(used & {"black", "white"}), bool(used & {"green", "orange"})
    other: dict[str, str] = {}
    if "red" in used and not has_green and ("blue" in used or not has_grey or set(last_row) == {"red"}):
        other = {"red": GREEN, "blue": GREY}
    elif "red" in used and has_green and not has_grey and "blue" not in used:
        other = {"red": GREY}
    elif {"blue", "yellow"} <= used and not has_grey:
        other = {"blue": GREY}
    if strange := sorted(used - {*_MARK, *other}):
        raise InputError(f"Wordle has no {strange[0]} squares, so their meaning is unclear.")
    if {"green", "orange"} <= used:
        raise InputError(
            "The squares are both green and orange, so it is unclear which means the right place."
        )
    meanings = [f"{each} for {'green' if other[each] == GREEN else 'grey'}" for each in other if each in used]
    return _MARK | other, [f"Took {' and '.join(meanings)}."] if meanings else []


def _unescaped(text: str) -> str:
    """Undo what chat exports do to a message: the escapes of JSON, Markdown and HTML."""
    text = without_escapes(text).replace("\\", "")
    if "&" in text:
        import html

        with suppress(ValueError):  # An entity with thousands of digits.
            text = html.unescape(text)
    return text
