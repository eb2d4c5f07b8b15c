"""With room to remember almost nothing, the searches still agree with the brute force."""

import pytest

from clutch.budget import Budget, final, finished
from clutch.wordle.search import byte_marks, ranking, table, tree
from clutch.wordle.search.advice import advice_for
from clutch.wordle.search.boards import forecast, shortlist
from clutch.wordle.search.boards import tree as joint_tree
from clutch.wordle.search.forced import forced_win
from tests.unit.positions import position
from tests.unit.search import plain_boards
from tests.unit.search.plain import fitting, optimum, random_game
from tests.unit.searches import advice_stream

LIMITS = {
    byte_marks: ["_PLACINGS_KEPT"],
    ranking: ["_PAIRS_KEPT", "_BYTES_OF_COUNTS"],
    table: ["_UNIONS_KEPT"],
    tree: ["_BYTES_OF_NODES", "_RANKINGS_KEPT"],
    forecast: ["_PARTS_KEPT"],
    shortlist: ["_TALLIES_KEPT"],
    joint_tree: ["_FEATURES_KEPT", "_BYTES_OF_SPLITS", "_BYTES_OF_PLANS", "_BYTES_OF_WEIGHTS"],
}


@pytest.fixture(autouse=True)
def _tiny_caches(monkeypatch):
    for module, names in LIMITS.items():
        for name in names:
            monkeypatch.setattr(module, name, 1_500 if "BYTES" in name else 1)
    monkeypatch.setattr(table, "_WORDS_PER_BLOCK", 4)
    table.table_of.cache_clear()
    yield
    table.table_of.cache_clear()


@pytest.mark.parametrize("seed", range(100, 124))
def test_one_board(seed, monkeypatch):
    if seed % 2:
        monkeypatch.setattr(ranking, "_MOST_BY_PAIRS", 0)
        monkeypatch.setattr(ranking, "_MOST_BY_PAIRS_IN_A_PROOF", 0)
    lexicon, rows, hard, left = random_game(seed, length=(4, 5, 7)[seed % 3])
    board, (chance, expected) = position(rows, lexicon, hard, left), optimum(lexicon, rows, hard, left)
    advice = final(advice_stream(board, Budget()))
    assert advice.proven
    assert (advice.options[0].win_chance, advice.expected) == pytest.approx((chance, expected))
    best_chance, _ = optimum(lexicon, rows, hard, left, strict=True)
    assert finished(forced_win(board, fitting(lexicon, rows), Budget())) is (best_chance == 1)


@pytest.mark.parametrize("seed", range(100, 112))
def test_several_boards(seed):
    game = plain_boards.random_boards(seed, 2 + seed % 2, 5)
    advice = final(advice_for(game, Budget()))
    assert advice.proven
    assert plain_boards.optimum(game) == pytest.approx((advice.options[0].win_chance, advice.expected))
