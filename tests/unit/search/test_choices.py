"""Advice that a player would take, and the same from the page, the command and Python."""

import json
import random

import pytest

import clutch
from clutch.budget import Budget
from clutch.cli import main
from clutch.lexicon.builtin import builtin_lexicon
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.search.advice import PAGE_WORK
from tests.unit.page.player import Player
from tests.unit.positions import position
from tests.unit.search.plain import TRAP
from tests.unit.searches import advice_stream

BRAND = "billy:gbbbb booth:gbbbb barge:gyybb brawn:gggby"
ERODE = "adieu:bybyb olden:ybyyb diode:bbggg geode:byggg"
BARFS = "crane:byyby later:bgbgg paper:bgbgg gamer:bgbgg"


def best_tab(player, rows):
    return player.enter(rows.replace(" ", ",")).tap("Best guess", "Show the best guess")


@pytest.mark.parametrize(
    ("rows", "leaders"),
    [(BRAND, ["brand", "drink"]), (ERODE, ["erode", "apart"]), (BARFS, ["barfs", "forbs"])],
)
def test_every_door_gives_the_advice_that_a_player_would_take(rows, leaders, capsys):
    main(["best", *rows.split(), "--json"])
    words = [option["word"] for option in json.loads(capsys.readouterr().out)["options"]]
    assert words[:2] == leaders
    assert [option.word for option in clutch.ranked_guesses(rows)] == words
    assert best_tab(Player(), rows).one("best-guess").text.lower() == leaders[0]
    assert clutch.review(f"{rows} {leaders[0]}", answer=clutch.words(rows)[0].word)[-1].skill == 100


def test_the_certain_win_is_offered_with_its_cost(capsys):
    offer = "To be certain of a win within 2 guesses, play DRINK. That costs 1.0 more guesses on average."
    main(["best", *BRAND.split()])
    assert offer in capsys.readouterr().err
    assert offer in best_tab(Player(), BRAND).tap("More guesses").text
    assert not clutch.best_guess(BRAND).guaranteed
    assert clutch.review(f"{BRAND} drink", answer="brand")[-1].reason.startswith("It was safe, but slow.")


@pytest.mark.parametrize(
    ("flags", "is_familiar"),
    [
        ([], True),
        (["--no-familiar"], False),
        (["--answers", "list"], False),
        (["--guesses", "list"], False),
        (["--answers", "list", "--familiar"], True),
    ],
)
def test_familiar_words_are_the_default_only_with_the_built_in_words(flags, is_familiar, tmp_path, capsys):
    (tmp_path / "list").write_text("\n".join(TRAP))
    main(
        [
            "best",
            "watch:bgggg",
            "--json",
            *(str(tmp_path / each) if each == "list" else each for each in flags),
        ]
    )
    assert (json.loads(capsys.readouterr().out)["among"] == "familiar words") == is_familiar


def test_the_page_suggests_any_word_with_an_own_list():
    page = best_tab(Player().give_list("\n".join(TRAP)).tap("Close"), "watch:bgggg")
    assert page.one("best-guess").text.lower() == clutch.best_guess("watch:bgggg", answers=TRAP).guess
    assert "among all" in page.tap("More guesses").one("best-status").text


@pytest.mark.parametrize("size", [5, 90, 600])
@pytest.mark.parametrize(("hard", "left"), [(False, 2), (False, 3), (True, 4), (False, 6)])
def test_a_nearly_certain_word_is_the_advice_from_first_to_last(size, hard, left):
    others = random.Random(size).sample(sorted(set(builtin_lexicon(5).guesses) - {"fuzzy"}), size)
    lexicon = Lexicon({"fuzzy": size * 97} | dict.fromkeys(others, 3), ("fuzzy", *others))
    stream = advice_stream(position((), lexicon, hard, left), Budget(PAGE_WORK), lead_only=True)
    assert {advice.guess for advice in stream if advice} == {"fuzzy"}


def test_a_nearly_certain_word_is_the_advice_on_several_boards():
    guesses, answers = ["billy", "booth", "barge", "brawn"], ["brand", "fever"]
    rows = [f"{guess}:" + "/".join(clutch.score(guess, each) for each in answers) for guess in guesses]
    assert clutch.best_guess(rows, seconds=0.2).guess == "brand"
