"""A saved game as the engines take it, with the player's past answers and refused words."""

from functools import lru_cache

from clutch.letters import Word
from clutch.page.document import History, PastAnswers, SavedGame
from clutch.page.games import own_lists
from clutch.page.state import State
from clutch.page.wordle.rows import answers_of, is_over, rows_on, whole_rows
from clutch.wordle.game import Game
from clutch.wordle.position import Position, boards_of
from clutch.wordle.variant import MOST_BOARDS, Variant, WordList

boards_in = lru_cache(maxsize=MOST_BOARDS + 4)(boards_of)
"""Several searches are about one game, and they share its checks and its candidates."""


def position_in(game: Game) -> Position:
    return boards_in(game).board()


def whole_game(state: State, game: SavedGame | None = None) -> Game:
    """The game on screen, unless another is given."""
    game = game or state.game
    variant = variant_of(state, game)
    if game.entry == "known":
        return Game(variant, known=tuple(board.known for board in game.boards), left=game.left)
    return Game(variant, whole_rows(game))


def one_board(state: State, board: int | None = None) -> Game:
    """The chosen board, unless another is given. It may have colours for more rows than the others."""
    game = state.game
    if game.variant.boards == 1:
        return whole_game(state)
    board = game.board if board is None else board
    return Game(variant_of(state, game), rows_on(game, board), board=board)


def variant_of(state: State, game: SavedGame) -> Variant:
    past, preferences = past_answers(state, game), state.preferences
    return game.variant._replace(
        past=WordList(past) if past else None,
        refused=preferences.rules.refused,
        familiar=preferences.familiar and not game.variant.has_own_words,
    )


def past_answers(state: State, game: SavedGame) -> tuple[Word, ...]:
    """The player's list, and the answers of the games of this kind that came before."""
    # Games of several boards draw their own answers, and so does practice.
    if game.variant.boards > 1 or game.secrets:
        return ()
    listed = own_lists(state, game.variant).past
    # A list that came after a finished game would hold its answer.
    if listed and listed.loaded > game.day and is_over(game):
        listed = None
    this_one = (game.day, " ".join(answers_of(game)))
    return _joined(listed, state.history, _kind_of(game.variant), game.started, this_one)


@lru_cache(maxsize=2)
def _joined(
    listed: PastAnswers | None,
    history: History,
    kind: tuple[object, ...],
    started: int,
    this_one: tuple[str, str],
) -> tuple[Word, ...]:
    """A game that is entered twice is not its own past."""
    earlier = (
        entry.answer
        for entry in history.entries
        if entry.answer
        and (not started or entry.started < started)
        and (entry.day, entry.answer) != this_one
        and _kind_of(entry.variant) == kind
    )
    return tuple(dict.fromkeys((*(listed.words if listed else ()), *earlier)))


def _kind_of(variant: Variant) -> tuple[object, ...]:
    return variant.length, variant.boards, variant.language, variant.answers is None


def unlisted_guesses(position: Position) -> list[Word]:
    lexicon = position.lexicon
    return [word for word, _ in position.rows if word not in lexicon.weights and word not in lexicon.guesses]


def seems_foreign(position: Position, share: float) -> bool:
    """Whether the built-in words lack two guesses or more, and at least that share of them."""
    least = max(2, share * len(position.rows))
    return not position.variant.has_own_words and len(unlisted_guesses(position)) >= least
