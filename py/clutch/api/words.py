"""The real words that fit, and what the word list has to say about a board."""

from typing import NamedTuple, TypedDict

from clutch.api.positions import GameRequest, position_in, seems_foreign, unlisted_guesses
from clutch.budget import Stream
from clutch.languages import LANGUAGES
from clutch.letters import capitals
from clutch.phrases import listed, percent
from clutch.wordle.game import Game
from clutch.wordle.listing.words import definition_of, fitting_words
from clutch.wordle.mending.repairs import Repair, misspelling, repairs
from clutch.wordle.position import Ending, Position, ending_of

_FIXES_OFFERED = 3


class WordsRequest(NamedTuple):
    game: Game
    limit: int
    meanings: bool = False


class GlanceRequest(NamedTuple):
    boards: tuple[Game, ...]
    """Each with the rows that it has colours for, which may be fewer than another's."""


class BoardState(TypedDict):
    words: int
    greens: str
    yellows: str
    clash: bool
    solved_in: int | None


class Glance(TypedDict):
    boards: list[BoardState]
    ending: Ending
    won_in: int | None


class ShownWord(TypedDict):
    word: str
    spelling: str
    """With its accents."""
    chance: float
    percent: str
    obscure: bool
    past: bool
    meaning: str | None


class ShownWords(TypedDict):
    count: int
    words: list[ShownWord]
    more: int
    note: str | None


class Remarks(TypedDict):
    unlisted: list[str]
    foreign: str | None
    """Says so, if the guesses seem to be in another language."""
    wordless: str | None
    """Says so, if no word fits."""
    fixes: list[Repair]


def words(request: WordsRequest) -> Stream[ShownWords]:
    """The first `limit` words, likeliest first."""
    position = position_in(request.game)
    found = fitting_words(position)
    variant = position.variant
    shown: list[ShownWord] = [
        {
            "word": each.word,
            "spelling": each.spelling,
            "chance": each.chance,
            "percent": percent(each.chance),
            "obscure": each.obscure,
            "past": each.past,
            "meaning": definition_of(each.word, variant.language) if request.meanings else None,
        }
        for each in found.words[: request.limit]
    ]
    yield {"count": found.total, "words": shown, "more": len(found.words) - len(shown), "note": found.note}


def glance(request: GlanceRequest) -> Stream[Glance]:
    """How each of several boards stands, and the game as a whole. Names no word."""
    positions, states = list(map(position_in, request.boards)), []
    for position in positions:
        _, least, _, greens = position.constraint
        yellows = "".join(
            letter * (copies - greens.count(letter)) for letter, copies in sorted(least.items())
        )
        clash = bool(position.conflict)
        states.append(
            BoardState(
                words=len(position.words),
                greens=greens,
                yellows=yellows,
                clash=clash,
                solved_in=position.solved_in,
            )
        )
        yield None
    ending = None if any(each.conflict for each in positions) else ending_of(positions)
    won_in = max(each.solved_in or 0 for each in positions) if ending == "won" else None
    yield {"boards": states, "ending": ending, "won_in": won_in}


def remarks(request: GameRequest) -> Stream[Remarks]:
    """Guesses that are not in the list, whether any word fits, and fixes if none does. Names no word."""
    position = position_in(request.game)
    unlisted = unlisted_guesses(position)
    won = position.ending == "won" and not position.conflict
    wordless = None if won or position.words else f"No word in {position.variant.word_source} fits."
    fixes: list[Repair] = []
    if wordless:
        fixes = (yield from repairs(position))[:_FIXES_OFFERED]
    elif unlisted and (slip := (yield from misspelling(position))):
        fixes = [slip]
    yield {
        "unlisted": unlisted,
        "foreign": _foreign(position, unlisted),
        "wordless": wordless,
        "fixes": fixes,
    }


def _foreign(position: Position, unlisted: list[str]) -> str | None:
    if not seems_foreign(position, share=0.5):
        return None
    language = LANGUAGES[position.variant.language].name
    return f"{listed(map(capitals, unlisted), most=3)} are not in the {language} list."


HANDLERS = {"words": words, "glance": glance, "remarks": remarks}
