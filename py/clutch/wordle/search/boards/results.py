"""How advice on several boards is put to the player."""

import math

from clutch.letters import Word
from clutch.phrases import counted, listed
from clutch.wordle.search.boards.situations import Situations
from clutch.wordle.search.reasons import finds_out
from clutch.wordle.search.results import Advice
from clutch.wordle.search.situation import Situation

_WORDS_CONSULTED = 300
_LONG_SHOT = 0.01


class JointAdvice(Advice):
    """`candidates` is summed over the unsolved boards. A plan covers every combination of them."""

    @property
    def sentence(self) -> str:
        best = self.options[0]
        if best.win_chance is None:
            return "Too many words fit to work out whether a win is certain, and the mean is an estimate."
        if best.worst is not None:
            within = counted(best.worst, "guess", "guesses")
            return f"A win on every board within {within} is certain, whichever words in the list they have."
        if not best.win_chance and self.no_certain_win:
            return "Too few guesses are left to solve every board."
        return self._odds()


class UnfinishedAdvice(JointAdvice):
    @property
    def sentence(self) -> str:
        is_planned = self.options[0].win_chance is not None
        return super().sentence if is_planned else "Working out whether a win is certain."


def aim_of(guess: Word, situations: Situations) -> tuple[str, int]:
    """Why the guess is worth playing, and the board that it is likeliest to solve or else narrows most."""
    lone = {number: each for number, each in situations.items() if len(each.group) == 1}
    if solved := [number for number, each in lone.items() if each.chance_of(guess)]:
        return f"solves board{'s' * (len(solved) > 1)} {listed(solved, most=len(solved))}", solved[0]
    distinct = sorted({each.group: number for number, each in reversed(situations.items())}.values())
    aim = max(distinct, key=lambda number: situations[number].chance_of(guess))
    narrowed = max(distinct, key=lambda number: _information(guess, situations[number]))
    finds = finds_out(guess, situations[narrowed]) if situations[aim].left > 1 else ""
    if situations[aim].chance_of(guess) <= _LONG_SHOT * bool(finds):
        return finds or "tells the words apart", narrowed
    return f"could solve board {aim}" + f"; {finds}" * bool(finds), aim


def _information(guess: Word, situation: Situation) -> float:
    table, words = situation.table, situation.group[:_WORDS_CONSULTED]
    total, parts = table.weight(words), table.split(words, table.feature_map.of(guess)).values()
    return sum(weight / total * math.log(total / weight) for weight in map(table.weight, parts))
