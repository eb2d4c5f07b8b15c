"""A second tap is harmless, a slip is mended in one, and nothing is claimed that is not so."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import BOARD, TERMINAL, random_words

pytestmark = pytest.mark.thorough

OPEN = "slate:bbybb,chair:yyybb"


def test_a_mistyped_guess_is_mended_in_one_tap(player):
    player.open(f"{OPEN},poavh:bgyyy").sees("POAVH is not in the word list. POACH?")
    player.press("Use POACH")
    player.counts(136)


def test_while_a_letter_is_corrected_no_tap_colours(player):
    player.open("slate:bbybb,xhair:yyybb,poach:bgyyy").press("Correct row 2")
    for tile in (0, 5, 5):
        player.tiles.nth(tile).tap()
    player.type("c")
    player.counts(136)
    assert player.rows() == BOARD


def test_twice_on_a_hint_shows_one_and_twice_on_a_best_guess_adds_one_row(player):
    player.open(BOARD).press("Hints")
    player.hint("count", "pattern")
    player.tap_twice(player.page.get_by_test_id("offer-meaning"))
    expect(player.page.get_by_test_id("hint")).to_have_count(3)
    assert not player.saved()["wordle"]["shown"]["words"]
    player.open(OPEN).press("Best guess")
    player.tap_twice(player.button("Find the best guess"))
    player.sees("Proven best")
    assert player.rows() == OPEN
    player.tap_twice(player.page.get_by_test_id("best-guess").first)
    assert player.rows() == f"{OPEN},macho:bbbbb"


def test_twice_on_a_notes_undo_undoes_once(player):
    player.open(OPEN).paste("crane bbybb")
    player.tap_twice(player.page.locator(".toast").get_by_role("button", name="Undo"))
    player.sees("Undid opening another game")
    assert player.rows() == OPEN
    player.press("Redo")
    assert player.rows() == "crane:bbybb"


def test_twice_on_the_small_board_opens_it_and_colours_nothing(player):
    player.open(BOARD).press("Fits")
    player.tap_twice(player.tiles.nth(3))
    expect(player.page.get_by_test_id("key-q")).to_be_visible()
    assert player.rows() == BOARD


def test_keys_and_tiles_do_take_quick_taps(player):
    player.open().type("ge")
    player.tap_twice(player.page.get_by_test_id("key-e"))
    player.tap_twice(player.tiles.first)
    assert player.rows() == "geee:gbbb"


def test_twice_in_guess_the_word_spends_once_and_the_list_keeps_its_order(player):
    player.open().choose_game("Guess the Word")
    player.paste(TERMINAL)
    player.word("rambo").tap()
    player.tap_twice(player.page.get_by_test_id("number-2"))
    assert [player.saved()["master"]["solve"][part] for part in ("clues", "allowed")] == [[["rambo", 2]], 4]
    player.press("Play", "Choose the words", "100", "Start")
    words = player.page.get_by_test_id("list-word")
    expect(words).to_have_count(100)
    play = player.saved()["master"]["play"]
    word = next(each for each in play["words"][4:] if each != play["secret"])
    player.tap_twice(player.word(word))
    assert player.saved()["master"]["play"]["guesses"] == [word]
    assert words.evaluate_all("words => words.map(each => each.dataset.word)") == play["words"]
    player.press("Hint")
    expect(player.page.get_by_test_id("suggestion")).to_be_in_viewport()


def test_a_lost_game_cannot_be_undone_into_a_win_and_play_again_keeps_its_kind(player):
    player.open().choose_game("Guess the Word")
    player.press(
        "Play", "Choose the words", "Random letters", "12", *["Tries allowed: one fewer"] * 5, "Start"
    )
    player.sees("1 try left")
    play = player.saved()["master"]["play"]
    player.word(next(word for word in play["words"] if word != play["secret"])).tap()
    player.sees("It was")
    player.press("Undo")
    player.word(play["secret"]).tap()
    player.sees("Found, but not a win: 1 guess was taken back.")
    player.reload().press("Play again")
    player.sees("Tap a word")
    again = player.saved()["master"]["play"]
    assert (again["source"], len(again["words"]), again["allowed"]) == ("random", 12, 1)


def test_compare_on_the_last_game_offers_no_tools_for_another_list(player):
    player.open().choose_game("Guess the Word")
    player.paste(" ".join(random_words(8)))
    player.sees("Words in the list")
    player.press("Play", "Play")
    player.sees("Tap a word")
    player.press("Compare", "Last game")
    expect(player.page.locator(".toolbar").get_by_role("button")).to_have_count(4)
    expect(player.button("New list")).to_have_count(0)


def test_no_tab_advises_on_a_row_that_is_not_coloured(player):
    player.open("slate:bbybb").press("Best guess", "Find the best guess")
    player.to_board()
    player.type("fuzzy")
    player.counts(835_275)
    for tab in ("Hints", "Words", "Best guess"):
        player.press(tab)
        expect(player.page.get_by_test_id("results")).to_contain_text("Colour row 2 first")
        expect(player.count).to_have_count(0)


def test_a_won_game_takes_no_more_rows_and_is_shared_without_its_answer(player):
    player.page.add_init_script("delete Navigator.prototype.share")
    player.open(BOARD + ",mocha:ggggg").sees("Solved in 4")
    expect(player.page.get_by_test_id("key-q")).to_have_count(0)
    player.page.keyboard.type("a")
    player.sees("This game is won")
    player.menu("Share as a puzzle")
    player.sees("Link copied")
    player.page.goto(player.clipboard())
    player.counts(136)
    assert player.rows() == BOARD


def test_a_shape_from_a_hint_says_that_it_narrows_the_list(player):
    player.open(BOARD).press("Hints")
    player.hint("shapes")
    player.page.locator(".shape-list button").tap()
    expect(player.page.locator(".summary")).to_contain_text("18 of 136")
    expect(player.page.locator(".pencil .slots")).to_have_text("ocha")
    player.press("Show all")
    player.sees("in 8 shapes")


def test_words_in_the_import_box_are_rows_and_a_file_dropped_on_the_lists_is_a_list(player):
    player.open().menu("Import")
    player.dialog.get_by_role("textbox").fill("SLATE CHAIR POACH")
    player.press("Import text")
    player.sees("Tap the tiles of row 1")
    player.paste("⬛⬛🟨⬛⬛\n🟨🟨🟨⬛⬛\n⬛🟩🟨🟨🟨")
    player.counts(136)
    player.choose_game(close=False)
    player.choose("Word lists")
    player.page.locator("[data-role=answers]").evaluate(
        """line => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File(["crane slate moist"], "mine.txt", {type: "text/plain"}));
            line.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
        }"""
    )
    player.sees("3 words · mine.txt")
    player.press("Close")
    player.sees("No word in your own list fits")


@pytest.mark.parametrize("rows", [BOARD, ",".join([BOARD, "bunny:bbbbb", "vuggy:bbbbb", "fuzzy:bbbbb"])])
def test_after_an_import_the_results_have_half_the_screen_on_every_tab(player, rows):
    player.open().paste(rows)
    player.sees("Board imported")
    expect(player.page.get_by_test_id("key-q")).to_have_count(0)
    for tab in ("Fits", "Hints", "Words"):
        player.press(tab)
        assert player.page.get_by_test_id("results").bounding_box()["height"] >= 320


def test_the_theme_is_set_before_any_module_runs(new_player):
    player = new_player(service_workers="block")
    player.page.add_init_script(
        f"localStorage['clutch:document'] = {json.dumps(json.dumps({'settings': {'theme': 'dark'}}))}"
    )
    player.page.route("**/main.js", lambda route: route.abort())
    player.open(wait=False).wait("theme", "dark")
    expect(player.page.locator("html")).to_have_css("background-color", "rgb(20, 22, 29)")


def test_a_won_game_offers_no_hints_or_words(player):
    player.open(BOARD).press("Hints")
    player.paste(BOARD + ",mocha:ggggg")
    player.sees("Solved in 4")
    expect(player.page.locator(".tabs button")).to_have_text(["Result", "Review"])


def test_on_its_side_the_whole_number_pad_is_on_screen(player):
    player.page.set_viewport_size({"width": 740, "height": 340})
    player.open().choose_game("Guess the Word")
    player.paste(TERMINAL)
    player.word("dumbo").click()
    expect(player.page.locator(".number-pad")).to_be_in_viewport(ratio=1)
