"""The main job, then every place, imports and a player's code offline, in the two other engines."""

import json

import pytest

from clutch.page.parts import PARTS
from tests.browser.other_browsers import firefox, webkit
from tests.browser.player import SNAPSHOTS, screenshot_of
from tests.solutions import doing

pytestmark = pytest.mark.thorough

HELPERS = """
    const all = id => [...document.querySelectorAll(`[data-testid=${id}]`)];
    const until = async (what, holds) => {
        for (let tries = 0; !holds(); tries++) {
            if (tries > 900) throw new Error(`never saw ${what}: ${document.body.innerText}`);
            await new Promise(resolve => setTimeout(resolve, 100));
        }
    };
    const press = async (...labels) => {
        for (const label of labels) {
            const named = each => (each.getAttribute("aria-label") ?? each.textContent).startsWith(label);
            const button = () => [...document.querySelectorAll("button")].find(named);
            await until(label, button);
            button().click();
        }
    };
    const sees = text => until(text, () => document.body.innerText.includes(text));
    const choose = (content, type) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(content)], "chosen", {type}));
        all("import-file")[0].files = data.files;
        all("import-file")[0].dispatchEvent(new Event("change", {bubbles: true}));
    };
"""

MAIN_JOB = """
    await until("the keys", () => all("key-s").length);
    for (const letter of "slate") await all(`key-${letter}`)[0].click();
    await all("tile")[2].click();
    await until("the long list", () => all("arrangement")[0]?.textContent === "AABAA");
    document.querySelector(".list .scroller").scrollTop = 1e8;
    await until("its end", () => all("arrangement").at(-1)?.textContent === "ZZZZA");
    for (const letter of "chairpoach") await all(`key-${letter}`)[0].click();
    for (const tile of [5, 6, 7, 11, 11, 12, 13, 14]) await all("tile")[tile].click();
    await until("the list", () => all("arrangement")[0]?.textContent === "AOBHC");
    await until("the offline copy", () => document.documentElement.dataset.offline === "ready");
    return [all("arrangement-count")[0].textContent, document.documentElement.dataset.python];
"""

THE_BOARD = """
    await until("Python", () => document.documentElement.dataset.python === "ready");
    return all("tile").map(tile => tile.dataset.letter + tile.dataset.mark).join("");
"""

EVERY_PLACE = """
    await press("Nudge", "Card 1", "Show word");
    await press("Best guess", "Show the best guess");
    await until("the best guess", () => all("best-guess").length);
    for (const letter of "mocha") await all(`key-${letter}`)[0].click();
    await press("It’s the answer");
    await until("the review", () => all("turn").length === 4);
    await press("Menu", "History");
    await sees("MOCHA");
    await press("Close", "Fallout", "Try an example");
    await until("the terminal", () => document.querySelectorAll("[data-word]").length);
    await press("Wordle");
    await until("the board", () => all("game").length);
    return true;
"""

# These drivers cannot see into a worker, so this starts one as the page does, and notes what it reports.
A_LATER_START = """
    while (!(await SNAPSHOTS).length) await new Promise(resolve => setTimeout(resolve, 200));
    const url = new URL("worker.js", document.querySelector("script[type=module]").src);
    const name = JSON.stringify({afresh: false, maxTouchPoints: 0, platform: ""});
    const worker = new Worker(url, {type: "module", name});
    const saved = Object.entries(JSON.parse(localStorage["clutch:document"]));
    const parts = Object.fromEntries(saved.map(([name, part]) => [name, JSON.stringify(part)]));
    worker.postMessage({id: 0, request: '{"kind": "page", "offset": 0, "limit": 1, "moment": {}}', parts});
    const heard = {};
    await new Promise(resolve => {
        worker.onmessage = ({ data }) => (Object.assign(heard, data), (data.done || data.died) && resolve());
    });
    return [heard.restoring, heard.died ?? heard.items];
""".replace("SNAPSHOTS", SNAPSHOTS)


def choosing(content, kind="text/plain"):
    return f"choose({list(content)}, '{kind}');"


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_visit_and_then_one_offline(engine, host, tmp_path):
    with engine(tmp_path) as (visit, evaluate):

        def run(script):
            result = evaluate(f"(async () => {{ {HELPERS} {script} }})().then(JSON.stringify)")
            assert isinstance(result, str), result
            return json.loads(result)

        visit(host.url)
        assert run(MAIN_JOB) == ["136", "ready"]
        assert run(A_LATER_START) == [True, ["aobhc"]]
        runtime = [path for path, _ in host.sent if path.endswith((".wasm", ".zip", ".whl", ".code"))]
        assert len(runtime) == len(set(runtime)) == 4 + len(PARTS)

        host.stop()
        visit(host.url)
        assert run(EVERY_PLACE)
        share = choosing("CRANE 🟩⬛🟨⬛⬛".encode("utf-16"))
        assert run(f"{share} await sees('Board imported'); {THE_BOARD}") == "cgrbaynbeb"
        visit(host.url)
        assert run(THE_BOARD) == "cgrbaynbeb"
        picture = choosing(screenshot_of("mocha:bygbb")["buffer"], "image/png")
        assert run(f"{picture} await sees('Board imported'); {THE_BOARD}") == "mboycghbab"
        test = choosing(b'"aa"\n["aa"]\n3')
        for body, cause in ("while True: pass", "endless loop"), ("bytearray(10**9)", "too much memory"):
            code = choosing(doing(body).encode())
            assert run(f"{test} {code} await press('Run'); await sees('{cause}'); return true;")
