"""Puts the static site together.

What the page loads lives in folders named after their contents, so it can never load part of one
release and part of another.
"""

import json
import re
import shutil
from pathlib import Path, PurePosixPath
from posixpath import normpath

from tools.archives import Files, clutch_distribution, files_under, wheel_of, write_files
from tools.downloads import ROOT, integrity_of, npm_files
from tools.node import unpacked
from tools.notices import notices
from tools.pins import LIT_HTML
from tools.runtime import MICROPIP_WHEEL, Runtime, build_runtime, fingerprint

_AT_THE_ROOT = ("sw.js", "manifest.webmanifest")
_SHIPPED = (".js", ".png", ".svg")
_STATIC_IMPORT = re.compile(r'^(?:import|export)\b[^;]*?"(\.[^"]+)";', re.MULTILINE)
_COMMENT_LINES = re.compile(rb"^[ ]*(?:/\*(?:(?!\*/).)*\*/|//[^\n]*)\n", re.MULTILINE | re.DOTALL)


def build_site(folder: Path) -> None:
    files = site_files(build_runtime(), files_under(ROOT / "static"))
    # For pip. The page loads the same code as bytecode, and never fetches this.
    wheel_name, package = clutch_distribution()
    files[wheel_name] = wheel_of(package)
    shutil.rmtree(folder, ignore_errors=True)
    write_files(folder, files)


def site_files(runtime: Runtime, static: Files) -> Files:
    python = _in_folder("python", runtime.python)
    wheel = _in_folder("wheel", runtime.wheel)
    shell = _shell(static) | {"runtime.json": _describe(python | wheel), "notices.txt": notices()}
    app = _folder_for("app", shell)
    files = python | wheel | _in_folder("app", shell)
    preloads = "\n".join(f'<link rel="modulepreload" href="{app}/{name}">' for name in _imports(shell))
    page = (ROOT / "index.html").read_text(encoding="utf-8").replace("<!-- module preloads -->", preloads)
    files["index.html"] = page.replace('"static/', f'"{app}/').encode()
    files["manifest.webmanifest"] = static["manifest.webmanifest"].replace(
        b'"icons/', f'"{app}/icons/'.encode()
    )
    release = {
        "version": fingerprint(files | {"sw.js": static["sw.js"]}),
        "files": {name: integrity_of(content, "sha256") for name, content in sorted(files.items())},
    }
    worker = f"const RELEASE = {json.dumps(release, indent=1)};\n".encode() + static["sw.js"]
    return files | {"sw.js": worker, ".nojekyll": b""}


def _shell(static: Files) -> Files:
    """Our own files less their comments, with the style sheets as one, and lit-html."""
    shell = {
        name: _COMMENT_LINES.sub(b"", content) if name.endswith(".js") else content
        for name, content in static.items()
        if name.endswith(_SHIPPED) and name not in _AT_THE_ROOT
    }
    sheets = re.findall(r'@import "(.+?)";', static["styles/app.css"].decode())
    shell["styles/app.css"] = _COMMENT_LINES.sub(b"", b"".join(static[f"styles/{name}"] for name in sheets))
    shell["views/lit.js"] = re.sub(rb"//# sourceMappingURL.*", b"", npm_files(LIT_HTML)["lit-html.js"])
    return shell


def _describe(files: Files) -> bytes:
    """What the worker needs to fetch the runtime, check it and show honest progress."""
    entries = {
        PurePosixPath(name).name: {
            "url": f"../{name}",
            "size": len(content),
            "integrity": integrity_of(content, "sha256"),
        }
        for name, content in files.items()
    }
    wheel = next(name for name in entries if name.startswith("clutch-"))
    info = json.loads((unpacked() / "pyodide-lock.json").read_text(encoding="utf-8"))["info"]
    return json.dumps({"files": entries, "micropip": MICROPIP_WHEEL, "wheel": wheel, "info": info}).encode()


def _imports(shell: Files) -> list[str]:
    """Every module that main.js needs at once. Naming them in the page saves a round trip a level."""
    found = ["main.js"]
    for name in found:
        for target in _STATIC_IMPORT.findall(shell[name].decode()):
            if (path := normpath(PurePosixPath(name).parent / target)) not in found:
                found.append(path)
    return found


def _folder_for(label: str, files: Files) -> str:
    return f"{label}-{fingerprint(files)}"


def _in_folder(label: str, files: Files) -> Files:
    folder = _folder_for(label, files)
    return {f"{folder}/{name}": content for name, content in files.items()}
