import json
import random
import re

import pytest

from clutch.api import hints as api
from clutch.budget import final, finished
from clutch.cli import main
from clutch.lexicon.builtin import builtin_lexicon
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.clues import KnownLetters
from clutch.wordle.field import Field
from clutch.wordle.hints import RUNGS, forced_text, ladder
from clutch.wordle.rules import ALPHABET, Row, parse_rows, score
from clutch.wordle.wording import percent

LEXICON = builtin_lexicon()
OPEN = ["slate:bbybb", "chair:yyybb"]
FIVE_LETTER_WORD = re.compile(r"\b[A-Za-z]{5}\b")


def hints_for(board, lexicon=LEXICON):
    rows = parse_rows(board.split())
    return {hint.id: hint for hint in finished(ladder(Field(rows, lexicon), 6 - len(rows)))}


def random_fields(count):
    """Boards from a player who mostly guesses candidates; one in four is retold as known letters."""
    rng, words = random.Random(7), list(LEXICON.weights)
    for index in range(count):
        answer, rows = rng.choice(words[: rng.choice([3000, None])]), ()
        for _ in range(rng.randint(1, 4)):
            guess = rng.choice(Field(rows, LEXICON).words if rows and rng.random() < 0.6 else words)
            rows += (Row(guess, score(guess, answer)),)
        yield Field(rows if index % 4 else as_known_letters(rows), LEXICON)


def as_known_letters(rows):
    green, yellow = (
        tuple((row.word[slot], slot) for row in rows for slot in range(5) if row.marks[slot] == mark)
        for mark in "gy"
    )
    return KnownLetters(green, yellow, "".join(sorted(set(ALPHABET).difference(*(r.word for r in rows)))))


def has_shape(word, shape):
    return all(placed in ("_", letter) for placed, letter in zip(shape, word, strict=True))


def holds(claim, word):
    if match := re.fullmatch(r"slot (\d) is (\w)", claim):
        return word[int(match[1]) - 1] == match[2]
    if match := re.fullmatch(r"vowels \(a, e, i, o, u\) fill (\d) of the 5 places", claim):
        return sum(letter in "aeiou" for letter in word) == int(match[1])
    return {"a letter repeats": True, "no letter repeats": False}[claim] == (len(set(word)) < 5)


def assert_true(hint, field):
    """Reads the hint back from its text, as the player does."""
    text = hint.text.lower()
    if hint.id == "count":
        assert sum(int(n.replace(",", "")) for n in re.findall(r"\d[\d,]*", text)) == len(field.words)
    elif hint.id in ("pattern", "letter"):
        for sentence in text.rstrip(".").split(". "):
            odds, claim = re.fullmatch(r"(?:the chance is (.+?) that )?(.+)", sentence).groups()
            agreeing = [word for word in field.words if holds(claim, word)]
            assert odds == (None if agreeing == field.words else percent(field.chance_among(agreeing)))
    elif hint.id == "shapes":
        assert all(any(has_shape(word, shape) for shape in hint.shapes) for word in field.words)
        assert all(any(has_shape(word, shape) for word in field.words) for shape in hint.shapes)
        for shape, odds in re.findall(r"(\w{5}) \((.+?)\)", text):
            assert odds == percent(field.chance_among(w for w in field.words if has_shape(w, shape)))
    elif hint.id == "letters":
        assert max(hint.heat.values()) == 1
        for letter in hint.heat:
            assert 0 < sum(letter in word for word in field.words) < len(field.words)


def test_hints_are_true_and_none_before_the_last_names_a_candidate():
    seen = set()
    for field in random_fields(250):
        *hints, last = finished(ladder(field, 2))
        assert last.id == "words"
        told = {hint.id: hint for hint in hints}
        assert list(told) == [each for each in RUNGS if each in told]
        for hint in hints:
            assert_true(hint, field)
            assert not FIVE_LETTER_WORD.search(" ".join([hint.text, *(hint.shapes or ())])), hint
        if "letter" in told:
            slot = int(re.search(r"lot (\d)", told["letter"].text)[1]) - 1
            for shape in [field.constraint.greens, *(told["shapes"].shapes if "shapes" in told else ())]:
                assert "_" in shape[:slot] + shape[slot + 1 :] or shape[slot] != "_"
        seen |= told.keys()
    assert seen == RUNGS.keys() - {"words"}


