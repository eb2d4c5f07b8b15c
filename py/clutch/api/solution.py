"""Runs the player's code. Only the worker that is thrown away has this module."""

import sys
from typing import Any

from clutch.budget import Stream
from clutch.master.judging.records import Bout, Hunt, Trial
from clutch.master.judging.running.trials import on_a_list, on_the_hunt

_BRIDGES = ("js", "pyodide_js", "pyodide", "_pyodide", "_pyodide_core", "_ctypes")


def cut_off_javascript() -> None:
    """An import of a name that is None in `sys.modules` fails."""
    inner = [name for name in sys.modules if name.partition(".")[0] in _BRIDGES]
    modules: dict[str, Any] = sys.modules
    modules.update(dict.fromkeys([*_BRIDGES, *inner]))
    sys.meta_path[:] = [each for each in sys.meta_path if not type(each).__module__.startswith("_pyodide")]


def run(request: Trial) -> Stream[Bout]:
    return on_a_list(request)


def hunt(request: Trial) -> Stream[Hunt]:
    return on_the_hunt(request)


HANDLERS = {"run": run, "hunt": hunt}
