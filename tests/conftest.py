import pytest

from tests.shared_data import ROOT
from tools.site import build_site


@pytest.fixture(scope="session")
def dist():
    """The real site, freshly built."""
    build_site(ROOT / "dist")
    return ROOT / "dist"
