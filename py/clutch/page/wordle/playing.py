"""What the page's buttons do to the game on screen."""

from clutch.errors import InputError
from clutch.page.actions import action
from clutch.page.document import TypedRow, blank_game
from clutch.page.games import variant_for, where_it_went, with_game_open
from clutch.page.state import State, Tab
from clutch.page.wordle.rows import bare_row, full_rows, is_bare, solved_in, waiting_boards, with_marks
from clutch.wordle.rules import Row

_EXAMPLE = (TypedRow("slate", "bbybb"), TypedRow("chair", "yyybb"), TypedRow("poach", "bgyyy"))


@action()
def open_tab(state: State, tab: Tab) -> State:
    return state.with_screen(tab=tab, reading=True)


@action("the new game")
def new_game(state: State) -> State:
    """Another of the kind on screen."""
    before = state.document.wordle
    game = blank_game(variant_for(state.preferences, before.variant))._replace(entry=before.entry)
    after = with_game_open(state, game)
    return after.saying("New game.", where_it_went(state, after), undo=True)


@action("the example")
def show_example(state: State) -> State:
    return state.with_game(rows=_EXAMPLE, guest=True)


@action()
def keep_game(state: State) -> State:
    return state.with_game(kept=state.moment.today)


@action("adding it to the history")
def add_to_history(state: State) -> State:
    return state.with_game(guest=False).saying("Added to your history.", undo=True)


@action("ending the game")
def concede(state: State) -> State:
    return state.with_game(lost=True).with_screen(tab="nudge", reading=True)


@action("checking the tiles")
def accept_doubts(state: State) -> State:
    return state.with_game(rows=tuple(row._replace(doubts=()) for row in state.game.rows))


@action("the fix")
def apply_fix(state: State, rows: tuple[Row, ...], replaced: int) -> State:
    """`rows` take the place of the chosen board's first `replaced` rows."""
    game = state.game
    if game.variant.boards == 1:
        fixed = (*(TypedRow(*row) for row in rows), *game.rows[replaced:])
        return state.with_game(rows=fixed).with_screen(sheet=None).saying("Mended.", undo=True)
    return with_board_coloured(state, rows).with_screen(sheet=None).saying("Mended.", undo=True)


@action("typing {word}")
def play_word(state: State, word: str) -> State:
    """Puts a suggested word in the next row, in place of any letters begun there."""
    game, full = state.game, full_rows(state.game)
    if full and full[-1].word == word and is_bare(full[-1]):
        return state.with_screen(sheet=None, reading=False)
    if len(full) == game.variant.tries:
        raise InputError(f"All {len(full)} rows are full.")
    begun = game.rows[len(full) : len(full) + 1]
    row = begun[0]._replace(word=word) if begun and begun[0].preset else bare_row(word, full, game.variant)
    state = state.with_game(rows=(*full, row, *game.rows[len(full) + 1 :]))
    return at_the_board_in_need(state).with_screen(sheet=None, reading=False)


def with_board_coloured(state: State, rows: tuple[Row, ...]) -> State:
    """Respells the first rows, and colours them on the chosen board."""
    game = state.game
    given = (
        with_marks(old._replace(word=word), game.board, marks)
        for old, (word, marks) in zip(game.rows, rows, strict=False)
    )
    return state.with_game(rows=(*given, *game.rows[len(rows) :]))


def at_the_board_in_need(state: State) -> State:
    """Chooses the first board that waits for colours, or else leaves a solved one for one that is not."""
    game = state.game
    unsolved = [board for board in range(game.variant.boards) if not solved_in(game, board)]
    in_need = waiting_boards(game) or ([] if game.board in unsolved else unsolved)
    return state.with_game(board=in_need[0]) if in_need else state
