"""Our side of a phone's share sheet, clipboard and keyboard, each against a stand-in."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import BOARD

pytestmark = pytest.mark.thorough

ABOVE_A_KEYBOARD = {"width": 360, "height": 330}


def share_sheet(player, outcome):
    """Like the real one, it refuses unless a tap has just happened."""
    player.page.add_init_script(
        f"""navigator.share = async data => {{
            if (!navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
            window.shared = data;
            {outcome}
        }}"""
    )
    player.open(BOARD).menu("Share this board")
    return player.until("window.shared")


def text_to_copy(player):
    return player.dialog.get_by_role("textbox", name="Text to copy")


def test_the_share_sheet_gets_a_link_that_opens_the_board(player):
    link = share_sheet(player, "")["text"]
    expect(player.dialog).to_be_hidden()
    player.menu("New game")
    assert player.rows() == ""
    player.paste(link)
    player.counts(136)
    assert player.rows() == BOARD


def test_closing_the_share_sheet_is_no_error_and_a_broken_one_leaves_the_link_to_copy(player):
    link = share_sheet(player, 'throw new DOMException("", window.broken ?? "AbortError")')["text"]
    player.sees("Share this board")
    expect(text_to_copy(player)).to_have_count(0)
    player.page.evaluate("window.broken = 'DataError'")
    player.choose("Share this board")
    expect(text_to_copy(player)).to_have_value(link)


def test_a_list_goes_to_the_clipboard_within_the_tap_as_safari_requires(player):
    player.page.add_init_script(
        """navigator.clipboard.write = async ([item]) => {
            if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
            window.copied = await (await item.getType("text/plain")).text();
        }"""
    )
    player.open(BOARD).press("Fits", "Copy or save the list", "Copy")
    player.sees("List copied")
    assert len(player.page.evaluate("window.copied").split()) == 136


@pytest.mark.parametrize("clipboard", ["undefined", "{write: refuse, writeText: refuse}"])
def test_without_a_clipboard_the_text_is_shown_to_copy(player, clipboard):
    player.page.add_init_script(
        f"""const refuse = () => Promise.reject(new DOMException("", "NotAllowedError"));
        Object.defineProperty(navigator, "clipboard", {{value: {clipboard}}})"""
    )
    player.open(BOARD).press("Fits", "Copy or save the list", "Copy")
    assert len(text_to_copy(player).input_value().split()) == 136
    player.press("Close")
    player.menu("Share this board")
    assert "#share=2." in text_to_copy(player).input_value()


def compose(player, text):
    """As Android's keyboards type: each word is composed, a letter at a time, and no key is named."""
    devtools = player.page.context.new_cdp_session(player.page)
    for word in text.split():
        for end in range(1, len(word) + 1):
            devtools.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Unidentified"})
            devtools.send(
                "Input.imeSetComposition", {"text": word[:end], "selectionStart": end, "selectionEnd": end}
            )
        devtools.send("Input.insertText", {"text": f"{word} "})


def test_words_composed_on_a_phones_keyboard_arrive_whole_with_their_button_in_reach(player):
    player.open().menu("Import")
    player.dialog.get_by_role("textbox").tap()
    player.page.set_viewport_size(ABOVE_A_KEYBOARD)
    compose(player, "slate bbybb")
    expect(player.dialog.get_by_role("textbox")).to_have_value("slate bbybb ")
    player.press("Import text").counts(835_275)
