import pytest

from tests.unit.page.player import Player


@pytest.fixture
def player():
    """On a first visit."""
    return Player()
