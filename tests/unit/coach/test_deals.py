from random import Random

import pytest

from clutch.budget import Budget, final, finished
from clutch.errors import InputError
from clutch.lexicon.builtin import builtin_lexicon
from clutch.wordle.coach.deals import tight_spot, whole_game
from clutch.wordle.position import Position
from clutch.wordle.rules import fits, rows_on_boards, score
from clutch.wordle.search.advice import PAGE_WORK
from clutch.wordle.search.planner import Planner
from clutch.wordle.search.situation import situation_of
from clutch.wordle.variant import LENGTHS, PLAIN, Variant, WordList
from tests.unit.search.plain import TRAP


def can_be_won(words, guesses, left):
    """Whichever of the words it is, by the plain rules."""
    if len(words) <= left or left == 1:
        return len(words) <= left
    return any(wins_after(guess, words, guesses, left) for guess in guesses)


def wins_after(guess, words, guesses, left):
    parts = {}
    for word in words:
        parts.setdefault(score(guess, word), []).append(word)
    return len(parts) > 1 and all(can_be_won(part, guesses, left - 1) for part in parts.values())


def is_everyday(word, lexicon):
    return lexicon.is_familiar(word) and word not in lexicon.obscure and word not in lexicon.hidden


OTHER_KINDS = [*((length, "en") for length in LENGTHS), (5, "es"), (6, "fr"), (7, "pt"), (8, "de")]


@pytest.mark.parametrize(
    ("length", "language"),
    [(5, "en"), (9, "en"), *(pytest.param(*kind, marks=pytest.mark.thorough) for kind in OTHER_KINDS)],
)
def test_a_tight_spot_is_beaten_by_the_right_guess_and_not_by_the_obvious_one(length, language):
    lexicon, recent = builtin_lexicon(length, language), []
    for seed in range(2):
        kind = Variant(length, hard=True, language=language).checked()
        variant, [secret], guesses = finished(tight_spot(kind, recent, Random(seed)))
        rows, left = rows_on_boards(guesses, [secret]), variant.tries - len(guesses)
        likely = [word for word in lexicon.weights if word not in lexicon.obscure and fits(word, rows)]
        assert all(is_everyday(word, lexicon) for word in (secret, *guesses))
        assert secret not in (*recent, *guesses) and len(likely) > left >= 2 and not variant.hard
        board = situation_of(Position(variant, rows), likely)._replace(familiar=True)
        way_out = final(Planner(board, Budget(PAGE_WORK), strict=True).advice()).guess
        assert lexicon.is_familiar(way_out) and wins_after(way_out, likely, lexicon.guesses, left)
        assert not wins_after(likely[0], likely, lexicon.guesses, left)
        recent.insert(0, secret)


def test_secrets_are_everyday_words_and_do_not_repeat():
    variant, recent = Variant(boards=8, tries=13), []
    for seed in range(30):
        recent += whole_game(variant, recent, Random(seed)).secrets
    assert len(set(recent)) == 240
    assert all(is_everyday(word, builtin_lexicon(5)) for word in recent)


def test_a_short_list_deals_the_word_from_longest_ago_and_never_a_hidden_one():
    hidden = min(builtin_lexicon(5).hidden)
    variant = PLAIN._replace(answers=WordList((hidden, *TRAP)))
    assert whole_game(variant, TRAP, Random(1)).secrets == (TRAP[-1],)


def test_words_that_hold_no_trap_say_so():
    with pytest.raises(InputError, match="too few of these words look alike"):
        finished(tight_spot(PLAIN._replace(answers=WordList(("crane", "moist"))), (), Random(1)))
