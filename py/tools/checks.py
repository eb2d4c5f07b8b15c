"""Sets up the pinned test environment, and runs the tests, linters and benchmarks in it."""

import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from tools.downloads import CACHE, ROOT, BuildError, run, venv_python
from tools.node import REQUIREMENTS
from tools.site import build_site

_JS_SETTINGS = ROOT / "static"
_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def test(pytest_arguments: Sequence[str], *, everything: bool) -> None:
    """Two processes share the tests and one build. Arguments that name tests run them whatever their kind."""
    _ensure_chromium()
    with tempfile.TemporaryDirectory() as site:
        build_site(Path(site))
        os.environ["CLUTCH_SITE"] = site
        names_tests = any(each.startswith("tests") for each in pytest_arguments)
        everyday = () if everything or names_tests else ("-m", "not thorough")
        run_module("pytest", "--numprocesses=2", "--dist=worksteal", *everyday, *pytest_arguments)


def lint() -> None:
    run_module("ruff", "check")
    run_module("ruff", "format", "--check")
    run_module("mypy")
    npm = shutil.which("npm")
    if npm is None:
        raise BuildError("Biome and tsc need Node and npm on PATH.")
    run(npm, "--prefix", _JS_SETTINGS, "ci", "--silent")
    run(npm, "--prefix", _JS_SETTINGS, "run", "--silent", "lint")


def benchmarks() -> list[str]:
    return sorted(path.stem.removeprefix("bench_") for path in (ROOT / "tests/bench").glob("bench_*.py"))


def bench(names: Sequence[str], *, quick: bool) -> None:
    if unknown := sorted(set(names) - set(benchmarks())):
        raise BuildError(f"No benchmark is called {unknown[0]}. There are: {' '.join(benchmarks())}.")
    _ensure_chromium()
    for name in names or benchmarks():
        print(f"\n== {name}", flush=True)
        run_module(f"tests.bench.bench_{name}", *["--quick"] * quick)


def run_module(module: str, *arguments: str) -> None:
    os.environ["PYTHONPATH"] = os.pathsep.join([str(ROOT / "py"), str(ROOT)])
    run(_environment(), "-m", module, *arguments)


def chromium() -> str | None:
    """The browser named by CLUTCH_CHROMIUM, else one on PATH. None leaves the choice to Playwright."""
    if chosen := os.environ.get("CLUTCH_CHROMIUM"):
        if not shutil.which(chosen):
            raise BuildError(f"CLUTCH_CHROMIUM is {chosen}, which is not a program.")
        return shutil.which(chosen)
    return next(filter(None, map(shutil.which, _CHROMIUM_NAMES)), None)


def _ensure_chromium() -> None:
    if chromium():
        return
    try:
        run_module("playwright", "install", "chromium")
    except BuildError as error:
        if not (shutil.which("apt-get") and os.geteuid() == 0):
            raise BuildError("No Chromium was found or installed. Set CLUTCH_CHROMIUM to one.") from error
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", "chromium")


def _environment() -> Path:
    python = venv_python(CACHE / "venv")
    installed = CACHE / "venv" / REQUIREMENTS.name
    if not installed.exists() or installed.read_bytes() != REQUIREMENTS.read_bytes():
        run(python, "-m", "pip", "install", "--quiet", "--requirement", REQUIREMENTS)
        shutil.copyfile(REQUIREMENTS, installed)
    return python
