"""Where tests find their data, and how they skip when the outside part of it is absent."""

import pytest

from tests.bench.data import ROOT, SHARED, shared_words

__all__ = ["FIXTURES", "ROOT", "SHARED", "needs_shared", "shared_words"]

FIXTURES = ROOT / "tests" / "fixtures"

needs_shared = pytest.mark.skipif(
    not (SHARED / "lists").is_dir(), reason="the outside data in ../shared is absent"
)
