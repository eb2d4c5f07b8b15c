"""Runs the page's own unit tests, in tests/node, under Node's test runner."""

import subprocess

import pytest

from tests.shared_data import ROOT
from tools.node import node


@pytest.mark.parametrize("path", sorted((ROOT / "tests/node").glob("*.test.js")), ids=lambda path: path.name)
def test_under_node(path):
    command = [node(), "--test", "--test-reporter=tap", path]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "# pass 0" not in done.stdout
