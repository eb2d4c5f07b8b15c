"""What a search reports, and how it is put to the player."""

from collections.abc import Callable
from typing import NamedTuple

from clutch.letters import Word, capitals
from clutch.phrases import counted, percent

GUESSES_PER_LOSS = 20
"""The price of a lost game where words have weights. Past 32, even a 97% word would not be risked."""
OPTIONS_SHOWN = 4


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

    @property
    def cost(self) -> float:
        """In guesses, with a loss at its price. Less is better."""
        return self.expected + GUESSES_PER_LOSS * (1 - (self.win_chance or 0))


class Advice(NamedTuple):
    options: tuple[Option, ...]
    """The best guess, then the `safe` one if that is another word, then the runners-up."""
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
    safe: Option | None = None
    """A slower plan that never loses, where the best one may. It can begin with the same guess."""
    passed_over: Option | None = None
    """The best familiar word, where it wins so much less often that any word was allowed to lead."""

    def with_each_option(self, change: Callable[[Option], Option]) -> "Advice":
        return self._replace(
            options=tuple(map(change, self.options)),
            obscure=self.obscure and change(self.obscure),
            safe=self.safe and change(self.safe),
            passed_over=self.passed_over and change(self.passed_over),
        )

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
        return self._odds("" if self.covered == self.candidates else f" among {likeliest}")

    def _odds(self, among: str = "") -> str:
        """For a plan that may lose."""
        odds = f"{capitals(self.guess)} gives a chance of {percent(self.options[0].win_chance or 0)}{among}."
        if self.no_certain_win:
            return f"No {'familiar word' if self.familiar else 'guess'} makes a win certain. {odds}"
        return odds if self.safe or among else f"No certain win was found. {odds}"

    @property
    def safe_sentence(self) -> str | None:
        """How to make a win certain, and what that costs."""
        if not (self.safe and self.safe.worst):
            return None
        word, within = capitals(self.safe.word), counted(self.safe.worst, "guess", "guesses")
        extra = self.safe.expected - self.expected
        cost = f"{extra:.1f} more guesses" if extra >= 0.1 else "under 0.1 more guesses"
        how = f"play safe after {word}" if self.safe.word == self.guess else f"play {word}"
        return f"To be certain of a win within {within}, {how}. That costs {cost} on average."

    @property
    def obscure_sentence(self) -> str | None:
        """Why an unfamiliar word leads, or is mentioned."""
        best = self.options[0]
        obscure, familiar = (best, self.passed_over) if self.passed_over else (self.obscure, best)
        if not obscure:
            return None
        more, less = (percent(each.win_chance or 0) for each in (obscure, familiar))
        rival = f"{less} for {capitals(familiar.word)}"
        return f"{capitals(obscure.word)} is obscure, but wins more often: {more} against {rival}."
