"""A stuck player taps in a board and sees every arrangement that fits."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import clutch
from tests.browser.player import BOARD, EIGHT, rows_of, text_file


def open_with_boards(player, count):
    player.open().page.get_by_test_id("game").click()
    player.dialog.get_by_role("group", name="Boards").get_by_text(str(count)).click()
    player.close_sheet()


def test_three_guesses_take_24_taps_and_give_136(player):
    player.open().sees("Stuck?")
    player.enter(BOARD)
    assert player.taps == 24
    player.counts(136)
    assert player.read_list(136) == list(clutch.arrangements(BOARD))
    player.press("Fits", "Only _OCHA").sees("18 left")
    assert player.read_list(18) == [each for each in clutch.arrangements(BOARD) if each.endswith("ocha")]
    player.press("Show all").settled()
    assert player.read_list(136) == list(clutch.arrangements(BOARD))


@pytest.mark.thorough
def test_known_letters_give_132_in_groups(player):
    player.open().press("Known letters")
    for box, letter in (("green-2", "o"), ("green-4", "en"), ("yellow-3", "n"), ("unguessed", "qwipfjkxb")):
        player.page.get_by_test_id(box).tap()
        player.type(letter)
    player.counts(132)
    expect(player.page.get_by_test_id("arrangement-group").first).to_have_attribute("data-start", "b")
    assert player.read_list(132) == list(
        clutch.arrangements(clutch.known_letters("o2,e4,n5", "n3", "qwipfjkxb"))
    )


def test_the_index_and_the_scroll_bar_reach_any_of_a_vast_list(player):
    rows = "abcdefghijk:bbbbbbbbbbb"
    player.open(rows).counts(15**11)
    assert player.scroller.evaluate("list => list.scrollHeight") < 17_000_000  # Firefox's cap, the lowest.
    player.page.get_by_role("toolbar", name="Jump to a letter").get_by_text("Q").tap()
    expect(player.arrangements.filter(has_text="QLLLLLLLLLL")).to_be_in_viewport()
    player.scroller.evaluate("list => { list.scrollTop = list.scrollHeight; }")
    expect(player.arrangements.last).to_have_text("Z" * 11)
    expect(player.arrangements.last).to_be_in_viewport()
    assert player.arrangements.count() < 100


@pytest.mark.thorough
def test_any_tile_or_row_can_be_corrected_and_undone(player):
    player.open("slaty:bbybb,crane:bbbbb,chair:yyybb").type("po")
    player.tiles.nth(0).tap()
    player.type("a")
    assert player.rows() == "slaty:ybybb,crane:bbbbb,chair:yyybb,poa:bbb"
    player.press("Undo", "Undo", "Correct row 1")
    player.tiles.nth(4).tap()
    player.type("e")
    player.press("Correct row 2", "Remove row 2", "Erase", "Erase")
    assert player.rows() == "slate:bbybb,chair:yyybb"
    player.counts(10_571)


def test_a_real_keyboard_is_enough(player):
    keyboard = player.open().page.keyboard
    keyboard.type("SLATx")
    keyboard.press("Backspace")
    keyboard.type("e3")
    player.tiles.first.focus()
    for key in ("ArrowRight", "Space", "Control+z"):
        keyboard.press(key)
    keyboard.type("mound\n")
    assert player.rows() == "slate:bbybb,mound:bbbbb"
    expect(player.tiles.nth(2)).to_have_accessible_name("Letter 3: A, yellow")
    expect(player.page.get_by_role("status").last).to_contain_text("arrangements fit")


@pytest.mark.thorough
def test_two_boards_are_coloured_in_turn(player):
    open_with_boards(player, 2)
    player.type("slate")
    player.colour(0, "bbybb")
    player.tap_twice(player.button("Next board"))
    player.colour(0, "bbbyy")
    player.counts(clutch.arrangements(rows_of(EIGHT[:2], "slate"), board=2).count)


@pytest.mark.thorough
def test_the_list_fills_its_room_after_the_page_has_changed_around_it(player):
    open_with_boards(player, 4)
    player.type("crane")
    player.settled().colour(0, "bygbb")
    player.counts(33_418)
    last, room = player.settled().arrangements.last.bounding_box(), player.scroller.bounding_box()
    assert last["y"] + last["height"] >= room["y"] + room["height"]


@pytest.mark.thorough
def test_an_own_list_brings_its_keys(player):
    player.open().page.get_by_test_id("game").click()
    player.choose("Word lists")
    player.page.get_by_test_id("answers-file").set_input_files(text_file("KADIN\nLADİN\nYARIN\nÇİÇEK"))
    player.sees("4 words taken")
    player.close_sheet()
    player.page.keyboard.type("KADI")
    player.reload().type("i")
    expect(player.tiles).to_contain_text(["K", "A", "D", "I", "İ"])
    assert player.rows() == "kadıi:bbbbb"


def test_a_second_tap_is_harmless_but_keys_and_tiles_take_quick_ones(player):
    player.open(BOARD).press("Fits")
    player.tap_twice(player.tiles.nth(3))
    expect(player.page.get_by_test_id("key-q")).to_be_visible()
    player.paste("crane bbybb")
    player.tap_twice(player.page.locator(".toast").get_by_role("button", name="Undo"))
    assert player.rows() == BOARD
    player.to_board()
    player.tap_twice(player.page.get_by_test_id("key-e"))
    player.tap_twice(player.tiles.nth(15))
    assert player.rows() == f"{BOARD},ee:gb"


@pytest.mark.thorough
def test_drawing_a_sheet_again_does_not_let_a_second_tap_through(newcomer):
    newcomer.open().page.get_by_test_id("game").click()
    newcomer.page.clock.install()
    expect(newcomer.page.locator(".shield")).to_have_count(0)
    newcomer.page.clock.pause_at(newcomer.page.evaluate("Date.now()") / 1000 + 1)
    newcomer.button("Spanish").tap()
    expect(newcomer.button("Spanish")).to_have_attribute("aria-pressed", "true")
    expect(newcomer.dialog.locator(".shield")).to_have_count(1)


@pytest.mark.thorough
def test_back_closes_a_sheet_before_it_leaves_the_page(player):
    player.open(BOARD).menu("About Clutch")
    player.sees("not affiliated")
    player.page.go_back()
    expect(player.dialog).to_be_hidden()
    assert player.rows() == BOARD
    player.page.go_back()
    assert player.page.url == "about:blank"


@pytest.mark.thorough
def test_the_list_can_be_copied_and_saved(player):
    expected = "".join(f"{each.upper()}\n" for each in clutch.arrangements("geese:bbbgg"))
    player.open("geese:bbbgg").press("Fits", "Copy or save the list", "Copy").sees("List copied")
    assert player.clipboard() == expected
    with player.page.expect_download() as download:
        player.press("Copy or save the list", "Save as a file")
    assert Path(download.value.path()).read_text() == expected


@pytest.mark.thorough
def test_before_python_is_up_a_language_can_be_chosen_typing_works_and_other_taps_wait(newcomer, host):
    host.faults[".wasm"] = "hang"
    newcomer.open(wait=False).page.get_by_test_id("game").click()
    newcomer.press("Spanish", "Close")
    newcomer.enter("señor:bbybb")
    newcomer.press("Undo", "Redo")
    expect(newcomer.page.get_by_role("progressbar")).to_have_attribute("value", re.compile(r"^0\.[3-7]"))
    newcomer.press("Menu").sees("“Menu” will follow as soon as the solver has downloaded")
    newcomer.type("a")
    assert newcomer.saved()["wordle"]["rows"][1]["word"] == "a"
    host.released.set()
    newcomer.sees("Share this board")
    newcomer.counts(clutch.arrangements("señor:bbybb", language="es").count)


@pytest.mark.thorough
def test_before_python_is_up_a_link_to_another_place_shows_that_place(newcomer, host):
    host.faults[".wasm"] = "hang"
    newcomer.page.goto(f"{newcomer.url}#fallout")
    newcomer.press("Type the passwords").sees("will follow as soon as the solver")
