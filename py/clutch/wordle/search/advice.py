"""The best guess, on one board or several."""

from functools import cache

from clutch.budget import Budget, Stream, final
from clutch.letters import Word
from clutch.wordle.position import Boards, Position
from clutch.wordle.search.boards.planner import JointPlanner
from clutch.wordle.search.boards.results import aim_of
from clutch.wordle.search.boards.situations import Situations, open_situations
from clutch.wordle.search.choices import Planning, leading, with_safer_choices
from clutch.wordle.search.openers import stored_opening
from clutch.wordle.search.planner import Planner
from clutch.wordle.search.reasons import reason_for
from clutch.wordle.search.results import Advice, Option
from clutch.wordle.search.situation import Situation

PAGE_WORK = 180_000
"""What the page spends on a move, and so does `clutch play`."""
BOARDS_PAGE_WORK = 400_000
"""The same while several boards are unsolved. That search's work is quicker in a browser."""
FURTHER_WORK = 6_000_000
"""What the page spends when asked to search further."""
THOROUGH_WORK = 3_000_000
"""What `clutch play --thorough` spends on a move."""
THOROUGH_MOST_WORK = 30_000_000
"""What it spends on the first move, or while a certain win is in doubt."""
DEFAULT_SECONDS = 20.0


def page_work(unsolved: int) -> int:
    return BOARDS_PAGE_WORK if unsolved > 1 else PAGE_WORK


def best_within(boards: Boards, seconds: float | None) -> Advice:
    return final(advice_for(boards, Budget(seconds=DEFAULT_SECONDS if seconds is None else seconds)))


def advice_for(boards: Boards, budget: Budget) -> Stream[Advice]:
    """Ever better advice, with its reasons. A game with nothing to suggest raises a sentence."""
    situations = open_situations(boards)
    yield None

    @cache
    def aim(word: Word) -> tuple[str, int | None]:
        is_alone = len(boards.positions) == 1
        return (reason_for(word, situations[1]), None) if is_alone else aim_of(word, situations)

    def explained(option: Option) -> Option:
        reason, board = aim(option.word)
        return option._replace(reason=reason, board=board)

    for advice in advise(situations, budget):
        yield advice and advice.with_each_option(explained)


def advise(situations: Situations, budget: Budget, *, lead_only: bool = False) -> Stream[Advice]:
    """Ever better advice, until it is proven or the budget is spent. `lead_only` spares the safer choices."""
    first, *others = situations.values()
    planner: Planning
    if others:
        planner = JointPlanner(situations, budget)
    elif opening := stored_opening(first):
        return iter([opening.advice._replace(familiar=first.familiar)])
    elif usual := _usual_first_guesses(first):
        return Planner(first, budget).among(usual)
    else:
        planner = Planner(first, budget)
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
