import pytest

from tests.browser.walk import walk

pytestmark = pytest.mark.thorough


def test_a_random_walk_loses_nothing_and_shows_only_its_own_results(player):
    moves = list(walk(player.open(), seed=1, steps=300))
    assert {"_kill_worker", "_reload", "_check", "_tap_twice"} <= set(moves)
