"""What an imported Wordle board does: it goes on with today's game, or else starts its own."""

from clutch.page import games
from clutch.page.document import BoardNotes, SavedGame, Shelved, TypedRow, blank_game
from clutch.page.state import State
from clutch.page.upkeep import clashes
from clutch.page.widgets import dotted, traits_of
from clutch.page.wordle.palette import asking
from clutch.page.wordle.playing import at_the_board_in_need
from clutch.page.wordle.rows import (
    bare_row,
    full_rows,
    is_bare,
    is_out_of_guesses,
    is_over,
    rows_on,
    waiting_boards,
    whole_rows,
    with_marks,
)
from clutch.reading.reading import Reading
from clutch.wordle.clues import KnownLetters
from clutch.wordle.rules import BETWEEN_BOARDS, SOLVED_EARLIER, wins
from clutch.wordle.variant import Variant

Rows = tuple[TypedRow, ...]


def game_in_progress(state: State) -> SavedGame | None:
    """The only game that an import may add to: the player's own of today, begun and not finished."""
    game = state.document.wordle
    is_open = game.rows and game.entry == "guesses" and not (game.guest or is_over(game))
    return game if is_open and games.is_current(state, game) else None


def continued(state: State, game: SavedGame, reading: Reading) -> State | None:
    """None if what was read is another game."""
    read, variant = _rows_in(reading), reading.variant_nearest(game.variant)
    if not read or variant.length != game.variant.length:
        return None
    if variant.boards != game.variant.boards:
        rows, variant = _on_one_board(game, read) if variant.boards == 1 else None, game.variant
    else:
        rows = _merged(game, read)
    if rows is None or len(rows) > variant.tries:
        return None
    if is_overruled := _overrules(game, rows):
        # Squares that these words cannot have had are somebody else's.
        if clashes(game._replace(variant=variant, rows=rows)):
            return None
        # The copy is a game of its own from here on, so it needs a name of its own.
        state = games.shelving(state, Shelved(wordle=game._replace(started=game.started - 1)))
    letters = variant.alphabet + "".join(row.word for row in rows)
    variant = variant._replace(hard=variant.hard or (reading.hard and variant.boards == 1), alphabet=letters)
    game = game._replace(variant=variant.checked(), left=min(game.left, variant.tries))
    state = state.with_site_open("wordle", wordle=game)
    return _shown(
        state, rows, reading, "Some differ from yours, so your own board is in the menu." * is_overruled
    )


def started(state: State, reading: Reading) -> State:
    """Its rules come from what was read, then from the preferences."""
    preferences, rows = state.preferences, _rows_in(reading)
    kind = reading.variant_nearest(games.usual_kind(preferences))
    length = len(reading.known.green) if reading.known else kind.length
    kind = games.usual_kind(preferences, length)._replace(tries=kind.tries, boards=kind.boards)
    green, yellow, unguessed, *_ = reading.known or KnownLetters((), ())
    known = "".join((*green, *yellow, unguessed or ""))
    variant = games.variant_for(preferences, kind, known + "".join(row.word for row in rows))
    game = blank_game(variant._replace(hard=variant.hard or (reading.hard and variant.boards == 1)))
    for entry in state.history.entries:
        if entry.rows == tuple(row[:2] for row in rows):
            return games.with_entry_open(state, entry).saying("That game is in your history already.")
    if reading.known:
        board = BoardNotes(reading.known, lists_unguessed=reading.known.unguessed is not None)
        after = games.with_game_open(state, game._replace(entry="known", boards=(board,))).with_screen(
            reading=True
        )
        return after.saying(
            "Known letters imported.", games.where_it_went(state, after), *reading.notes, undo=True
        )
    after = games.with_game_open(state, game)
    other_rules = _other_rules(state.document.wordle.variant, game.variant)
    return _shown(after, rows, reading, games.where_it_went(state, after), other_rules)


def _other_rules(before: Variant, now: Variant) -> str:
    traits = traits_of(now)
    return f"This game: {dotted(traits)}." if traits and traits != traits_of(before) else ""


