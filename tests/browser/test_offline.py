"""One visit is enough, and updates are all or nothing."""

import json
import re
from collections import Counter
from itertools import takewhile

import pytest
from playwright.sync_api import expect

from tests.browser.player import BOARD, screenshot_of
from tests.browser.tours.coach import coach
from tests.browser.tours.guess_the_word import guess_the_word
from tests.browser.tours.nudge import nudge
from tests.shared_data import ROOT
from tests.unit.page.test_importing import RELEASED_BOARD
from tools.archives import sources_under, write_files
from tools.browser import PHONE, launch_options
from tools.runtime import build_runtime
from tools.site import site_files

pytestmark = pytest.mark.thorough


@pytest.fixture(scope="module")
def next_release():
    static = sources_under(ROOT / "static")
    static["main.js"] += b'document.body.dataset.release = "next";\n'
    return site_files(build_runtime(), static)


def deploy(player, host, folder, files):
    """Returns how the new service worker's installation ends."""
    write_files(folder, files)
    host.folder = folder
    return player.page.evaluate(
        """async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            await new Promise(resolve => installing.addEventListener("statechange", resolve));
            return installing.state;
        }"""
    )


def choose_language(player, *buttons):
    player.page.get_by_test_id("game").click()
    player.press(*buttons)
    expect(player.button(buttons[0])).to_have_attribute("aria-pressed", "true")
    player.close_sheet()


def release_of(player):
    return player.page.locator("body").get_attribute("data-release")


def test_everything_works_with_the_server_stopped_and_the_browser_restarted(
    chromium, new_player, host, tmp_path
):
    def visit():
        return new_player(chromium.launch_persistent_context(tmp_path, **launch_options(), **PHONE)).open()

    player = visit()
    player.sees("Ready to use offline")
    player.enter("slate:bbybb")
    player.page.context.close()
    assert {path for path, times in Counter(path for path, _ in host.sent).items() if times > 1} == set()
    assert sum(size for _, size in host.sent) <= 6_000_000
    before_background = takewhile(lambda sent: not sent[0].endswith("/sw.js"), host.sent)
    assert sum(size for _, size in before_background) <= 4_500_000
    host.stop()

    player = visit()
    assert player.rows() == "slate:bbybb"
    player.page.get_by_test_id("import-image").set_input_files(screenshot_of(BOARD))
    player.counts(136)
    for tour in (nudge, coach, guess_the_word):
        for _ in tour(player):
            expect(player.settled().page.get_by_text("not on this device")).to_have_count(0)
        player.page.evaluate("localStorage.clear()")
        player.page.goto("about:blank")
        player.open()


def test_it_can_be_installed(chromium, new_player, tmp_path):
    player = new_player(chromium.launch_persistent_context(tmp_path, **launch_options(), **PHONE)).open()
    devtools = player.wait("offline", "ready").page.context.new_cdp_session(player.page)
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    icons = json.loads(devtools.send("Page.getAppManifest")["data"])["icons"]
    assert "maskable" in [icon.get("purpose") for icon in icons]
    apple = player.page.locator("link[rel=apple-touch-icon]").get_attribute("href")
    assert all(
        player.page.request.get(player.url + path).ok for path in [apple, *(icon["src"] for icon in icons)]
    )


def test_an_update_is_offered_applied_in_every_tab_and_keeps_the_board(
    new_player, host, next_release, tmp_path
):
    player = new_player().open(BOARD).wait("offline", "ready")
    other_tab = new_player(player.page.context).open()
    neighbours = ["another-app", "clutch:/a/fork/:1234"]
    player.page.evaluate("names => Promise.all(names.map(name => caches.open(name)))", neighbours)
    old_snapshots = player.wait_for_snapshot().snapshots()
    host.sent.clear()
    assert deploy(player, host, tmp_path, next_release) == "installed"
    assert not [path for path, _ in host.sent if "/python-" in path], (
        "an unchanged runtime is not fetched again"
    )
    assert release_of(player.reload()) is None
    player.press("Update")
    for tab in (player, other_tab):
        expect(tab.page.locator("body")).to_have_attribute("data-release", "next")
        tab.wait("python", "ready").counts(136)
    caches = player.page.evaluate("caches.keys()")
    assert set(neighbours) < set(caches)
    assert len([name for name in caches if not name.endswith(":snapshot")]) == len(neighbours) + 1
    assert not set(old_snapshots) & set(player.snapshots())


