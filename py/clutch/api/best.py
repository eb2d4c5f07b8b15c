"""The best guess, and how the player's own compares with it."""

import math
from typing import Literal, NamedTuple, TypedDict

from clutch.api import Handler
from clutch.api.positions import GuessRequest, boards_in, position_in
from clutch.budget import Budget, Stream, last_of
from clutch.letters import Word
from clutch.phrases import percent
from clutch.wordle.game import Game
from clutch.wordle.listing.words import chances
from clutch.wordle.position import Boards
from clutch.wordle.search.advice import (
    FURTHER_WORK,
    PAGE_WORK,
    advise,
    guesses_weighed,
    is_settled_beforehand,
)
from clutch.wordle.search.narrowing import compared
from clutch.wordle.search.results import Advice, Option
from clutch.wordle.search.situation import open_situation, situation_of
from clutch.wordle.search.whole_game import advice_for, page_work

_MEAN, _WINS = "Guesses to go", "Wins in time"


class BestRequest(NamedTuple):
    game: Game
    harder: bool = False


class Suggestion(TypedDict):
    word: str
    reason: str
    expected: float
    worst: int | None
    figures: dict[str, str]
    """By their headings."""


class Mention(TypedDict):
    guess: Suggestion
    sentence: str


class Best(TypedDict):
    status: Literal["searching", "finished", "proven"]
    among: str
    """The guesses that were weighed."""
    sentence: str
    guesses: list[Suggestion]
    obscure: Mention | None
    further: bool
    """Whether a longer search could find better."""


class Comparison(TypedDict):
    sentence: str


def best(request: BestRequest) -> Stream[Best]:
    """The top few guesses, whenever they change. The last result is never `searching`."""
    boards, latest = boards_in(request.game), None
    for advice in advice_for(boards, Budget(FURTHER_WORK if request.harder else page_work(boards))):
        if advice is None or (advice, advice.sentence) == latest:
            yield None
        else:
            latest, shown = (advice, advice.sentence), _shown(advice, boards)
            yield shown
    if shown["status"] == "searching":
        is_stored = is_settled_beforehand(situation_of(boards.positions[0]))
        yield {**shown, "status": "finished", "further": not (request.harder or is_stored)}


def compare(request: GuessRequest) -> Stream[Comparison]:
    """One result, at the end: a series of them would hint at which guesses the search passed through."""
    position = position_in(request.game)
    word, situation = position.guess(request.word), open_situation(position)
    advice = yield from last_of(advise(situation, Budget(PAGE_WORK), lead_only=True))
    yield {"sentence": compared(situation, word, advice.guess)}


def _shown(advice: Advice, boards: Boards) -> Best:
    odds = [chances(position.words, position.lexicon) for position in boards.unsolved.values()]
    figures = [_figures(option, odds) for option in advice.options]
    # A figure that is the same for every guess tells them apart in nothing.
    headings = [name for name in figures[0] if name == _MEAN or len({each[name] for each in figures}) > 1]
    obscure, sentence = advice.obscure, advice.obscure_sentence
    remarks = advice.sentence, advice.safe_sentence, None if obscure else sentence
    return {
        "status": "proven" if advice.proven else "searching",
        "among": guesses_weighed(advice, boards.positions[0]),
        "sentence": " ".join(filter(None, remarks)),
        "guesses": [_suggestion(*each, headings) for each in zip(advice.options, figures, strict=True)],
        "obscure": {"guess": _suggestion(obscure, _figures(obscure, odds), [_WINS]), "sentence": sentence}
        if obscure and sentence
        else None,
        "further": False,
    }


def _figures(option: Option, odds: list[dict[Word, float]]) -> dict[str, str]:
    misses = (1 - on_board.get(option.word, 0) for on_board in odds)
    wins = 1 if option.worst else option.win_chance
    return {
        _MEAN: f"{option.expected:.2f}",
        "At worst": str(option.worst or "–"),
        _WINS: "–" if wins is None else percent(wins),
        "It’s the word": percent(1 - math.prod(misses)),
    }


def _suggestion(option: Option, figures: dict[str, str], headings: list[str]) -> Suggestion:
    aim = f"mainly board {option.board}: " if option.board and "board" not in option.reason else ""
    return {
        "word": option.word,
        "reason": aim + option.reason,
        "expected": option.expected,
        "worst": option.worst,
        "figures": {heading: figures[heading] for heading in headings},
    }


HANDLERS: dict[str, Handler] = {"best": best, "compare": compare}
