"""Several boards, through the three doors."""

import json
import pickle
import random

import pytest

import clutch
from clutch.cli import main
from clutch.errors import ContradictionError, InputError
from clutch.lexicon.builtin import game_words
from clutch.wordle.rules import Row, rows_on_boards, score
from tests.unit.page.player import Player

SECRETS = ("cigar", "rebut", "mocha")
ROWS = list(map(str, rows_on_boards(["slate", "cigar", "chair"], SECRETS)))


@pytest.fixture
def command(capsys):
    def run(*arguments):
        status = main([*arguments, "--json"])
        out, err = capsys.readouterr()
        return json.loads(out) if status < 2 else err

    return run


def test_a_solved_board_has_a_dash():
    assert ROWS == ["slate:bbybb/bbbyy/bbybb", "cigar:ggggg/bbbby/ybbyb", "chair:-/bbbby/yyybb"]


@pytest.mark.parametrize("seed", range(8))
def test_each_board_is_helped_as_if_it_were_alone(seed):
    rng, words = random.Random(seed), game_words(4 + seed % 3)
    secrets = rng.sample(words, 2 + seed % 7)
    guesses = [*rng.sample(words, 2), secrets[0], rng.choice(words)]
    rows = rows_on_boards(guesses, secrets)
    for number, secret in enumerate(secrets[1:], 2):
        alone = [Row(guess, score(guess, secret)) for guess in guesses]
        assert clutch.words(rows, board=number) == clutch.words(alone)
        assert clutch.arrangements(rows, board=number).count == clutch.arrangements(alone).count


def test_a_board_must_be_named_unless_it_is_the_last_one_left(command):
    assert command("words", *ROWS) == "This game has 3 boards. To choose one, add --board 2.\n"
    assert command("words", *ROWS, "--board", "3")["words"][0]["word"] == "havoc"
    assert command("words", *ROWS, "rebut:-/ggggg/bbbbb")["words"][0]["word"] == "havoc"
    with pytest.raises(InputError, match="pass board=2") as caught:
        clutch.hints(ROWS)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["slate:bbybb/-"], "has - for board 2, which no earlier row solved"),
        (["slate:bbybb/bbbbb", "chair:bbbbb"], "has marks for 1 board, but this game has 2"),
        (["slate:bbybb/bbbb"], "5 letters but 4 marks"),
        (["slate:" + "/".join(["bbbbb"] * 9)], "1 to 8 boards, not 9"),
        ([*ROWS, "--board", "4"], "there is no board 4"),
        ([*ROWS, "--hard"], "Hard mode is for one board"),
        (["slate:bbybb/bbbbb"] * 8, "at most 7 rows"),
    ],
)
def test_what_is_no_game_is_refused(arguments, cause, command):
    assert cause in command("best", *arguments)


def test_a_clash_names_its_board_and_its_fixes_remove_no_row():
    rows = ["crane:bbbbb/gbbbb", "cloud:bbbbb/bbbbb"]
    with pytest.raises(ContradictionError, match=r"[Bb]oard 2"):
        clutch.best_guess(rows)
    assert clutch.fixes(rows, board=2)[0].description == "Row 2: make C green"
    wrong = ["crane:bbbbb/ggggb", "moist:bbbbb/ggggb"]
    assert "Remove" in clutch.fixes("crane:ggggb moist:ggggb")[0].description
    assert not [fix for fix in clutch.fixes(wrong, board=2) if len(fix.rows) < 2]


def test_the_best_guess_is_for_all_the_boards_unless_one_is_named(command):
    whole, one = command("best", *ROWS, "--seconds", "0.2"), command("best", *ROWS, "--board", "3")
    assert whole["board"] in (2, 3)
    assert whole["expected"] >= 2 > one["expected"]
    assert "forced" not in [hint.id for hint in clutch.hints(ROWS[:1], board=3)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_play_takes_a_game_a_line(command, tmp_path, encoding):
    file, lists = tmp_path / "games", tmp_path / "answers"
    lists.write_text(" ".join(SECRETS))
    file.write_text("CIGAR, rebut\r\n\r\nmocha mocha\r\n", encoding)
    played = command("play", "--boards", "2", "--secrets", str(file), "--answers", str(lists))
    assert list(played["games"]) == ["cigar rebut", "mocha mocha"]
    assert all(set(name.split()) <= set(guesses) for name, guesses in played["games"].items())
    assert played == clutch.play([("cigar", "rebut"), "mocha mocha"], boards=2, answers=SECRETS)._asdict()
    assert "Line 1 has 2 words, but a game has 4" in command("play", "--boards", "4", "--secrets", str(file))


def test_a_game_is_lost_unless_every_board_is_solved():
    assert clutch.play(["cigar rebut"], boards=2, tries=1, opener="cigar", answers=SECRETS).lost == [
        "cigar rebut"
    ]


def test_a_review_takes_an_answer_for_each_board(command):
    guesses = ["slate", "cigar", "chair", "mocha", "rebut"]
    result = command("review", *guesses, "--answer", ",".join(SECRETS))
    assert [turn["marks"] for turn in result["turns"][:3]] == [row[6:] for row in ROWS]
    assert result["share"].startswith(f"Clutch review 5/8 · skill {result['score']} · luck")
    assert not any(word in result["share"] for word in guesses)


@pytest.mark.parametrize("board", [1, 3])
def test_one_board_of_several_is_reviewed_as_a_game_of_its_own(command, board):
    guesses = ["slate", "cigar", "chair"]
    alone = clutch.review(guesses[: board + 1], answer=SECRETS[board - 1], tries=8)
    chosen = command("review", *guesses, "--answer", ",".join(SECRETS), "--board", str(board))
    assert (chosen["turns"], chosen["clutch"]) == ([turn._asdict() for turn in alone], alone.clutch)
    assert clutch.review(ROWS, board=board) == alone


def test_pasted_rows_of_several_boards_bring_their_game():
    player = Player().paste("\n".join(ROWS).upper().replace(":", " "))
    assert (player.state.game.variant[:3], player.rows) == ((5, 8, 3), ",".join(ROWS))
    assert "no earlier row" in Player().paste("slate:bbybb/-").said


def test_past_winning_the_likeliest_word_is_still_best():
    guesses, secrets = ["slate", "batch", "catch", "match", "patch", "hatch"], ["watch", "jolly"]
    assert clutch.best_guess(rows_on_boards(guesses, secrets)).guess == "watch"
    last = clutch.review([*guesses, "jolly"], answer=secrets)[-1]
    assert (last.skill < 10, last.reason) == (
        True,
        "A win was out of reach. WATCH was likelier to solve a board.",
    )
