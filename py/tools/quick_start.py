"""Shipped in the page's standard library as `sitecustomize`, so it runs before Pyodide's own imports.

Each step removes a cost that profiling the start-up showed. They lean on CPython 3.13's internals,
which the pinned Pyodide holds still.
"""

import gc
import marshal
import zipimport
from importlib import import_module
from typing import Any

PATTERNS_FILE = "patterns.marshal"


def _filename(importer: Any, name: str) -> str:
    """zipimport unpacks and loads a whole module just to learn this, then does it all again."""
    stem = name.rpartition(".")[2] + "/__init__" * importer.is_package(name)
    return f"{importer.archive}/{importer.prefix}{stem}.pyc"


def _seed_patterns(archive: str) -> None:
    """Parsing micropip's regular expressions took a sixth of the start, so the build has done it."""
    cache, sre = import_module("re")._cache, import_module("_sre")
    for pattern, flags, program in marshal.loads(zipimport.zipimporter(archive).get_data(PATTERNS_FILE)):
        cache[type(pattern), pattern, flags] = sre.compile(*program)


if __name__ == "sitecustomize":
    # Start-up makes many objects and little garbage. The worker turns collection on again.
    gc.disable()
    zipimport.zipimporter.get_filename = _filename  # type: ignore[assignment, method-assign]
    _seed_patterns(__file__.rpartition("/")[0])
