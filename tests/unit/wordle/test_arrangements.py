"""Both ways of giving clues, held against their plain definitions over a small alphabet."""

import itertools
import json
import random
import tracemalloc
from collections import Counter

import pytest

from clutch.errors import InputError
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.arrangements import Arrangements, shapes
from clutch.wordle.candidates import candidates
from clutch.wordle.clues import KnownLetters, constraint_of, parse_known_letters
from clutch.wordle.conflicts import conflict_in
from clutch.wordle.rules import Row, fits, parse_rows, revealed, score
from tests.shared_data import FIXTURES, needs_shared, shared_words

REPORTS = json.loads((FIXTURES / "reports.json").read_text())
LETTERS = "abcde"
STRINGS = ["".join(letters) for letters in itertools.product(LETTERS + "z", repeat=5)]


def reports(kind):
    return pytest.mark.parametrize("case", [case for case in REPORTS if case["kind"] == kind])


def small(constraint):
    """Z stands for all the letters that no clue mentions."""
    allowed = tuple("".join(each for each in slot if each in LETTERS + "z") for slot in constraint.allowed)
    return constraint._replace(allowed=allowed)


def random_rows(rng):
    answer = rng.choice(STRINGS)
    guesses = ["".join(rng.choices(LETTERS, k=5)) for _ in range(rng.randint(1, 3))]
    honest = rng.random() < 0.75
    return tuple(
        Row(guess, score(guess, answer) if honest else "".join(rng.choices("bbyg", k=5))) for guess in guesses
    )


def random_known(rng):
    green, yellow = (
        tuple((rng.choice(LETTERS), rng.randrange(5)) for _ in range(rng.randint(0, most))) for most in (3, 4)
    )
    return KnownLetters(green, yellow, "".join(rng.sample(LETTERS + "z", rng.randint(0, 4))))


def is_arrangement(string, known):
    usable = {letter for letter, _ in known.green + known.yellow} | set(known.unguessed)
    return (
        all(string[slot] == letter for letter, slot in known.green)
        and all(letter in string and string[slot] != letter for letter, slot in known.yellow)
        and set(string) <= usable
    )


def plain_shapes(strings, greens, known_counts):
    counts = known_counts | Counter(greens.values())
    found = set()
    for slots in itertools.combinations(range(5), counts.total()):
        for string in strings if greens.keys() <= set(slots) else ():
            if sorted(string[slot] for slot in slots) == sorted(counts.elements()):
                found.add("".join(string[slot] if slot in slots else "_" for slot in range(5)))
    return sorted(found)


def assert_lists_exactly(constraint, expected, rng):
    listing = Arrangements(constraint)
    assert (listing.count, list(listing)) == (len(expected), expected)
    offset = rng.randint(0, len(expected) + 2)
    assert listing.page(offset, 7) == expected[offset : offset + 7]
    assert candidates(constraint, Lexicon.equally_likely(STRINGS)) == expected
    for shape in shapes(constraint)[:2]:
        matching = [each for each in expected if all(a in ("_", b) for a, b in zip(shape, each, strict=True))]
        assert list(Arrangements(constraint.narrowed(shape))) == matching


@pytest.mark.parametrize("seed", range(60))
def test_rows_admit_exactly_the_strings_that_would_give_their_marks(seed):
    rng = random.Random(seed)
    rows = random_rows(rng)
    expected = [string for string in STRINGS if fits(string, rows)]
    constraint = small(constraint_of(rows))
    assert_lists_exactly(constraint, expected, rng)
    greens = {slot: row.word[slot] for row in rows for slot in range(5) if row.marks[slot] == "g"}
    counts = Counter()
    for row in rows:
        counts |= revealed(row)
    assert shapes(constraint) == plain_shapes(expected, greens, counts)


@pytest.mark.parametrize("seed", range(60))
def test_known_letters_admit_exactly_their_definition(seed):
    rng = random.Random(seed)
    known = random_known(rng)
    expected = [string for string in STRINGS if is_arrangement(string, known)]
    assert_lists_exactly(constraint_of(known), expected, rng)
    greens = {slot: letter for letter, slot in known.green}
    yellows = Counter({letter for letter, _ in known.yellow})
    assert shapes(constraint_of(known)) == plain_shapes(expected, greens, yellows)


def test_the_defining_example():
    strings = list(Arrangements(constraint_of(parse_known_letters("O2,e4,N5", "n3", "QWIPFJKXB"))))
    assert (len(strings), strings[0], strings[-1]) == (132, "boben", "xoxen")


def test_known_letters_cannot_say_exactly_one():
    others = "abcdfhijklmnopqrtuvwxyz"
    assert Arrangements(constraint_of(parse_rows(["geese:bbbgg"]))).count == 13_824
    assert Arrangements(constraint_of(parse_known_letters("s4,e5", "", others))).count == 15_625


def test_the_last_page_of_the_empty_board_takes_little_memory():
    tracemalloc.start()
    listing = Arrangements(constraint_of(()))
    page = listing.page(26**5 - 2, 10)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (listing.count, page) == (11_881_376, ["zzzzy", "zzzzz"])
    assert peak < 100_000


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
        parse_known_letters(green, "", unguessed)


@reports("candidates")
def test_reported_boards(case):
    listing = Arrangements(constraint_of(parse_rows(case["input"]["rows"])))
    assert listing.count == case["expect"]["arrangements"]
    assert case["expect"]["must_include"] in listing


@needs_shared
@reports("candidates")
def test_reported_words(case):
    constraint = constraint_of(parse_rows(case["input"]["rows"]))
    for name, key in (("guesses_14855", "words_in_14855"), ("answers_2309", "words_in_2309")):
        assert candidates(constraint, Lexicon.equally_likely(shared_words(name))) == case["expect"][key]


@reports("contradiction")
def test_reported_contradictions_are_explained(case):
    rows = parse_rows(case["input"]["rows"])
    assert Arrangements(constraint_of(rows)).count == 0
    assert "row 1" in conflict_in(rows).message.lower()
