"""Other people's word lists and screenshots, which live beside the checkout and are never committed."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHARED = Path(os.environ.get("CLUTCH_SHARED", ROOT.parent / "shared"))


def shared_words(name):
    return (SHARED / "lists" / f"{name}.txt").read_text().split()
