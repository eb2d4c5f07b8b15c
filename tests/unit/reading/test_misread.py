"""Ordinary files that were once refused or misread, through the command."""

import json

import pytest

from clutch.cli import main
from tests.shared_data import FIXTURES

FOLDER = FIXTURES / "misread"
CASES = list(map(json.loads, (FOLDER / "index.jsonl").read_text(encoding="utf-8").splitlines()))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_a_file_gives_its_right_values(case, capsys):
    # Code is kept as .txt, so that no formatter changes it.
    path = next(FOLDER.glob(f"{case['file']}*"))
    is_a_list = case["as"] == "answers"
    assert main([*(["words", "--answers"] if is_a_list else ["read"]), str(path), "--json"]) == 0
    out, told = capsys.readouterr()
    found, want = json.loads(out), case["want"]
    if is_a_list:
        ranked = [each["word"] for each in found["words"]]
        assert ranked == want["ranked"] if "ranked" in want else sorted(ranked) == sorted(want["words"])
    else:
        found["rows"] = [f"{row['word'] or ''}:{row['marks']}" for row in found.get("rows", ())]
        assert {name: found[name] for name in want} == want
    assert told or not case.get("note")
