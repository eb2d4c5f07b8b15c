"""Puts the static site together.

What the page loads lives in folders named after their contents, so it can never load part of one
release and part of another.
"""

import json
import os
import re
import shutil
from html import escape
from pathlib import Path, PurePosixPath
from typing import Any

from tools.archives import Files, clutch_distribution, sources_under, wheel_of, write_files
from tools.bundling import bundled
from tools.downloads import ROOT, BuildError, integrity_of
from tools.node import unpacked
from tools.notices import notices
from tools.runtime import Runtime, build_runtime, fingerprint

_PREVIEW_PICTURE = '<meta property="og:image" content="'


def build_site(folder: Path) -> None:
    files = site_files(build_runtime(), sources_under(ROOT / "static"))
    # For pip. The page loads the same code as bytecode, and never fetches this.
    wheel_name, package = clutch_distribution()
    files[wheel_name] = wheel_of(package)
    shutil.rmtree(folder, ignore_errors=True)
    write_files(folder, files)


def site_files(runtime: Runtime, static: Files) -> Files:
    python = _in_folder("python", runtime.python)
    wheel = _in_folder("wheel", runtime.wheel)
    packs = _in_folder("packs", runtime.packs)
    icons = {name: content for name, content in static.items() if name.startswith("icons/")}
    about = {"runtime.json": _describe(python | wheel, packs), "notices.txt": notices()}
    shell = bundled(static) | icons | about
    app = _folder_for("app", shell)
    files = python | wheel | packs | _in_folder("app", shell)
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    page = page.replace("static/styles/", "static/").replace('"static/', f'"{app}/')
    page = with_preview_at(os.environ.get("CLUTCH_SITE_URL", ""), page)
    files["index.html"] = page.replace("<!-- first visit -->", _inlined(runtime.first_visit)).encode()
    files["manifest.webmanifest"] = static["manifest.webmanifest"].replace(
        b'"icons/', f'"{app}/icons/'.encode()
    )
    release = {
        "version": fingerprint(files | {"sw.js": static["sw.js"]}),
        "files": {name: integrity_of(content, "sha256") for name, content in sorted(files.items())},
    }
    worker = f"const RELEASE = {json.dumps(release, indent=1)};\n".encode() + static["sw.js"]
    return files | {"sw.js": worker, ".nojekyll": b""}


def with_preview_at(address: str, page: str) -> str:
    """A link's preview takes only an absolute address for its picture, so without the site's it gets none."""
    if not address:
        return re.sub(f"{_PREVIEW_PICTURE}.*\n", "", page)
    if not re.match("https?://[^/]", address):
        raise BuildError(f"CLUTCH_SITE_URL is {address}, but it must start with https:// or http://.")
    return page.replace(_PREVIEW_PICTURE, f"{_PREVIEW_PICTURE}{escape(address.rstrip('/'))}/")


def _inlined(first_visit: dict[str, Any]) -> str:
    facts = {name: value for name, value in first_visit.items() if name != "html"}
    text = json.dumps(facts, separators=(",", ":"), ensure_ascii=False).replace("</", "<\\/")
    return f'{first_visit["html"]}\n<script type="application/json" id="first-visit">{text}</script>'


def _describe(files: Files, packs: Files) -> bytes:
    """What the worker needs to fetch the runtime, check it and show honest progress."""
    entries = _entries(files)
    wheel = next(name for name in entries if name.startswith("clutch-"))
    info = json.loads((unpacked() / "pyodide-lock.json").read_text(encoding="utf-8"))["info"]
    return json.dumps({"files": entries, "packs": _entries(packs), "wheel": wheel, "info": info}).encode()


def _entries(files: Files) -> dict[str, object]:
    return {
        PurePosixPath(name).name: {
            "url": f"../{name}",
            "size": len(content),
            "integrity": integrity_of(content, "sha256"),
        }
        for name, content in files.items()
    }


def _folder_for(label: str, files: Files) -> str:
    return f"{label}-{fingerprint(files)}"


def _in_folder(label: str, files: Files) -> Files:
    folder = _folder_for(label, files)
    return {f"{folder}/{name}": content for name, content in files.items()}
