"""However the player has the board, it gets in."""

import base64
import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.player import BOARD, rows_of, screenshot_of, text_file
from tests.shared_data import FIXTURES


def form(name):
    return (FIXTURES / "forms" / f"{name}.txt").read_text(encoding="utf-8")


def blank_image(size):
    file = io.BytesIO()
    Image.new("1", size, 1).save(file, "PNG")
    return {"name": "blank.png", "mimeType": "image/png", "buffer": file.getvalue()}


def test_a_screenshot_fills_the_board_and_can_be_undone(player):
    player.open("crane:bbybb").page.get_by_test_id("import-file").set_input_files(screenshot_of(BOARD))
    player.counts(136)
    assert player.rows() == BOARD
    player.press("Undo")
    assert player.rows() == "crane:bbybb"


@pytest.mark.thorough
def test_a_screenshot_can_be_dropped_before_python_is_up(player):
    player.open(wait=False).page.evaluate(
        """encoded => {
            const dataTransfer = new DataTransfer();
            const bytes = Uint8Array.from(atob(encoded), char => char.charCodeAt(0));
            dataTransfer.items.add(new File([bytes], "board.png", {type: "image/png"}));
            document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
        }""",
        base64.b64encode(screenshot_of(BOARD)["buffer"]).decode(),
    )
    player.counts(136)


@pytest.mark.thorough
def test_what_is_no_board_is_refused_in_a_sentence(player):
    player.open(BOARD)
    refusals = [
        (blank_image((400, 600)), "board"),
        (blank_image((8000, 8000)), "over 50 megapixels"),
        ({"name": "cut.png", "mimeType": "image/png", "buffer": b"\x89PNG"}, "could not be opened"),
        ({"name": "big.txt", "mimeType": "text/plain", "buffer": b"slate " * 3_600_000}, "20 MB"),
    ]
    for file, cause in refusals:
        player.page.get_by_test_id("import-image").set_input_files(file)
        expect(player.page.locator(".toast")).to_contain_text(cause)
        assert player.rows() == BOARD


def test_bare_squares_fill_the_colours_and_ask_for_the_words(player):
    player.open().paste(form("nyt_dark"))
    player.sees("Now type the words")
    player.type("slatx")
    player.press("Erase")
    player.type("echairpoach")
    player.counts(136)


def test_the_import_box_keeps_bad_text_and_treats_it_as_text(player):
    player.open(BOARD).menu("Import")
    box = player.dialog.get_by_role("textbox")
    box.fill("<img src=x> 🟩🟩")
    player.press("Import text")
    expect(player.dialog.get_by_role("alert")).to_be_visible()
    expect(box).to_have_value("<img src=x> 🟩🟩")
    assert player.page.locator("img").count() == 0
    box.fill("[('O', 1), ('E', 3), ('N', 4)] [('N', 2)] 'QWIPFJKXB'")
    player.switch("Slots count from 0")
    player.press("Import text")
    player.counts(132)
    player.press("Undo")
    assert player.rows() == BOARD


def test_a_paste_opens_the_game_it_belongs_to(player):
    player.open().paste(form("fallout_dump"))
    expect(player.page.get_by_test_id("list-word")).to_have_count(5)
    player.paste(form("fallout4_log"))
    expect(player.word("planet")).to_contain_text("3")
    player.paste(form("scoredle_discord"))
    player.sees("Solved in 4")
    assert player.saved()["wordle"]["variant"]["hard"]


@pytest.mark.thorough
def test_a_paste_never_costs_the_list_in_progress(player):
    player.open().paste(form("fallout_dump"))
    player.sees("Words in the list")
    player.paste(">MAMBO\n>Entry denied\n>Likeness=1")
    player.sees("not in the list: MAMBO")
    player.sees("Certain in")
    player.choose_game("Wordle")
    player.paste("planet")
    player.sees("To change the game")
    player.paste("bat cat hat")
    expect(player.word("bat")).to_be_visible()
    player.reload().press("Menu")
    player.choose("PLANET and 4 others")
    expect(player.word("planet")).to_be_visible()


@pytest.mark.thorough
def test_importing_the_same_board_again_offers_nothing_to_undo(player):
    player.open(BOARD).paste(BOARD)
    expect(player.page.locator(".toast")).to_have_text("Board imported.")
    assert player.saved()["shelf"] == []


def test_a_share_of_several_boards_opens_that_game(player):
    squares = str.maketrans("byg/", "⬜🟨🟩 ")
    rows = rows_of(["slate", "mocha", "about", "poach"], "slate", "chair").split(",")
    marks = [row.partition(":")[2].split("/") for row in rows]
    blocks = ("\n".join("/".join(row[at : at + 2]) for row in marks) for at in (0, 2))
    player.open().paste("Daily Quordle 17\n" + "\n\n".join(blocks).translate(squares).replace("-", "⬛" * 5))
    player.sees("This game has 4 boards, 5 letters and 9 tries")
    expect(player.tiles.first).to_have_attribute("data-mark", "g")
    player.type("slatechair")
    expect(player.tiles.nth(9)).to_have_attribute("data-letter", "r")
    game = player.reload().saved()["wordle"]
    assert [f"{row['word']}:{row['marks']}" for row in game["rows"]] == rows
    assert game["variant"]["boards"] == 4


def test_a_list_says_what_it_left_out_wherever_it_is_put(player):
    source = 'const answers = ["crane", "abbey\'s", "höhle"];\nconst guesses = ["aahed"];'
    player.open().paste(source.replace("höhle", "slate"))
    player.sees('left out the list "guesses". Left out "abbey\'s"')
    player.choose_game("Wordle")
    player.choose_game(close=False)
    player.choose("Word lists")
    for encoding, role, note in (("cp1252", "answers", "Took the list"), ("utf-16", "guesses", "Joined the")):
        player.page.get_by_test_id(f"{role}-file").set_input_files(text_file(source, encoding))
        expect(player.dialog).to_contain_text(note)
    player.press("Close")
    expect(player.page.get_by_test_id("key-ö")).to_be_visible()


@pytest.mark.thorough
def test_a_chat_export_is_unescaped(player):
    player.open().paste("&#11035;&#11035;\\ud83d\\udfe8⬛⬛ &gt;!SLATE!&lt;")
    player.sees("Board imported")
    assert player.rows() == "slate:bbybb"


@pytest.mark.thorough
def test_a_terminals_tries_left_follow_its_count_and_its_log(player):
    def left():
        solve = player.reload().saved()["master"]["solve"]
        return solve["allowed"] - len(solve["clues"])

    player.open().paste(form("fallout_dump").replace("4 ATTEMPT", "2 ATTEMPT") + "\n" + form("fallout3_log"))
    expect(player.word("planet")).to_contain_text("3")
    assert left() == 2
    player.paste(">(+)\n>Tries reset.")
    player.sees("4 tries left")
    assert left() == 4
