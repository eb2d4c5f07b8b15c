"""Which idea a losing solution lacks, told from the guesses that it really made."""

from collections.abc import Sequence
from typing import NamedTuple

from clutch.bitset import Bitset
from clutch.budget import Budget, OutOfBudgetError, Pausing
from clutch.letters import Word
from clutch.master.judging.certainty import certainty
from clutch.master.judging.records import Bout
from clutch.master.plan import written_out
from clutch.master.rules import matches
from clutch.master.search.optimal import Effort
from clutch.master.strategies import first, minimax, overlap
from clutch.master.table import MatchTable
from clutch.phrases import counted

_MOST_WORK = 3e6
_IDEAS = {
    "first": (first, "guess only words that fit every reply so far"),
    "overlap": (overlap, "guess the possible word that has most letters in common with the others"),
    "minimax": (minimax, "guess the word whose worst reply leaves the fewest, even one that is ruled out"),
}
"""The simplest first."""


class MissingIdea(NamedTuple):
    sentence: str
    reference: str
    """The simplest of `REFERENCES` that has the idea."""


def missing_idea(table: MatchTable, bout: Bout, allowed: int, effort: Effort) -> Pausing[MissingIdea | None]:
    """None for a win, for an error in the code, and where nothing better was found."""
    guesses = bout.guesses[:allowed]
    if bout.is_won(allowed):
        return None
    if bout.secret in guesses:
        went_on = len(bout.guesses) > bout.guesses.index(bout.secret) + 1
        return _mistake("return as soon as every letter matches") if went_on else None
    if not set(guesses) <= set(table.words):
        return _mistake("guess only words of the list, since any other tells nothing")
    if len(guesses) < allowed:
        rule = "keep every word that fits, and guess until all letters match"
        return None if bout.mishap else _mistake(rule)
    positions = [table.everyone]
    for guess in guesses[:-1]:
        positions.append(positions[-1] & table.giving(guess, matches(guess, bout.secret)))
    try:
        budget = Budget(_MOST_WORK, effort.seconds)
        if idea := (yield from _simple_idea(table, guesses, positions, budget)):
            return idea
    except OutOfBudgetError:
        return None
    if (yield from certainty(table, table.everyone, allowed, effort)):
        evidence = "Every secret can be won, but none of the simpler rules was found to save this game."
        return MissingIdea(f"{_missing('look further ahead than the next reply')} {evidence}", "lookahead")
    return None


def _simple_idea(
    table: MatchTable, guesses: Sequence[Word], positions: Sequence[Bitset], budget: Budget
) -> Pausing[MissingIdea | None]:
    """The simplest rule that would have won every secret still possible, from a guess where it differs."""
    indices = {word: index for index, word in enumerate(table.words)}
    for name, (strategy, idea) in _IDEAS.items():
        for made, (guess, left) in enumerate(zip(guesses, positions, strict=True)):
            own, is_possible = indices[guess], left >> indices[guess] & 1
            if name == "first" and is_possible:
                continue
            better = yield from strategy(table, left, budget)
            own_worst, worst = (_most_left(table, each, left) for each in (own, better))
            if worst >= own_worst:
                continue
            if (yield from written_out(strategy, table, left, budget)).worst <= len(guesses) - made:
                return MissingIdea(
                    f"{_missing(idea)} Guess {made + 1}, {guess.upper()}, "
                    f"{'' if is_possible else 'was already ruled out, and '}could leave {own_worst:,} of "
                    f"{counted(left.bit_count(), 'word')}, where {table.words[better].upper()} leaves "
                    f"{f'at most {worst:,}' if worst else 'none'}. "
                    "From there, that rule wins whatever the secret is.",
                    name,
                )
    return None


def _most_left(table: MatchTable, guess: int, candidates: Bitset) -> int:
    return max(map(int.bit_count, table.split(guess, candidates)), default=0)


def _mistake(idea: str) -> MissingIdea:
    return MissingIdea(_missing(idea), "first")


def _missing(idea: str) -> str:
    return f"The missing idea: {idea}."
