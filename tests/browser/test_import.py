"""The browser's part in an import: files, pixels, pastes and drops."""

import base64
import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.player import BOARD, screenshot_of

DROP = """([encoded, name, type, selector]) => {
    const dataTransfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(encoded), char => char.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], name, {type}));
    document.querySelector(selector).dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def drop(player, file, selector="body"):
    player.page.evaluate(
        DROP, [base64.b64encode(file["buffer"]).decode(), file["name"], file["mimeType"], selector]
    )


def blank_image(size):
    file = io.BytesIO()
    Image.new("1", size, 1).save(file, "PNG")
    return {"name": "blank.png", "mimeType": "image/png", "buffer": file.getvalue()}


def test_a_screenshot_fills_the_board_and_can_be_undone(player):
    player.open("crane:bbybb").page.get_by_test_id("import-file").set_input_files(screenshot_of(BOARD))
    player.counts(136)
    assert player.rows() == BOARD
    assert player.press("Undo").rows() == "crane:bbybb"


@pytest.mark.thorough
def test_a_screenshot_can_be_dropped_before_python_is_up(player):
    drop(player.open(wait=False), screenshot_of(BOARD))
    player.counts(136)


@pytest.mark.thorough
def test_a_file_dropped_on_a_list_is_that_list(player):
    player.open().page.get_by_test_id("game").click()
    player.choose("Word lists")
    player.sees("Allowed guesses")
    drop(
        player,
        {"name": "mine.txt", "mimeType": "text/plain", "buffer": b"crane slate"},
        ".sheet .line + .line",
    )
    expect(player.dialog.locator(".line").last).to_contain_text("2 words · mine.txt")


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


@pytest.mark.parametrize("pixels", ["data.fill(255)", "crypto.getRandomValues(data.subarray(0, 1024))"])
@pytest.mark.thorough
def test_a_blocked_canvas_is_not_blamed_on_the_screenshot(player, pixels):
    player.page.add_init_script(
        f"""CanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) => {{
            const image = new ImageData(width, height), data = image.data;
            {pixels};
            return image;
        }}"""
    )
    drop(player.open(), screenshot_of(BOARD))
    player.sees("This browser will not let Clutch look at pictures")


@pytest.mark.thorough
def test_bare_squares_fill_the_colours_and_ask_for_the_words(player):
    player.open().paste("⬛⬛🟨⬛⬛\n🟨🟨🟨⬛⬛\n⬛🟩🟨🟨🟨")
    player.sees("Now type the words")
    player.type("slatx")
    player.press("Erase").type("echairpoach")
    player.counts(136)


@pytest.mark.thorough
def test_the_import_box_keeps_bad_text_and_a_paste_replaces_it(player):
    player.open().menu("Import")
    box = player.dialog.get_by_role("textbox")
    box.fill("<img src=x> 🟩🟩")
    player.press("Import text")
    expect(player.dialog.get_by_role("alert")).to_be_visible()
    expect(box).to_have_value("<img src=x> 🟩🟩")
    player.page.evaluate("text => navigator.clipboard.writeText(text)", BOARD)
    box.press("ControlOrMeta+v")
    expect(box).to_have_value(BOARD)
    player.press("Import text").counts(136)
