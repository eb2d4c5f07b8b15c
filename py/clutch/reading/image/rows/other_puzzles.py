"""Grids of letters that are no game of Wordle: crosswords, word searches, racks of tiles."""

from collections.abc import Collection
from itertools import product

from clutch.letters import Word
from clutch.reading.image.boards.finding import NoBoardError
from clutch.reading.image.colours.palettes import ANY_MARK, is_dull
from clutch.reading.image.picture import is_among
from clutch.reading.image.rows.doubts import ChosenRow, by_board, can_all_be_true
from clutch.reading.image.rows.marks import Shading
from clutch.reading.image.tiles.letters import is_centred
from clutch.reading.image.tiles.read_grid import legible
from clutch.wordle.rules import GREEN, GREY, Row, fits

_MOST_GREY_ROWS = 2
"""Of words that the list cannot vouch for."""
_NO_COLOURS = "No Wordle board was found in that image: its grid of letters has no colours to read."
_NO_GAME = "No Wordle board was found in that image: its grid of letters is not a game's guesses."


def check_is_a_game(shading: Shading, found: list[ChosenRow], words: Collection[Word]) -> None:
    if _is_mere_text(shading):
        raise NoBoardError
    game, rows = shading.game, tuple(row for row, _ in found)
    if len(shading.shades) == 1 and len(game.boards) == 1:
        _check_one_colour(shading, rows, words)
    are_words = 2 * sum(row.word in words for row in rows) > len(rows)
    is_unfilled = any(map(game.looks_empty, game.cells_in(0))) and len(game.boards) == 1
    clear = tuple(row for row, doubts in found if not doubts)
    # With one sign of another puzzle, a single wrong colour is forgiven. With both, none is.
    is_true = can_all_be_true if is_unfilled and not are_words else _is_nearly_true
    if (is_unfilled or not are_words) and not all(map(is_true, by_board(clear))):
        raise NoBoardError(_NO_GAME)
    if is_unfilled and _has_black_squares(shading):
        raise NoBoardError(_NO_GAME)


def _has_black_squares(shading: Shading) -> bool:
    """Blank tiles among the letters, of a colour that no lettered tile has."""
    blanks = [cell for row in shading.game.boards[0] if legible(row) for cell in row if cell.tile.is_blank]
    return sum(not is_among(shading.game.colour(cell), shading.trusted) for cell in blanks) > 1


def _check_one_colour(shading: Shading, rows: tuple[Row, ...], words: Collection[Word]) -> None:
    """A game can open with a few grey rows, with an anagram of the answer, or with the answer."""
    mark, game = rows[0].marks[0], shading.game
    if mark == GREY:
        is_filled = is_dull(shading.shades[0]) and not all(map(game.looks_empty, game.cells_in(0)))
        leaves_a_vowel = not set("aeiouy") <= set("".join(row.word for row in rows))
        unlisted = sum(row.word not in words for row in rows)
        is_likely = is_filled and leaves_a_vowel and unlisted <= _MOST_GREY_ROWS
    else:
        is_likely = len(rows) == 1 and (mark == GREEN or any(fits(word, rows) for word in words))
    if not is_likely:
        raise NoBoardError(_NO_COLOURS)


def _is_mere_text(shading: Shading) -> bool:
    """The gaps in large print can pass for tiles, but they have neither colours nor clean letters."""
    cells = [cell for board in shading.game.boards for row in board for cell in row]
    clean = sum(cell.letter.legible and cell.tile.is_clear and is_centred(cell.tile) for cell in cells)
    is_plain = all(map(is_dull, shading.shades)) or not any(map(is_dull, shading.shades))
    return clean < (0.5 if is_plain else 0.1) * len(cells)


def _is_nearly_true(rows: tuple[Row, ...]) -> bool:
    """Whether at most one tile's colour is to blame for any contradiction."""
    return can_all_be_true(rows) or any(
        can_all_be_true((*others, Row(word, marks[:slot] + mark + marks[slot + 1 :])))
        for index, (word, marks) in enumerate(rows)
        if can_all_be_true(others := rows[:index] + rows[index + 1 :])
        for slot, mark in product(range(len(word)), ANY_MARK)
    )
