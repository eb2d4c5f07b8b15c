"""Lists of past answers, all made up."""

import json
import random
from datetime import date, timedelta

import pytest

from clutch.errors import InputError
from clutch.reading.text.past.answers import PastList, read_past

TODAY = date(2025, 3, 14)
TODAYS_NUMBER = 1364
WORDS = ("fjord", "march", "today", "waltz")

FORMS = [
    "Wordle #{n} ({d:%A, %B} {d.day}): {W}",
    "{d:%b}. {d.day} (#{n}) - {W}",
    "{d:%B} {d.day}, {d.year}\t{n}\t{W}",
    "{n}\t{d.day} {d:%B %Y}\t{w}",
    "{W} #{n} {d:%m/%d/%y}",
    "{d:%d.%m.%Y};{w}",
    "{d:%d-%b-%y},{w}",
    "{d:%Y%m%d} {w}",
    "{w},{d}T00:00:00Z",
    "| {d} | {n} | **{W}**[^1] |",
    "{d:%A, %B} {d.day}\nWordle {n}\n{W}",
    "{W}\n{n}\n{d:%b %d, %Y}\n",
    "{d}\n{d:%A}\nAnswer:\n{W}",
    "#{n}\n{w}\n{d}",
    "Wordle {n:,}: {W}†",
    "{n} {w}",
    "Day {n}, {d:%b %d %Y}: {T}",
    "The answer for {d:%B} {d.day}th was {W}",
    "{d:%b} {d.day}: {W}, meaning a thing about games",
    "<li>{d} <b>{W}</b></li>",
    '{{"id":7,"solution":"{w}","print_date":"{d}","days_since_launch":{n},"editor":"Tracy Smith"}}',
    "{{date: '{d}', word: '{w}', level: 'tough'}},",
]


def read(text: str, length: int = 5) -> PastList:
    return read_past(text, length, TODAY)


def rows(form: str, words: tuple[str, ...] = (*WORDS, "glyph")) -> list[str]:
    """An entry a day, the last being today's."""
    return [
        form.format(w=w, W=w.upper(), T=w.title(), d=TODAY + timedelta(ahead), n=TODAYS_NUMBER + ahead)
        for ahead, w in enumerate(words, 1 - len(words))
    ]


def check(text: str) -> None:
    past = read(text)
    assert (past.words, past.newest) == (WORDS, "2025-03-13")
    assert past.notes[0] == "Left out 1 answer for today or later."
    assert "glyph" not in repr(past).lower()


@pytest.mark.parametrize(
    "text",
    [
        "fjord\nmarch\ntoday\nwaltz",
        "FJORD MARCH TODAY WALTZ FJORD",
        "Fjord, March, Today, Waltz.",
        "Fjord\nMarch\nToday\nWaltz",
        "Fjord\nmarch\nTODAY\nwaltz",
        "FJORD | MARCH | TODAY | WALTZ",
        "F\nFJORD\nM\nMARCH\nT\nTODAY\nW\nWALTZ",
        "F: FJORD\nM: MARCH\nT: TODAY\nW: WALTZ",
        "Words starting with F\nFJORD\nWords starting with M\nMARCH\nT words\nTODAY\nW words\nWALTZ",
        "1. FJORD\n2. MARCH\n3. TODAY\n4. WALTZ",
        "1 fjord 2 march 3 today 4 waltz",
        "words\nfjord\nmarch\ntoday\nwaltz",
        "Words: fjord, march, today, waltz",
        "Used so far: fjord march today waltz",
        '["fjord", "march", "today", "waltz"]',
        '{"title": "games", "words": ["fjord", "march", "today", "waltz"]}',
        "const words = ['fjord', 'march', 'today', 'waltz'];",
        "// The words\nconst used = [\n'fjord', // tough\n'march', 'today', 'waltz'];\nexport default used;",
        "PAST = {\n'fjord',  # tough\n'march', 'today', 'waltz'}",
        "fjord march today waltz nymphs",
        "March 2024\nFJORD\nMARCH\nApril 2024 Wordle answers\nTODAY*\nWALTZ[1]",
        "March\nFJORD\nMARCH\nApril\nTODAY\nWALTZ",
        "GAMES\nAll the words used until today\nBy Tracy Smith\nFJORD MARCH TODAY WALTZ\nShare\nAbout us",
        "Home | Games | About\nPast answers\n1,364 words\nFJORD\nMARCH\nTODAY\nWALTZ",
        "FJORD MARCH\nTODAY WALTZ",
        "Answers until today:\nfjord\nmarch # added later\ntoday\nwaltz",
        "Past answers\n1,364 games\nfjord\nmarch\ntoday\nwaltz",
        "March 2024: FJORD, MARCH\nApril 2024 TODAY WALTZ",
        "word,level\nfjord,tough\nmarch,tough\ntoday,light\nwaltz,light",
        "March 14, 2025\nFJORD\nMARCH\nTODAY\nWALTZ",
    ],
)
def test_undated_lists(text):
    assert read(text)[:2] == (WORDS, None)


