import random
import re

import pytest

from clutch.budget import finished
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.hints.traps import trap_warning
from tests.lexicons import equally_likely
from tests.unit.positions import WIDE_ALPHABET, position

IGHT = ["fight", "light", "night", "right"]


def warning(lexicon, left, hard=False):
    return finished(trap_warning(position((), lexicon, hard, left)))


@pytest.mark.parametrize(("left", "warned"), [(0, False), (1, True), (3, True), (4, False)])
def test_a_family_is_a_trap_when_it_outnumbers_the_guesses(left, warned):
    assert bool(warning(equally_likely(IGHT), left)) == warned


def test_the_warning_names_the_slot_and_the_guesses_left():
    lexicon = equally_likely(["shade", "shake", "shame", "shape"])
    plain = "Careful: 4 likely answers differ only in the 4th letter, with 2 guesses left."
    assert warning(lexicon, 2, hard=True) == plain
    assert warning(lexicon, 2) == f"{plain} Try a word that has a few of the missing letters."


@pytest.mark.parametrize("left", [1, 2])
def test_the_warning_holds_no_five_letter_word(left):
    assert not re.search(r"\b[A-Za-z]{5}\b", warning(equally_likely(IGHT), left))


def test_past_answers_make_a_trap_only_when_no_other_word_is_likely():
    weights = dict.fromkeys(IGHT, 1.0)
    assert warning(Lexicon(weights, (), past=frozenset(IGHT[2:])), 2) is None
    assert "4 likely answers" in warning(Lexicon(weights, (), past=frozenset(IGHT)), 2)


def test_obscure_or_improbable_families_are_no_trap():
    weights = dict.fromkeys(IGHT, 1.0)
    assert warning(Lexicon(weights, (), obscure=frozenset(IGHT[2:])), 1) is None
    assert warning(Lexicon({"mocha": 20.0, **weights}, ()), 1) is None


def test_a_long_word_can_be_a_trap_too():
    lexicon = equally_likely([f"abcdefghij{last}" for last in "ñßz"], alphabet=WIDE_ALPHABET)
    assert "only in the 11th letter" in warning(lexicon, 2)


def test_two_open_slots_are_a_trap_when_they_hold_many_more_words_than_guesses():
    rows = "crane:byyby later:bgbgg paper:bgbgg gamer:bgbgg"
    assert "only in the 1st and 3rd letters, with 2 guesses left" in finished(trap_warning(position(rows)))
    assert finished(trap_warning(position(rows, tries=9))) is None


def test_a_warning_tells_of_a_real_family_and_no_large_one_is_missed():
    rng, warned = random.Random(3), set()
    for _ in range(200):
        words = {
            "".join(map(rng.choice, ["abcd", "ab", "aaab", "aaaaab"])) for _ in range(rng.randint(2, 12))
        }
        left = rng.randint(1, 3)
        text = warning(equally_likely(words), left)

        def largest(slots, words=words):
            agree = [slot for slot in range(4) if slot not in slots]
            return max(sum(all(one[k] == other[k] for k in agree) for other in words) for one in words)

        if text:
            slots = [int(each) - 1 for each in re.findall(r"(\d)[a-z]{2}", text)]
            assert int(re.search(r"\d+", text)[0]) == largest(slots) > max(left, 2) ** len(slots)
            warned.add(len(slots))
        else:
            assert all(largest([k]) <= max(left, 2) or largest([k]) < 0.3 * len(words) for k in range(4))
    assert warned == {1, 2}
