"""Later visits start from a snapshot of Python's memory, which is only ever a cache."""

import pytest
from playwright.sync_api import expect

import clutch
from tests.browser.player import BOARD, SNAPSHOT_CACHE, screenshot_of

RESTORED = "pyodide.runPython(\"import sys; 'micropip' not in sys.modules\")"
REWRITE = f"""async spoil => {{
    const cache = await {SNAPSHOT_CACHE};
    const [key] = await cache.keys();
    const kept = await cache.match(key);
    const snapshot = {{
        url: key.url, bytes: new Uint8Array(await kept.arrayBuffer()), headers: new Headers(kept.headers),
    }};
    await cache.delete(key);
    await spoil(snapshot);
    if (snapshot.url) await cache.put(snapshot.url, new Response(snapshot.bytes, snapshot));
}}"""
SPOILERS = {
    "one bit wrong": "it.bytes[it.bytes.length - 9] ^= 1",
    "another release's": "it.url = it.url.replace('/app-', '/app-0')",
    "sound, but refused by Pyodide": """
        it.bytes = new Uint8Array();
        it.headers.set("Layout", JSON.stringify({size: 0, blocks: "", checksum: 0}))""",
}
WATCH_FOR_FAILURE = """new MutationObserver(() => {
    if (document.documentElement?.dataset.python === "failed") window.failed = true;
}).observe(document, {subtree: true, attributes: true})"""


def test_a_later_visit_starts_from_it_and_has_every_file(player):
    assert player.open().in_worker(RESTORED)
    player.page.get_by_test_id("import-image").set_input_files(screenshot_of(BOARD))
    player.counts(136)
    for rows in ("planet:bbbbbb", "crane:bbbbb"):
        sayable = player.open(rows).page.get_by_test_id("sayable-count")
        expect(sayable).to_have_text(f"{clutch.arrangements(rows, sayable=True).count:,}")


@pytest.mark.thorough
def test_a_replaced_worker_starts_from_it(player):
    with player.open(BOARD).page.expect_worker(lambda worker: worker.url.endswith("/worker.js")):
        player.in_worker("void setTimeout(() => { throw new Error('on purpose'); })")
    assert player.wait("python", "ready").in_worker(RESTORED)


@pytest.mark.thorough
def test_a_spoiled_one_is_passed_over_without_a_word_and_replaced(newcomer):
    newcomer.page.add_init_script(WATCH_FOR_FAILURE)
    assert not newcomer.open(BOARD).wait("offline", "ready").in_worker(RESTORED)
    good = newcomer.wait_for_snapshot().snapshots()
    for name, script in SPOILERS.items():
        newcomer.page.evaluate(f"({REWRITE})(async it => {{ {script} }})")
        newcomer.reload().counts(136)
        assert not newcomer.in_worker(RESTORED), name
        assert not newcomer.page.evaluate("window.failed"), name
        assert newcomer.wait_for_snapshot().snapshots() == good, name
    assert newcomer.reload().in_worker(RESTORED)


@pytest.mark.thorough
def test_with_no_room_for_it_every_visit_starts_the_ordinary_way(newcomer):
    newcomer.page.goto(newcomer.url + "manifest.webmanifest")
    room = {"origin": newcomer.page.evaluate("origin"), "quotaSize": 20_000_000}
    newcomer.page.context.new_cdp_session(newcomer.page).send("Storage.overrideQuotaForOrigin", room)
    with newcomer.page.expect_worker(lambda worker: worker.url.endswith("/freezer.js")) as started:
        newcomer.open(BOARD)
    with started.value.expect_event("close"):
        pass
    assert newcomer.snapshots() == []
    newcomer.reload().counts(136)
    assert not newcomer.in_worker(RESTORED)


@pytest.mark.thorough
def test_nothing_the_player_entered_is_in_it(newcomer):
    newcomer.open("qzxjv:bbbbb").wait_for_snapshot()
    holds = f"""async word => {{
        const [snapshot] = await (await {SNAPSHOT_CACHE}).matchAll();
        return (await snapshot.text()).includes(word);
    }}"""
    assert [newcomer.page.evaluate(holds, word) for word in ("mocha", "qzxjv")] == [True, False]
