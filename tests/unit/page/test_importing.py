"""However the player has the board, it gets in, and nothing that was there is lost."""

import pytest

import clutch
from clutch.page.document import Preferences
from tests.drawn_boards import draw_board
from tests.drawn_games import draw_game
from tests.shared_data import FIXTURES
from tests.unit.page.player import BOARD, WON, Player

SQUARES = "⬛⬛🟨⬛⬛\n🟨🟨🟨⬛⬛\n⬛🟩🟨🟨🟨"

# Links that released versions have handed out. They must open for ever.
RELEASED_BOARD = "#share=1.eyJyb3dzIjoic2xhdGU6YmJ5YmIsY2hhaXI6eXl5YmIscG9hY2g6Ymd5eXkiLCJoYXJkIjpmYWxzZX0"
RELEASED_PLAY = "#share=1.eyJ3b3JkcyI6ImhhbWFkYSxraGFsZWQiLCJzZWNyZXQiOjEsImFsbG93ZWQiOjEwfQ"
RELEASED_SIX_LETTERS = (
    "#share=2.eyJ2YXJpYW50Ijp7Imxlbmd0aCI6NiwidHJpZXMiOjcsImhhcmQiOnRydWV9LCJyb3dzIjpbeyJ3b3JkIjoicGxhbmV0Iiwi"
    "bWFya3MiOiJiYnliYmIifV19"
)


def link_from(player, item):
    return player.tap("Menu", item).effects[-1]["argument"]


def test_a_screenshot_fills_the_board_and_can_be_undone(player):
    player.enter("crane:bbybb").pick(draw_board(BOARD.split(","), typed="mo"))
    assert player.rows == BOARD and "MO has no colours yet" in player.said
    assert player.undo().rows == "crane:bbybb"


def test_a_later_picture_of_todays_game_goes_on_with_it(player):
    player.enter("slate:bbybb").pick(draw_board(BOARD.split(",")))
    assert (player.rows, player.state.document.shelf) == (BOARD, ())


def test_one_tap_says_what_a_pictures_colours_mean(player):
    player.pick(draw_game(["slate:bbygb"], "purple and pink"))
    assert not player.all("arrangement-count")
    first, second = player.all("palette")
    assert {player.tap(first).rows, player.undo().tap(second).rows} == {"slate:bbygb", "slate:bbgyb"}


def test_squares_and_words_meet_whichever_comes_first(player):
    assert player.paste(SQUARES).paste("slate chair poach").rows == BOARD
    assert Player().paste("SLATE CHAIR POACH").paste(SQUARES).rows == BOARD


def test_a_pasted_sentence_is_said_to_be_no_board(player):
    assert player.enter(BOARD).paste("hello there, see you").said.startswith("That is no Wordle board")
    assert player.rows == BOARD


def test_one_pasted_word_is_the_next_guess(player):
    assert player.enter(BOARD).paste("mocha").rows == f"{BOARD},mocha:bgbbb"


def test_squares_that_overrule_the_players_colours_leave_that_board_in_the_menu(player):
    player.enter(BOARD.replace("bgyyy", "bgyyb")).paste(SQUARES)
    assert player.rows == BOARD
    assert player.tap("Menu", "SLATE CHAIR").rows.endswith("bgyyb")


def test_the_same_board_again_is_no_step(player):
    assert player.enter(BOARD).paste(BOARD).undo().rows == ""


def test_one_boards_colours_go_to_the_board_being_worked_on(player):
    player.tap("game").choose("Boards", 2).tap("Close").enter("slate").tap("board-2").paste("slate bbybb")
    assert player.rows == "slate:-/bbybb"


def test_an_import_brings_its_own_game_and_changes_no_preference(player):
    player.enter(BOARD).paste("planet bbybbb")
    assert player.rows == "planet:bbybbb" and "6 letters" in player.said
    assert player.state.document.preferences == Preferences()


def test_a_shares_hard_mode_and_guesses_are_read(player):
    [entry] = player.pick((FIXTURES / "forms/scoredle_discord.txt").read_bytes()).history
    assert entry.variant.hard and len(entry.rows) == 4


