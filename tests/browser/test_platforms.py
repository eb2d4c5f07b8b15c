"""What particular phones and browsers need of the page."""

import re
import shutil

import pytest

from tests.browser.player import BOARD
from tests.browser.test_snapshot import RESTORED

pytestmark = pytest.mark.thorough

MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"


@pytest.mark.parametrize(("touch_points", "guarded"), [(5, True), (0, False)])
def test_pyodide_can_tell_an_ipad_from_a_mac(new_player, host, tmp_path, touch_points, guarded):
    player = new_player(user_agent=MAC)
    player.page.add_init_script(
        f"""Object.defineProperty(navigator, "maxTouchPoints", {{value: {touch_points}}});
        Object.defineProperty(navigator, "platform", {{value: "MacIntel"}});"""
    )
    # The guard makes Pyodide skip the small WebAssembly module that it compiles as it is imported.
    spy = """Object.defineProperty(WorkerNavigator.prototype, "platform", {value: "iPad"});
        self.compiled = 0;
        const compile = WebAssembly.compile;
        WebAssembly.compile = bytes => (compiled++, compile(bytes));
    """
    host.folder = shutil.copytree(host.folder, tmp_path / "site")
    for script in (*host.folder.glob("*/worker.js"), *host.folder.glob("*/freezer.js")):
        script.write_bytes(spy.encode() + script.read_bytes())
    player.page.add_init_script("delete Navigator.prototype.serviceWorker")
    player.open(BOARD).counts(136)
    assert player.in_worker("compiled") == (0 if guarded else 1)
    player.wait_for_snapshot().reload().counts(136)
    assert player.in_worker(RESTORED)


@pytest.mark.parametrize(
    ("script", "lack"),
    [
        ("delete window.WebAssembly", "WebAssembly"),
        ("window.Worker = class {}", "module workers"),
        ("delete Array.prototype.toSorted", "the JavaScript of 2023"),
        ("CSS.supports = () => false", "the CSS of 2023"),
    ],
)
def test_an_old_browser_is_told_what_it_lacks_and_downloads_no_python(newcomer, host, script, lack):
    newcomer.page.add_init_script(script)
    newcomer.open(wait=False).sees(f"It lacks {lack}.")
    newcomer.page.wait_for_load_state("networkidle")
    assert not [path for path, _ in host.sent if "/python-" in path or path.endswith("/worker.js")]


def test_the_screenshot_picker_takes_only_images(player):
    with player.open().page.expect_file_chooser() as chooser:
        player.press("Use a screenshot")
    assert chooser.value.element.get_attribute("accept") == "image/*"


def test_storage_is_asked_to_persist_once(newcomer):
    newcomer.page.add_init_script("navigator.storage.persist = async () => { window.asked = true; }")
    assert newcomer.open().wait("offline", "ready").page.evaluate("window.asked")
    assert not newcomer.reload().wait("offline", "ready").page.evaluate("window.asked")


def test_the_styles_use_nothing_newer_than_the_oldest_browsers_have(dist):
    styles = next(dist.glob("app-*/app.css")).read_text(encoding="utf-8")
    too_new = r":has\(|(?<!-)mask-image|writing-mode|light-dark\(|@starting-style|subgrid|text-wrap|&"
    assert re.findall(too_new, styles) == []
