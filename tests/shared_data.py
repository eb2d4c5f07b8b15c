"""Other people's word lists and screenshots, which live beside the checkout and are never committed."""

import os
from pathlib import Path

import pytest

SHARED = Path(os.environ.get("CLUTCH_SHARED", Path(__file__).resolve().parents[2] / "shared"))
FIXTURES = Path(__file__).resolve().parent / "fixtures"

needs_shared = pytest.mark.skipif(
    not (SHARED / "lists").is_dir(), reason="the outside data in ../shared is absent"
)


def shared_words(name):
    return (SHARED / "lists" / f"{name}.txt").read_text().split()
