"""The player's code against every secret of a list: once, or seed by seed if it draws random numbers."""

from collections.abc import Iterator, Sequence

from clutch.letters import Word
from clutch.master.judging.limits import seconds_for_a_game
from clutch.master.judging.records import Bout
from clutch.master.judging.running.referee import Referee

SEEDS = range(1, 11)
_FEWEST_ROUNDS = 3
_SHARE_OF_TIME_FOR_MORE_ROUNDS = 0.2
_MOST_STOPPED, _MOST_STOPPED_WITH_NONE_FINISHED = 10, 2
_TIMES_THE_SLOWEST, _LEAST_SECONDS = 10, 0.25
_MOST_OUTPUTS_KEPT = 100


def bouts(
    referee: Referee, words: Sequence[Word], secrets: Sequence[Word], allowed: int, seconds: float
) -> Iterator[Bout]:
    """In the order of `secrets`, seed by seed. It ends early when time runs out or game after game hangs."""
    clock, started = referee.clock, referee.clock()
    slowest, stopped, outputs, is_random = 0.0, 0, 0, False
    for rounds, seed in enumerate(SEEDS, 1):
        for secret in secrets:
            begun = clock()
            limit = min(seconds_for_a_game(seconds), (started + seconds - begun) / 2)
            if limit <= slowest:
                return
            if stopped and slowest:
                # The code is known to hang, so the next game that does is not waited for as long.
                limit = min(limit, max(_LEAST_SECONDS, _TIMES_THE_SLOWEST * slowest))
            bout = referee.play(words, secret, allowed, seed, limit)
            shows_output = outputs < _MOST_OUTPUTS_KEPT and not (outputs and bout.is_won(allowed))
            outputs += shows_output and bool(bout.printed)
            yield bout if shows_output else bout._replace(printed="")
            is_random |= bout.seed is not None
            stopped += referee.hit_a_limit
            slowest = slowest if referee.hit_a_limit else max(slowest, clock() - begun)
            if stopped == (_MOST_STOPPED if slowest else _MOST_STOPPED_WITH_NONE_FINISHED):
                return
        after_another = (clock() - started) * (rounds + 1.5) / rounds
        share = 1 if rounds < _FEWEST_ROUNDS else _SHARE_OF_TIME_FOR_MORE_ROUNDS
        if not is_random or after_another > share * seconds:
            return
