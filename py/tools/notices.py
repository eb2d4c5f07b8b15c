"""The notices of everything the site ships that others made."""

from tools.archives import unzipped
from tools.downloads import ROOT, npm_files
from tools.pins import LIT_HTML, MICROPIP_VERSION, PYODIDE
from tools.runtime import published_micropip

_RUNTIME = f"""\
Pyodide {PYODIDE.version} (https://github.com/pyodide/pyodide) and micropip {MICROPIP_VERSION}
(https://github.com/pyodide/micropip) are under the Mozilla Public License 2.0, which follows.
Their source is at those addresses.

Pyodide contains CPython 3.13, Copyright (c) 2001 Python Software Foundation; All Rights Reserved,
under the PSF License Version 2 (https://docs.python.org/3.13/license.html).

Changes made here: modules that Clutch does not use are left out, and the rest are precompiled.
"""


def notices() -> bytes:
    micropip = unzipped(published_micropip())
    sections = {
        "Words": (ROOT / "py/clutch/lexicon/NOTICES.txt").read_text(encoding="utf-8"),
        "Letter shapes for screenshots": (ROOT / "py/clutch/reading/NOTICES.txt").read_text(encoding="utf-8"),
        f"lit-html {LIT_HTML.version}": npm_files(LIT_HTML)["LICENSE"].decode(),
        "Python in the page": _RUNTIME,
        "Mozilla Public License": micropip[
            f"micropip-{MICROPIP_VERSION}.dist-info/licenses/LICENSE"
        ].decode(),
    }
    return "\n\n".join(f"{title.upper()}\n\n{text.strip()}\n" for title, text in sections.items()).encode()
