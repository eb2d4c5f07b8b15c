"""A picture of a game, read into rows: find the tiles, see their letters and colours, settle doubts."""

from collections.abc import Collection

from clutch.budget import Pausing
from clutch.errors import InputError
from clutch.languages import ENGLISH, LANGUAGES, why_longer
from clutch.letters import Word, capitals
from clutch.lexicon.builtin import builtin_lexicon
from clutch.phrases import listed
from clutch.reading.image.boards.finding import NO_GUESSES, find_boards
from clutch.reading.image.colours.palettes import is_dull
from clutch.reading.image.picture import picture_of
from clutch.reading.image.rows.doubts import ChosenRow, SeenRow, can_all_be_true, likeliest_rows
from clutch.reading.image.rows.game import SeenGame, game_of
from clutch.reading.image.rows.marks import Legend, Shading, likely_legends, shading_of
from clutch.reading.image.rows.other_puzzles import check_is_a_game
from clutch.reading.image.tiles.alphabet import alphabet_of
from clutch.reading.image.tiles.letters import SeenLetter
from clutch.reading.image.tiles.read_grid import Cells
from clutch.reading.reading import Reading, ReadRow
from clutch.wordle.rules import BETWEEN_BOARDS, SOLVED_EARLIER, Marks, wins
from clutch.wordle.variant import Variant

_MARK_NAMES = {"b": "grey", "y": "yellow", "g": "green"}


def read_screenshot(width: int, height: int, rgba: bytes, variant: Variant) -> Pausing[Reading]:
    """`variant` gives the language and its letters, and a hint of the length."""
    alphabet = alphabet_of(variant)
    picture = yield from picture_of(width, height, rgba)
    boards = yield from find_boards(picture, variant.length, alphabet.shapes)
    game = game_of(boards, alphabet)
    reading = yield from _read(game, _words(game.length, variant))
    is_short = bool(reading.rows) and game.length < variant.length
    if is_short and len(game.boards) == 1 and not all(board.has_margins for board in boards):
        return reading.noting("The board's sides are not clear, so check that no column is missing.")
    return reading


def _words(length: int, variant: Variant) -> Collection[Word]:
    """The built-in words know nothing of an own list's letters."""
    own = [word for given in (variant.answers, variant.guesses) if given for word in given.words]
    if length == variant.length and not "".join(own).isascii():
        return dict.fromkeys(own)
    language = variant.language if length in LANGUAGES[variant.language].lengths else ENGLISH
    return builtin_lexicon(length, language).weights


def _read(game: SeenGame, words: Collection[Word]) -> Pausing[Reading]:
    if not game.depth:
        if not game.typed:
            raise InputError(NO_GUESSES)
        return Reading(typed=game.typed, notes=game.notes)
    letters = [game.letters_in(row) for row in range(game.depth)]
    trusted_words = () if _is_foreign(letters, words) else words
    shading = shading_of(game)
    legend, *others = yield from likely_legends(shading, trusted_words)
    whole = [board for board in game.boards if _is_whole(board, shading, legend)]
    if len(whole) < len(game.boards):
        note = "A board is not all in view, and was left out."
        return (yield from _read(game._replace(boards=whole, notes=(*game.notes, note)), words))
    seen = [SeenRow(row, _marks(shading, legend, index)) for index, row in enumerate(letters)]
    found = yield from likeliest_rows(seen, trusted_words)
    rows = tuple(each.row for each in found)
    may_be_typed = game.may_end_typed
    if may_be_typed and not can_all_be_true(rows) and can_all_be_true(rows[:-1]):
        return (yield from _read(game.without_last_row(), words))
    check_is_a_game(shading, found, words)
    if may_be_typed:
        found[-1] = found[-1]._replace(doubts=list(range(len(letters[0]))))
    reading = Reading(
        tuple(ReadRow(*row) for row in rows),
        typed="" if all(map(_is_over, rows[-1].marks.split(BETWEEN_BOARDS))) else game.typed,
        doubts=tuple((index, slot) for index, each in enumerate(found) for slot in each.doubts),
        colourings=tuple(_colouring(shading, other) for other in others),
        notes=game.notes,
    )
    if longer := why_longer("".join(row.word for row in rows), game.alphabet.language):
        reading = reading.noting(f"A tile holds one letter, so umlauts were kept.{longer}")
    return reading.noting(*_notes_on_rows(game, found), *_notes_on_colours(shading, legend, others))


def _is_foreign(letters: list[list[SeenLetter]], words: Collection[Word]) -> bool:
    """Whether most of the clear rows are not in the list, which then has no say in the others."""
    clear: list[Word] = ["".join(each.plausible for each in row) for row in letters]
    clear = [word for word in clear if len(word) == len(letters[0])]
    return 2 * sum(word in words for word in clear) < len(clear)


def _is_whole(board: list[Cells], shading: Shading, legend: Legend) -> bool:
    last = "".join(shading.marks_of(cell, legend)[0] for row in board[-1:] for cell in row)
    return len(board) == shading.game.depth or wins(last)


def _is_over(marks: Marks) -> bool:
    return marks == SOLVED_EARLIER or wins(marks)


def _marks(shading: Shading, legend: Legend, row: int) -> list[list[str]]:
    boards = shading.game.boards
    return [
        [shading.marks_of(cell, legend) for cell in board[row]] if row < len(board) else []
        for board in boards
    ]


def _colouring(shading: Shading, legend: Legend) -> tuple[Marks, ...]:
    return tuple(
        BETWEEN_BOARDS.join(
            "".join(each[0] for each in board) or SOLVED_EARLIER for board in _marks(shading, legend, row)
        )
        for row in range(shading.game.depth)
    )


def _notes_on_rows(game: SeenGame, found: list[ChosenRow]) -> list[str]:
    notes, may_be_typed = [], game.may_end_typed
    unsure = [
        f"row {index} ({capitals(each.row.word, game.alphabet.letters)})"
        for index, each in enumerate(found[: len(found) - may_be_typed], 1)
        if each.doubts
    ]
    if unsure:
        notes.append(f"Check {listed(unsure)}: not every tile was clear.")
    if may_be_typed:
        notes.append(f"Check row {len(found)}: it was read as all grey, but may be only typed.")
    if not can_all_be_true(tuple(each.row for each in found if not each.doubts)):
        notes.append("These rows contradict each other, so check them against the image.")
    return notes


def _notes_on_colours(shading: Shading, legend: Legend, others: list[Legend]) -> list[str]:
    changes = sorted(
        {(mark, other) for each in others for mark, other in zip(legend, each, strict=True) if mark != other}
    )
    if named := [f"{_MARK_NAMES[mark]} may be {_MARK_NAMES[other]}" for mark, other in changes]:
        return [f"The image's colours could mean more than one thing: {listed(named)}."]
    if len(shading.shades) > 1 and all(map(is_dull, shading.shades)):
        return ["The image has no colours, so check the marks that its greys were taken for."]
    return []
