"""Other lengths, more tries and the player's own letters."""

import pytest
from playwright.sync_api import expect

import clutch
from tests.browser.player import BOARD, text_file


def test_a_six_letter_game_with_eight_tries_is_played_through(player):
    player.open().choose_game("6", "Tries: one more", "Tries: one more")
    expect(player.page.get_by_test_id("game")).to_contain_text("6 letters · 8 tries")
    rows = [f"{word}:{clutch.score(word, 'bridge')}" for word in ("planet", "sombre")]
    player.enter(",".join(rows))
    player.counts(clutch.arrangements(rows).count)
    player.press("Words", "Show the words")
    expect(player.page.locator("[data-testid=word] .letters")).to_have_text(
        [each.word for each in clutch.words(rows)]
    )
    player.press("Best guess", "Find the best guess")
    expect(player.page.get_by_test_id("best-guess").first).to_contain_text(
        clutch.best_guess(rows, tries=8).guess
    )
    player.reload().enter("bridge:gggggg", first=2)
    player.press("Review my game")
    expect(player.page.get_by_test_id("turn")).to_have_count(3)


@pytest.mark.thorough
def test_a_game_in_progress_is_not_displaced_by_one_tap_on_a_length(player):
    player.open(BOARD).choose_game("7", close=False)
    assert player.rows() == BOARD
    player.press("Start a game of 7 letters")
    assert player.rows() == ""
    player.press("Undo")
    assert player.rows() == BOARD


def test_a_list_with_weights_and_other_letters_brings_its_keys(player):
    player.open().choose_game(close=False)
    player.choose("Word lists")
    listing = "word,count\nsueño,6\ndueño,3\ngrüße,1\ncat,9\n"
    player.page.get_by_test_id("answers-file").set_input_files(text_file(listing))
    player.sees("3 words · weighted")
    player.sees("left out 1 word of another length")
    player.press("Close")
    player.enter("añejo:bygbg")
    player.counts(clutch.arrangements("añejo:bygbg", answers=["sueño", "grüße"]).count)
    player.press("Words", "Show the words")
    expect(player.page.get_by_test_id("word")).to_have_text(["sueño67%", "dueño33%"])
    assert player.reload().page.get_by_test_id("key-ß").inner_text() == "ß"


@pytest.mark.parametrize(
    ("listing", "typed", "row", "left"),
    [
        ("KADIN\nLADİN\nYARIN\nÇİÇEK", "KADIN", "kadın:bggbg", "ladin"),
        ("слово\nкнига\nгород\nшкола", "Слово", "слово:bbbbb", "книга"),
    ],
    ids=["Turkish", "Russian"],
)
def test_a_list_in_another_alphabet_is_typed_saved_and_solved(player, listing, typed, row, left):
    player.open().choose_game(close=False)
    player.choose("Word lists")
    player.page.get_by_test_id("answers-file").set_input_files(text_file(listing))
    player.sees("4 words")
    player.press("Close")
    expect(player.page.get_by_test_id("key-q")).to_have_count(int(typed.isascii()))
    for key in typed:
        player.page.locator("body").dispatch_event("keydown", {"key": key})
    assert player.rows() == f"{row[:5]}:bbbbb"
    for _ in typed:
        player.press("Erase")
    player.enter(row)
    player.counts(clutch.arrangements(row, answers=listing).count)
    player.reload().press("Words", "Show the words")
    expect(player.page.locator("[data-testid=word] .letters")).to_have_text([left])


@pytest.mark.thorough
def test_the_last_of_more_strings_than_a_number_holds_can_be_reached(player):
    player.open().paste("abcdefghäöü:bbbbbbbbbbb")
    player.counts(18**11)
    player.open().paste("ñäöüßéèàçåa:bbbbbbbbbby")
    count = clutch.arrangements("ñäöüßéèàçåa:bbbbbbbbbby", answers=["ñäöüßéèàçåa"]).count
    player.counts(count)
    player.page.locator("endless-list .scroller").evaluate("list => { list.scrollTop = list.scrollHeight; }")
    expect(player.arrangements.last).to_have_text("zzzzzzzzzaz")


def test_a_pasted_board_of_another_length_says_how_to_change_the_game(player):
    player.open(BOARD).paste("planet bbybbb")
    player.sees("This game has 6 letters and 6 tries. To change that, tap Wordle")
    assert player.rows() == "planet:bbybbb"


@pytest.mark.thorough
def test_a_pack_is_fetched_when_first_needed_and_a_failure_can_be_retried(new_player, host):
    player = new_player(service_workers="block").open(BOARD)
    player.press("Words", "Show the words")
    player.sees("1 word")
    assert not [path for path, _ in host.sent if "/en-" in path]
    host.faults["en-7.txt"] = "cut"
    player.open("saltine:bbbbbbb").press("Words", "Show the words")
    player.sees("What this needs did not download")
    host.faults.clear()
    player.press("Try again")
    player.sees("likeliest first")
    assert {path.rpartition("/")[2] for path, _ in host.sent if "/en-" in path} == {"en-7.txt"}
