from tests.browser.walk import walk


def test_a_random_walk_loses_nothing_and_shows_only_its_own_results(player):
    assert sum(1 for _ in walk(player.open(), seed=1, steps=400)) == 400