def test_the_import_sheet_says_what_is_wrong_and_text_stays_text(player):
    player.enter(BOARD).tap("Menu", "Import").tap("Import text", text="<img src=x>:bbbbb")
    assert player.one("problem").text and not player.page.all("img")
    player.tap("Import text", text="[('O', 1), ('E', 3), ('N', 4)] [('N', 2)] 'QWIPFJKXB'", zero_based="on")
    assert player.count == 132


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x89PNG", "could not be opened"),
        (b"\0\0\0\x18ftypheic" + bytes(20), "HEIC"),
        (b"a" * 21 * 2**20, "MB"),
    ],
    ids=["cut short", "HEIC", "too long"],
)
def test_a_file_that_cannot_be_read_is_refused_by_its_cause(player, content, cause):
    assert cause in player.enter(BOARD).pick(content).said
    assert player.rows == BOARD


@pytest.mark.parametrize("ending", ["", ")", ".", "),"])
@pytest.mark.parametrize(
    "link", [f"#rows={BOARD}", f"#rows={BOARD.upper().replace(':', '%3A')}", RELEASED_BOARD]
)
def test_a_link_opens_whatever_a_sentence_left_on_its_end(player, link, ending):
    assert player.follow(link + ending).rows == BOARD


def test_released_links_open(player):
    variant = player.follow(RELEASED_SIX_LETTERS).state.game.variant
    assert (player.rows, variant.tries, variant.hard) == ("planet:bbybbb", 7, True)
    document = player.follow(RELEASED_PLAY).state.document
    assert (document.open, document.leetcode.play[:3]) == ("leetcode", (("hamada", "khaled"), "khaled", 10))


def test_a_shared_game_comes_through_whole_and_without_the_players_past(player):
    player.give_list("sueño dueño").tap("Close", "game", "Past answers").tap("Add these", text="cigar")
    link = link_from(player.tap("Close").enter("añejo:bygbg"), "Share this board")
    friend = Player().paste(f"Can you do this one? https://example.org/{link}. Good luck!")
    assert (friend.rows, friend.state.game.variant) == (player.rows, player.state.game.variant)
    assert friend.state.document.preferences == Preferences()


def test_known_letters_come_through_a_link(player):
    link = link_from(player.paste("[['O', 2]][['N', 3]]'QWIPFJKXB'"), "Share this board")
    assert (
        Player().follow(link).count
        == clutch.arrangements(clutch.known_letters("o2", "n3", "qwipfjkxb")).count
    )


def test_a_won_game_can_be_shared_without_its_answer(player):
    assert Player().follow(link_from(player.enter(WON), "Share as a puzzle")).rows == BOARD


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#rows=slat:bbybb", "4 letters but 5 marks"),
        ("#rows=sl4te:bbybb", "only letters"),
        ("#rows=slate:bbxbb", 'the mark "x"'),
        ("#rows=slate", "a colon"),
        ("#rows=" + "slate:bbbbb," * 21, "has 21"),
        ("#rows=%3Cb%3Ex%3C/b%3E:bbbbb", '"<b>x</b>"'),
        (RELEASED_BOARD[:-9], "cut short"),
        ("#share=2.e30", "damaged"),
        ("#share=4.e30", "newer version"),
        ("#row=slate:bbybb", "should start with"),
    ],
)
def test_a_broken_link_names_its_cause_and_leaves_the_board(player, link, cause):
    assert cause in player.enter(BOARD).follow(link).said
    assert player.rows == BOARD


def test_squares_that_the_players_words_cannot_have_had_are_another_game(player):
    player.enter(BOARD).paste("Wordle 1,234 3/6\n⬛⬛⬛⬛⬛\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩")
    assert player.rows == ":bbbbb,:bgggg,:ggggg"
    assert player.tap("Menu", "SLATE CHAIR").rows == BOARD


def test_an_earlier_copy_of_the_game_takes_nothing_from_it(player):
    assert player.enter(BOARD).paste("slate bbybb").rows == BOARD
