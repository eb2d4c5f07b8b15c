import json
import random
import re
from itertools import islice

import pytest

import clutch
from clutch.budget import finished
from clutch.cli import main
from clutch.lexicon.builtin import builtin_lexicon
from clutch.lexicon.lexicon import Lexicon
from clutch.lexicon.meanings import meanings_of
from clutch.wordle.clues import KnownLetters
from clutch.wordle.hints.cards import Cards
from clutch.wordle.hints.field import Field
from clutch.wordle.hints.ladder import STEPS, forced_text, ladder
from clutch.wordle.listing.arrangements import Arrangements
from clutch.wordle.rules import Row, score
from tests.lexicons import equally_likely
from tests.unit.positions import WIDE_ALPHABET, position
from tests.unit.wordle.plain_hints import read_back

OPEN = ["slate:bbybb", "chair:yyybb"]
TRAP = ["crane:byyby", "later:bgbgg", "paper:bgbgg", "gamer:bgbgg"]
FIVE_LETTER_WORD = re.compile(r"\b[A-Za-z]{5}\b")
JARGON = re.compile(r"split|shape|forced|obscure|chance|%|\d\.\d", re.IGNORECASE)
MOST_TRIED = 3000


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


def chance_of(words, board):
    weights = board.lexicon.weights
    return sum(weights[word] for word in words) / sum(weights[word] for word in board.words)


def assert_true_and_news(hint, board, strings):
    for sentence in hint.text.lower().rstrip(".").split(". "):
        least, holds = read_back(sentence, board)
        agreeing = list(filter(holds, board.words))
        assert agreeing, sentence
        assert agreeing == board.words if least == 1 else chance_of(agreeing, board) >= least - 1e-9, sentence
        if len(strings) < MOST_TRIED:
            assert not all(map(holds, strings)), f"The board shows that {sentence}"
            assert hint.id == "pattern" or sum(map(holds, strings)) > 1, f"{sentence} spells it out"


def assert_true_of_kinds(text, board):
    hedge, kinds = re.fullmatch(r"It is (almost surely |probably |)(.+)\.", text).groups()
    kinds = kinds.replace("something you do", "something you do|a verb")
    kinds = kinds.replace("a describing word", "a describing word|an adjective")
    meanings = meanings_of(board.variant.length)
    agreeing = [word for word in board.words if word in meanings and meanings[word].kind in kinds]
    assert chance_of(agreeing, board) >= {"": 1, "almost surely ": 0.95, "probably ": 0.75}[hedge] - 1e-9


@pytest.mark.parametrize(("length", "boards"), [(4, 60), (5, 200), (6, 60), (8, 30), (11, 30)])
def test_hints_are_true_and_new_and_none_before_the_last_names_a_candidate(length, boards):
    seen = set()
    for board in random_positions(lexicon_for(length), boards):
        *hints, last = finished(ladder(board))
        strings = list(islice(Arrangements(board.constraint), MOST_TRIED))
        assert last.id == "words"
        assert [hint.id for hint in hints] == [each for each in STEPS if each in {h.id for h in hints}]
        for hint in hints:
            seen.add(hint.id)
            assert not FIVE_LETTER_WORD.search(" ".join((hint.title, *hint.giveaway[1:]))), hint
            if hint.id == "meaning":
                assert not set(re.findall(r"\w+", hint.text.lower())) & set(board.words), hint
                continue
            assert not (FIVE_LETTER_WORD.search(hint.text) or JARGON.search(hint.text)), hint
            if hint.id == "count":
                numbers = re.findall(r"\d+", hint.text.replace(",", ""))
                assert sum(map(int, numbers)) == len(board.words)
            elif hint.id == "kind":
                assert_true_of_kinds(hint.text, board)
            elif hint.id not in ("trap", "forced"):
                assert_true_and_news(hint, board, strings)
    assert seen >= STEPS.keys() - {"words", "trap", "kind" * (length > 7)}  # Few long words have a kind.


@pytest.mark.parametrize("length", [4, 5])
def test_no_card_names_a_word_that_fits_or_spells_its_own(length):
    for board in [position(length=length), *random_positions(builtin_lexicon(length), 30)]:
        cards, fitting = Cards(Field(board)), set(board.words)
        for word in cards.words:
            said = re.findall("[a-z]+", (cards.clue(word) or "").lower())
            assert not fitting & {each[:length] for each in said}, word
            for spelling in cards.spellings(word):
                assert "_" in spelling
                assert re.fullmatch(spelling.replace("_", "."), word)


