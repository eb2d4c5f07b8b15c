"""Help that spoils nothing until it is asked for: hints, the trap warning, and a check on a guess."""

from functools import lru_cache

from clutch.api.board import Board, board_of
from clutch.api.protocol import Json
from clutch.budget import Stream
from clutch.wordle import hints
from clutch.wordle.check import check_guess, fit_sentence, hard_mode_sentence
from clutch.wordle.field import Field
from clutch.wordle.traps import trap_warning


def ladder(request: Json) -> Stream[Json]:
    """The hints revealed so far, and what the next one would give away."""
    board, revealed = board_of(request), request.get("revealed", ())
    field = Field(board.clues, board.lexicon)
    rungs = yield from hints.ladder(field, board.left)
    shown = [hint for hint in rungs if hint.id in revealed]
    unseen = [hint.id for hint in rungs if hint.id not in revealed]
    searched = _searched_texts(board)

    def result() -> Json:
        return {
            "hints": [hint._replace(text=searched.get(hint.id, hint.text)).as_dict() for hint in shown],
            "next": {"id": unseen[0], **hints.RUNGS[unseen[0]]._asdict()} if unseen else None,
            "remaining": len(unseen),
        }

    yield result()
    if "forced" not in searched and any(hint.id == "forced" for hint in shown):
        searched["forced"] = yield from hints.forced_text(field, hard=board.hard, left=board.left)
        yield result()


@lru_cache(maxsize=8)
def _searched_texts(board: Board) -> dict[str, str]:
    """Where a board's finished searches are kept, since every further hint asks for the ladder again."""
    return {}


def trap(request: Json) -> Stream[Json]:
    board = board_of(request)
    warning = yield from trap_warning(Field(board.clues, board.lexicon), hard=board.hard, left=board.left)
    yield {"warning": warning}


def check(request: Json) -> Stream[Json]:
    """`legal` is hard mode's verdict, whichever mode the player is in."""
    board, word = board_of(request), request["word"]
    fits, _, reasons = check_guess(word, board.clues, board.hard)
    legal = check_guess(word, board.clues, hard=True).legal
    sentences = [fit_sentence(word, fits), hard_mode_sentence(legal)]
    yield {"fits": fits, "legal": legal, "reasons": reasons, "sentences": sentences}


HANDLERS = {"ladder": ladder, "trap": trap, "check": check}