@pytest.mark.parametrize("form", FORMS)
def test_dated_lists_alone_and_in_a_page(form):
    check("\n".join(rows(form)))
    check("\n".join(["Games", "Every answer, updated March 14, 2025", *rows(form), "Share", "Other games"]))


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("id,solution,print_date,days_since_launch,editor", "9,{w},{d},{n},Tracy"),
        ("Date;Level;Answer", '"{d:%B %d, %Y}";tough;{W}'),
        ("| Wordle | Hint | Word |\n|---|---|---|", "| {n} | thing | {W} |"),
        ("Date\nNumber\nAnswer", "{d:%b %d}\n{n}\n{W}"),
        ("March 2025", "{d.day} {W}"),
        ("Answers", "{W}\n{d:%b %d}"),
        ("MARCH", "{d:%B %d}\n{W}"),
    ],
)
def test_tables(header, form):
    check("\n".join([header, *rows(form)]))


def test_json():
    days = dict(row.split() for row in rows("{d} {w}"))
    check(json.dumps(days))
    check(json.dumps({word: day for day, word in days.items()}))
    check(json.dumps(list(days.items()), indent=2))
    check(json.dumps({day: {"solution": word, "editor": "Tracy"} for day, word in days.items()}))
    check(json.dumps({"count": 5, "answers": [{"day": day, "answer": word} for day, word in days.items()]}))


@pytest.mark.parametrize(
    "label",
    [
        "Today: GLYPH",
        "GLYPH (today)",
        "Today\nGLYPH",
        "Today's Wordle answer:\nGLYPH",
        "Spoiler! Today's answer, if you must know, is GLYPH.",
        "Wordle #1365: GLYPH",
        "The answer to today's puzzle is...\nGLYPH",
        "March 14\nWordle 1364\nClick to reveal\nGLYPH",
    ],
)
def test_todays_answer_is_left_out_of_the_whole_page(label):
    past = read(f"{label}\nAll of them so far\nFJORD GLYPH MARCH TODAY WALTZ")
    assert past.words == WORDS
    assert "glyph" not in repr(past).lower()


def test_an_answer_that_comes_round_again_is_still_past():
    assert read("2023-01-05 FJORD\n2025-03-14 FJORD") == (("fjord",), "2023-01-05", ())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Date\tAnswer\nMonday, August 5, 2024\tPLANET\nAugust 6, 2024\tAUGUST", ("planet", "august")),
        ("Wordle answer\nWordle 5 answer: PLANET\nWordle 6 answer: MONDAY", ("planet", "monday")),
        ("Date\nWord\nJune 2024\nJune 5\nFERN\nJune 6\nDATE\nJune 7\nJUNE", ("fern", "date", "june")),
        ("SUEN\u0303O\nárbol", ("sueño", "árbol")),
    ],
)
def test_other_lengths_and_letters(text, words):
    assert read(text, len(words[0])).words == words


