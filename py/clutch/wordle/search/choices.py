"""Which guess leads the advice, and which safer ones are offered beside it, on one board or several."""

from typing import Protocol

from clutch.budget import Budget, Pausing, Stream, last_of
from clutch.phrases import percent
from clutch.wordle.search.results import OPTIONS_SHOWN, Advice

_WORTH_AN_OBSCURE_WORD = 0.05 - 1e-9
"""Five points of winning chance, whichever way a float has rounded them."""
_LEAST_WORK_FOR_A_RIVAL = 180_000
_SHARE_OF_WORK_FOR_A_RIVAL = 16


class Planning(Protocol):
    """A search of one game, which can be run again by other rules."""

    budget: Budget
    is_strict: bool
    """Whether any loss, however unlikely, outweighs every guess saved."""

    def advice(self) -> Stream[Advice]: ...

    def rival(self, budget: Budget, *, familiar: bool, strict: bool) -> "Planning":
        """A fresh search for the same words as this one has covered."""


def leading(planner: Planning) -> Stream[Advice]:
    """The planner's advice, unless an unfamiliar word wins far more often. A proven lead is final."""
    for news in planner.advice():
        if news:
            advice = news
        yield news._replace(proven=False) if news and _could_be_outdone(news) else news
    if not _could_be_outdone(advice):
        return
    any_word = yield from _rival_advice(planner, familiar=False, strict=planner.is_strict)
    familiar_words = {option.word for option in advice.options}
    if any_word.guess in familiar_words or _wins(any_word) - _wins(advice) < _WORTH_AN_OBSCURE_WORD:
        yield advice
        return
    others = [option for option in any_word.options if option.word != advice.guess]
    options = (*others[: OPTIONS_SHOWN - 1], advice.options[0])
    yield any_word._replace(options=options, passed_over=advice.options[0])


def with_safer_choices(planner: Planning) -> Stream[Advice]:
    """The leading advice. If it may lose, the last result has what a careful player could do instead."""
    for news in leading(planner):
        if news:
            advice = news
        yield news._replace(proven=False) if news and _is_a_gamble(news) else news
    if not _is_a_gamble(advice):
        return
    careful = advice
    if not planner.is_strict:
        careful = yield from _rival_advice(planner, familiar=advice.familiar, strict=True)
        advice = _with_a_certain_win(advice._replace(no_certain_win=careful.no_certain_win), careful)
    if advice.familiar and not advice.safe:
        any_word = yield from _rival_advice(planner, familiar=False, strict=True)
        advice = _with_a_certain_win(advice, any_word)
        is_new = all(any_word.guess != option.word for option in advice.options + careful.options)
        if is_new and _shows_as_higher(_wins(any_word), max(_wins(advice), _wins(careful))):
            advice = advice._replace(obscure=any_word.options[0])
    yield advice


def _with_a_certain_win(advice: Advice, careful: Advice) -> Advice:
    """The quickest plan that never loses, if either has one, becomes the second choice."""
    certain = [option for option in advice.options + careful.options if option.worst]
    if not certain:
        return advice
    safe, (best, *others) = min(certain, key=lambda option: option.expected), advice.options
    if safe.word != best.word:
        others = [safe, *(option for option in others if option.word != safe.word)]
    return advice._replace(options=(best, *others)[:OPTIONS_SHOWN], safe=safe, no_certain_win=False)


def _rival_advice(planner: Planning, *, familiar: bool, strict: bool) -> Pausing[Advice]:
    """It has as much work as the first search, and some of that even if the first used up the time."""
    granted = max(_LEAST_WORK_FOR_A_RIVAL, planner.budget.spent // _SHARE_OF_WORK_FOR_A_RIVAL)
    budget = planner.budget.by_time_alone(granted)
    budget.work = planner.budget.work
    return last_of(planner.rival(budget, familiar=familiar, strict=strict).advice())


def _could_be_outdone(advice: Advice) -> bool:
    return advice.familiar and 0 < _wins(advice) <= 1 - _WORTH_AN_OBSCURE_WORD


def _is_a_gamble(advice: Advice) -> bool:
    """While some candidates are not covered, no guess could be called certain."""
    return 0 < _wins(advice) < 1 and advice.covered == advice.candidates


def _wins(advice: Advice) -> float:
    return advice.options[0].win_chance or 0


def _shows_as_higher(chance: float, other: float) -> bool:
    return chance > other and percent(chance) != percent(other)
