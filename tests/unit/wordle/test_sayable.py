"""The ways to narrow the list: only what can be said, and only what has the pencilled letters."""

import json
import random
from itertools import product

import pytest

import clutch
from clutch.cli import main
from clutch.errors import InputError
from clutch.lexicon.builtin import builtin_lexicon
from clutch.wordle.listing.orders import pencil_choices
from clutch.wordle.listing.sayable import Sayable, runs_in
from clutch.wordle.rules import Row, fits, score
from clutch.wordle.variant import LENGTHS
from tests.unit.positions import asked, game, position
from tests.unit.search.plain import random_words

BOARD = ["slate:bbybb", "chair:yyybb", "poach:bgyyy"]


def small_board(seed):
    """A constraint on four letters, and every string that fits it."""
    rng, length, letters = random.Random(seed), 4 + seed % 3, "abñd"
    answer, *guesses = random_words(rng, 1 + seed % 4, letters, length)
    rows = [Row(guess, score(guess, answer)) for guess in guesses]
    strings = [word for word in map("".join, product(letters, repeat=length)) if fits(word, rows)]
    return position(rows, length=length, alphabet=letters).constraint, strings


def threes(word):
    return {f"^^{word}$"[start : start + 3] for start in range(len(word) + 1)}


@pytest.mark.parametrize("seed", range(40))
def test_the_sayable_are_those_whose_every_run_is_in_a_word(seed):
    constraint, strings = small_board(seed)
    words = random_words(random.Random(seed), 12, "abñd", len(constraint.allowed))
    heard = set().union(*map(threes, words))
    expected = [each for each in strings if threes(each) <= heard]
    listing = Sayable(constraint, runs_in(words))
    assert (listing.count, list(listing)) == (len(expected), expected)
    assert [each for each in strings if each in listing] == expected
    assert all(listing.page(start, 3) == expected[start : start + 3] for start in range(len(expected) + 1))


@pytest.mark.parametrize("seed", range(20))
def test_the_pencil_offers_just_the_letters_that_leave_something(seed):
    constraint, strings = small_board(seed)
    pencil = "_" + strings[-1][1] + "_" * (len(strings[0]) - 2)
    for slot, letters in enumerate(pencil_choices(constraint, pencil)):
        assert set(letters) == {each[slot] for each in strings if slot == 1 or each[1] == pencil[1]}


@pytest.mark.parametrize("length", LENGTHS)
def test_no_likely_word_is_hidden(length):
    lexicon, listing = builtin_lexicon(length), clutch.arrangements(length=length, sayable=True)
    assert [word for word in lexicon.weights if word not in lexicon.obscure and word not in listing] == []
    assert listing.count < 26**length / 4


def test_an_own_list_is_never_hidden_nor_singled_out():
    listing = clutch.arrangements(answers=["xqzñk"], sayable=True)
    assert "xqzñk" in listing
    assert listing.count > clutch.arrangements(sayable=True).count


@pytest.mark.parametrize("order", ["alphabetical", "wordlike"])
@pytest.mark.parametrize("rows", [BOARD, BOARD[:2]])
def test_the_order_stays_as_it_was(order, rows):
    sayable = clutch.arrangements(rows, order=order, sayable=True)
    expected = [each for each in clutch.arrangements(rows, order=order) if each in sayable]
    assert list(sayable) == expected
    assert all(sayable.page(start, 2) == expected[start : start + 2] for start in range(0, len(expected), 37))


def test_every_door_says_how_many_it_hid(capsys):
    main(["fit", *BOARD, "--sayable", "--pencil", "..CH?", "--json"])
    result = json.loads(capsys.readouterr().out)
    pencilled = [each for each in clutch.arrangements(BOARD) if each[2:4] == "ch"]
    assert "mocha" in result["arrangements"]
    assert set(result["arrangements"]) < set(pencilled)
    assert result["count"] == len(result["arrangements"]) == len(pencilled) - result["hidden"]
    fit = asked("fit.fit", listing={"game": game(BOARD), "pencil": "__ch_", "sayable": True}, limit=99)
    assert (fit["count"], fit["unsayable"], fit["page"]) == (
        "136",
        str(result["hidden"]),
        result["arrangements"],
    )


@pytest.mark.parametrize(("pencil", "cause"), [("_o_", "3 slots; it needs 5"), ("_o__7", "only letters")])
def test_a_pencil_that_does_not_suit_the_game_is_refused(pencil, cause):
    with pytest.raises(InputError, match=cause):
        clutch.arrangements(BOARD, pencil=pencil)
