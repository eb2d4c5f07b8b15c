"""What saved or linked data must hold beyond its types, so that no screen has to doubt it."""

import re
from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from clutch.page.document import Play, SavedGame
from clutch.page.saving.codec import expect
from clutch.wordle.rules import rows_on_boards
from clutch.wordle.variant import MOST_TRIES, Variant

checked_variant = lru_cache(maxsize=16)(Variant.checked)


def check_rows(rows: Iterable[tuple[str, str]], variant: Variant, *, whole: bool) -> None:
    letters, marks = _patterns(checked_variant(variant).alphabet, variant.length, variant.boards)
    for number, (word, its_marks) in enumerate(rows, 1):
        expect(number <= variant.tries and letters.fullmatch(word) and marks.fullmatch(its_marks))
        expect(len(word) == variant.length or not whole)


def check_game(game: SavedGame) -> None:
    variant = game.variant
    check_rows((row[:2] for row in game.rows), variant, whole=False)
    expect(0 <= game.board < len(game.boards) == variant.boards)
    expect(1 <= game.left <= variant.tries and (game.entry == "guesses" or variant.boards == 1))
    if game.secrets:
        check_rows(rows_on_boards(game.secrets, game.secrets), variant._replace(tries=MOST_TRIES), whole=True)
        expect(0 <= game.given <= len(game.rows) and game.given < variant.tries)
    for board in game.boards:
        green, yellow, unguessed, *_ = board.known
        expect(len(green) == len(yellow) == variant.length)
        expect(set("".join((*green, *yellow, unguessed or ""))) <= set(checked_variant(variant).alphabet))
    for day in filter(None, (game.day, game.kept)):
        date.fromisoformat(day)


def check_play(play: Play) -> None:
    expect(play.secret in play.words and play.allowed > 0)
    expect(re.fullmatch("[a-z]+", "".join(play.words + play.guesses)))


@lru_cache(maxsize=16)
def _patterns(alphabet: str, length: int, boards: int) -> tuple[re.Pattern[str], re.Pattern[str]]:
    marks = f"([byg]{{{length}}}{'|-' * (boards > 1)})"
    return re.compile(f"[{alphabet}]{{0,{length}}}"), re.compile("/".join([marks] * boards))
