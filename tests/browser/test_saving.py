"""Nothing that the player entered is lost."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import BOARD, SAVED
from tests.shared_data import FIXTURES

SAVED_DOCUMENTS = sorted((FIXTURES / "saved").glob("version-*.json"))


def start_with(player, text):
    player.page.goto(player.url + "manifest.webmanifest")
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [SAVED, text])
    return player.open()


def everything_stored(player):
    return player.page.evaluate("Object.values(localStorage)")


@pytest.mark.thorough
def test_reopening_shows_the_board_and_its_results_before_python_is_up(new_player):
    player = new_player(service_workers="block").open()
    player.enter(BOARD)
    player.counts(136)
    player.page.route("**/worker.js", lambda route: None)
    player.page.reload()
    player.counts(136)
    expect(player.arrangements.first).to_have_text("AOBHC")
    player.wait("python", "loading")
    player.tiles.first.tap()
    expect(player.count).to_be_hidden()  # Those results belong to another board now.


@pytest.mark.parametrize("path", SAVED_DOCUMENTS, ids=lambda path: path.stem)
def test_every_released_format_opens_whole(player, path):
    start_with(player, path.read_text(encoding="utf-8"))
    assert player.rows() == BOARD + ",mo:bb"
    player.counts(136)
    expect(player.page.locator("[data-state='crossed out']")).to_have_text(["AOBHC"])
    player.wait("theme", "dark").type("c")
    assert player.reload().rows() == BOARD + ",moc:bgb"
    assert player.saved()["version"] == 3


def test_the_theme_is_set_before_any_module_runs(new_player):
    player = new_player(service_workers="block")
    player.page.add_init_script("""localStorage["clutch:document"] = '{"looks": {"theme": "dark"}}'""")
    player.page.route("**/main.js", lambda route: route.abort())
    player.open(wait=False).wait("theme", "dark")
    expect(player.page.locator("html")).to_have_css("background-color", "rgb(20, 22, 29)")


@pytest.mark.thorough
def test_a_board_from_an_earlier_day_offers_a_fresh_start_that_can_be_undone(newcomer):
    newcomer.page.clock.set_fixed_time("2030-03-01T12:00:00")
    newcomer.open(BOARD)
    expect(newcomer.button("Start fresh")).to_have_count(0)
    newcomer.page.clock.set_fixed_time("2030-03-02T12:00:00")
    newcomer.reload().press("Start fresh").sees("New game")
    assert newcomer.rows() == ""
    newcomer.press("Undo")
    assert newcomer.rows() == BOARD
    newcomer.press("Keep it").settled()
    expect(newcomer.reload().button("Start fresh")).to_have_count(0)


@pytest.mark.thorough
def test_a_fresh_start_is_offered_before_python_is_up_and_takes_what_is_typed(newcomer, host):
    saved = json.loads(SAVED_DOCUMENTS[-1].read_text(encoding="utf-8"))
    newcomer.page.clock.set_fixed_time("2030-03-02T12:00:00")
    newcomer.page.add_init_script(f"localStorage[{SAVED!r}] = {json.dumps(json.dumps(saved))}")
    host.faults[".wasm"] = "hang"
    newcomer.open(wait=False).press("Start fresh").type("crane")
    host.released.set()
    assert newcomer.settled().rows() == "crane:bbbbb"
    assert newcomer.saved()["shelf"][0]["wordle"]["rows"] == saved["wordle"]["rows"]


@pytest.mark.thorough
def test_a_tap_on_a_tile_does_nothing_to_a_board_that_has_since_taken_its_place(newcomer, host):
    host.faults[".wasm"] = "hang"
    newcomer.open(wait=False).paste("🟨⬛⬛⬛")
    newcomer.tiles.nth(4).tap()
    host.released.set()
    assert [row["marks"] for row in newcomer.settled().saved()["wordle"]["rows"]] == ["ybbb"]


@pytest.mark.thorough
def test_a_fix_is_not_made_to_a_game_that_has_since_taken_its_place(player):
    player.open("slate:bbybb,chair:yygbb,poach:bgyyy").settled()
    fix = player.button("Row 2: make A yellow").element_handle()
    player.page.evaluate(
        """fix => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", "crane bbbbb");
            document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
            fix.click();
        }""",
        fix,
    )
    player.sees("Board imported")
    assert player.settled().rows() == "crane:bbbbb"


@pytest.mark.thorough
def test_damage_during_a_visit_costs_nothing_that_was_drawn_before(player):
    saved = player.open(BOARD).settled().saved()
    saved["wordle"]["rows"][0]["marks"] = "damaged"
    player.page.evaluate("([key, text]) => { localStorage[key] = text; }", [SAVED, json.dumps(saved)])
    player.press("Nudge").sees("could not be read")
    assert player.settled().reload().rows() == BOARD


@pytest.mark.thorough
def test_two_tabs_build_on_each_others_changes(new_player):
    first = new_player().open("slate:bbybb")
    second = new_player(first.page.context).open()
    second.enter("chair:yyybb", first=1)
    first.sees("Updated from another tab")
    first.enter("poach:bgyyy", first=2)
    second.counts(136)
    assert first.rows() == second.rows() == BOARD


@pytest.mark.thorough
def test_a_tab_that_slept_through_a_change_does_not_overwrite_it(player):
    player.open("slate:bbybb")
    elsewhere = player.saved()
    elsewhere["wordle"]["rows"].append({"word": "chair", "marks": "yyybb"})
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [SAVED, json.dumps(elsewhere)])
    player.type("p")
    player.sees("Updated from another tab")
    assert player.rows() == "slate:bbybb,chair:yyybb,p:b"


@pytest.mark.thorough
def test_full_storage_gets_a_notice_and_the_board_survives_a_reload(player):
    player.open().page.evaluate(
        """() => {
            for (let size = 1 << 22, key = 0; size; key++) {
                try { localStorage.setItem(key, "x".repeat(size)); } catch { size >>= 1; }
            }
        }"""
    )
    player.enter(BOARD)
    player.sees("storage is full or turned off")
    assert player.reload().rows() == BOARD


@pytest.mark.thorough
def test_forbidden_storage_gets_a_notice_and_still_works(player):
    player.page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"]) {
            Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});
        }"""
    )
    player.open().enter(BOARD)
    player.sees("storage is full or turned off")
    player.counts(136)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ('{"version": 1, "board": {"ro', "could not be read"),
        ('{"version": 1, "board": {"rows": 7}}', "could not be read"),
        ('{"version": 99, "boards": []}', "A newer version"),
    ],
)
def test_unreadable_data_gets_a_notice_and_is_kept(player, text, notice):
    start_with(player, text).sees(notice)
    if "newer" not in notice:
        with player.page.expect_download() as download:
            player.press("Save it")
        assert Path(download.value.path()).read_text() == text
    player.enter("slate:bbybb")
    assert player.reload().rows() == "slate:bbybb"
    assert text in everything_stored(player)
    assert (player.page.evaluate("key => localStorage[key]", SAVED) == text) == ("newer" in notice)
