"""The process that the player's code runs in: a trial comes in, and lines of JSON go out."""

import json
import math
import os
import signal
import sys
from contextlib import suppress

from clutch.errors import InputError
from clutch.master.judging.limits import MOST_MEMORY
from clutch.master.judging.records import Trial
from clutch.master.judging.running.trials import on_a_list, on_the_hunt

_SECONDS_BETWEEN_ALARMS = 0.05
_SPARE_SECONDS = 10


def main() -> None:
    trial = Trial(*json.load(sys.stdin))
    # Whatever the code writes to standard output by other means must not pass for a result.
    with os.fdopen(os.dup(1), "w", encoding="utf-8") as parent:
        os.dup2(2, 1)

        def send(**message: object) -> None:
            print(json.dumps(message), file=parent, flush=True)

        send(started=True)
        try:
            results = (on_a_list if trial.words else on_the_hunt)(trial)
            _limit_this_process(trial.seconds or 0)
            for result in results:
                send(value=result)
        except InputError as error:
            send(problem=str(error))
        else:
            send(done=True)


def _limit_this_process(seconds: float) -> None:
    """The limit on processor time ends it even if its parent has been killed."""
    if sys.platform == "win32":
        return
    import resource

    limits = {resource.RLIMIT_AS: MOST_MEMORY, resource.RLIMIT_CPU: math.ceil(seconds) + _SPARE_SECONDS}
    for kind, most in limits.items():
        with suppress(ValueError, OSError):  # A lower limit is in force, or the system has no such limit.
            resource.setrlimit(kind, (most, most))
    signal.setitimer(signal.ITIMER_REAL, _SECONDS_BETWEEN_ALARMS, _SECONDS_BETWEEN_ALARMS)


if __name__ == "__main__":
    main()
