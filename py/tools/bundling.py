"""The page's scripts and styles, bundled and minified by a pinned esbuild."""

import json
import posixpath
import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from tools.archives import Files, files_under, write_files
from tools.downloads import BuildError, npm_files
from tools.node import node, unpacked
from tools.pins import ESBUILD, LIT_HTML

_PAGE = ("main.js", "app=styles/app.css", "later=styles/later.css", "--splitting")
_WORKERS = ("worker=python/worker.js", "freezer=python/freezer.js", "runner=python/runner.js")
"""Each whole, since a shared part would cost every start another request."""
_LATER_IMPORT = re.compile(rb'await import\("(\.[^"]+)"\)')
_OPTIONS = (
    "--bundle",
    "--minify",
    "--format=esm",
    "--target=es2022",
    "--charset=utf8",
    "--legal-comments=none",
    "--alias:lit-html=./lit-html.js",
    "--external:icons/*",
    "--outdir=out",
    "--metafile=meta.json",
)


class Bundle(NamedTuple):
    files: Files
    """Side by side in one folder, which is what `import.meta.url` names in every module."""
    needed_at_once: list[str]
    """`main.js` and what it imports. Naming them in the page saves a round trip."""


def bundled(static: Files) -> Bundle:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_files(
            folder, static | _tied_to_main(static) | {"lit-html.js": npm_files(LIT_HTML)["lit-html.js"]}
        )
        _esbuild(folder, _WORKERS)
        outputs = _esbuild(folder, _PAGE)
        imports = [
            each["path"] for each in outputs["out/main.js"]["imports"] if each["kind"] == "import-statement"
        ]
        files = files_under(folder / "out") | {"preflight.js": static["preflight.js"]}
        return Bundle(files, ["main.js", *(path.removeprefix("out/") for path in imports)])


def _tied_to_main(static: Files) -> Files:
    """The modules that load later, each made to import `main.js`, which has run by then.

    esbuild makes a chunk for each set of importers. So the first paint gets one, which compresses best.
    """
    later = {
        posixpath.normpath(posixpath.join(posixpath.dirname(name), target.decode()))
        for name, content in static.items()
        for target in _LATER_IMPORT.findall(content)
    }
    return {name: f'import "./{"../" * name.count("/")}main.js";'.encode() + static[name] for name in later}


def _esbuild(folder: Path, arguments: tuple[str, ...]) -> Any:
    command = [str(node()), str(unpacked(ESBUILD) / "bin/esbuild"), *arguments, *_OPTIONS]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        raise BuildError(f"esbuild failed:\n{done.stderr}")
    return json.loads((folder / "meta.json").read_text(encoding="utf-8"))["outputs"]
