"""Help that spoils nothing until it is asked for: hints, the trap warning, and a check on a guess."""

from functools import lru_cache
from typing import NamedTuple, TypedDict

from clutch.api.positions import GameRequest, GuessRequest, position_in
from clutch.budget import Stream
from clutch.wordle.game import Game
from clutch.wordle.hints import ladder as hints
from clutch.wordle.hints.check import check_guess, fit_sentence, hard_mode_sentence
from clutch.wordle.hints.field import Field
from clutch.wordle.hints.giveaway import Giveaway, of_wordlike_order
from clutch.wordle.hints.traps import trap_warning


class LadderRequest(NamedTuple):
    game: Game
    revealed: tuple[str, ...] = ()


class Offer(TypedDict):
    id: str
    title: str
    giveaway: Giveaway
    hint: hints.Hint | None
    """Only once it is revealed."""


class Ladder(TypedDict):
    offers: list[Offer]


class Trap(TypedDict):
    warning: str | None


class Ruled(TypedDict):
    holds: bool
    sentence: str


class Checked(TypedDict):
    verdicts: list[Ruled]
    reasons: list[str]


def ladder(request: LadderRequest) -> Stream[Ladder]:
    """The board's hints, mildest first, with what each would give away and the text of those revealed."""
    position = position_in(request.game)
    found = _worked_out(request.game)
    if not found:
        found |= {hint.id: hint for hint in (yield from hints.ladder(position))}
    offers: list[Offer] = [
        {
            "id": name,
            "title": hint.title,
            "giveaway": hint.giveaway,
            "hint": hint if name in request.revealed else None,
        }
        for name, hint in found.items()
    ]
    if position.words:
        gives = of_wordlike_order(Field(position))
        offers.insert(-1, {"id": "nudge", "title": "Word-like first", "giveaway": gives, "hint": None})
    offers.sort(key=lambda offer: offer["giveaway"].level)
    yield {"offers": offers}
    for offer in offers:
        if offer["hint"] and offer["hint"].text == hints.PENDING:
            offer["hint"] = found[offer["id"]] = yield from hints.spelled_out(offer["hint"], position)
            yield {"offers": offers}


@lru_cache(maxsize=4)
def _worked_out(game: Game) -> dict[str, hints.Hint]:
    """Where a game's hints are kept, since every further hint asks for them again."""
    return {}


def trap(request: GameRequest) -> Stream[Trap]:
    yield {"warning": (yield from trap_warning(position_in(request.game)))}


def check(request: GuessRequest) -> Stream[Checked]:
    position, word = position_in(request.game), request.word
    fits, legal, reasons = check_guess(position, word)
    verdicts = [Ruled(holds=fits, sentence=fit_sentence(word, fits))]
    if position.variant.hard:
        verdicts.append(Ruled(holds=legal, sentence=hard_mode_sentence(legal)))
    yield {"verdicts": verdicts, "reasons": reasons}


HANDLERS = {"ladder": ladder, "trap": trap, "check": check}
