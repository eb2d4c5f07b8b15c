"""A picture of a Fallout terminal becomes a game in Solve."""

import io

import pytest
from PIL import Image, ImageFilter
from playwright.sync_api import expect

from tests.drawn_terminals import Terminal, across_the_room, draw_terminal, photographed

WORDS = ("dangers", "sending", "central", "hunters", "resides", "believe", "venture", "pattern")
GAME = Terminal(WORDS, (("central", 3),), left=3, pointed=1)


def send(player, image, picker="import-photo", **options):
    file = io.BytesIO()
    image.save(file, "JPEG", quality=90, **options)
    photo = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()}
    player.page.get_by_test_id(picker).set_input_files(photo)


def has_the_game(player):
    player.until("localStorage['clutch:document']?.includes('pattern')")
    saved = player.saved()
    assert (saved["open"], saved["master"]["solve"]["words"]) == ("master", list(WORDS))
    assert len(saved["master"]["solve"]["clues"]) == 1


def test_a_photo_stored_on_its_side_opens_solve(player):
    exif = Image.Exif()
    exif[0x0112] = 6
    expect(player.open().page.get_by_test_id("import-photo")).to_have_attribute("capture", "environment")
    send(player, photographed(draw_terminal(GAME), 1).rotate(90, expand=True), exif=exif)
    has_the_game(player)


@pytest.mark.thorough
def test_a_terminal_across_the_room_is_read_with_progress_and_can_be_cancelled(player):
    photo = across_the_room(draw_terminal(GAME))
    send(player.open(), photo, "import-file")
    player.until("document.querySelector('.toast progress')?.value > 0")
    player.button("Cancel").dispatch_event("click")
    expect(player.page.locator(".toast progress")).to_have_count(0)
    assert "pattern" not in player.page.evaluate("localStorage['clutch:document'] ?? ''")
    send(player, photo, "import-file")
    has_the_game(player)


@pytest.mark.thorough
def test_a_blurred_photo_says_how_to_take_a_better_one(player):
    send(player.open(), draw_terminal(GAME).filter(ImageFilter.GaussianBlur(12)))
    expect(player.page.locator(".toast")).to_contain_text("hold still")
