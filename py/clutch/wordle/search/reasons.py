"""Why a guess is worth playing, in the words that a player would use."""

from collections.abc import Callable

from clutch.letters import Word, capitals
from clutch.phrases import listed
from clutch.wordle.search.features import Features
from clutch.wordle.search.situation import Situation
from clutch.wordle.wording import ordinal

_ALMOST_SURELY = 0.95
_WORDS_CONSULTED = 600
_LEAST_DOUBTS = (0.02, 0)
"""A letter that only an unlikely word would settle is named only if the guess tests nothing else."""


def reason_for(guess: Word, situation: Situation) -> str:
    """Such as `tests B, F, J and Y`, or `the likeliest word; places H`."""
    can_learn = situation.left > 1 and len(situation.group) > 2
    parts = (_standing(guess, situation), finds_out(guess, situation) if can_learn else "")
    return "; ".join(filter(None, parts)) or "tells the words apart"


def plain_reason(guess: Word, situation: Situation) -> str:
    """A sentence, which also says whether the guess could win."""
    chance, standing = situation.chance_of(guess), _standing(guess, situation)
    if chance >= _ALMOST_SURELY:
        return "Almost surely the answer." if len(situation.group) > 1 else "The only word that fits."
    finds = finds_out(guess, situation) if situation.left > 1 and len(situation.group) > 2 else ""
    if not chance:
        return f"Not the answer, but it {finds or 'tells the words apart'}."
    return f"{(standing or 'could be the answer').capitalize()}{f', and it {finds}' * bool(finds)}."


def finds_out(guess: Word, situation: Situation) -> str:
    """The letters that may or may not be in the answer or, failing those, in their slots."""
    doubt, features = _doubt_about(guess, situation), situation.table.feature_map
    copies = sorted({(guess.count(letter, 0, slot), letter) for slot, letter in enumerate(guess)})
    for least in _LEAST_DOUBTS:
        tested = [each for each in copies if doubt(features.nth_copy(*each)) > least]
        if tested:
            names = (f"a {ordinal(copy)} " * bool(copy) + capitals(letter) for copy, letter in tested)
            return f"tests {listed(names)}"
        placed = {each for slot, each in enumerate(guess) if doubt(features.in_slot(slot, each)) > least}
        if placed:
            return f"places {listed(map(capitals, sorted(placed)))}"
    return ""


def _standing(guess: Word, situation: Situation) -> str:
    table, group = situation.table, situation.group
    number = table.numbers.get(guess)
    if number is None or number not in group:
        return ""
    if len(group) == 1:
        return "the only word that fits"
    rival = table.weights[group[number == group[0]]]
    if table.weights[number] >= rival and len(group) <= _WORDS_CONSULTED:
        return "the likeliest word" if table.weights[number] > rival else "as likely as any"
    return "could be the answer" if situation.left == 1 or len(group) <= 2 else ""


def _doubt_about(guess: Word, situation: Situation) -> Callable[[Features], float]:
    """For a feature of the guess: the chance that the answer has it, or lacks it, whichever is less."""
    table = situation.table
    parts = table.split(situation.group[:_WORDS_CONSULTED], table.feature_map.of(guess))
    weights = {shared: table.weight(part) for shared, part in parts.items()}
    total = sum(weights.values())

    def doubt(feature: Features) -> float:
        having = sum(weight for shared, weight in weights.items() if shared & feature)
        return min(having, total - having) / total

    return doubt
