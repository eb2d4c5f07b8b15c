"""Whatever breaks, the player gets a plain message and a way on, with the board intact."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import BOARD


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        (".wasm", "missing"),
        (".wasm", "cut"),
        (".wasm", "hang"),
        ("python_stdlib.zip", "cut"),
        ("pyodide.asm.js", "missing"),
        ("wheel", "missing"),
        ("worker.js", "missing"),
    ],
)
def test_a_bad_download_ends_in_a_retry(player, host, dist, file, fault):
    host.faults[next(dist.glob("*/clutch-*.whl")).name if file == "wheel" else file] = fault
    player.page.clock.install()
    player.open(BOARD, wait=False)
    for _ in range(30 * (fault == "hang")):
        if player.button("Try again").count():
            break
        player.page.wait_for_timeout(500)
        player.skip_ahead(35)
    player.wait("python", "failed").sees("Check your connection")
    player.type("m")
    host.faults.clear()
    host.released.set()
    player.press("Try again")
    player.counts(136)
    assert player.rows() == BOARD + ",m:b"


def test_a_missing_part_of_the_page_ends_in_a_retry(player, host):
    host.faults["links.js"] = "missing"
    player.open(wait=False).sees("Part of the page did not download")
    host.faults = {"master/game.js": "missing"}
    player.page.get_by_role("link", name="try again").click()
    player.enter("slate:bbybb")
    player.press("Guess the Word")
    player.sees("This part of Clutch did not download")
    host.faults.clear()
    player.press("Try again")
    player.sees("Enter the words")
    player.press("Wordle")
    assert player.rows() == "slate:bbybb"


def test_a_python_exception_ends_in_a_retry(player):
    player.open("slate:bbybb,chair:yyybb")
    player.in_worker(
        "void pyodide.runPython('import clutch.api.fit as fit; shapes = fit.shapes; del fit.shapes')"
    )
    player.enter("poach:bgyyy", first=2)
    player.sees("Something went wrong while working that out (NameError)")
    player.in_worker("void pyodide.runPython('fit.shapes = shapes')")
    player.press("Try again")
    player.counts(136)


def test_a_dead_worker_is_replaced(player):
    player.page.clock.install()
    player.open("slate:bbybb,chair:yyybb")
    with player.page.workers[0].expect_event("close"):
        player.in_worker("void setTimeout(close)")
    player.enter("poach:bgyyy", first=2)
    player.skip_ahead(10)
    player.counts(136)


def test_a_worker_that_keeps_dying_ends_in_a_retry(player):
    player.open(BOARD)
    for _ in range(3):
        player.wait("python", "ready").counts(136)
        with player.page.workers[-1].expect_event("close"):
            player.in_worker("void setTimeout(() => { throw new Error('on purpose'); })")
        player.until("document.documentElement.dataset.python !== 'ready'")
    player.wait("python", "failed").sees("The solver keeps stopping")
    player.press("Try again")
    player.wait("python", "ready").counts(136)


def test_the_content_security_policy_binds_the_page_and_the_worker(player):
    player.open().wait("offline", "ready").reload()
    blocked = player.page.evaluate(
        """() => new Promise(resolve => {
            addEventListener("securitypolicyviolation", event => resolve(event.effectiveDirective));
            document.body.append(Object.assign(document.createElement("script"), {text: "ran = true"}));
        })"""
    )
    assert blocked == "script-src-elem"
    assert player.in_worker("import('data:text/javascript,').then(() => 'ran', () => 'blocked')") == "blocked"
    policy = player.page.locator("meta[http-equiv=Content-Security-Policy]")
    expect(policy).to_have_attribute("content", re.compile("^default-src 'none';"))


def test_work_that_needs_the_failed_solver_says_so_and_tries_again_when_asked(player, host):
    host.faults[".wasm"] = "missing"
    player.open(wait=False).wait("python", "failed").press("Guess the Word", "Try an example")
    player.sees("Check your connection")
    host.faults.clear()
    player.press("Try an example")
    player.sees("words possible")
