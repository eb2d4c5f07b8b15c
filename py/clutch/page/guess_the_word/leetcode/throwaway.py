"""Runs the player's code. Only the worker that is thrown away has this module."""

import json
import sys
import time
from collections.abc import Iterator
from typing import Any

from clutch.errors import InputError
from clutch.master.judging.records import FaultyLineError, Mishap, Trial
from clutch.master.judging.running.trials import on_a_list, on_the_hunt
from clutch.page.saving.codec import as_json, parsed

_BRIDGES = ("js", "pyodide_js", "pyodide", "_pyodide", "_pyodide_core", "_ctypes")


def cut_off_javascript() -> None:
    """An import of a name that is None in `sys.modules` fails."""
    inner = [name for name in sys.modules if name.partition(".")[0] in _BRIDGES]
    modules: dict[str, Any] = sys.modules
    modules.update(dict.fromkeys([*_BRIDGES, *inner]))
    sys.meta_path[:] = [each for each in sys.meta_path if not type(each).__module__.startswith("_pyodide")]


def results(trial_json: str) -> Iterator[str]:
    """Each has a `value`, the name of the `list` that it belongs in, and the `progress` from 0 to 1."""
    trial, started = parsed(Trial, json.loads(trial_json)), time.monotonic()

    def message(name: str, value: object, progress: float) -> str:
        return json.dumps({"list": name, "value": as_json(value), "progress": round(progress, 2)})

    try:
        if trial.words:
            for played, bout in enumerate(on_a_list(trial)):
                yield message("bouts", bout, (played % len(trial.words) + 1) / len(trial.words))
        else:
            for hunt in on_the_hunt(trial):
                yield message("hunts", hunt, (time.monotonic() - started) / trial.seconds)
    except InputError as error:
        line = error.line if isinstance(error, FaultyLineError) else None
        yield message("refusals", Mishap(str(error), line), 1)
