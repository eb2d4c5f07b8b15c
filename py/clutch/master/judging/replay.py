"""One game of the player's code, guess by guess, and where it went wrong."""

from typing import NamedTuple

from clutch.bitset import Bitset
from clutch.budget import Stream
from clutch.letters import Word
from clutch.master.judging.certainty import certainty
from clutch.master.judging.records import Bout
from clutch.master.rules import NOT_IN_LIST, matches
from clutch.master.search.optimal import Effort, Optimal
from clutch.master.table import MatchTable
from clutch.phrases import counted, listed, quoted

_WORDS_NAMED = 24
_LATE_MOVES = 10
_STRAY, _REPEAT = "not in the list", "guessed before"


class Move(NamedTuple):
    guess: str
    reply: int
    possible: int
    """The words still possible after it."""
    examples: list[Word]
    """The first of them."""
    mistake: str | None
    best: Word | None = None
    """What the optimal strategy would have played instead, while there was a game to win."""


class Replay(NamedTuple):
    moves: list[Move]
    unlisted: int
    """The guesses after those, in a game that went on and on."""
    findings: list[str]
    turning: int | None = None
    """The first guess, counted from 1, after which a win was no longer certain. None if it never was."""


def replay(table: MatchTable, bout: Bout, allowed: int, effort: Effort) -> Stream[Replay]:
    """The replies and mistakes at once, then the turning point, then the optimal guesses, quickest first."""
    moves, positions = _moves(table, bout)
    found = Replay(
        moves[: allowed + _LATE_MOVES],
        max(0, len(moves) - allowed - _LATE_MOVES),
        _plain_findings(moves, bout, allowed),
    )
    yield found
    needed = bout.guesses.index(bout.secret) + 1 if bout.secret in bout.guesses else len(moves)
    open_positions = positions[: min(needed + (bout.secret not in bout.guesses), allowed + 1)]
    if not bout.is_won(allowed):
        for made, candidates in enumerate(open_positions):
            certain = made < allowed and (yield from certainty(table, candidates, allowed - made, effort))
            if not certain:
                if made:
                    finding = _turning(moves[made - 1], made, allowed, certain=certain)
                    yield (found := found._replace(findings=[*found.findings, finding], turning=made))
                break
    for made in reversed(range(min(needed, allowed))):
        optimal = Optimal(table, positions[made], allowed - made, effort)
        for _ in optimal.stream():
            yield None
        advised = found.moves[made]._replace(best=table.words[optimal.advice.guess])
        found = found._replace(moves=[*found.moves[:made], advised, *found.moves[made + 1 :]])
        yield found


def _moves(table: MatchTable, bout: Bout) -> tuple[list[Move], list[Bitset]]:
    """With the candidates before the first and after each."""
    moves, positions, in_list, made = list[Move](), [table.everyone], set(table.words), set[str]()
    for guess in bout.guesses:
        reply, candidates, mistake = NOT_IN_LIST, positions[-1], _STRAY
        if guess in in_list:
            reply, mistake = matches(guess, bout.secret), _REPEAT if guess in made else ""
            candidates &= table.giving(guess, reply)
        made.add(guess)
        positions.append(candidates)
        words = table.words_in(candidates)
        moves.append(Move(guess, reply, len(words), words[:_WORDS_NAMED], mistake or None))
    return moves, positions


def _plain_findings(moves: list[Move], bout: Bout, allowed: int) -> list[str]:
    numbered = list(enumerate(moves, 1))
    strays = [f"{number} ({quoted(move.guess)})" for number, move in numbered if move.mistake == _STRAY]
    repeats = [f"{number} ({move.guess.upper()})" for number, move in numbered if move.mistake == _REPEAT]
    found = []
    if strays:
        found.append(f"{_guesses(strays)} outside the list. That gets -1, tells nothing, and still counts.")
    if repeats:
        found.append(f"{_guesses(repeats)} made before, and told it nothing new.")
    if bout.secret not in bout.guesses:
        found += [] if bout.mishap else [_why_unguessed(moves, allowed)]
    elif (took := bout.guesses.index(bout.secret) + 1) > allowed:
        found.append(f"It found the secret with guess {took}, and {allowed} were allowed.")
    elif len(moves) > allowed:
        found.append(f"It found the secret with guess {took} but went on guessing, and every call counts.")
    return found


def _why_unguessed(moves: list[Move], allowed: int) -> str:
    if not moves:
        return "It returned without ever calling master.guess."
    left = "only the secret" if moves[-1].possible == 1 else counted(moves[-1].possible, "word")
    if len(moves) >= allowed:
        return f"It ran out of guesses, with {left} still possible."
    return (
        f"It stopped after {counted(len(moves), 'guess', 'guesses')}, before guessing the secret, "
        f"with {left} still possible. Its filter may have dropped the secret, or it returned the word "
        "without calling master.guess on it."
    )


def _guesses(named: list[str]) -> str:
    return f"Guess {named[0]} was" if len(named) == 1 else f"Guesses {listed(named, most=3)} were"


def _turning(move: Move, made: int, allowed: int, *, certain: bool | None) -> str:
    if made == allowed:
        return f"Guess {made} was its last chance: only the secret was still possible before it."
    left = f"{counted(move.possible, 'word')} for {counted(allowed - made, 'guess', 'guesses')}"
    if certain is None:
        return f"A win was certain until guess {made}: that left {left}, and the search found no certain win."
    return f"Guess {made} was the mistake. A win was certain before it, but not with {left}."
