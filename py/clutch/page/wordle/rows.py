"""What a saved game's rows come to, on one board and on all."""

from itertools import takewhile, zip_longest

from clutch.letters import Word
from clutch.page.document import SavedGame, TypedRow
from clutch.wordle.rules import BETWEEN_BOARDS, GREEN, GREY, SOLVED_EARLIER, Row, rows_on_boards, wins
from clutch.wordle.variant import Variant


def full_rows(game: SavedGame) -> tuple[TypedRow, ...]:
    """Those above the first that still lacks a letter."""
    return tuple(takewhile(lambda row: len(row.word) == game.variant.length, game.rows))


def rows_on(game: SavedGame, board: int) -> tuple[Row, ...]:
    """A board's clues: the full rows above the first that waits for its colours, as far as its win."""
    rows = []
    for row in full_rows(game):
        marks = row.marks.split(BETWEEN_BOARDS)[board]
        if row.uncoloured or marks == SOLVED_EARLIER:
            break
        rows.append(Row(row.word, marks))
        if wins(marks) and game.variant.boards > 1:
            break
    return tuple(rows)


def solved_in(game: SavedGame, board: int) -> int | None:
    return next((number for number, row in enumerate(rows_on(game, board), 1) if wins(row.marks)), None)


def waiting_row(game: SavedGame, board: int) -> int | None:
    """The first full row that the board has no colours for."""
    coloured = len(rows_on(game, board))
    is_waiting = game.entry == "guesses" and coloured < len(full_rows(game))
    return coloured if is_waiting and not (game.variant.boards > 1 and solved_in(game, board)) else None


def waiting_boards(game: SavedGame) -> list[int]:
    return [board for board in range(game.variant.boards) if waiting_row(game, board) is not None]


def whole_rows(game: SavedGame) -> tuple[Row, ...]:
    """The rows that every board has its colours for, as the engines, links and the history have them."""
    boards = [rows_on(game, board) for board in range(game.variant.boards)]
    count = min((len(boards[board]) for board in waiting_boards(game)), default=max(map(len, boards)))
    marks = zip_longest(*([row.marks for row in rows[:count]] for rows in boards), fillvalue=SOLVED_EARLIER)
    return tuple(
        Row(row.word, BETWEEN_BOARDS.join(each)) for row, each in zip(game.rows, marks, strict=False)
    )


def played_rows(game: SavedGame) -> tuple[Row, ...]:
    """The whole rows, less any that were typed below a win."""
    won_in = (
        max(solved_in(game, board) or 0 for board in range(game.variant.boards)) if is_won(game) else None
    )
    return whole_rows(game)[:won_in]


def answers_of(game: SavedGame) -> tuple[Word, ...]:
    """One for each board, if the player has found them all or said what they were."""
    if is_won(game):
        return tuple(
            game.rows[(solved_in(game, board) or 0) - 1].word for board in range(game.variant.boards)
        )
    return tuple(game.answer.split())


def rows_against_the_answer(game: SavedGame) -> list[int]:
    """Those whose colours the player has changed, since giving the answer, to some that it would not give."""
    rows = whole_rows(game) if game.answer else ()
    due = rows_on_boards([row.word for row in rows], game.answer.split())
    return [index for index, (row, its_due) in enumerate(zip(rows, due, strict=True)) if row != its_due]


def is_won(game: SavedGame) -> bool:
    return game.entry == "guesses" and all(solved_in(game, board) for board in range(game.variant.boards))


def is_out_of_guesses(game: SavedGame) -> bool:
    """Its last row may still be being coloured, so it is lost only once the player says so."""
    return game.entry == "guesses" and len(whole_rows(game)) == game.variant.tries and not is_won(game)


def is_over(game: SavedGame) -> bool:
    return is_won(game) or (game.lost and is_out_of_guesses(game))


def has_known_letters(game: SavedGame) -> bool:
    green, yellow, unguessed, *_ = game.boards[0].known
    return any(green + yellow) or (unguessed is not None and len(unguessed) < len(game.variant.alphabet))


def is_clued(game: SavedGame) -> bool:
    if game.entry == "known":
        return has_known_letters(game)
    return any(rows_on(game, board) for board in range(game.variant.boards))


def is_blank(game: SavedGame) -> bool:
    return not (game.rows or has_known_letters(game))


def is_bare(row: TypedRow) -> bool:
    """Whether no board has colours for it."""
    return row.uncoloured or not row.marks.strip(SOLVED_EARLIER + BETWEEN_BOARDS)


def bare_row(word: str, earlier: tuple[TypedRow, ...], variant: Variant) -> TypedRow:
    """As the shell starts a typed row: green where an earlier row has that letter green."""
    if variant.boards > 1:
        return TypedRow(word, BETWEEN_BOARDS.join(SOLVED_EARLIER * variant.boards))
    greens = {tile for row in earlier for tile in enumerate(row.word) if row.marks[tile[0]] == GREEN}
    marks = "".join(GREEN if tile in greens else GREY for tile in enumerate(word))
    return TypedRow(word, marks.ljust(variant.length, GREY), uncoloured=True)


def with_marks(row: TypedRow, board: int, marks: str) -> TypedRow:
    parts = row.marks.split(BETWEEN_BOARDS)
    parts[board] = marks
    return row._replace(marks=BETWEEN_BOARDS.join(parts), uncoloured=False)


def typed(rows: tuple[Row, ...]) -> tuple[TypedRow, ...]:
    return tuple(TypedRow(*row) for row in rows)


def position_name(game: SavedGame) -> str:
    """The chosen board's clues as one string, to which reveals and pencilled letters belong."""
    if game.entry == "known":
        known = game.boards[game.board].known
        return "/".join((",".join(known.green), ",".join(known.yellow), known.untried(game.variant.alphabet)))
    return f"{game.board} " * (game.variant.boards > 1) + ",".join(map(str, rows_on(game, game.board)))
