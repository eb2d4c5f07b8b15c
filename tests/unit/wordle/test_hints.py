import json
import random
import re

import pytest

import clutch
from clutch.budget import finished
from clutch.cli import main
from clutch.lexicon.builtin import builtin_lexicon
from clutch.lexicon.lexicon import Lexicon
from clutch.lexicon.meanings import meanings_of
from clutch.phrases import percent
from clutch.wordle.clues import KnownLetters
from clutch.wordle.hints.field import Field
from clutch.wordle.hints.ladder import BY_ID_ALONE, TITLES, forced_text, ladder
from clutch.wordle.rules import Row, score
from tests.unit.positions import WIDE_ALPHABET, asked, game, position, replies

OPEN = ["slate:bbybb", "chair:yyybb"]
WORD_IN_CAPITALS = re.compile(r"\b[A-ZÄẞ]{4,}\b")
FIVE_LETTER_WORD = re.compile(r"\b[A-Za-z]{5}\b")


def hints_for(board):
    return {hint.id: hint for hint in finished(ladder(position(board)))}


def random_positions(lexicon, count):
    """Boards from a player who mostly guesses candidates; one in four is retold as known letters."""
    rng, words = random.Random(7), list(lexicon.weights)
    for index in range(count):
        answer, rows = rng.choice(words[: rng.choice([3000, None])]), ()
        for _ in range(rng.randint(1, 4 if lexicon.length < 7 else 1)):
            guess = rng.choice(position(rows, lexicon).words if rows and rng.random() < 0.6 else words)
            rows += (Row(guess, score(guess, answer)),)
        yield position(rows if index % 4 else as_known_letters(rows, lexicon), lexicon, left=2)


def as_known_letters(rows, lexicon):
    tiles = [
        (letter, slot, mark) for row in rows for slot, (letter, mark) in enumerate(zip(*row, strict=True))
    ]
    green, yellow = ([tile[:2] for tile in tiles if tile[2] == mark] for mark in "gy")
    unguessed = set(lexicon.alphabet).difference(*(row.word for row in rows))
    return KnownLetters.placing(green, yellow, "".join(unguessed), lexicon.length)


def lexicon_for(length):
    """At six letters, with one more vowel and one more consonant."""
    lexicon = builtin_lexicon(length)
    if length != 6:
        return lexicon
    weights = {word.replace("u", "ä").replace("s", "ß"): each for word, each in lexicon.weights.items()}
    return Lexicon(weights, (), alphabet=WIDE_ALPHABET)


def has_shape(word, shape):
    return all(placed in ("_", letter) for placed, letter in zip(shape, word, strict=True))


def holds(claim, word):
    if match := re.fullmatch(r"slot (\d+) is (\w)", claim):
        return word[int(match[1]) - 1] == match[2]
    if match := re.fullmatch(rf"vowels \(a, (?:ä, )?e, i, o, u\) fill (\d) of the {len(word)} places", claim):
        return sum(letter in "aäeiou" for letter in word) == int(match[1])
    return {"a letter repeats": True, "no letter repeats": False}[claim] == (len(set(word)) < len(word))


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
        for shape, odds in re.findall(r"(\w+) \((.+?)\)", text):
            assert odds == percent(field.chance_among(w for w in field.words if has_shape(w, shape)))
    elif hint.id == "kind":
        kinds = {word: each.kind for word in field.words if (each := meanings_of(len(word)).get(word))}
        for vague, kind in (("a verb", "something you do"), ("an adjective", "a describing word")):
            if kind in kinds.values():
                kinds = {word: kind if each == vague else each for word, each in kinds.items()}
        for kind, odds in re.findall(r"(?:may be|, or) (.+?) \((.+?)\)", text) or [(text[6:-1], "100%")]:
            assert odds == percent(field.chance_among(word for word in kinds if kinds[word].lower() == kind))
    elif hint.id == "letters":
        assert max(hint.heat.values()) == 1
        for letter in hint.heat:
            assert 0 < sum(letter in word for word in field.words) < len(field.words)


