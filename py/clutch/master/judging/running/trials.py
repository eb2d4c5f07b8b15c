"""The two jobs of an interpreter that has been given over to the player's code."""

import signal
from collections.abc import Iterator

from clutch.master.judging.limits import SECONDS_FOR_A_HUNT, SECONDS_FOR_A_LIST
from clutch.master.judging.records import Bout, Hunt, Trial
from clutch.master.judging.running.hunter import Hunter
from clutch.master.judging.running.program import PythonProgram
from clutch.master.judging.running.referee import Referee
from clutch.master.judging.running.rounds import bouts
from clutch.master.judging.running.surroundings import make_all_randomness_seeded


def on_a_list(trial: Trial) -> Iterator[Bout]:
    seconds = SECONDS_FOR_A_LIST if trial.seconds is None else trial.seconds
    return bouts(_referee(trial), trial.words, trial.secrets or trial.words, trial.allowed, seconds)


def on_the_hunt(trial: Trial) -> Iterator[Hunt]:
    seconds = SECONDS_FOR_A_HUNT if trial.seconds is None else trial.seconds
    return Hunter(_referee(trial), trial.allowed, seconds).stream()


def _referee(trial: Trial) -> Referee:
    """The host raises the alarm again and again. Windows has none, so there the whole process is ended."""
    make_all_randomness_seeded()
    program = PythonProgram(trial.code)
    if hasattr(signal, "SIGALRM"):
        signal.signal(signal.SIGALRM, program.check_the_time)
    return Referee(program)
