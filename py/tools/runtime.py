"""What the worker loads: Pyodide, a trimmed standard library, micropip and our wheel, precompiled."""

import hashlib
import tempfile
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from clutch.lexicon.builtin import pack_name
from clutch.page.parts import PARTS
from clutch.wordle.variant import PLAIN
from tools.archives import (
    Files,
    clutch_distribution,
    files_under,
    gzipped_zip,
    unzipped,
    wheel_of,
    write_files,
    zipped,
)
from tools.downloads import CACHE, ROOT, pypi_wheel
from tools.node import unpacked
from tools.pins import LIBRARIES, MICROPIP, PYODIDE
from tools.pyodide_call import call_in_pyodide

_BYTECODE_TAG = "cp313-none-any"
_PACKS = "clutch/lexicon/packs/"
_NOT_FOR_THE_PAGE = tuple(
    f"clutch/{part}"
    for part in (
        "cli/",
        "__main__",
        "public/",
        "reading/files",
        "reading/image/decoding",
        "page/first_visit",
        *(f"master/judging/{name}" for name in ("harnesses/", "process", "reports", "running/child")),
    )
)

_IMPORTED_ON_DEMAND = (
    "html",  # For a share with entities in it.
    # By the codecs, when a pasted file is decoded or a name is printed.
    *(f"encodings.{name}" for name in ("ascii", "cp1252", "latin_1", "unicode_escape", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
)


class Runtime(NamedTuple):
    python: Files
    """Changes only with the pins or the modules we import, so most updates leave it cached."""
    wheel: Files
    packs: Files
    """The parts, the meanings, and the words of every game but the plain one: each fetched when needed."""
    first_visit: dict[str, Any]
    """As `clutch.page.first_visit` has it."""


def build_runtime() -> Runtime:
    published = files_under(unpacked())
    stdlib = unzipped(published["python_stdlib.zip"])
    micropip = _importable_when_zipped(unzipped(pypi_wheel(MICROPIP)))
    # Every file costs time at every start, so the page's wheel has no sources and no command line.
    wheel_name, ours = clutch_distribution(_BYTECODE_TAG)
    ours = {name: content for name, content in ours.items() if not _is_left_out(name)}
    held = {part: _take_out(ours, modules) for part, modules in reversed(PARTS.items())}
    others = {
        name: content
        for wheel in LIBRARIES
        for name, content in unzipped(pypi_wheel(wheel)).items()
        if name.endswith(".py")
    }
    (loaded, *added), first_visit = _traced(
        micropip | others,
        [
            [*_modules_in(ours), *_IMPORTED_ON_DEMAND],
            *(_modules_in(files) or [*PARTS[part]] for part, files in held.items()),
        ],
    )
    for files in held.values():
        ours |= {name: files.pop(name) for name in _only(files, loaded)}
    libraries = stdlib | others
    packs = {
        part: gzipped_zip(_sourceless(files | _only(libraries, modules)))
        for (part, files), modules in zip(held.items(), added, strict=True)
    }
    plain_words = _PACKS + pack_name(PLAIN.length)
    for name in [name for name in ours if name.startswith(_PACKS) and name != plain_words]:
        packs[name.removeprefix(_PACKS)] = ours.pop(name)
    python = {name: published[name] for name in ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm")}
    python["python_stdlib.zip"] = zipped(_sourceless(_only(libraries, loaded) | _metadata(stdlib)))
    python["micropip.code"] = gzipped_zip(_sourceless(_only(micropip, loaded) | _metadata(micropip)))
    return Runtime(python, {wheel_name: wheel_of(_sourceless(ours))}, packs, first_visit)


def fingerprint(files: Files) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(name.encode() + hashlib.sha256(content).digest())
    return digest.hexdigest()[:12]


def _is_left_out(name: str) -> bool:
    """The site has every notice in notices.txt."""
    return name.startswith(_NOT_FOR_THE_PAGE) or "NOTICE" in name


def _take_out(files: Files, modules: Iterable[str]) -> Files:
    """Removes those modules and packages, with their data."""
    starts = tuple(module.replace(".", "/") + end for module in modules for end in (".py", "/"))
    return {name: files.pop(name) for name in list(files) if name.startswith(starts)}


def _importable_when_zipped(files: Files) -> Files:
    """zipimport does not find a package that has no __init__.py."""
    folders = {
        folder for name in files if name.endswith(".py") for folder in PurePosixPath(name).parents[:-1]
    }
    return {f"{folder}/__init__.py": b"" for folder in folders} | files


def _module_of(name: str) -> str:
    return name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _modules_in(files: Files) -> list[str]:
    return [_module_of(name) for name in files if name.endswith(".py")]


def _only(files: Files, modules: Collection[str]) -> Files:
    return {name: content for name, content in files.items() if _module_of(name) in modules}


def _metadata(files: Files) -> Files:
    return {name: content for name, content in files.items() if ".dist-info/" in name or "LICENSE" in name}


def _sourceless(files: Files) -> Files:
    sources = {name: content for name, content in files.items() if name.endswith(".py")}
    return {name: content for name, content in files.items() if name not in sources} | _compiled(sources)


def _traced(libraries: Files, groups: list[list[str]]) -> Any:
    name, clutch = clutch_distribution()
    with tempfile.TemporaryDirectory() as scratch:
        write_files(Path(scratch), {name: wheel_of(clutch), "libraries.zip": zipped(libraries)})
        arguments = ["/scratch/libraries.zip", f"/scratch/{name}", groups]
        return _inside_pyodide("trace_start", arguments, Path(scratch))


def _compiled(sources: Files) -> Files:
    """The .pyc of each source. Compiling takes seconds, so the result is kept."""
    compiler = Path(__file__).with_name("inside_pyodide.py").read_bytes()
    kept = CACHE / "compiled" / f"{fingerprint(sources | {PYODIDE.version: compiler})}.zip"
    if not kept.exists():
        with tempfile.TemporaryDirectory() as scratch:
            write_files(Path(scratch), sources)
            _inside_pyodide("compile_folder", ["/scratch"], Path(scratch))
            compiled = {
                name: code for name, code in files_under(Path(scratch)).items() if name not in sources
            }
        write_files(kept.parent, {kept.name: zipped(compiled)})
    return unzipped(kept.read_bytes())


def _inside_pyodide(function: str, arguments: Sequence[object], scratch: Path) -> Any:
    mounts = {"/scratch": scratch, "/build/tools": ROOT / "py/tools"}
    return call_in_pyodide(f"tools.inside_pyodide.{function}", arguments, mounts, ["/build"])
