"""Both ways of giving clues, held against their plain definitions over a small alphabet."""

import itertools
import json
import math
import random
import tracemalloc
from collections import Counter
from functools import cache

import pytest

from clutch.errors import InputError
from clutch.letters import in_order
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.candidates import candidates
from clutch.wordle.clues import KnownLetters, constraint_of
from clutch.wordle.listing.arrangements import Arrangements
from clutch.wordle.listing.shapes import shapes, shapes_of
from clutch.wordle.rules import Row, fits, revealed, score
from clutch.wordle.variant import Variant
from tests.lexicons import equally_likely
from tests.shared_data import FIXTURES, needs_shared, shared_words
from tests.unit.positions import WIDE_ALPHABET, known, position

REPORTS = json.loads((FIXTURES / "reports.json").read_text())
# No clue mentions the last letter, which stands for all such. Longer words get fewer letters.
ALPHABETS = {4: "aänñßz", 5: "abcdez", 6: "añßz", 7: "nñz", 8: "abz", 9: "añz", 10: "az", 11: "ñz"}
GAMES = [(length, seed) for length in ALPHABETS for seed in range(40 if length == 5 else 8)]


def reports(kind):
    return pytest.mark.parametrize("case", [case for case in REPORTS if case["kind"] == kind])


@cache
def strings(length):
    return ["".join(letters) for letters in itertools.product(in_order(ALPHABETS[length]), repeat=length)]


def variant_of(length):
    return Variant(length, alphabet=in_order(ALPHABETS[length]))


def random_rows(rng, length):
    answer = rng.choice(strings(length))
    guesses = [
        "".join(rng.choices(ALPHABETS[length][: -1 if length < 10 else None], k=length))
        for _ in range(rng.randint(1, 3 if length < 7 else 1))
    ]
    honest = rng.random() < 0.75
    return tuple(
        Row(guess, score(guess, answer) if honest else "".join(rng.choices("bbyg", k=length)))
        for guess in guesses
    )


def random_known(rng, length):
    letters = ALPHABETS[length]
    green, yellow = (
        [(rng.choice(letters[:-1]), rng.randrange(length)) for _ in range(rng.randint(0, most))]
        for most in (3, 4)
    )
    return KnownLetters.placing(
        green, yellow, "".join(rng.sample(letters, rng.randint(0, len(letters)))), length
    )


def is_arrangement(string, letters):
    usable = {letter for letter, _ in letters.greens + letters.yellows} | set(letters.unguessed)
    return (
        all(string[slot] == letter for letter, slot in letters.greens)
        and all(letter in string and string[slot] != letter for letter, slot in letters.yellows)
        and set(string) <= usable
    )


def plain_shapes(string, greens, known_counts):
    wanted = sorted((known_counts | Counter(greens.values())).elements())
    others = [slot for slot, letter in enumerate(string) if letter in wanted and slot not in greens]
    placings = ({*greens, *more} for more in itertools.combinations(others, len(wanted) - len(greens)))
    return {
        "".join(letter if slot in slots else "_" for slot, letter in enumerate(string))
        for slots in placings
        if sorted(string[slot] for slot in slots) == wanted
    }


def assert_lists_exactly(constraint, expected, greens, known_counts, rng):
    length, listing = len(constraint.allowed), Arrangements(constraint)
    assert (listing.count, list(listing)) == (len(expected), expected)
    offset = rng.randint(0, len(expected) + 2)
    assert listing.page(offset, 7) == expected[offset : offset + 7]
    assert candidates(constraint, Lexicon(dict.fromkeys(strings(length), 1), ())) == expected
    by_string = {string: plain_shapes(string, greens, known_counts) for string in expected}
    every_shape = set().union(*by_string.values())
    order = "_" + in_order(ALPHABETS[length])
    assert list(shapes(constraint)) == sorted(every_shape, key=lambda shape: list(map(order.index, shape)))
    assert all(set(shapes_of(string, constraint)) == by_string[string] for string in expected[::7])
    for shape in shapes(constraint)[:2]:
        assert list(Arrangements(constraint.narrowed(shape))) == [
            each for each in expected if shape in by_string[each]
        ]


@pytest.mark.parametrize(("length", "seed"), GAMES)
def test_rows_admit_exactly_the_strings_that_would_give_their_marks(length, seed):
    rng = random.Random(seed)
    rows = random_rows(rng, length)
    expected = [string for string in strings(length) if fits(string, rows)]
    greens = {slot: row.word[slot] for row in rows for slot in range(length) if row.marks[slot] == "g"}
    counts = Counter()
    for row in rows:
        counts |= revealed(row)
    assert_lists_exactly(constraint_of(rows, variant_of(length)), expected, greens, counts, rng)


@pytest.mark.parametrize(("length", "seed"), GAMES)
def test_known_letters_admit_exactly_their_definition(length, seed):
    rng = random.Random(seed)
    letters = random_known(rng, length)
    expected = [string for string in strings(length) if is_arrangement(string, letters)]
    greens = {slot: letter for letter, slot in letters.greens}
    yellows = Counter({letter for letter, _ in letters.yellows})
    assert_lists_exactly(constraint_of(letters, variant_of(length)), expected, greens, yellows, rng)


def test_the_defining_example():
    found = list(Arrangements(position(known("O2,e4,N5", "n3", "QWIPFJKXB")).constraint))
    assert (len(found), found[0], found[-1]) == (132, "boben", "xoxen")


def test_known_letters_cannot_say_exactly_one():
    others = "abcdfhijklmnopqrtuvwxyz"
    assert Arrangements(position("geese:bbbgg").constraint).count == 13_824
    assert Arrangements(position(known("s4,e5", "", others)).constraint).count == 15_625


def test_the_last_page_of_the_empty_board_takes_little_memory():
    tracemalloc.start()
    listing = Arrangements(position(length=11, alphabet=WIDE_ALPHABET).constraint)
    page = listing.page(29**11 - 2, 10)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (listing.count, page) == (29**11, ["zzzzzzzzzzy", "zzzzzzzzzzz"])
    assert peak < 100_000


def test_eleven_yellows_are_counted_as_derangements_without_listing_them():
    constraint = position("atmospheric:" + "y" * 11).constraint
    derangements = sum((-1) ** k * math.factorial(11) // math.factorial(k) for k in range(12))
    assert Arrangements(constraint).count == shapes(constraint).count == derangements


@pytest.mark.parametrize(
    ("green", "unguessed", "cause"),
    [
        ("o0", None, "slot 0"),
        ("o6", None, "slot 6"),
        ("2o", None, "a letter and its slot"),
        ("", "a1", '"1"'),
    ],
)
def test_bad_known_letters_name_their_cause(green, unguessed, cause):
    with pytest.raises(InputError, match=cause):
        known(green, "", unguessed)


@reports("candidates")
def test_reported_boards(case):
    listing = Arrangements(position(case["input"]["rows"]).constraint)
    assert listing.count == case["expect"]["arrangements"]
    assert case["expect"]["must_include"] in list(listing)


@needs_shared
@reports("candidates")
def test_reported_words(case):
    for name, key in (("guesses_14855", "words_in_14855"), ("answers_2309", "words_in_2309")):
        lexicon = equally_likely(shared_words(name))
        assert position(case["input"]["rows"], lexicon).words == case["expect"][key]


@reports("contradiction")
def test_reported_contradictions_are_explained(case):
    clashing = position(case["input"]["rows"])
    assert Arrangements(clashing.constraint).count == 0
    assert "row 1" in clashing.conflict.message.lower()
