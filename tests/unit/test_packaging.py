"""The built site and the installed package, away from the checkout."""

import json
import os
import shutil
import subprocess
import sys

import pytest

import clutch
from tests.shared_data import ROOT
from tools.archives import files_under
from tools.downloads import DOWNLOADS
from tools.pyodide_call import call_in_pyodide

pytestmark = pytest.mark.thorough

CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """The working tree as a repository of its own, somewhere else."""
    folder = tmp_path_factory.mktemp("copy") / "clutch"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "dist", "node_modules", "__pycache__"))
    shutil.copy(ROOT / ".gitignore", folder)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy"]):
        subprocess.run([*git, *command], cwd=folder, check=True)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_command_and_the_api_work_once_installed(source, dist, checkout, tmp_path):
    target = next(dist.glob("clutch-*.whl")) if source == "wheel" else f"git+{checkout.as_uri()}"
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-index", "--no-build-isolation"]
    install += ["--find-links", DOWNLOADS]  # The build has left the one dependency there.
    subprocess.run([*install, "--target", tmp_path, target], env=CLEAN, check=True, capture_output=True)

    def output(*arguments):
        environment = CLEAN | {"PYTHONPATH": str(tmp_path)}
        return subprocess.check_output(
            [sys.executable, "-S", *arguments], cwd=tmp_path, env=environment, text=True
        )

    rows = ["slate:bbybb", "chair:yyybb", "poach:bgyyy"]
    assert json.loads(output("bin/clutch", "fit", *rows, "--json"))["count"] == 136
    assert output("bin/clutch", "words", *rows).split()[0] == "MOCHA"
    assert output("bin/clutch", "words", "planet:gggggg").split()[0] == "PLANET"
    (tmp_path / "list.txt").write_text("crane\nslate", encoding="utf-16")
    assert output("bin/clutch", "read", "list.txt") == "crane\nslate\n"
    assert output("bin/clutch", "--version") == f"clutch {clutch.__version__}\n"
    assert output("-c", f"import clutch; print(clutch.arrangements({rows}).count)") == "136\n"


def test_the_same_site_comes_from_a_windows_download_in_an_awkward_folder(dist, checkout, tmp_path):
    checkout = shutil.copytree(checkout, tmp_path / "clutch-main (1)", ignore=shutil.ignore_patterns(".git"))
    for path in checkout.rglob("*.*"):
        if path.is_file() and path.suffix not in (".png", ".bin"):
            path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    # Only the downloads are shared, so that the second build compiles everything afresh.
    shutil.copytree(DOWNLOADS, checkout / ".cache/downloads")
    environment = CLEAN | {
        "CLUTCH_CACHE": str(checkout / ".cache"),
        "PYTHONHASHSEED": "7",
        "TZ": "Asia/Tokyo",
    }
    subprocess.run([sys.executable, "-S", "build.py"], cwd=checkout, env=environment, check=True)
    assert files_under(checkout / "dist") == files_under(dist)
    assert (dist / ".nojekyll").exists()


def test_pyodide_reads_a_folder_behind_a_symbolic_link(tmp_path):
    (tmp_path / "real").mkdir()
    (tmp_path / "real/words.txt").touch()
    (tmp_path / "link").symlink_to(tmp_path / "real")
    assert call_in_pyodide("os.listdir", ["/linked"], {"/linked": tmp_path / "link"}, []) == ["words.txt"]
