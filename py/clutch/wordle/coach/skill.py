"""How a guess compares with the best one, when the same search follows up both."""

from functools import lru_cache
from typing import NamedTuple

from clutch.budget import Budget, Pausing, last_of
from clutch.letters import Word
from clutch.wordle.search.advice import BOARDS_PAGE_WORK, PAGE_WORK
from clutch.wordle.search.boards.planner import JointPlanner
from clutch.wordle.search.boards.situations import Situations, nearly_certain_words
from clutch.wordle.search.choices import leading
from clutch.wordle.search.openers import stored_opening
from clutch.wordle.search.planner import GREEDY, Planner
from clutch.wordle.search.results import Option
from clutch.wordle.search.situation import Situation


class Comparison(NamedTuple):
    played: Option
    best: Option
    is_hopeless: bool = False
    """No guess could win on every board, so the chances are those of solving one."""

    @property
    def saved(self) -> float:
        """The guesses that the best one saves. Any wins that it gives up for them are set against it."""
        return max(min(self.played.expected - self.best.expected, self.played.cost - self.best.cost), 0)

    @property
    def wins_lost(self) -> float:
        return (self.best.win_chance or 0) - (self.played.win_chance or 0)

    @property
    def wins_kept(self) -> float:
        """As a share of those that the best guess has."""
        return min((self.played.win_chance or 0) / self.best.win_chance, 1) if self.best.win_chance else 0

    @property
    def plays_safe(self) -> bool:
        """It makes a win certain, where the best guess takes a small risk to be quicker."""
        return self.played.worst is not None and self.best.worst is None

    @property
    def falls_short_on_wins(self) -> bool:
        """The skill is a product of two shares, wins and guesses, and the smaller is the one to explain."""
        return self.wins_kept < 1 - self.saved

    @property
    def skill(self) -> int:
        """100 for a guess as good as the best. Only a whole turn wasted, or every win, makes it 0."""
        share = round(max(1 - self.saved, 0), 9) * self.wins_kept
        return max(round(100 * share), 1) if share else 0

    @property
    def cost(self) -> float:
        """In guesses on average, where a lost game counts as one more than it took."""
        if self.is_hopeless or self.skill == 100:
            return 0
        return max(self.played.expected - self.best.expected + self.wins_lost, 0)


def compared(situations: Situations, guess: Word, refused: tuple[Word, ...]) -> Pausing[Comparison]:
    first, *others = situations.values()
    if others:
        return (yield from _on_several_boards(situations, guess))
    # A first guess is a habit, so it is judged on the words as they are for everyone.
    usual = first.for_everyone()
    if (opening := stored_opening(usual)) and opening.advice.guess not in refused:
        if stored := next((option for option in opening.advice.options if option.word == guess), None):
            return Comparison(stored, opening.advice.options[0])
        return Comparison(
            (yield from _as_an_opener(usual, guess)), opening.greedy._replace(word=opening.advice.guess)
        )
    planner = Planner(first, Budget(PAGE_WORK))
    best = (yield from last_of(leading(planner))).options[0]
    played = best if guess == best.word else (yield from planner.rate(guess, Budget(PAGE_WORK)))
    return Comparison(played, best)


def _as_an_opener(start: Situation, guess: Word) -> Pausing[Option]:
    """This is the slowest search of a review, and most players open every game alike."""
    rated = _rated_openers(start)
    if guess not in rated:
        rated[guess] = yield from Planner(start, Budget()).rate(guess, Budget(), GREEDY)
    return rated[guess]


@lru_cache(maxsize=2)
def _rated_openers(start: Situation) -> dict[Word, Option]:
    return {}


def _on_several_boards(situations: Situations, guess: Word) -> Pausing[Comparison]:
    flawless = Comparison(Option(guess, 1, None, 1), Option(guess, 1, None, 1))
    if guess in nearly_certain_words(situations):
        return flawless
    planner = JointPlanner(situations, Budget(BOARDS_PAGE_WORK))
    advice = yield from last_of(leading(planner))
    if guess == advice.guess:
        return flawless
    if advice.options[0].win_chance == 0:
        played, best = (
            Option(word, 1, None, sum(each.chance_of(word) for each in situations.values()))
            for word in (guess, advice.guess)
        )
        return Comparison(played, best, is_hopeless=True)
    played, best = yield from planner.compare(guess, advice.guess, Budget(BOARDS_PAGE_WORK))
    return Comparison(played, best)
