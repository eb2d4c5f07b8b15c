"""The build steps that run inside Pyodide, because only its own Python can do them."""

import ast
import importlib
import importlib.util
import marshal
import sys
from pathlib import Path

_UNCHECKED_HASH = (1).to_bytes(4, "little")


async def trace_start(libraries: str, wheel: str, groups: list[list[str]]) -> tuple[list[list[str]], object]:
    """Start up as the page does. Say what the first group of modules loads, and what each other adds.

    A first visit is drawn here too, since the Python that runs the build has no HTML library.
    """
    sys.path.append(libraries)
    await importlib.import_module("micropip").install(f"emfs:{wheel}", deps=False)
    at_start = _loaded_after(groups[0])
    found = [sorted(at_start)]
    for group in groups[1:]:
        found.append(sorted(_loaded_after(group) - at_start))
        for name in found[-1]:
            del sys.modules[name]
    return found, importlib.import_module("clutch.page.first_visit").first_visit()


def _loaded_after(modules: list[str]) -> set[str]:
    for module in modules:
        importlib.import_module(module)
    # Frozen modules are inside the interpreter already.
    return {name for name, module in sys.modules.items() if not _is_frozen(module)}


def _is_frozen(module: object) -> bool:
    return getattr(getattr(module, "__spec__", None), "origin", None) == "frozen"


def compile_folder(folder: str) -> None:
    """Put a .pyc without docstrings or a timestamp beside each .py."""
    for path in sorted(Path(folder).rglob("*.py")):
        source = path.read_bytes()
        name = str(path.relative_to(folder))
        tree = _without_positions(source, keep_lines=name.startswith("clutch/"))
        code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
        header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + importlib.util.source_hash(source)
        path.with_suffix(".pyc").write_bytes(header + marshal.dumps(code))


def _without_positions(source: bytes, *, keep_lines: bool) -> ast.Module:
    """Positions serve only tracebacks, and compress badly. Our own lines are the ones worth having."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if hasattr(node, "col_offset"):
            vars(node).update(col_offset=-1, end_col_offset=-1)
            vars(node).update({} if keep_lines else {"lineno": 1, "end_lineno": 1})
    return tree