def test_a_clue_loses_the_word_of_another_card():
    cards = Cards(Field(position(lexicon=equally_likely(["baker", "fresh", "ready", "tired"]))))
    assert "fresh" in clutch.meaning("baker").definition
    assert cards.clue("baker") == clutch.meaning("baker").definition.replace("fresh", "…")
    assert cards.guarded("Ready, and Bakers' wares") == "…, and …' wares"


def test_hidden_words_have_no_card_and_unlikely_ones_only_when_no_other_fits():
    def words(**kinds):
        weights = {"tiger": 3.0, "zebra": 2.0, "okapi": 1.0}
        return Cards(Field(position(lexicon=Lexicon(weights, (), **kinds)))).words

    assert words(obscure=frozenset(["okapi"]), hidden=frozenset(["tiger"])) == ["zebra"]
    assert words(obscure=frozenset(["okapi", "zebra"]), hidden=frozenset(["tiger"])) == ["zebra", "okapi"]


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
        ("slate:bbybb", "letters", "A gentle push"),
        ("slate:bbbyb might:bgggg", "letters", "Nearly the answer"),
    ],
)
def test_what_a_hint_gives_away_depends_on_the_board(board, name, label):
    assert hints_for(board)[name].giveaway.label == label


def test_each_of_a_few_likely_words_has_its_clue():
    hints = {hint.id: hint.text for hint in clutch.hints(answers={"tiger": 3, "zebra": 1})}
    tiger, zebra = (clutch.meaning(word).definition for word in ("tiger", "zebra"))
    assert hints["kind"] == "It is an animal."
    assert hints["meaning"] == f"{tiger}. Or: {zebra}."


@pytest.mark.parametrize(
    ("board", "ids"),
    [
        ("slate:bbybb chair:yyybb", "count forced pattern letters shapes letter meaning words"),
        ("slate:bbybb chair:yyybb poach:bgyyy", "count pattern kind shapes meaning words"),
        ("slate:bbbyb might:bgggg", "count trap forced pattern letters meaning words"),
        ("stare:yyyyy", "count forced kind letter meaning words"),
        ("crane:ggggg", "count words"),
        ("mocha:bgggg", "count words"),
    ],
)
def test_hints_that_say_nothing_new_or_too_much_are_skipped(board, ids):
    assert list(hints_for(board)) == ids.split()


IGHT = dict.fromkeys(["fight", "light", "night", "right"], 1.0)
SURE = equally_likely(IGHT, ["flans"])
UNLIKELY = frozenset(["night", "right"])


@pytest.mark.parametrize(
    ("lexicon", "hard", "text"),
    [
        (SURE, False, "Play well and you are sure to win."),
        (SURE, True, "Even the best play will need some luck."),
        (
            Lexicon(IGHT | {"fight": 9.0}, tuple(IGHT), UNLIKELY),
            False,
            "Play well and you will probably win.",
        ),
        (Lexicon(IGHT, tuple(IGHT), UNLIKELY), False, None),
    ],
)
def test_whether_a_win_is_sure(lexicon, hard, text):
    assert finished(forced_text(position("might:bgggg", lexicon, hard, left=2))) == text


def test_a_search_that_runs_out_claims_nothing():
    assert finished(forced_text(position("slate:bbbbb", left=3), work=1)) is None


@pytest.fixture
def hint(capsys):
    def run(*arguments):
        assert main(["hint", *arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_the_command_gives_a_hint_by_name_if_the_board_has_it(hint):
    board = [*OPEN, "poach:bgyyy"]
    assert "coffee" in hint(*board, "--id", "meaning")["text"]
    assert hint(*board, "--id", "KIND")["available"]
    assert hint(*board, "--id", "trap") == {"id": "trap", "available": False, "text": None}
    assert "coffee" not in json.dumps(hint(*board, "--list"))
    assert "1st and 3rd letters" in hint(*TRAP, "--id", "trap")["text"]


def test_the_levels_are_the_ladder_and_only_the_last_names_words(hint):
    steps = clutch.hints(OPEN)
    for level, step in enumerate(steps, 1):
        result = hint(*OPEN, "--level", str(level))
        assert (result["level"], result["levels"], result["text"]) == (level, len(steps), step.text)
        assert ("MOCHA" in result["text"]) == (level == len(steps))


@pytest.mark.parametrize(("command", "status"), [("hint", 0), ("best", 1)])
def test_striking_the_only_word_is_not_blamed_on_the_colours(command, status, capsys):
    assert main([command, *OPEN, "poach:bgyyy", "--refused", "mocha"]) == status
    assert "No word fits but MOCHA, which you struck out." in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ([*OPEN, "--level", "9"], 2, "levels 1 to 8"),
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
