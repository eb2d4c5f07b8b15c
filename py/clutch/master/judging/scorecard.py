"""What the games of the player's code add up to."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from clutch.letters import Word
from clutch.master.judging.records import Bout, Hunt, Mishap
from clutch.master.judging.replay import Replay
from clutch.phrases import counted, percent

Halt: TypeAlias = Literal["hung", "crashed"]
"""Why the whole interpreter ended, when the code could not be stopped by itself."""

_HALTS = {
    "hung": "It was stopped for taking too long: an endless loop, or too slow.",
    "crashed": "It brought Python down, as runaway memory or recursion can.",
}
_UNPLAYED = "Not played: the run had stopped by then."


class JudgedCode(NamedTuple):
    sentence: str
    games: dict[Word, list[str]]
    """The guesses against each secret: in its first lost game, if it has one."""
    lost: list[Word]
    """Every secret that was not won each time."""
    errors: dict[Word, str]
    unplayed: list[Word]
    """Those of them that the run did not get to."""
    allowed: int
    seeds: list[int]
    """Empty unless the code drew random numbers."""
    pass_rate: float
    """The share of the games played that were won."""
    printed: dict[Word, str]
    certain: bool | None = None
    """Whether some strategy wins every secret of the list. It is searched for only after a loss."""
    replay: Replay | None = None
    """Of the game's secret, if it has one."""
    missing_idea: str | None = None
    """What its first lost game shows that it lacks."""


def with_halt(secrets: Sequence[Word], bouts: Sequence[Bout], halt: Halt | None) -> list[Bout]:
    """Adds the game that was under way."""
    if halt is None:
        return list(bouts)
    return [*bouts, Bout(secrets[len(bouts) % len(secrets)], mishap=Mishap(_HALTS[halt]))]


def telling_bouts(bouts: Sequence[Bout], allowed: int) -> dict[Word, Bout]:
    """For each secret its first lost game, or else its first."""
    telling: dict[Word, Bout] = {}
    for bout in bouts:
        if (kept := telling.setdefault(bout.secret, bout)).is_won(allowed) and not bout.is_won(allowed):
            telling[kept.secret] = bout
    return telling


def scorecard(secrets: Sequence[Word], bouts: Sequence[Bout], allowed: int) -> JudgedCode:
    telling = telling_bouts(bouts, allowed)
    unplayed = [secret for secret in secrets if secret not in telling]
    lost = [secret for secret in secrets if secret not in telling or not telling[secret].is_won(allowed)]
    errors = {secret: str(bout.mishap) for secret, bout in telling.items() if bout.mishap}
    seeds = sorted({bout.seed for bout in bouts if bout.seed is not None})
    pass_rate = sum(bout.is_won(allowed) for bout in bouts) / (len(bouts) or 1)
    sentence = _outcome(len(lost) - len(unplayed), len(telling), len(unplayed), allowed)
    if len(seeds) > 1:
        sentence = (
            f"Wins {percent(pass_rate)} of {len(bouts):,} games, {_with(allowed)}. It draws random numbers, "
            f"so it was run under seeds {seeds[0]} to {seeds[-1]}."
        )
        if lost:
            sentence += f" It loses {len(lost):,} of {counted(len(secrets), 'secret')} at least once."
    elif seeds:
        sentence += f" It draws random numbers, and was run only under seed {seeds[0]}."
    return JudgedCode(
        sentence,
        {secret: list(telling[secret].guesses) if secret in telling else [] for secret in secrets},
        lost,
        errors | dict.fromkeys(unplayed, _UNPLAYED),
        unplayed,
        allowed,
        seeds,
        pass_rate,
        {secret: bout.printed for secret, bout in telling.items() if bout.printed},
    )


def _with(allowed: int) -> str:
    return f"with {counted(allowed, 'guess', 'guesses')} allowed"


def _outcome(lost: int, played: int, unplayed: int, allowed: int) -> str:
    tries = _with(allowed)
    if not played:
        return "There was no time to play a game."
    if unplayed:
        result = f"Loses {lost:,}" if lost else "Wins all"
        return (
            f"{result} of the {counted(played, 'secret')} played, {tries}. "
            f"The run stopped before the other {unplayed:,}."
        )
    if played == 1:
        return f"{'Loses' if lost else 'Wins'} this secret, {tries}."
    result = f"Loses {lost:,} of" if lost else "Wins all"
    return f"{result} {played:,} secrets, {tries}."


def about_the_list(allowed: int, *, certain: bool | None) -> str:
    """Whose fault a loss is."""
    within = f"in {counted(allowed, 'guess', 'guesses')}"
    if certain:
        return f"Every secret of this list can be won {within}."
    if certain is None:
        return (
            f"The search found no strategy that is certain on this list {within}, and did not rule one out."
        )
    return f"No solution could be certain on this list {within}."


def about_the_hunt(hunt: Hunt, halt: Halt | None) -> str:
    """Claims no more than was tried."""
    stop = f" Then the search ended, because of the code. {_HALTS[halt]}" if halt else ""
    if not (test := hunt.counterexample):
        return (
            f"Found no test that breaks it. It played {counted(hunt.games, 'game')} on "
            f"{counted(hunt.lists, 'list')} of up to {hunt.longest} six-letter words: random ones, and traps "
            f"of look-alike words. That does not show that there is none.{stop}"
        )
    seed = f", under random seed {hunt.loss.seed}" if hunt.loss and hunt.loss.seed is not None else ""
    size = "No word can be dropped from it." if hunt.minimal else "It may not be as short as it could be."
    return (
        f"It loses {test.secret.upper()} on this list of {counted(len(test.words), 'word')}{seed}, though "
        f"every secret can be won in {counted(test.allowed, 'guess', 'guesses')}. {size}{stop}"
    )
