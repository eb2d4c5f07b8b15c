"""Imports run one way, and the wheel needs nothing but the standard library."""

import ast
import os
import subprocess
import sys

import pytest

from tests.shared_data import ROOT

PACKAGE = ROOT / "py/clutch"
BASE = {"bitset", "budget", "errors", "phrases"}
GAMES = BASE | {"lexicon", "wordle", "master"}
MAY_IMPORT = dict.fromkeys(BASE, BASE) | {
    "lexicon": BASE,
    "wordle": BASE | {"lexicon"},
    "master": BASE | {"lexicon"},
    "reading": GAMES,
    "api": GAMES | {"reading"},
    "cli": GAMES | {"reading"},
    "__init__": GAMES,
    "__main__": {"cli"},
}


def imports_in(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "relative imports would hide a layer from this test"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize(
    "layer", sorted({path.stem for path in PACKAGE.glob("[a-z]*")} - {"py"} | {"__init__"})
)
def test_a_layer_imports_only_what_lies_below_it(layer):
    paths = [*PACKAGE.glob(f"{layer}.py"), *PACKAGE.glob(f"{layer}/**/*.py")]
    names = {tuple(name.split(".")[:2]) for path in paths for name in imports_in(path)}
    assert {name[1] for name in names if name[0] == "clutch"} <= MAY_IMPORT[layer] | {layer}
    outside = {name[0] for name in names} - {"clutch"} - sys.stdlib_module_names
    assert outside <= ({"PIL"} if layer == "cli" else set())


def test_the_first_answer_loads_neither_words_nor_searches():
    script = 'import sys, clutch.api as api; list(api.answer(\'{"kind": "fit.fit"}\')); print(*sys.modules)'
    environment = os.environ | {"PYTHONPATH": str(ROOT / "py")}
    loaded = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True).split()
    assert "clutch.api.fit" in loaded
    assert not [
        name for name in loaded if name.startswith(("clutch.lex", "clutch.master", "clutch.wordle.search"))
    ]


def test_the_top_level_holds_only_what_the_design_allows():
    tracked = subprocess.run(
        ["git", "ls-files"], cwd=ROOT, capture_output=True, text=True, check=False
    ).stdout
    if not tracked:
        pytest.skip("not a git checkout")
    top = {name.split("/")[0] for name in tracked.split() if not name.startswith(".")}
    assert top <= {"index.html", "pyproject.toml", "README.md", "build.py", "docs", "py", "static", "tests"}
