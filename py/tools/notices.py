"""The notices of everything the site ships that others made."""

from pathlib import Path

from tools.archives import unzipped
from tools.downloads import ROOT, PypiWheel, npm_files, pypi_wheel
from tools.pins import LIBRARIES, MICROPIP, MORPHDOM, PYODIDE

_LICENCES = Path(__file__).with_name("licences")
_OF_DATA = {
    "Words": "lexicon/NOTICES.txt",
    "Meanings": "lexicon/MEANINGS_NOTICE.txt",
    "Other languages": "lexicon/LANGUAGES_NOTICE.txt",
    "Letter shapes for screenshots": "reading/image/tiles/NOTICES.txt",
    "Characters of terminals": "reading/image/terminal/NOTICES.txt",
}

_RUNTIME = f"""\
Pyodide {PYODIDE.version} (https://github.com/pyodide/pyodide), its library hiwire
(https://github.com/pyodide/hiwire) and micropip {MICROPIP.version} (https://github.com/pyodide/micropip)
are under the Mozilla Public License 2.0, which follows. Their source is at those addresses.
The notices of CPython and the other work they contain come after it.

Changes made to CPython: Pyodide patches it to run in a browser (see cpython/patches in its source).
Changes made here: modules that Clutch does not use are left out, and the rest are precompiled.
"""

_CPYTHON = "https://github.com/python/cpython"

# Pyodide's package has no licence files, so copies are kept here: (file, component, its source).
# Like licences are neighbours because gzip looks back only 32 kB.
_CONTAINED = (
    ("python", "CPython 3.13", _CPYTHON),
    ("re", "CPython's re module", f"{_CPYTHON}, Lib/re"),
    ("logging", "CPython's logging module", f"{_CPYTHON}, Lib/logging"),
    ("platform", "CPython's platform module", f"{_CPYTHON}, Lib/platform.py"),
    ("dtoa", "strtod and dtoa, in CPython", f"{_CPYTHON}, Python/dtoa.c"),
    ("mersenne-twister", "Mersenne Twister, in CPython", f"{_CPYTHON}, Modules/_randommodule.c"),
    ("cfuhash", "cfuhash, in CPython", f"{_CPYTHON}, Python/hashtable.c"),
    ("qsbr", "FreeBSD's Global Unbounded Sequences, in CPython", f"{_CPYTHON}, Python/qsbr.c"),
    ("libmpdec", "libmpdec, in CPython", "https://www.bytereef.org/mpdecimal/"),
    ("bzip2", "bzip2, in CPython", "https://sourceware.org/bzip2/"),
    ("mousebender", "mousebender, in micropip", "https://github.com/brettcannon/mousebender"),
    ("zlib", "zlib, in CPython", "https://zlib.net/"),
    ("unicode", "Unicode Character Database, in CPython", "https://www.unicode.org/ucd/"),
    ("tarfile", "CPython's tarfile module", f"{_CPYTHON}, Lib/tarfile.py"),
    ("expat", "Expat, in CPython", "https://github.com/libexpat/libexpat"),
    ("libffi", "libffi, in CPython", "https://github.com/libffi/libffi"),
    ("hacl", "HACL*, in CPython", "https://github.com/hacl-star/hacl-star"),
    ("mimalloc", "mimalloc, in CPython", "https://github.com/microsoft/mimalloc"),
    ("siphash", "SipHash, in CPython", f"{_CPYTHON}, Python/pyhash.c"),
    ("uvloop", "Parts of uvloop, in CPython's asyncio", "https://github.com/MagicStack/uvloop"),
    ("pip", "Parts of pip, in Pyodide", "https://github.com/pypa/pip"),
    (
        "error-stack-parser",
        "error-stack-parser and stackframe, in Pyodide",
        "https://github.com/stacktracejs",
    ),
    ("minilz4", "MiniLZ4, in Pyodide", "https://github.com/pierrec/node-lz4"),
    ("emscripten", "Emscripten, in Pyodide", "https://github.com/emscripten-core/emscripten"),
    ("musl", "musl, in Pyodide", "https://musl.libc.org/"),
    ("llvm", "LLVM's libc++, libc++abi, libunwind and compiler-rt, in Pyodide", "https://llvm.org/"),
)


def notices() -> bytes:
    micropip = unzipped(pypi_wheel(MICROPIP))
    sections = {
        **{title: (ROOT / "py/clutch" / path).read_text("utf-8") for title, path in _OF_DATA.items()},
        f"morphdom {MORPHDOM.version}": npm_files(MORPHDOM)["LICENSE"].decode(),
        **{f"{wheel.name} {wheel.version}": _licence_of(wheel) for wheel in LIBRARIES},
        "Python in the page": _RUNTIME,
        "Mozilla Public License": _licence_of(MICROPIP),
        # Offered under either this or the Apache licence.
        "packaging, in micropip and Pyodide": "From https://github.com/pypa/packaging\n\n"
        + micropip["micropip/_vendored/packaging/LICENSE.BSD"].decode(),
    }
    for file, component, source in _CONTAINED:
        sections[component] = f"From {source}\n\n" + (_LICENCES / f"{file}.txt").read_text(encoding="utf-8")
    return "\n\n".join(f"{title.upper()}\n\n{text.strip()}\n" for title, text in sections.items()).encode()


def _licence_of(wheel: PypiWheel) -> str:
    files = unzipped(pypi_wheel(wheel))
    return next(text for name, text in files.items() if ".dist-info/licenses/LICENSE" in name).decode()
