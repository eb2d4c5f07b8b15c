"""Every screen, in every theme and at every size: accessible, in view, and never wider than the phone."""

import pkgutil
from importlib import import_module

import pytest
from playwright.sync_api import expect

from tests.browser import tours
from tests.browser.player import BOARD
from tools.downloads import npm_files
from tools.pins import AXE_CORE

SMALL = (360, 640)
SIZES = [(320, 568), (390, 844), (740, 340), (1280, 800), SMALL]
FIVE_ROWS = f"{BOARD},bunny:bbbbb,vuggy:bbbbb"

VIOLATIONS = """async () => {
    const root = document.documentElement;
    const found = [];
    for (const [theme, contrast] of [["dark", true], ["dark", false], ["light", true], ["light", false]]) {
        root.dataset.theme = theme;
        root.toggleAttribute("data-contrast", contrast);
        for (const each of document.getAnimations()) {
            if (each.effect.getTiming().iterations === 1) each.finish();
        }
        // Only colours differ between themes, so the other rules run once.
        const rules = theme === "light" && !contrast
            ? {rules: {"target-size": {enabled: true}}}
            : {runOnly: ["color-contrast"]};
        const { violations } = await axe.run({...rules, preload: false});
        for (const {id, nodes} of violations) found.push(`${theme} ${id} ${nodes[0].target}`);
    }
    return found;
}"""

TOO_WIDE_OR_COVERED = """async () => {
    await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
    const tooWide = [...document.querySelectorAll("html, #app, .scroller, .panel, .sheet")]
        .filter(each => each.scrollWidth > each.clientWidth + 1);
    const scope = document.querySelector("dialog[open]") ?? document;
    // When the whole page scrolls, whatever is under the keyboard can be brought out.
    const scrolls = app.scrollHeight > app.clientHeight;
    const covered = [...scope.querySelectorAll("button")].filter(button => {
        const { x, y, width, height } = button.getBoundingClientRect();
        const stack = document.elementsFromPoint(x + width / 2, y + height / 2)
            .filter(each => !each.matches(".shield"));
        return stack.includes(button) && !button.contains(stack[0]) && !scrolls;
    });
    return [
        ...tooWide.map(each => `too wide: ${each.className || each.tagName}`),
        ...covered.map(button => `covered: ${button.ariaLabel ?? button.textContent}`),
    ];
}"""


def resize(player, size, text="100%"):
    player.page.set_viewport_size({"width": size[0], "height": size[1]})
    player.page.evaluate("size => { document.documentElement.style.fontSize = size; }", text)


@pytest.mark.thorough
@pytest.mark.parametrize("name", [module.name for module in pkgutil.iter_modules(tours.__path__)])
def test_every_screen_is_accessible_and_fits(new_player, name):
    player, faults, screens = new_player(is_mobile=False, service_workers="block"), [], []
    player.page.add_init_script(npm_files(AXE_CORE)["axe.min.js"].decode())
    for screen in getattr(import_module(f"{tours.__name__}.{name}"), name)(player.open()):
        screens.append(screen)
        faults += [(screen, fault) for fault in player.settled().page.evaluate(VIOLATIONS)]
        for size, text in [(SMALL, "200%"), *((size, "100%") for size in SIZES)]:
            resize(player, size, text)
            faults += [(screen, size, text, fault) for fault in player.page.evaluate(TOO_WIDE_OR_COVERED)]
    assert screens
    assert not faults, faults


def test_the_board_the_first_results_and_the_keyboard_share_one_screen(player):
    player.open(FIVE_ROWS).counts(88)
    for size in SIZES:
        resize(player, size)
        keys = [player.page.get_by_test_id(f"key-{letter}") for letter in "qm"]
        for part in (player.tiles.nth(24), player.arrangements.first, *keys):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert player.page.locator("#app").evaluate("app => app.scrollHeight") == size[1]
    tile = player.tiles.first.bounding_box()
    assert tile["width"] == pytest.approx(tile["height"])
    assert player.scroller.bounding_box()["height"] >= 220


def test_at_twice_the_text_size_arrangements_and_tabs_are_still_in_sight(player):
    player.open(FIVE_ROWS).counts(88)
    resize(player, SMALL, "200%")
    expect(player.arrangements.first).to_be_in_viewport(ratio=0.99)
    player.arrangements.first.click(trial=True)
    player.page.get_by_test_id("tab-nudge").click(trial=True)
    assert player.page.locator("#app").evaluate("app => app.scrollTop") == 0
