"""The best guess, how the player's own compares with it, and the review."""

from clutch.api.board import board_of
from clutch.api.protocol import Json
from clutch.budget import Budget, Stream
from clutch.errors import InputError
from clutch.wordle import review as reviewing
from clutch.wordle.clues import KnownLetters
from clutch.wordle.rules import parse_word
from clutch.wordle.search.advice import FURTHER_WORK, PAGE_WORK, advise_on
from clutch.wordle.search.narrowing import compared, group_sizes
from clutch.wordle.search.results import Advice, Option
from clutch.wordle.search.situation import Situation, open_situation

_GROUPS_DRAWN = 40


def best(request: Json) -> Stream[Json]:
    """The top few guesses, whenever they change. The last result is never `searching`."""
    situation = open_situation(*board_of(request))
    yield None
    shown: Json = {}
    latest = None
    for advice in advise_on(situation, Budget(FURTHER_WORK if request.get("harder") else PAGE_WORK)):
        if advice is None or advice == latest:
            yield None
        else:
            latest, shown = advice, _advice(advice, situation)
            yield shown
    if shown["status"] == "searching":
        yield shown | {"status": "finished"}


def compare(request: Json) -> Stream[Json]:
    """One result, at the end: a series of them would hint at which guesses the search passed through."""
    word = parse_word(request["word"])
    situation = open_situation(*board_of(request))
    for advice in advise_on(situation, Budget(PAGE_WORK)):
        if advice:
            best_word = advice.guess
        yield None
    before, left, best_left, sentence = compared(situation, word, best_word)
    yield {"sentence": sentence, "before": before, "left": left, "bestLeft": best_left}


def review(request: Json) -> Stream[Json]:
    rows, lexicon, hard, _ = board_of(request)
    if isinstance(rows, KnownLetters):
        raise InputError("A review needs the guesses, not just the known letters.")
    turns = []
    for turn in reviewing.review(rows, lexicon, hard=hard, work=PAGE_WORK):
        if turn is None:
            yield None
            continue
        turns.append(turn._replace(luck=None if turn.luck is None else round(turn.luck)))
        yield {
            "turns": [each._asdict() for each in turns],
            "complete": len(turns) == len(rows),
            "share": reviewing.summary(turns, hard),
        }


def _advice(advice: Advice, situation: Situation) -> Json:
    return {
        "status": "proven" if advice.proven else "searching",
        "candidates": advice.candidates,
        "covered": advice.covered,
        "guaranteed": advice.guaranteed,
        "sentence": advice.sentence,
        "guesses": [_option(option, situation) for option in advice.options],
    }


def _option(option: Option, situation: Situation) -> Json:
    table, sizes = situation.table, group_sizes(situation, option.word)
    number = table.numbers[option.word]
    return {
        "word": option.word,
        "expected": option.expected,
        "worst": option.worst,
        "chance": table.weights[number] / table.weight(situation.group) if number in situation.group else 0,
        "winChance": option.win_chance,
        "groups": sizes[:_GROUPS_DRAWN],
        "groupCount": len(sizes),
    }


HANDLERS = {"best": best, "compare": compare, "review": review}
