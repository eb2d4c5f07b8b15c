"""What a search reports, and how it is put to the player."""

from collections.abc import Callable
from typing import NamedTuple

from clutch.letters import Word, capitals
from clutch.phrases import counted, percent


class Option(NamedTuple):
    """A guess, and how the best plan found for it fares on the words that the search covers."""

    word: Word
    expected: float
    """Mean further guesses, this one included. A lost game counts the guesses it used."""
    worst: int | None
    """The most further guesses that any word needs. None if some word is lost, or there is no plan yet."""
    win_chance: float | None
    """None while there is no plan yet, and `expected` is an estimate."""
    reason: str = ""
    """What the guess does, in a few words."""
    board: int | None = None
    """With several boards, the one that it is aimed at, from 1. None if it is to learn about them all."""


class Advice(NamedTuple):
    options: tuple[Option, ...]
    """The best few guesses, best first."""
    candidates: int
    covered: int
    """The figures speak of this many of the likeliest candidates: all, unless they are too many."""
    left: int
    proven: bool = False
    """No plan does better over all the candidates."""
    no_certain_win: bool = False
    """Every plan has been shown to lose some candidate."""
    out_of_time: bool = False
    """The time ran out before there was a plan."""
    familiar: bool = False
    """Only familiar words were considered for this guess, and `proven` and `no_certain_win` are of those."""
    obscure: Option | None = None
    """A word that is not familiar, but wins more often."""

    def with_each_option(self, change: Callable[[Option], Option]) -> "Advice":
        obscure = self.obscure and change(self.obscure)
        return self._replace(options=tuple(map(change, self.options)), obscure=obscure)

    @property
    def guess(self) -> Word:
        return self.options[0].word

    @property
    def expected(self) -> float:
        return self.options[0].expected

    @property
    def guaranteed(self) -> bool:
        """The guess leads to a win in the guesses left, whichever candidate is the answer."""
        return self.covered == self.candidates and self.options[0].worst is not None

    @property
    def sentence(self) -> str:
        """The guarantee and the words it covers, or that there is none and the chance."""
        worst, win_chance = self.options[0].worst, self.options[0].win_chance
        if self.out_of_time:
            return "There was no time to work out whether a win is certain, and the mean is an estimate."
        if win_chance is None:
            return "Working out whether a win is certain."
        likeliest = f"the {self.covered:,} likeliest of the {self.candidates:,} words that fit"
        if self.candidates == 1:
            return "Only one word in the list fits."
        if worst is not None:
            every = "both words" if self.candidates == 2 else f"all {self.candidates:,} words"
            words = f"{every} that fit" if self.guaranteed else likeliest
            return f"A win within {counted(worst, 'guess', 'guesses')} is certain for {words}."
        guess = "familiar word" if self.familiar else "guess"
        verdict = f"No {guess} makes a win certain." if self.no_certain_win else "No certain win was found."
        among = "" if self.covered == self.candidates else f" among {likeliest}"
        return f"{verdict} {capitals(self.guess)} gives a chance of {percent(win_chance)}{among}."

    @property
    def obscure_sentence(self) -> str | None:
        if not self.obscure:
            return None
        chances = (percent(each.win_chance or 0) for each in (self.obscure, self.options[0]))
        return f"{capitals(self.obscure.word)} is obscure, but wins more often: {' against '.join(chances)}."
