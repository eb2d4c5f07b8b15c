import re

import pytest

import clutch
from clutch.letters import capitals
from clutch.page.best import view
from clutch.wordle.rules import rows_on_boards
from tests.unit.page.player import BOARD, words_in

OPEN = "slate:bbybb,chair:yyybb"
IGHT = "slate:bbbyb,might:bgggg"
GAMBLE = "audio:bbbyb,spiky:bbybb,niche:bgbby,tiger:ggbgg"


def asked(player, rows):
    return player.enter(rows).tap("Best guess", "Show the best guess")


def test_the_word_is_not_in_the_page_until_it_is_asked_for(player):
    player.enter(BOARD).tap("Best guess").page  # noqa: B018  It draws.
    assert "mocha" not in words_in(player.html)
    assert player.tap("Show the best guess").one("best-guess").text == "MOCHA"
    assert player.one("best-reason").text == "The only word that fits."
    assert not player.tap("Hide").all("best-guess")


def test_a_first_guess_needs_no_asking_and_leaves_later_ones_hidden(player):
    word = player.tap("First guess").one("best-guess").text
    assert player.tap(f"Play {word}").rows == f"{word.lower()}:bbbbb"
    assert not player.enter(BOARD).tap("Best guess").all("best-guess")


def test_one_word_and_one_reason_with_the_figures_a_tap_away(player):
    asked(player, IGHT)
    assert player.one("best-guess").text.lower() == clutch.best_guess(IGHT).guess
    assert not re.search(r"%|\d\.\d|Proven", player.one("panel").text)
    assert "Proven best among familiar words" in player.tap("More guesses").text
    assert len(player.all("runner-up")) == 4
    assert "among all" in player.tap("Familiar words").one("best-status").text


@pytest.mark.parametrize("rows", [OPEN, IGHT, GAMBLE])
def test_no_column_is_the_same_on_every_row(player, rows):
    [body] = asked(player, rows).tap("More guesses").all("tbody")
    columns = zip(*([cell.text for cell in row.all("td")] for row in body.all("tr")), strict=True)
    assert all(len(set(column)) > 1 for column in columns)


def test_a_gamble_comes_with_the_safe_word_and_its_cost(player):
    best, safe, *_ = clutch.ranked_guesses(GAMBLE)
    assert (best.worst, safe.worst) == (None, 2)
    text = asked(player, GAMBLE).one("safe-guess").text
    assert text.startswith(f"To be certain, play {safe.word.upper()}. You then win on the next. That costs")
    assert f",{safe.word}:" in player.tap("safe-guess", "Play").rows


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        (OPEN, "Could be the answer, and it tests M and O."),
        (GAMBLE, "The likeliest word, and it tests M."),
        ("train:bbgyy,viand:byggb", "Almost surely the answer."),
        ("slate:bbbyb,might:bgggg,clamp:bbbbb", "Not the answer, but it tests"),
    ],
)
def test_the_reason_says_whether_the_word_could_win(player, rows, reason):
    assert asked(player, rows).one("best-reason").text.startswith(reason)


def test_a_refused_word_gives_way_to_another_until_it_is_allowed(player):
    word = asked(player, OPEN).one("best-guess").text
    assert player.tap("best-guess", "My game refuses it").one("best-guess").text != word
    assert player.tap(f"Allow {word} again").one("best-guess").text == word


def test_a_longer_search_is_offered_once(player, monkeypatch):
    monkeypatch.setattr(view, "FURTHER_WORK", 200_000)
    asked(player, "audio:ybbbb").tap("More guesses", "Search further")
    assert player.all("runner-up")
    assert not player.offers("Search further")


def test_several_boards_get_one_guess_that_names_its_board(player):
    rows = ",".join(map(str, rows_on_boards(["slate", "chair", "poach"], ["crane", "mocha"])))
    player.follow(f"#rows={rows}").tap("Best guess", "Show the best guess")
    assert (player.one("best-guess").text, player.one("best-reason").text) == ("MOCHA", "Solves board 2.")


def test_a_guess_is_checked_before_it_is_spent(player):
    player.enter(OPEN).tap("Best guess", "Check my guess").press("mango")
    assert "MANGO does not agree with every clue. C is in the word (row 2)." in player.text
    assert "ard mode" not in player.text
    player.press("machx", "Backspace", "o").tap("How much would it help?")
    assert "MACHO agrees with every clue. On average MACHO would leave" in player.text
    assert player.rows == OPEN
    assert player.tap("Play MACHO").rows.startswith(f"{OPEN},macho:")


def test_the_answer_is_checked_like_any_other_arrangement(player):
    player.enter(BOARD).tap("Best guess", "Check my guess")
    mocha, focha = (player.press(word).tap("How much").text for word in ("mocha", "focha"))
    assert mocha.replace("MOCHA", "FOCHA") == focha


def test_hard_mode_is_spoken_of_in_hard_mode(player):
    player.follow(f"#rows={BOARD}&hard=1").tap("Best guess", "Check my guess").press("macho")
    assert "Hard mode does not allow it." in player.text and "requires" not in player.text
    assert not player.offers("Play MACHO") and player.press("mocha").offers("Play MOCHA")


def test_a_turkish_games_sentences_have_turkish_capitals(player):
    player.give_list("KADIN\nLADİN\nYARIN\nÇİÇEK").tap("Close").enter("ladin:bbbgb,çiçek:bbbbb")
    assert "İ is in the word according to row 1" in player.text
    assert capitals("might") == "MIGHT"


def test_a_clash_on_an_unsolved_board_is_named_by_the_advice_and_the_check(player):
    player.follow("#rows=crane:ggggg/bbbbb").enter("crane:ggggg/bbbbb,cloud:-/gbbbb").tap("board-1")
    assert "Board 2: " in player.tap("Best guess").text
    assert "agree" not in player.tap("Check my guess").press("moist").text
