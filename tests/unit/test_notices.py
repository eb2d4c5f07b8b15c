"""The site's notices cover what is really inside the runtime it ships."""

import gzip
import json

import pytest

from tests.shared_data import ROOT
from tools.archives import unzipped
from tools.downloads import pypi_wheel
from tools.node import unpacked
from tools.notices import notices
from tools.pins import MICROPIP

LICENCES = ROOT / "py/tools/licences"
WASM, GLUE, LOADER = "pyodide.asm.wasm", "pyodide.asm.js", "pyodide.mjs"


@pytest.fixture(scope="module")
def text():
    return notices().decode()


def test_pythons_licence_is_there_in_full(text):
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in text
    assert "8. By copying, installing or otherwise using Python, Licensee" in text
    assert "CNRI LICENSE AGREEMENT FOR PYTHON 1.6.1" in text


def test_every_kept_licence_is_there_once(text):
    kept = {path.name: path.read_text(encoding="utf-8").strip() for path in LICENCES.iterdir()}
    assert {name: text.count(licence) for name, licence in kept.items()} == dict.fromkeys(kept, 1)


@pytest.mark.parametrize(
    ("file", "marker", "credit"),
    [
        (WASM, b"expat_2.", "Expat maintainers"),
        (WASM, b"libmpdec", "Stefan Krah"),
        (WASM, b"ffi_call", "Anthony Green"),
        (WASM, b"BZ2_blockSort", "Julian R Seward"),
        (WASM, b"inflate 1.", "Jean-loup Gailly"),
        (WASM, b"hiwire_decref", "pyodide/hiwire"),
        (WASM, b"Hacl_Hash", "HACL* Contributors"),
        (WASM, b"mimalloc: error", "Daan Leijen"),
        (WASM, b"Mersenne Twister", "Makoto Matsumoto"),
        (WASM, b"_Py_hashtable_new", "Don Owens"),
        (WASM, b"PyOS_double_to_string", "David M. Gay"),
        (WASM, b"Secret Labs", "Secret Labs AB"),
        (WASM, b"PyInit_unicodedata", "Unicode, Inc."),
        (WASM, b"emscripten_builtin_malloc", "Emscripten authors"),
        (WASM, b"__libc_current_sigrtmin", "Rich Felker"),
        (WASM, b"_ZNSt3__2", "LLVM Exceptions"),
        (GLUE, b"MiniLZ4", "Pierre Curto"),
        (LOADER, b"ErrorStackParser", "Eric Wendelin"),
    ],
)
def test_a_library_in_the_runtime_has_its_notice(text, file, marker, credit):
    shipped, credited = marker in (unpacked() / file).read_bytes(), credit in text
    assert (shipped, credited) == (True, True)


def test_no_library_without_a_notice_has_joined_the_runtime():
    # Pyodide offers these as separate packages, and another release may link them in.
    wasm = (unpacked() / WASM).read_bytes()
    modules = ("_hashlib", "_lzma", "_sqlite3", "_ssl", "_zstd")
    assert [module for module in modules if f"PyInit_{module}".encode() in wasm] == []


def test_what_micropip_vendors_has_its_notice(text):
    names = unzipped(pypi_wheel(MICROPIP))
    vendored = {name.split("/")[2] for name in names if name.startswith("micropip/_vendored/")}
    assert vendored
    assert [name for name in vendored if f"{name}, in micropip".upper() not in text] == []


def test_the_python_that_is_named_is_the_one_shipped(text):
    version = json.loads((unpacked() / "pyodide-lock.json").read_bytes())["info"]["python"]
    assert f"CPYTHON {version.rpartition('.')[0]}\n" in text


def test_the_notices_stay_small(text):
    # Every visitor downloads them, to have them offline.
    assert len(gzip.compress(text.encode())) < 41_000
