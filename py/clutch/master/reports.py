"""A whole list solved, or the next guess of a game, searched to the end for a caller who can wait."""

import math
from functools import partial
from typing import NamedTuple

from clutch.budget import Budget, final, finished
from clutch.errors import InputError
from clutch.letters import Word
from clutch.master import STRATEGIES
from clutch.master.game import CheckedGame
from clutch.master.outlook import TRIES, Nouns, outlook
from clutch.master.plan import games, written_out
from clutch.master.position import Misfit, against_the_secret, conflict_in, fitting
from clutch.master.rules import LOST, WON, is_solved, matches
from clutch.master.search.optimal import THOROUGH, Effort, Guarantee, Optimal
from clutch.master.solve import played
from clutch.master.strategies import simple_strategy
from clutch.master.table import MatchTable
from clutch.phrases import listed, quoted

_WORK_TO_JUDGE_A_SIMPLE_STRATEGY = 2e6


class SolvedList(NamedTuple):
    games: dict[Word, list[Word]]
    """The guesses for the game's secret or, if it has none, for every word."""
    worst: int
    """The strategy's, over the whole list."""
    proven: bool
    lower: int
    """No strategy is certain in fewer guesses."""
    needed: int
    """Some strategy is certain in this many."""
    mean: float
    wins: int
    allowed: int | None
    verdict: str | None


class NextGuess(NamedTuple):
    candidates: list[Word]
    left: int | None
    sentence: str
    guess: Word | None = None
    worst: int | None = None
    lower: int | None = None
    proven: bool = False
    certain: bool = False
    chance: float = 0.0
    solved: bool = False
    conflict: Misfit | None = None


def solved_list(game: CheckedGame, strategy: str, seconds: float | None, seed: int) -> SolvedList:
    if strategy not in tuple(STRATEGIES):
        raise InputError(f"The strategy is {listed(STRATEGIES, 'or')}, not {quoted(str(strategy))}.")
    table, allowed, secret = MatchTable(game.words), game.allowed, game.secret
    if strategy == "optimal":
        optimal = Optimal(table, table.everyone, allowed, _effort(seconds))
        known, plan = final(optimal.stream()), optimal.best
    else:
        plan = finished(written_out(simple_strategy(strategy, seed), table, table.everyone, Budget()))
        effort = _effort(seconds)._replace(polish=0)
        if seconds is None:
            effort = effort._replace(proof=_WORK_TO_JUDGE_A_SIMPLE_STRATEGY)
        known = final(Optimal(table, table.everyone, None, effort).stream([plan]))
    if secret is None:
        in_order = sorted(games(plan), key=lambda each: each[-1])
        results = {table.words[each[-1]]: [table.words[guess] for guess in each] for each in in_order}
    else:
        steps = finished(played(table, partial(matches, secret=secret), plan))
        results = {secret: [step.guess for step in steps]}
    lengths = list(map(len, results.values()))
    wins = sum(allowed is None or length <= allowed for length in lengths)
    return SolvedList(
        results,
        plan.worst,
        proven=plan.worst == known.lower,
        lower=known.lower,
        needed=known.needed,
        mean=sum(lengths) / len(lengths),
        wins=wins,
        allowed=allowed,
        verdict=secret and (WON if wins else LOST),
    )


def without_a_search(game: CheckedGame, table: MatchTable | None) -> NextGuess | None:
    """A game that no word fits, or that is solved. `table` has the words that are not struck, if any."""
    conflict = against_the_secret(game.secret, game.clues, game.struck) if game.secret else None
    if conflict or table is None or not (candidates := fitting(table, game.clues)):
        conflict = conflict or conflict_in(MatchTable(game.words), game.clues, game.struck)
        return NextGuess([], game.left, conflict.message, conflict=conflict)
    if not is_solved(game.clues):
        return None
    [secret] = table.words_in(candidates)
    in_time = is_solved(game.clues[: game.allowed])
    found = NextGuess([secret], game.left, f"It is {secret.upper()}.", worst=0, lower=0, proven=True)
    return found._replace(solved=True, certain=in_time, chance=float(in_time))


def advised(
    table: MatchTable, words: list[Word], left: int | None, found: Guarantee, nouns: Nouns = TRIES
) -> NextGuess:
    certain, chance, sentence = outlook(found, len(words), left, nouns)
    advice = NextGuess(words, left, sentence, table.words[found.guess], found.needed, found.lower)
    return advice._replace(proven=found.proven, certain=certain, chance=chance)


def next_guess(game: CheckedGame, seconds: float | None) -> NextGuess:
    standing = tuple(word for word in game.words if word not in game.struck)
    table = MatchTable(standing or game.words)
    if plain := without_a_search(game, table if standing else None):
        return plain
    candidates = fitting(table, game.clues)
    found = final(Optimal(table, candidates, game.left, _effort(seconds)).stream())
    return advised(table, table.words_in(candidates), game.left, found)


def _effort(seconds: float | None) -> Effort:
    return THOROUGH if seconds is None else THOROUGH._replace(proof=math.inf, seconds=seconds)
