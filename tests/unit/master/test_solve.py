import pytest

from clutch.errors import ContradictionError, InputError
from clutch.master.rules import Master, matches
from clutch.master.solve import find_secret_word
from tests.unit.master.plain import classic_list


class OnlyGuess:
    def __init__(self, reply):
        self.guess = reply


@pytest.mark.parametrize("secret", ["hamada", "khaled"])
def test_either_of_two_is_found(secret):
    master = Master(secret, ["hamada", "khaled"])
    assert find_secret_word(["hamada", "khaled"], master) == secret
    assert master.won


def test_it_needs_nothing_of_the_master_but_guess():
    words = classic_list(2, count=30)
    for secret in words:
        assert find_secret_word(words, OnlyGuess(lambda word, secret=secret: matches(word, secret))) == secret


def test_a_short_allowance_changes_the_play_to_win_more():
    words = ["jli", "laf", "lhk", "bfc", "gga", "cdk", "jbj", "bhb", "akc", "clk", "dlg", "icl"]

    def games_won(allowed_guesses):
        masters = [Master(secret, words, allowed_guesses=3) for secret in words]
        assert [find_secret_word(words, master, allowed_guesses) for master in masters] == words
        return sum(master.won for master in masters)

    assert games_won(None) == games_won(3) == 8 > games_won(99)


@pytest.mark.parametrize("reply", [-1, 0, 7, None])
def test_a_master_that_fits_no_word_is_reported(reply):
    with pytest.raises(ContradictionError, match="no word in the list fits"):
        find_secret_word(["hamada", "khaled"], OnlyGuess(lambda word: reply))


def test_a_bad_list_is_refused_before_any_guess():
    with pytest.raises(InputError, match="one length"):
        find_secret_word(["ab", "abc"], OnlyGuess(pytest.fail))
