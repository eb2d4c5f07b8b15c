"""What the Wordle handlers share."""

from functools import lru_cache
from typing import NamedTuple

from clutch.letters import Word
from clutch.wordle.game import Game
from clutch.wordle.position import Boards, Position, boards_of
from clutch.wordle.variant import MOST_BOARDS


class GameRequest(NamedTuple):
    game: Game


class GuessRequest(NamedTuple):
    game: Game
    word: str


@lru_cache(maxsize=MOST_BOARDS + 4)
def boards_in(game: Game) -> Boards:
    """The page asks several things about one game, and they share its checks and its candidates."""
    # The page's setting is for the built-in words, so that it advises as the command does with no flags.
    familiar = game.variant.familiar and not game.variant.has_own_words
    return boards_of(game._replace(variant=game.variant._replace(familiar=familiar)))


def position_in(game: Game) -> Position:
    return boards_in(game).board()


def unlisted_guesses(position: Position) -> list[Word]:
    lexicon = position.lexicon
    return [word for word, _ in position.rows if not lexicon.is_listed(word)]


def seems_foreign(position: Position, share: float) -> bool:
    """Whether the built-in words lack two guesses or more, and at least that share of them."""
    has_own_words = position.variant.has_own_words
    return not has_own_words and len(unlisted_guesses(position)) >= max(2, share * len(position.rows))
