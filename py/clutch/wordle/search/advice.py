"""The best guess on any board."""

from clutch.budget import Budget, Stream
from clutch.letters import Word
from clutch.wordle.position import Position
from clutch.wordle.search.choices import leading, with_safer_choices
from clutch.wordle.search.openers import stored_opening
from clutch.wordle.search.planner import Planner
from clutch.wordle.search.results import Advice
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


def advise(situation: Situation, budget: Budget, *, lead_only: bool = False) -> Stream[Advice]:
    """Ever better advice, until it is proven or the budget is spent. `lead_only` spares the safer choices."""
    if opening := stored_opening(situation):
        return iter([opening.advice._replace(familiar=situation.familiar)])
    planner = Planner(situation, budget)
    if usual := _usual_first_guesses(situation):
        return planner.among(usual)
    return leading(planner) if lead_only else with_safer_choices(planner)


def is_settled_beforehand(situation: Situation) -> bool:
    """Whether the advice rests on the stored first guesses, so that more work would change nothing."""
    return bool(stored_opening(situation) or _usual_first_guesses(situation))


def _usual_first_guesses(situation: Situation) -> list[Word]:
    """Past answers change the odds too little for a quick search to beat the stored first guesses."""
    lexicon = situation.lexicon
    opening = lexicon.origin and stored_opening(situation.for_everyone())
    return [each.word for each in opening.advice.options if each.word in lexicon.weights] if opening else []


def guesses_weighed(advice: Advice, position: Position) -> str:
    """Completes "proven best among …"."""
    if advice.familiar:
        words = "familiar words"
    else:
        words = f"all {len(position.lexicon.guesses):,} words in {position.variant.word_source}"
    return words + ", in hard mode" * position.variant.hard
