"""A terminal, won by typing and from a photo."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from clutch.master.rules import matches
from tests.drawn_terminals import Terminal, across_the_room, draw_terminal, photographed

WORDS = ("dangers", "sending", "central", "hunters", "resides", "believe", "venture", "pattern")
PASSWORD = "venture"
GAME = Terminal(WORDS, (("central", matches("central", PASSWORD)),), left=3, pointed=1)


def send(player, image, picker, **options):
    file = io.BytesIO()
    image.save(file, "JPEG", quality=90, **options)
    photo = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()}
    player.page.get_by_test_id(picker).set_input_files(photo)


def wins(player):
    """Each likeness is tapped twice, and counts once."""
    expect(player.page.get_by_test_id("list-word")).to_have_count(len(WORDS))
    while (word := player.settled().page.get_by_test_id("headline").inner_text()).startswith("Try "):
        player.tap_twice(player.page.get_by_test_id(f"number-{matches(word[4:].lower(), PASSWORD)}"))
    player.sees("Access granted.")
    assert all(
        matches(word, PASSWORD) == each for word, each in player.saved()["fallout"]["terminal"]["clues"]
    )


def test_a_typed_terminal_is_won(player):
    player.open().press("Fallout", "Type the passwords", "7")
    player.type("dang")
    player.press("DANGERS")
    player.page.keyboard.type(" ".join(WORDS[1:]) + "\n\n")
    wins(player)


@pytest.mark.thorough
def test_a_photo_stored_on_its_side_is_won(player):
    exif = Image.Exif()
    exif[0x0112] = 6
    send(
        player.open(), photographed(draw_terminal(GAME), 1).rotate(90, expand=True), "import-photo", exif=exif
    )
    player.sees("3 attempts left")
    wins(player)


@pytest.mark.thorough
def test_a_terminal_across_the_room_is_read_with_progress_and_can_be_cancelled(player):
    photo = across_the_room(draw_terminal(GAME))
    send(player.open(), photo, "import-file")
    player.until("document.querySelector('.toast progress')?.value > 0")
    player.button("Cancel").dispatch_event("click")
    expect(player.page.locator(".toast progress")).to_have_count(0)
    assert "pattern" not in str(player.saved())
    send(player, photo, "import-file")
    wins(player)
