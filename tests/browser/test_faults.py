"""Whatever breaks, the player gets a plain message and a way on, with the board intact."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import BOARD

pytestmark = pytest.mark.thorough


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        (".wasm", "cut"),
        (".wasm", "hang"),
        ("pyodide.asm.js", "missing"),
        ("wheel", "missing"),
        ("worker.js", "missing"),
    ],
)
def test_a_bad_download_ends_in_a_retry(newcomer, host, dist, file, fault):
    host.faults[next(dist.glob("*/clutch-*.whl")).name if file == "wheel" else file] = fault
    newcomer.page.clock.install()
    newcomer.open(BOARD, wait=False)
    for _ in range(30 * (fault == "hang")):
        if newcomer.button("Try again").count():
            break
        newcomer.page.wait_for_timeout(500)
        newcomer.skip_ahead(35)
    newcomer.wait("python", "failed").sees("Check your connection")
    newcomer.type("m")
    host.faults.clear()
    host.released.set()
    newcomer.press("Try again")
    newcomer.counts(136)
    assert newcomer.rows() == BOARD + ",m:b"


def test_a_python_exception_ends_in_a_retry(newcomer):
    newcomer.open("slate:bbybb,chair:yyybb")
    newcomer.in_worker(
        "void pyodide.runPython('from clutch.page.wordle import fits; shapes = fits.shapes; del fits.shapes')"
    )
    newcomer.enter("poach:bgyyy", first=2)
    newcomer.sees("Something went wrong while working that out (NameError)")
    newcomer.in_worker("void pyodide.runPython('fits.shapes = shapes')")
    newcomer.press("Try again")
    newcomer.counts(136)


def test_a_dead_worker_is_replaced(newcomer):
    newcomer.page.clock.install()
    newcomer.open("slate:bbybb,chair:yyybb")
    with newcomer.worker.expect_event("close"):
        newcomer.in_worker("void setTimeout(close)")
    newcomer.enter("poach:bgyyy", first=2)
    newcomer.skip_ahead(10)
    newcomer.counts(136)


def test_a_worker_that_keeps_dying_ends_in_a_retry(newcomer):
    newcomer.open(BOARD)
    for _ in range(3):
        newcomer.wait("python", "ready").counts(136)
        with newcomer.worker.expect_event("close"):
            newcomer.in_worker("void setTimeout(() => { throw new Error('on purpose'); })")
        newcomer.until("document.documentElement.dataset.python !== 'ready'")
    newcomer.wait("python", "failed").sees("The solver keeps stopping")
    newcomer.type("m")
    assert newcomer.press("Undo", "Redo").saved()["wordle"]["rows"][-1]["word"] == "m"
    newcomer.press("Try again").wait("python", "ready").counts(136)


def test_the_content_security_policy_binds_the_page_and_the_worker(newcomer):
    newcomer.open().wait("offline", "ready").reload()
    blocked = newcomer.page.evaluate(
        """() => new Promise(resolve => {
            addEventListener("securitypolicyviolation", event => resolve(event.effectiveDirective));
            document.body.append(Object.assign(document.createElement("script"), {text: "ran = true"}));
        })"""
    )
    assert blocked == "script-src-elem"
    assert (
        newcomer.in_worker("import('data:text/javascript,').then(() => 'ran', () => 'blocked')") == "blocked"
    )
    policy = newcomer.page.locator("meta[http-equiv=Content-Security-Policy]")
    expect(policy).to_have_attribute("content", re.compile("^default-src 'none';"))


def test_a_missing_script_ends_in_a_retry(newcomer, host):
    host.faults["main.js"] = "missing"
    newcomer.open(wait=False).sees("Part of the page did not download")
    host.faults.clear()
    newcomer.page.get_by_role("link", name="try again").click()
    newcomer.enter("slate:bbybb")
    newcomer.counts(835_275)


def test_a_tap_that_needs_the_failed_solver_starts_it_again_and_is_then_carried_out(newcomer, host):
    host.faults[".wasm"] = "missing"
    newcomer.open(wait=False).wait("python", "failed").sees("Check your connection")
    host.faults.clear()
    newcomer.press("Fallout").sees("Type the passwords")


def test_a_pack_is_fetched_when_first_needed_and_a_failure_can_be_retried(new_player, host):
    player = new_player(service_workers="block").open(BOARD).settled()
    assert not [path for path, _ in host.sent if "/en-" in path]
    host.faults["en-7.txt"] = "cut"
    player.open("saltine:bbbbbbb").sees("not on this device yet")
    player.counts(19**7)
    host.faults.clear()
    player.press("Try again")
    expect(player.page.get_by_test_id("sayable-count")).to_have_text(re.compile(r"\d"))
