"""The engine against published optima and an independent solver."""

import pytest

from tests.bench.bench_wordle import OPTIMA, board_total, classic_lexicon, optimal_boards, replayed
from tests.shared_data import needs_shared, shared_words

pytestmark = needs_shared


@pytest.mark.parametrize(("answers", "guesses", "opener", "hard", "total"), OPTIMA[:2])
def test_thorough_play_reaches_the_published_optimum(answers, guesses, opener, hard, total):
    lexicon = classic_lexicon(answers, guesses)
    assert replayed(shared_words(answers), lexicon, hard, thorough=True, opener=opener) == (total, [])


def test_boards_of_up_to_a_hundred_words_are_exact_and_proven():
    lexicon = classic_lexicon()
    for case in optimal_boards():
        if case["candidates"] <= 100:
            assert board_total(case, lexicon) == (case["optimal_total"], True), case
