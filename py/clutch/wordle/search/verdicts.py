"""Puts a reviewed turn's score into words, so that a sensible guess is never marked down unexplained."""

from clutch.letters import capitals
from clutch.phrases import counted, percent
from clutch.wordle.search.reasons import finds_out, reason_for
from clutch.wordle.search.results import Option
from clutch.wordle.search.situation import Situation

_NEARLY_THE_BEST = 90
_MUCH_LIKELIER = 4
_WORTH_A_GAMBLE = 0.05
_FEW_ENOUGH_TO_GAMBLE = 100


def verdict(played: Option, best: Option, skill: int, situation: Situation) -> str:
    name = capitals(best.word)
    if played.word == best.word:
        return f"The best guess: {reason_for(best.word, situation)}."
    if len(situation.group) == 1:
        return f"Only {name} fitted."
    if praised := praise(skill, name):
        return praised
    is_safer = played.worst and not best.worst and len(situation.group) <= _FEW_ENOUGH_TO_GAMBLE
    weakness = "It was safe, but slow." if is_safer else _weakness(played, situation)
    return f"{weakness} {_strength(best, played, situation)}"


def praise(skill: int, best_name: str) -> str | None:
    """For a guess so near the best that the gap needs no explaining."""
    if skill < _NEARLY_THE_BEST:
        return None
    return f"{'As' if skill == 100 else 'Nearly as'} good as {best_name}."


def falls_short_on_wins(played: Option, best: Option) -> bool:
    """The skill is a product of two shares, wins and guesses, and the smaller is the one to explain."""
    saved = played.expected - best.expected
    return (played.win_chance or 0) < (best.win_chance or 0) * min(1 - saved, 1)


def _weakness(played: Option, situation: Situation) -> str:
    table, group = situation.table, situation.group
    is_candidate, chance = situation.chance_of(played.word) > 0, percent(situation.chance_of(played.word))
    if situation.left == 1:
        return f"It had a chance of {chance}." if is_candidate else "It could not be the answer."
    misses = [part for part in situation.parts(played.word).values() if table.words[part[0]] != played.word]
    if len(misses) == 1 and not is_candidate:
        return "It could not be the answer, and ruled nothing out."
    left = counted(max(map(len, misses)), "word")
    if len(group) == len(table.weights) > _FEW_ENOUGH_TO_GAMBLE:
        return f"It could leave as many as {left}."
    if not is_candidate:
        return f"It could not be the answer, and could leave {left}."
    if situation.chance_of(table.words[group[0]]) > _MUCH_LIKELIER * situation.chance_of(played.word):
        return f"It fitted, but was a long shot, and could leave {left}."
    if situation.chance_of(played.word) < _WORTH_A_GAMBLE:
        return f"It fitted, but could leave {left}."
    return f"A fair gamble: it had a chance of {chance}, but a miss could leave {left}."


def _strength(best: Option, played: Option, situation: Situation) -> str:
    name = capitals(best.word)
    wins, had = (percent(each.win_chance or 0) for each in (best, played))
    if situation.left == 1:
        return f"{name} had {wins}."
    finds = len(situation.group) > 2 and finds_out(best.word, situation)
    lead = f"{name} {finds}, and" if finds else name
    saved = played.expected - best.expected
    if falls_short_on_wins(played, best):
        return f"{lead} wins more often: {wins} against {had}."
    return f"{lead} saves {saved:.1f} guesses on average."