@pytest.mark.parametrize(("length", "boards"), [(4, 60), (5, 200), (6, 60), (8, 40), (11, 60)])
def test_hints_are_true_and_none_before_the_last_names_a_candidate(length, boards):
    seen = set()
    for board in random_positions(lexicon_for(length), boards):
        field = Field(board)
        *hints, last = finished(ladder(board))
        assert last.id == "words"
        told = {hint.id: hint for hint in hints}
        assert list(told) == [each for each in TITLES if each in told]
        for hint in hints:
            assert_true(hint, field)
            said = " ".join([hint.text, *(hint.shapes or ())])
            assert not FIVE_LETTER_WORD.search(" ".join((hint.title, *hint.giveaway[1:]))), hint
            if hint.id == "meaning":
                assert not set(re.findall(r"\w+", said.lower())) & set(field.words[:10]), hint
            else:
                assert not (FIVE_LETTER_WORD if length == 5 else WORD_IN_CAPITALS).search(said), hint
        if "letter" in told:
            slot = int(re.search(r"lot (\d+)", told["letter"].text)[1]) - 1
            for shape in [field.constraint.greens, *(told["shapes"].shapes if "shapes" in told else ())]:
                assert "_" in shape[:slot] + shape[slot + 1 :] or shape[slot] != "_"
        seen |= told.keys()
    assert seen == TITLES.keys() - {"words"}


@pytest.mark.parametrize(
    ("board", "name", "label"),
    [
        ("slate:bbybb chair:yyybb poach:bgyyy", "shapes", "Nearly the answer"),
        ("slate:bbybb chair:yyybb poach:bgyyy", "meaning", "Nearly the answer"),
        ("slate:bbybb chair:yyybb poach:bgyyy", "words", "The answer"),
        ("slate:bbybb chair:yyybb poach:bgyyy", "count", "No spoiler"),
        ("slate:bbybb chair:yyybb", "shapes", "A big push"),
        ("slate:bbybb", "shapes", "A gentle push"),
        ("slate:bbybb", "meaning", "A gentle push"),
        ("crane:bbbbb moist:ybbbb bulky:bgbbb", "letters", "A big push"),
        ("slate:bbybb", "letters", "A gentle push"),
        ("slate:bbbyb might:bgggg", "letters", "Nearly the answer"),
    ],
)
def test_what_a_hint_gives_away_depends_on_the_board(board, name, label):
    assert hints_for(board)[name].giveaway.label == label


def test_the_meaning_is_the_likeliest_words_with_its_chance():
    hints = {hint.id: hint.text for hint in clutch.hints(answers={"tiger": 3, "zebra": 1})}
    assert hints["kind"] == "It is an animal."
    assert hints["meaning"] == f"The likeliest (75%): {clutch.meaning('tiger').definition}."


def test_a_definition_never_holds_another_word_that_fits():
    assert "comes" in clutch.meaning("water").definition
    [hint] = [each for each in clutch.hints(answers={"water": 3, "comes": 1}) if each.id == "meaning"]
    assert "It … out" in hint.text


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
    assert [name for name in hints_for(board) if name not in BY_ID_ALONE] == ids.split()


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
    text = finished(forced_text(position("might:bgggg", lexicon, hard, left=2)))
    assert text.startswith(start)
    assert not FIVE_LETTER_WORD.search(text)


def test_a_search_that_runs_out_claims_nothing():
    text = finished(forced_text(position("slate:bbbbb", left=3), work=1))
    assert text == "The search was too long to tell whether a win can be forced with 3 guesses left."


def test_the_page_gets_only_what_was_revealed():
    def offers(revealed):
        return asked("hints.ladder", game=game(OPEN), revealed=revealed)["offers"]

    assert {each["id"] for each in offers([])} == {*TITLES, "nudge"}
    levels = [each["giveaway"]["level"] for each in offers([])]
    assert levels == sorted(levels)
    for name in TITLES:
        assert [each["id"] for each in offers([name, "unknown"]) if each["hint"]] == [name]
    assert offers(list(TITLES))[1]["hint"]["text"].startswith("Yes")
    assert "mocha" not in json.dumps(offers(list(TITLES))).lower()


def test_a_search_dropped_by_the_page_is_run_again():
    request = {"game": game(["slate:bbbbb", "round:bybbb"]), "revealed": ["forced"]}
    assert next(replies("hints.ladder", **request))["offers"][1]["hint"]["text"] == "Working it out…"
    assert "forced" in asked("hints.ladder", **request)["offers"][1]["hint"]["text"]


def test_the_command_gives_a_hint_by_name_if_the_board_has_it(capsys):
    def hint(*arguments):
        assert main(["hint", *OPEN, "poach:bgyyy", *arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    assert "coffee" in hint("--id", "meaning")["text"]
    assert hint("--id", "KIND")["available"]
    assert hint("--id", "letters") == {"id": "letters", "available": False, "text": None}
    assert "coffee" not in json.dumps(hint("--list"))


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
        ([*OPEN, "--id", "colour"], 2, "There are count,"),
        ([*OPEN, "--id", "kind", "--level", "2"], 2, "only one of"),
        (["speed:bbbyb"], 1, "grey E"),
    ],
)
def test_the_command_names_what_is_wrong(arguments, status, cause, capsys):
    assert main(["hint", *arguments]) == status
    assert cause in capsys.readouterr().err
