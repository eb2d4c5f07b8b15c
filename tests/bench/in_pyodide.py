"""Runs part of a benchmark in real Pyodide, under Node."""

import sys

from tests.bench.data import ROOT, SHARED


def in_pyodide(function, *arguments):
    """Call a top-level function there. Its arguments and its result must be JSON."""
    from tools.pyodide_call import call_in_pyodide

    module = sys.modules[function.__module__].__spec__.name
    mounts = {str(ROOT): ROOT}
    if SHARED.is_dir():
        mounts[str(ROOT.parent / "shared")] = SHARED
    path = [str(ROOT), str(ROOT / "py")]
    return call_in_pyodide(f"{module}.{function.__name__}", list(arguments), mounts, path)


def wasm_megabytes():
    """Pyodide's memory, which never shrinks. Call it from inside."""
    import pyodide_js

    return pyodide_js._module.HEAP8.length / 1e6
