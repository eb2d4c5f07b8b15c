"""Imports run one way, and only the readers and the page need more than the standard library."""

import ast
import re
import subprocess
import sys
from collections import Counter

import pytest

from tests.shared_data import ROOT

PACKAGE = ROOT / "py/clutch"
BASE = {"bitset", "budget", "errors", "languages", "lazy", "letters", "phrases"}
GAMES = BASE | {"lexicon", "wordle", "master"}
MAY_IMPORT = dict.fromkeys(BASE, BASE) | {
    "lexicon": BASE,
    "wordle": BASE | {"lexicon"},
    "master": BASE | {"lexicon"},
    "reading": GAMES,
    "page": GAMES | {"reading"},
    "cli": GAMES | {"reading", "public", "__version__"},
    "public": GAMES | {"reading"},
    "__init__": {"errors", "public"},
    "__main__": {"cli"},
}
LIBRARIES = {"reading": {"PIL", "charset_normalizer"}, "page": {"htpy"}}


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
    assert outside <= LIBRARIES.get(layer, set())


@pytest.mark.parametrize(
    ("folder", "may_use"),
    [
        ("", set()),
        ("listing", set()),
        ("mending", set()),
        ("search", set()),
        ("hints", {"listing", "search"}),
        ("coach", {"hints", "search"}),
    ],
)
def test_inside_wordle_the_position_comes_first_and_the_folders_after(folder, may_use):
    names = {name for path in (PACKAGE / "wordle" / folder).glob("*.py") for name in imports_in(path)}
    used = {name.split(".")[2] for name in names if name.startswith("clutch.wordle.")}
    assert {name for name in used if (PACKAGE / "wordle" / name).is_dir()} <= may_use | {folder}


def test_the_name_of_a_type_means_one_thing():
    pattern = re.compile(r"^(?:class ([A-Z]\w*)|([A-Z]\w*): TypeAlias)", re.MULTILINE)
    sources = (path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py"))
    names = Counter("".join(found) for source in sources for found in pattern.findall(source))
    del names["Solution"]  # It is in the text of each reference solution.
    assert len(names) > 100
    assert [name for name, times in names.items() if times > 1] == []


def test_the_top_level_holds_only_what_the_design_allows():
    tracked = subprocess.run(
        ["git", "ls-files"], cwd=ROOT, capture_output=True, text=True, check=False
    ).stdout
    if not tracked:
        pytest.skip("not a git checkout")
    top = {name.split("/")[0] for name in tracked.split() if not name.startswith(".")}
    assert top <= {"index.html", "pyproject.toml", "README.md", "build.py", "docs", "py", "static", "tests"}


def test_no_pattern_repeats_a_group_possessively():
    """Python 3.11.0 to 3.11.4 match `(?:ab)++` wrongly. The atomic group `(?>(?:ab)+)` means the same."""
    # A group, or an f-string's field, which may hold one.
    possessive_group = re.compile(r"(?:(?<!\\)\)|\{[^\W\d][^{}]*\})(?:[*+?]|\{+[\d,]+\}+)\+")
    assert all(map(possessive_group.search, ["(?:ab)++", "(a|b)?+", "(ab){2,}+", "(ab){{2}}+", "{GROUP}*+"]))
    assert not any(map(possessive_group.search, ["(?>(?:ab)+)", r"\)++", "[ab]{2,}+", "([ab]++)"]))
    sources = [path.read_text(encoding="utf-8") for path in (ROOT / "py").rglob("*.py")]
    assert [line for source in sources for line in source.split("\n") if possessive_group.search(line)] == []