def test_a_language_is_fetched_when_chosen_and_then_works_offline_and_across_an_update(
    newcomer, host, next_release, tmp_path
):
    def languages_sent():
        return {found[1] for path, _ in host.sent if (found := re.search(r"/(\w\w)-\d+\.txt", path))}

    newcomer.open().wait("offline", "ready")
    assert languages_sent() == {"en"}
    choose_language(newcomer, "Spanish")
    newcomer.until("document.documentElement.dataset.offline === 'ready'")
    assert deploy(newcomer, host, tmp_path, next_release) == "installed"
    newcomer.press("Update")
    expect(newcomer.page.locator("body")).to_have_attribute("data-release", "next")
    newcomer.wait("offline", "ready")
    assert languages_sent() == {"en", "es"}
    host.stop()

    newcomer.reload().paste("mañosa:gggbbg")
    expect(newcomer.page.get_by_test_id("sayable-count")).to_have_text(re.compile(r"\d"))
    newcomer.open("ecole:bbbbb")
    choose_language(newcomer, "French", "Yes, keep them")
    newcomer.sees("not on this device yet")
    newcomer.wait("offline", "interrupted")


def test_a_language_chosen_before_the_page_is_ready_is_kept_too(newcomer, host):
    host.faults[".wasm"] = "hang"
    choose_language(newcomer.open(wait=False), "Portuguese")
    host.released.set()
    newcomer.sees("Ready to use offline")
    host.stop()
    newcomer.reload().paste("planta:gggbbb")
    expect(newcomer.page.get_by_test_id("sayable-count")).to_have_text(re.compile(r"\d"))


@pytest.mark.parametrize("damage", ["a file is missing", "the page is the old one"])
def test_a_half_deployed_update_leaves_the_old_version_running(
    newcomer, host, dist, next_release, tmp_path, damage
):
    newcomer.open(BOARD).wait("offline", "ready")
    files = dict(next_release)
    if damage == "a file is missing":
        del files[next(name for name in files if name.endswith("/main.js"))]
    else:
        files["index.html"] = (dist / "index.html").read_bytes()
    assert deploy(newcomer, host, tmp_path, files) == "redundant"
    newcomer.reload().counts(136)
    assert release_of(newcomer) is None
    expect(newcomer.button("Update")).to_have_count(0)


@pytest.mark.parametrize("file", ["sw.js", "en-9.txt"])
def test_a_dropped_request_is_tried_again_without_a_reload(newcomer, host, file):
    host.faults[file] = "cut"
    newcomer.open(BOARD).wait("offline", "interrupted").press("Menu")
    newcomer.sees("Clutch will try again")
    host.faults.clear()
    newcomer.wait("offline", "ready")
    host.stop()
    newcomer.reload().counts(136)


def test_an_emptied_cache_is_filled_again(newcomer, host):
    newcomer.open(BOARD).wait("offline", "ready")
    newcomer.page.evaluate("caches.keys().then(names => Promise.all(names.map(name => caches.delete(name))))")
    newcomer.reload().wait("offline", "ready")
    host.stop()
    newcomer.reload().counts(136)


@pytest.mark.parametrize("how", ["absent", "refused"])
def test_it_works_online_with_no_service_worker(newcomer, how):
    scripts = {
        "absent": "delete Navigator.prototype.serviceWorker; delete window.caches",
        "refused": "ServiceWorkerContainer.prototype.register = () => Promise.reject(new Error())",
    }
    newcomer.page.add_init_script(scripts[how])
    newcomer.open(BOARD).counts(136)
    newcomer.wait("offline", "unavailable")


@pytest.mark.parametrize("built", [True, False])
def test_opened_from_a_file_it_says_what_to_do(newcomer, dist, built):
    newcomer.page.goto(((dist if built else ROOT) / "index.html").as_uri())
    newcomer.sees("python3 build.py serve")
    newcomer.wait("python", "failed")


def share_to(player, text="", image=None):
    player.open().wait("offline", "ready").page.evaluate(
        """value => {
            const form = Object.assign(document.createElement("form"), {
                method: "POST", action: "share", enctype: "multipart/form-data", id: "shared",
            });
            const input = fields => Object.assign(document.createElement("input"), fields);
            form.append(input({name: "text", value}), input({name: "image", type: "file"}));
            form.onchange = event => event.stopPropagation();
            document.body.append(form);
        }""",
        text,
    )
    player.page.locator("#shared [type=file]").set_input_files(image or [])
    with player.page.expect_navigation():
        player.page.evaluate("document.getElementById('shared').submit()")


def test_a_link_or_a_screenshot_shared_to_the_app_opens_and_an_empty_share_says_so(player):
    share_to(player, f"Help! {player.url}{RELEASED_BOARD} is mine")
    player.counts(136)
    share_to(player, image=screenshot_of("slate:bbybb"))
    player.counts(835_275)
    share_to(player)
    player.sees("Nothing came with that share")
