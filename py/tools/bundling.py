"""The page's scripts and styles, bundled and minified by a pinned esbuild."""

import subprocess
import tempfile
from pathlib import Path

from tools.archives import Files, files_under, write_files
from tools.downloads import BuildError, npm_files
from tools.node import node, unpacked
from tools.pins import ESBUILD, MORPHDOM

_ENTRIES = (
    "main=main.js",
    "app=styles/app.css",
    "worker=python/worker.js",
    "freezer=python/freezer.js",
    "runner=python/runner.js",
)
"""Each whole, since a shared part would cost every start another request."""
_OPTIONS = (
    "--bundle",
    "--minify",
    "--format=esm",
    "--target=es2022",
    "--charset=utf8",
    "--legal-comments=none",
    "--alias:morphdom=./morphdom.js",
    "--external:icons/*",
    "--outdir=out",
)


def bundled(static: Files) -> Files:
    """Side by side in one folder, which is what `import.meta.url` names in every module."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_files(folder, static | {"morphdom.js": npm_files(MORPHDOM)["dist/morphdom-esm.js"]})
        command = [str(node()), str(unpacked(ESBUILD) / "bin/esbuild"), *_ENTRIES, *_OPTIONS]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        if done.returncode:
            raise BuildError(f"esbuild failed:\n{done.stderr}")
        return files_under(folder / "out") | {"preflight.js": static["preflight.js"]}
