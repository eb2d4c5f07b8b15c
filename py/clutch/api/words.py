"""The real words that fit, and what the word list has to say about a board."""

from clutch.api.board import board_of
from clutch.api.protocol import Json
from clutch.budget import Stream
from clutch.wordle.candidates import candidates, word_list
from clutch.wordle.clues import KnownLetters, constraint_of
from clutch.wordle.conflicts import conflict_in
from clutch.wordle.repairs import repairs
from clutch.wordle.rules import is_solved

_FIXES_OFFERED = 3


def words(request: Json) -> Stream[Json]:
    """The first `limit` words, likeliest first."""
    board = board_of(request)
    found = word_list(constraint_of(board.clues), board.lexicon)
    shown = found.words[: request["limit"]]
    yield {
        "count": found.total,
        "words": [each._asdict() for each in shown],
        "more": len(found.words) - len(shown),
        "note": found.note,
    }


def remarks(request: Json) -> Stream[Json]:
    """Guesses that are not in the list, whether any word fits, and fixes if none does. Names no word."""
    clues, lexicon, _, _ = board_of(request)
    rows = () if isinstance(clues, KnownLetters) else clues
    unlisted = [
        row.word for row in rows if row.word not in lexicon.weights and row.word not in lexicon.guesses
    ]
    won = is_solved(rows) and not conflict_in(rows)
    wordless = not won and not candidates(constraint_of(clues), lexicon)
    result = {"unlisted": unlisted, "wordless": wordless, "fixes": []}
    yield result
    if wordless and rows:
        fixes = yield from repairs(rows, lexicon)
        yield result | {
            "fixes": [
                {"rows": [row._asdict() for row in fix.rows], "description": fix.description}
                for fix in fixes[:_FIXES_OFFERED]
            ]
        }


HANDLERS = {"words": words, "remarks": remarks}