def test_no_title_or_warning_could_name_a_candidate():
    before_the_last = list(RUNGS.values())[:-1]
    assert not FIVE_LETTER_WORD.search(" ".join(text for rung in before_the_last for text in rung))


@pytest.mark.parametrize(
    ("board", "ids"),
    [
        ("slate:bbybb chair:yyybb", "count forced pattern letters shapes letter words"),
        ("slate:bbybb chair:yyybb poach:bgyyy", "count pattern shapes words"),
        ("slate:bbbyb might:bgggg", "count forced pattern letters words"),
        ("stare:yyyyy", "count forced letter words"),
        ("crane:ggggg", "count words"),
        ("mocha:bgggg", "count words"),
    ],
)
def test_hints_that_say_nothing_new_or_too_much_are_skipped(board, ids):
    assert list(hints_for(board)) == ids.split()


def test_what_the_board_shows_is_not_said_again():
    assert "repeat" not in hints_for("speed:bbyyb")["pattern"].text
    assert "vowels" not in hints_for("audio:bbbbb sheep:bbgbb")["pattern"].text.lower()


IGHT = dict.fromkeys(["fight", "light", "night", "right"], 1.0)


@pytest.mark.parametrize(
    ("lexicon", "hard", "start"),
    [
        (Lexicon.equally_likely(IGHT, ["flans"]), False, "Yes: a win can be forced with 2 guesses left,"),
        (Lexicon.equally_likely(IGHT, ["flans"]), True, "No: a win cannot be forced with 2 guesses left in"),
        (
            Lexicon(IGHT, tuple(IGHT), obscure=frozenset(["night", "right"])),
            False,
            "A win can be forced with 2 guesses left, if the answer is a likely word (50% chance).",
        ),
    ],
)
def test_whether_a_win_can_be_forced(lexicon, hard, start):
    text = finished(forced_text(Field(parse_rows(["might:bgggg"]), lexicon), hard=hard, left=2))
    assert text.startswith(start)
    assert not FIVE_LETTER_WORD.search(text)


def test_a_search_that_runs_out_claims_nothing():
    text = finished(forced_text(Field(parse_rows(["slate:bbbbb"]), LEXICON), hard=False, left=3, work=1))
    assert text == "The search was too long to tell whether a win can be forced with 3 guesses left."


@pytest.mark.parametrize(
    ("chance", "text"), [(1, "100%"), (0.999, "over 99%"), (0.5, "50%"), (0.001, "less than 1%")]
)
def test_a_doubt_is_never_rounded_away(chance, text):
    assert percent(chance) == text


def test_the_page_gets_only_what_was_revealed():
    revealed = []
    for remaining in range(len(RUNGS), 0, -1):
        result = final(api.ladder({"rows": OPEN, "revealed": revealed[::-1]}))
        assert [hint["id"] for hint in result["hints"]] == revealed
        assert result["remaining"] == remaining
        assert result["next"].keys() == {"id", "title", "warning"}
        revealed.append(result["next"]["id"])
    result = final(api.ladder({"rows": OPEN, "revealed": [*revealed, "unknown"]}))
    assert (result["next"], result["remaining"]) == (None, 0)
    assert result["hints"][1]["text"].startswith("Yes")
    assert "mocha" not in json.dumps(result).lower()


def test_a_search_dropped_by_the_page_is_run_again():
    request = {"rows": ["slate:bbbbb", "round:bybbb"], "revealed": ["forced"]}
    assert next(filter(None, api.ladder(request)))["hints"][0]["text"] == "Working it out…"
    assert "forced" in final(api.ladder(request))["hints"][0]["text"]


def test_the_command_names_words_only_at_the_last_level(capsys):
    for level in range(1, 8):
        assert main(["hint", *OPEN, "--level", str(level), "--json"]) == 0
        result = json.loads(capsys.readouterr().out)
        assert (result["level"], result["levels"]) == (level, 7)
        assert ("MOCHA" in result["text"]) == (level == 7)


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ([*OPEN, "--level", "8"], 2, "levels 1 to 7"),
        ([*OPEN, "--level", "0"], 2, "from 1 up"),
        ([*OPEN, "--left", "2"], 2, "known letters"),
        (["--green", "a1", "--left", "7"], 2, "6 guesses"),
        (["speed:bbbyb"], 1, "grey E"),
    ],
)
def test_the_command_names_what_is_wrong(arguments, status, cause, capsys):
    assert main(["hint", *arguments]) == status
    assert cause in capsys.readouterr().err