@pytest.mark.parametrize(
    ("text", "newest"),
    [
        ("03/04/2024 FJORD\n13/04/2024 WALTZ", "2024-04-13"),
        ("03/04/2024 FJORD\n03/14/2024 WALTZ", "2024-03-14"),
        ("03/04/2024 FJORD\n04/04/2024 WALTZ\n05/04/2024 NYMPH", "2024-04-05"),
        ("03/04/2024 #1019 FJORD", "2024-04-03"),
        ("03/04/2025 FJORD\n01/02/2025 WALTZ", None),
        ("March 2023\nMarch 14 FJORD\nMarch 15 WALTZ", "2023-03-15"),
        ("2023\nMarch 14 FJORD\nMarch 15 WALTZ", "2023-03-15"),
        ("Tracy, March 9, 2025\n2024-01-01 FJORD\n2024-01-02 WALTZ", "2024-01-02"),
        ("2024-01-01 FJORD, 2024-01-02 WALTZ, 2025-03-14 GLYPH", "2024-01-02"),
        ("date,word\n45728,fjord\n45729,waltz\n45730,glyph", "2025-03-13"),
        ("Dec 31 FJORD\nJan 1 WALTZ", "2025-01-01"),
        ("FJORD 2000\nWALTZ 35\nNYMPH 900", None),
    ],
)
def test_newest(text, newest):
    past = read(text)
    assert past.newest == newest
    assert past.words[0] == "fjord"


@pytest.mark.parametrize(
    "text",
    ['{"answers": ["fjord", "waltz"], "guesses": ["aahed"]}', 'a = ["fjord", "waltz"]\nguesses = ["aahed"]'],
)
def test_a_list_of_guesses_is_left_out_by_name(text):
    assert read(text) == (("fjord", "waltz"), None, ('Left out "guesses", as a list of guesses.',))


def test_a_row_of_answers_is_no_header():
    assert len(read("FJORD, FERN, WALTZ, WORDS\nNYMPH, TODAY, MARCH, GLYPH").words) == 7


def test_a_link_to_hints_is_not_todays_answer():
    assert "hints" in read("Today's Wordle hints\nFJORD HINTS WALTZ").words


def test_a_menu_is_no_list():
    assert read("NEWS\nGAMES\nDEALS\nVIDEO\nAll of them\nFJORD MARCH TODAY WALTZ NYMPH").words[0] == "fjord"


def test_notes_count_what_is_left_out():
    assert read("My list so far\nfjord\nwaltz\nfern\nnymph").notes == (
        "Left out 1 piece of other text and 1 word of another length.",
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("a" * 2**20 + "*", "1 MB"),
        ("fern\nplanet", "no words of 5 letters, only of 4 and 6"),
        ("These games are about words.", "no list"),
        ("2025-03-14 GLYPH", "today or later"),
        ("13/01/2024 FJORD\n01/14/2024 GLYPH", "day first"),
        ("2025-03-15\nGLYPH\n2025-03-14\nFJORD\n2025-03-13\nWALTZ\n2025-03-12", "above or below"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read(text)
    assert "glyph" not in str(refusal.value).lower()


@pytest.mark.parametrize("form", FORMS)
def test_random_lists_read_back(form):
    chance = random.Random(form)
    for _ in range(5):
        made_up = ["".join(chance.choices("bcdfgklmpr", k=5)) for _ in range(chance.randint(3, 90))]
        words = list(dict.fromkeys([*made_up, "march", "april", "today", "games"]))
        chance.shuffle(words)
        entries = list(zip([*words, "glyph"], rows(form, (*words, "glyph")), strict=True))
        chance.choice([chance.shuffle, list.reverse, len])(entries)
        past = read("\n".join(row for _, row in entries))
        assert past[:2] == (tuple(word for word, _ in entries if word != "glyph"), "2025-03-13")