def _shown(state: State, rows: Rows, reading: Reading, *news: str) -> State:
    game = state.game
    whole: Rows = ()
    for row in rows:
        whole += (row if row.marks else bare_row(row.word, whole, game.variant),)
    game = game._replace(rows=whole)
    if reading.colourings:
        game = asking(game, reading.colourings)
    needs_words, needs_colours = len(full_rows(game)) < len(game.rows), bool(waiting_boards(game))
    is_sure = not any(row.doubts for row in game.rows)
    state = at_the_board_in_need(
        state.with_document(wordle=game._replace(lost=is_sure and is_out_of_guesses(game)))
    )
    is_ready = bool(game.palettes) or (
        is_sure and bool(whole_rows(game)) and not (needs_words or needs_colours)
    )
    summary = "Colours filled in. Now type the words." if needs_words else "Board imported."
    left_out = (
        reading.typed and f"{game.variant.capitals(reading.typed)} has no colours yet, so it is left out."
    )
    # The last note on an unclear palette says what the question will.
    notes = reading.notes[:-1] if reading.colourings else reading.notes
    return state.with_screen(reading=is_ready).saying(summary, *news, left_out, *notes, undo=True)


def _rows_in(reading: Reading) -> Rows:
    """A row of bare squares has no word, and a bare word no marks."""
    return tuple(
        TypedRow(
            word or "",
            marks,
            preset=not word,
            doubts=tuple(slot for row, slot in reading.doubts if row == index),
        )
        for index, (word, marks) in enumerate(reading.rows)
    )


def _on_one_board(game: SavedGame, read: Rows) -> Rows | None:
    """One board's colours, for the guesses of a game of several, belong to the board being worked on."""
    typed, coloured = full_rows(game), rows_on(game, game.board)
    words_agree = all(row.word in ("", ours.word) for row, ours in zip(read, typed, strict=False))
    # Bare squares could be any game's, so they overrule no colour.
    squares_agree = all(
        row.word or row.marks == ours.marks for row, ours in zip(read, coloured, strict=False)
    )
    if len(read) > len(typed) or not (words_agree and squares_agree):
        return None
    given = (
        with_marks(ours, game.board, row.marks)._replace(doubts=row.doubts)
        for row, ours in zip(read, typed, strict=False)
    )
    return (*given, *game.rows[len(read) :])


def _merged(game: SavedGame, read: Rows) -> Rows | None:
    ours, full = game.rows, full_rows(game)
    if all(row.preset for row in read):
        # A game that was won before this one's last word is another game.
        if len(read) < len(full) and wins(read[-1].marks):
            return None
        words = [*(row.word for row in ours), *[""] * len(read)]
        coloured = (row._replace(word=word, preset=not word) for row, word in zip(read, words, strict=False))
        return (*coloured, *ours[len(read) :])
    if any(row.marks for row in read):
        agree = (
            row.word == new.word and (is_bare(row) or row.marks == new.marks)
            for row, new in zip(full, read, strict=False)
        )
        if not (full and all(agree)):
            return None
        # An earlier picture of this game takes nothing from it.
        return read if len(read) >= len(full) else (*read, *ours[len(read) :])
    # Words alone repeat the board and go on from it, or fill its empty rows, or else are one more guess.
    repeats = all(row.word == new.word for row, new in zip(full, read, strict=False))
    if not repeats and len(read) > 1:
        return None
    added, waiting = list(read[len(full) * repeats :]), ours[len(full) :]
    for index, (new, row) in enumerate(zip(added, waiting, strict=False)):
        added[index] = row._replace(word=new.word) if row.preset else new
    return (*full, *added, *waiting[len(added) :])


def _overrules(game: SavedGame, rows: Rows) -> bool:
    """Bare squares may mend the player's colours, or be another game's."""
    return any(
        ours not in (SOLVED_EARLIER, theirs)
        for old, new in zip(game.rows, rows, strict=False)
        if old.word and new.marks and not is_bare(old)
        for ours, theirs in zip(old.marks.split(BETWEEN_BOARDS), new.marks.split(BETWEEN_BOARDS), strict=True)
    )
