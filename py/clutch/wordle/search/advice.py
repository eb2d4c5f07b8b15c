"""The best guess on any board."""

from clutch.budget import Budget, Pausing, Stream
from clutch.letters import Word
from clutch.phrases import percent
from clutch.wordle.position import Position
from clutch.wordle.search.openers import stored_opening
from clutch.wordle.search.planner import Planner
from clutch.wordle.search.results import Advice, Option
from clutch.wordle.search.situation import Situation

PAGE_WORK = 180_000
"""What the page spends on a move, and so does `clutch play`."""
FURTHER_WORK = 6_000_000
"""What the page spends when asked to search further."""
THOROUGH_WORK = 3_000_000
"""What `clutch play --thorough` spends on a move."""
THOROUGH_MOST_WORK = 30_000_000
"""What it spends on the first move, or while a certain win is in doubt."""
DEFAULT_SECONDS = 20.0


def advise(situation: Situation, budget: Budget) -> Stream[Advice]:
    """Ever better advice, until it is proven or the budget is spent."""
    if opening := stored_opening(situation):
        yield opening.advice._replace(familiar=situation.familiar)
        return
    planner, usual = Planner(situation, budget), _usual_first_guesses(situation)
    for advice in planner.among(usual) if usual else planner.advice():
        if advice:
            advice = latest = advice._replace(familiar=situation.familiar)
        yield advice
    if not usual and (obscure := (yield from safer_obscure_guess(situation, latest))):
        yield latest._replace(obscure=obscure)


def is_settled_beforehand(situation: Situation) -> bool:
    """Whether the advice rests on the stored first guesses, so that more work would change nothing."""
    return bool(stored_opening(situation) or _usual_first_guesses(situation))


def _usual_first_guesses(situation: Situation) -> list[Word]:
    """Past answers change the odds too little for a quick search to beat the stored first guesses."""
    lexicon = situation.lexicon
    opening = lexicon.origin and stored_opening(situation.for_everyone())
    return [each.word for each in opening.advice.options if each.word in lexicon.weights] if opening else []


def safer_obscure_guess(situation: Situation, familiar: Advice) -> Pausing[Option | None]:
    """The best of all guesses, if it is unfamiliar and wins more often by enough to show."""
    chance = familiar.options[0].win_chance
    if not situation.familiar or chance is None or chance == 1:
        return None
    best = None
    for advice in Planner(situation._replace(familiar=False), Budget(PAGE_WORK)).advice():
        if advice and advice.covered == familiar.covered:
            best = advice.options[0]
        yield None
    if not (best and best.win_chance and situation.barred >> situation.table.numbers[best.word] & 1):
        return None
    return best if shows_as_higher(best.win_chance, chance) else None


def shows_as_higher(chance: float, other: float) -> bool:
    return chance > other and percent(chance) != percent(other)


def guesses_weighed(position: Position) -> str:
    """Completes "proven best among …"."""
    if position.variant.familiar:
        words = "familiar words"
    else:
        words = f"all {len(position.lexicon.guesses):,} words in {position.variant.word_source}"
    return words + ", in hard mode" * position.variant.hard
