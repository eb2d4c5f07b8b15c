"""No game is lost or rewritten, and a game takes its rules from the right place."""

import pytest

from clutch.page.document import Preferences
from clutch.page.wordle.positions import past_answers
from clutch.wordle.rules import rows_on_boards
from clutch.wordle.variant import PLAIN
from tests.unit.page.player import BOARD, WON

ANSWERS = ["cigar", "rebut", "sissy", "humph", "awake", "blush", "focal", "evade", "naval", "serve"]
SIX_MISSES = "slate,mound,hound,found,bound,wound"


def game_for(answer, *guesses):
    return ",".join(map(str, rows_on_boards(guesses or [answer], answer.split())))


def unfinished(player):
    return [each.wordle.rows[0].word for each in player.state.document.shelf if each.wordle]


@pytest.mark.thorough
def test_finishing_many_games_and_opening_them_again_keeps_the_unfinished_one(player):
    player.enter(BOARD).new_game()
    for answer in ANSWERS:
        player.enter(game_for(answer)).new_game()
    for answer in ANSWERS:
        player.paste(game_for(answer))
    assert len(player.history) == len(ANSWERS)
    assert unfinished(player) == ["slate"]
    assert player.tap("Menu", "SLATE CHAIR POACH").rows == BOARD


def test_every_unfinished_game_is_kept_until_the_player_deletes_it(player):
    for answer in ANSWERS:
        player.enter(f"{answer}:bbbbb").new_game()
    assert unfinished(player) == ANSWERS[::-1]
    player.tap("Menu", "Show more", "Delete CIGAR")
    assert unfinished(player) == ANSWERS[:0:-1]
    assert unfinished(player.undo()) == ANSWERS[::-1]


@pytest.mark.parametrize(
    "change",
    [
        lambda player: player.tap("game", "Hard mode"),
        lambda player: player.tap("game", "Spanish"),
        lambda player: player.tap("game").choose("Letters", 6),
        lambda player: player.give_list("mocha nacho macho"),
    ],
    ids=["hard mode", "language", "length", "word list"],
)
def test_a_preference_does_not_rewrite_a_finished_game(player, change):
    [before] = player.enter(WON).history
    change(player)
    assert player.state.document.preferences != Preferences()
    assert player.history == (before,)
    assert before.assessment.score


def test_a_false_win_corrected_after_a_reload_is_counted_once(player):
    player.enter(f"{BOARD},docha:ggggg").reload().enter(f"{BOARD},docha:bgggg")
    assert player.history == ()
    [entry] = player.enter(f"{BOARD},docha:bgggg,mocha:ggggg").history
    assert (entry.answer, len(entry.rows)) == ("mocha", 5)


def test_undo_takes_an_imported_win_out_of_the_history_and_redo_puts_it_back(player):
    assert len(player.paste(WON).history) == 1
    assert player.undo().history == ()
    assert len(player.redo().history) == 1


def test_a_finished_link_joins_the_history_only_when_asked(player):
    assert player.follow(f"#rows={WON}").history == ()
    assert len(player.tap("Add to my history").history) == 1


def test_a_game_entered_twice_is_kept_once(player):
    assert len(player.enter(WON).new_game().enter(WON).history) == 1


def test_a_sixth_row_ends_the_game_only_when_the_player_says_so(player):
    player.enter(game_for("round", *SIX_MISSES.split(",")))
    assert player.history == () and not player.state.screen.reading
    [entry] = player.tap("Yes, I lost").history
    assert not entry.won


def test_correcting_a_word_after_giving_the_answer_colours_it_again(player):
    player.enter(SIX_MISSES).tap("I lost").tap("Colour the board", text="round")
    assert player.rows == game_for("round", *SIX_MISSES.split(","))
    [first, *others] = player.parts["wordle"]["rows"]
    rows = [first | {"word": "crane", "corrected": True}, *others]
    [entry] = player.edit({"wordle": player.parts["wordle"] | {"rows": rows}}).history
    assert player.rows.startswith("crane:bybgb,")
    assert str(entry.rows[0]) == "crane:bybgb"


def test_colours_that_disagree_with_the_given_answer_are_a_clash_and_leave_the_history(player):
    before = player.enter(SIX_MISSES).tap("I lost").tap("Colour the board", text="round").history
    right = player.rows
    player.enter(right.replace("slate:bbbbb", "slate:ybbbb"))
    assert "ROUND does not fit your colours in row 1" in player.text
    assert player.history == before
    assert player.tap("Colour every row from ROUND").rows == right


def test_new_game_repeats_the_kind_on_screen(player):
    player.tap("game", "Spanish", "Close").follow(f"#rows={BOARD}")
    assert player.new_game().state.game.variant.language == "en"
    player.enter(BOARD).reload(days_later=1).new_game()
    assert player.state.game.variant.language == "en"


def test_several_boards_do_not_turn_hard_mode_off(player):
    player.tap("game", "Hard mode").choose("Boards", 4)
    assert not player.state.game.variant.hard
    assert player.choose("Boards", 1).state.game.variant.hard


def test_an_import_takes_no_rules_from_the_board_that_it_replaces(player):
    player.follow("#rows=planet:bbbbbb&hard").paste("crane bbybb")
    assert player.state.game.variant == PLAIN
    assert player.state.document.preferences == Preferences()


def test_todays_squares_do_not_colour_an_earlier_game(player):
    player.enter("slate,chair").reload(days_later=1).paste("⬛⬛🟨⬛⬛\n🟨🟨🟨⬛⬛")
    assert player.rows == ":bbybb,:yyybb"
    assert unfinished(player) == ["slate"]


def test_a_game_brought_back_has_the_past_answers_loaded_since(player):
    player.enter(BOARD).new_game().tap("game", "Past answers").tap("Add these", text="macho havoc")
    player.tap("Close", "Menu", "SLATE CHAIR")
    assert past_answers(player.state, player.state.game) == ("macho", "havoc")
    assert "2 answers" in player.tap("game").text


def test_an_answer_joins_the_past_for_later_games_but_not_for_its_own(player):
    player.enter(WON)
    assert past_answers(player.state, player.state.game) == ()
    player.reload(days_later=1).new_game().enter("crane:bbbbb")
    assert past_answers(player.state, player.state.game) == ("mocha",)


def test_an_earlier_days_board_that_is_kept_takes_that_days_squares(player):
    player.enter("slate").reload(days_later=1).act("wordle.playing.keep_game")
    assert player.paste("⬛⬛🟨⬛⬛").rows == "slate:bbybb"


def test_a_stray_tap_on_a_finished_game_does_not_quietly_take_it_from_the_history(player):
    before = player.enter(WON).history
    assert player.enter(f"{BOARD},mocha:ggggb").history == before
    assert player.enter(f"{BOARD},mocha:bgggg").history == ()
    assert "left your history" in player.said


def test_a_game_imported_again_the_next_day_is_kept_once(player):
    assert len(player.enter(WON).reload(days_later=1).paste(WON).history) == 1


def test_the_best_guess_is_hidden_again_after_each_guess(player):
    assert player.enter("slate:bbybb,chair:yyybb").tap("tab-best", "Show the best guess").all("best-guess")
    assert not player.enter(BOARD).all("best-guess") and "MOCHA" not in player.html.upper()
