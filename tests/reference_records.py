"""How the record that each reference solution shows is measured."""

from functools import cache
from itertools import islice
from random import Random

from clutch.budget import finished
from clutch.letters import A_TO_Z
from clutch.master.judging.certainty import certainty
from clutch.master.judging.references import RANDOM_GAMES, TRAP_LISTS, Record
from clutch.master.judging.running.hard_lists import traps
from clutch.master.judging.running.program import PythonProgram
from clutch.master.judging.running.referee import Referee
from clutch.master.search.optimal import MODEST
from clutch.master.table import MatchTable

ALLOWED, WORDS = 10, 100


def random_list(seed):
    rng = Random(seed)
    return ["".join(rng.choices(A_TO_Z, k=6)) for _ in range(WORDS)]


def every_secret(program, words):
    return [Referee(program).play(words, secret, ALLOWED, 1, 30) for secret in words]


def can_be_won(words):
    table = MatchTable(words)
    return finished(certainty(table, table.everyone, ALLOWED, MODEST))


@cache
def winnable_traps():
    return list(islice(filter(can_be_won, traps(ALLOWED, Random(0))), TRAP_LISTS))


def record_of(code):
    """A trap is lost if any of its secrets is."""

    def losses(words):
        return sum(not bout.is_won(ALLOWED) for bout in every_secret(program, words))

    program = PythonProgram(code)
    games_lost = sum(losses(random_list(seed)) for seed in range(RANDOM_GAMES // WORDS))
    return Record(games_lost, sum(losses(words) > 0 for words in winnable_traps()))
