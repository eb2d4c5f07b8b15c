"""`clutch master solve` and `clutch master next`: Guess the Word."""

import math
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from clutch.budget import Budget, final, finished
from clutch.cli.command import CONTRADICTION_OR_LOST, DONE, Command, print_json, seconds, tell, whole_number
from clutch.errors import InputError
from clutch.master import STRATEGIES
from clutch.master.rules import (
    LOST,
    WON,
    Clue,
    Word,
    checked_allowance,
    checked_clue,
    checked_member,
    checked_words,
    matches,
)
from clutch.phrases import counted, listed, quoted

if TYPE_CHECKING:
    from clutch.master.optimal import Advice, Effort
    from clutch.master.table import Table
    from clutch.reading.reading import Reading

_CANDIDATES_SHOWN = 30
_WORK_TO_JUDGE_A_SIMPLE_STRATEGY = 2e6


def _add_common_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the word list; - for standard input")
    parser.add_argument(
        "--allowed",
        type=whole_number(1),
        metavar="N",
        help="guesses allowed (default: the file's, or no limit)",
    )
    parser.add_argument("--seconds", type=seconds, metavar="S", help="search for at most this long")


def _add_solve_arguments(parser: ArgumentParser) -> None:
    _add_common_arguments(parser)
    parser.add_argument("--strategy", type=str.lower, choices=STRATEGIES, default="optimal")
    parser.add_argument("--secret", metavar="WORD", help="play this secret (default: the file's, or all)")
    parser.add_argument(
        "--seed", type=whole_number(0), default=0, metavar="N", help="for the random strategy"
    )


def _add_next_arguments(parser: ArgumentParser) -> None:
    _add_common_arguments(parser)
    parser.add_argument(
        "clues", nargs="*", metavar="WORD:MATCHES", help="a guess and its reply, as in cult:1"
    )


def _solve(args: Namespace) -> int:
    from clutch.master.optimal import Optimal
    from clutch.master.plan import games, written_out
    from clutch.master.solve import played
    from clutch.master.strategies import simple_strategy

    reading, table, allowed = _read(args)
    secret = reading.secret if args.secret is None else args.secret
    if secret is not None:
        secret = checked_member(secret, table.words, "The secret")
    if args.strategy == "optimal":
        optimal = Optimal(table, table.everyone, allowed, _effort(args))
        advice, plan = final(optimal.stream()), optimal.best
    else:
        plan = finished(
            written_out(simple_strategy(args.strategy, args.seed), table, table.everyone, Budget())
        )
        effort = _effort(args)._replace(polish=0)
        if args.seconds is None:
            effort = effort._replace(proof=_WORK_TO_JUDGE_A_SIMPLE_STRATEGY)
        advice = final(Optimal(table, table.everyone, None, effort).stream([plan]))
    if secret is None:
        in_order = sorted(games(plan), key=lambda game: game[-1])
        results = {table.words[game[-1]]: [table.words[guess] for guess in game] for game in in_order}
    else:
        steps = finished(played(table, partial(matches, secret=secret), plan))
        results = {secret: [step.guess for step in steps]}
    return _report(args.json, results, plan.worst, advice, allowed, secret)


def _report(
    as_json: bool,
    games: dict[Word, list[Word]],
    worst: int,
    advice: "Advice",
    allowed: int | None,
    secret: Word | None,
) -> int:
    """`worst` is the strategy's over the whole list, even when only one secret is played."""
    lengths = [len(game) for game in games.values()]
    lost = sum(allowed is not None and length > allowed for length in lengths)
    mean, proven = sum(lengths) / len(lengths), worst == advice.lower
    verdict = LOST if lost else WON
    if as_json:
        figures = {"worst": worst, "proven": proven, "lower": advice.lower, "needed": advice.needed}
        outcome = {"mean": mean, "wins": len(games) - lost, "allowed": allowed}
        print_json({"games": games, **figures, **outcome, "verdict": verdict if secret else None})
    elif secret:
        for guess in games[secret]:
            print(guess.upper(), matches(guess, secret))
        print(verdict)
    else:
        for word, game in games.items():
            print(f"{word.upper()} {len(game):>2}  {' '.join(game).upper()}")
        best = f"the best possible is {_bounds(advice)}"
        print(f"Worst case {worst} ({'proven the best possible' if proven else best}); mean {mean:.2f}.")
    if allowed is not None and allowed < advice.needed:
        opening = (
            "No strategy is certain" if allowed < advice.lower else "No strategy was found that is certain"
        )
        tell(f"{opening} within {counted(allowed, 'guess', 'guesses')}: this list needs {_bounds(advice)}.")
    if lost and secret:
        tell(f"Finding {secret.upper()} took {lengths[0]} guesses, with {allowed} allowed.")
    elif lost:
        tell(f"{lost:,} of {counted(len(games), 'secret')} took more than the {allowed} allowed.")
    return CONTRADICTION_OR_LOST if lost else DONE


