import pytest

from clutch.errors import InputError
from clutch.master.rules import LOST, WON, Clue, Master, checked_clue, checked_words
from tests.unit.master.plain import classic_list, still_possible

WORDS = ["acckzz", "ccbazz", "eiowzz", "abcczz"]


def test_the_classic_example():
    master = Master("acckzz", WORDS)
    assert [master.guess(word) for word in ["aaaaaa", *WORDS]] == [-1, 6, 3, 2, 4]
    assert master.history[:2] == [("aaaaaa", -1), ("acckzz", 6)]
    assert master.verdict == WON == "You guessed the secret word correctly."


def test_a_list_in_capitals_is_guessed_in_capitals():
    master = Master("TANKS", ["RAMBO", "TANKS"])
    assert (master.guess("RAMBO"), master.guess("TANKS"), master.won) == (1, 5, True)


def test_a_word_outside_the_list_costs_a_guess():
    master = Master("acckzz", WORDS, allowed_guesses=1)
    assert (master.guess("zz"), master.guess("acckzz")) == (-1, 6)
    assert master.verdict == LOST == "Either you took too many guesses, or you did not find the secret word."


def test_calls_after_the_win_count_too():
    master = Master("acckzz", WORDS, allowed_guesses=1)
    assert not master.won
    master.guess("acckzz")
    assert master.won
    master.guess("acckzz")
    assert not master.won


def test_a_clue_keeps_the_words_that_would_give_it():
    assert still_possible(WORDS, Clue("acckzz", 3)) == ["ccbazz"]


def test_duplicates_go_with_a_note_whatever_their_case():
    assert checked_words(["Cult", "kind", "CULT"]) == (("cult", "kind"), ["Dropped 1 duplicate of CULT."])
    assert checked_words(iter(["ab"])) == (("ab",), [])


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ([], "no words"),
        ("cult", "as a list"),
        (None, "as a list"),
        (["kinds", "cult", "bill"], "but KINDS does not"),
        (["cult", "k1nd", "café", 7, ""], '"k1nd", "café", "7" and ""'),
        (["a", "b"], "not 1 as in A and B"),
        (["a" * 21], "2 to 20 letters, not 21"),
    ],
)
def test_a_bad_list_names_its_fault(words, named):
    with pytest.raises(InputError, match=named):
        checked_words(words)


def test_the_limit_on_words_is_exact():
    words = classic_list(0, count=10_001)
    assert len(checked_words(words[:-1] * 2)[0]) == 10_000
    with pytest.raises(InputError, match=f"10,001 words.*{words[-1].upper()}"):
        checked_words(words)


@pytest.mark.parametrize(
    ("secret", "allowed", "named"),
    [
        ("aaaaaa", 10, "AAAAAA is not in"),
        (None, 10, "not in"),
        *[("acckzz", n, "allowance") for n in (0, 2.5, True)],
    ],
)
def test_a_bad_game_is_refused(secret, allowed, named):
    with pytest.raises(InputError, match=named):
        Master(secret, WORDS, allowed)


@pytest.mark.parametrize(("guess", "reply"), [("acckzz", 7), ("acckzz", -1), ("acckzz", "2"), ("aaaaaa", 1)])
def test_a_reply_the_master_could_not_give_is_refused(guess, reply):
    with pytest.raises(InputError, match=guess.upper()):
        checked_clue(guess, reply, WORDS)