def _next(args: Namespace) -> int:
    from clutch.master.optimal import Optimal
    from clutch.master.outlook import outlook
    from clutch.master.position import conflict_in, fitting, is_solved

    reading, table, allowed = _read(args)
    in_file = [checked_clue(guess, reply, table.words) for guess, reply in reading.clues]
    typed = [_parse_clue(text, table.words) for text in args.clues]
    clues = in_file + [clue for clue in typed if clue not in in_file]
    left = None if allowed is None else max(0, allowed - len(clues))
    candidates = fitting(table, clues)
    words = table.words_in(candidates)
    result: dict[str, object] = {
        "candidates": words,
        "guess": None,
        "worst": None,
        "proven": False,
        "left": left,
    }
    if not candidates:
        conflict = conflict_in(table, clues)
        tell(conflict.message)
        if args.json:
            print_json(result | {"conflict": conflict._asdict()})
        return CONTRADICTION_OR_LOST
    if is_solved(clues):
        result |= {"worst": 0, "proven": True, "solved": True}
        lines = [f"Solved: the secret is {words[0].upper()}."]
        is_lost = allowed is not None and not is_solved(clues[:allowed])
    else:
        advice = final(Optimal(table, candidates, left, _effort(args)).stream())
        view, guess = outlook(advice, len(words), left), table.words[advice.guess]
        result |= {"guess": guess, "worst": advice.needed, "proven": advice.proven, "lower": advice.lower}
        result |= view._asdict()
        possible = listed(map(str.upper, words), most=_CANDIDATES_SHOWN)
        lines = [guess.upper(), view.sentence, f"Still possible: {possible}."]
        is_lost = left == 0
    if args.json:
        print_json(result)
    else:
        print("\n".join(lines))
    if is_lost:
        tell(f"The game is lost: the secret was not found within the {allowed} allowed.")
    return CONTRADICTION_OR_LOST if is_lost else DONE


def _read(args: Namespace) -> tuple["Reading", "Table", int | None]:
    from clutch.cli.read import read_file
    from clutch.master.table import Table

    reading = read_file(args.file, prefer_list=True)
    words, notes = checked_words(reading.words)
    for note in (*reading.notes, *notes):
        tell(note)
    allowed = reading.allowed if args.allowed is None else args.allowed
    return reading, Table(words), None if allowed is None else checked_allowance(allowed)


def _effort(args: Namespace) -> "Effort":
    from clutch.master.optimal import THOROUGH

    return THOROUGH if args.seconds is None else THOROUGH._replace(proof=math.inf, seconds=args.seconds)


def _parse_clue(text: str, words: Sequence[Word]) -> Clue:
    if not (found := re.fullmatch(r"([^:]+):(-?[0-9]{1,9})", text)):
        raise InputError(f"A clue is a word and its number of matches, as in cult:1, not {quoted(text)}.")
    return checked_clue(found[1], int(found[2]), words)


def _bounds(advice: "Advice") -> str:
    return str(advice.needed) if advice.proven else f"{advice.lower} to {advice.needed}"


COMMANDS = (
    Command("master solve", "play one secret, or every secret, of a list", _add_solve_arguments, _solve),
    Command("master next", "suggest the next guess in a game under way", _add_next_arguments, _next),
)
