"""The main job, imports, a save, an offline start and a player's code, in the two other engines."""

import json

import pytest
from clutch.api.parts import PARTS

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
    const button = text => [...document.querySelectorAll("button")].find(each => each.textContent === text);
    const sees = text => until(text, () => document.body.innerText.includes(text));
    const choose = (content, type) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(content)], "chosen", {type}));
        all("import-file")[0].files = data.files;
        all("import-file")[0].dispatchEvent(new Event("change"));
    };
"""

MAIN_JOB = """
    const browse = () => button("Browse all 11,881,376");
    await until("the welcome", browse);
    browse().click();
    await until("the empty board", () => all("arrangement")[0]?.textContent === "aaaaa");
    document.querySelector("endless-list .scroller").scrollTop = 1e8;
    await until("the last arrangement", () => all("arrangement").at(-1)?.textContent === "zzzzz");
    button("Guess")?.click();
    await until("the keys", () => all("key-s").length);
    for (const letter of "slatechairpoach") await all(`key-${letter}`)[0].click();
    for (const tile of [2, 5, 6, 7, 11, 11, 12, 13, 14]) await all("tile")[tile].click();
    await until("the list", () => all("arrangement")[0]?.textContent === "aobhc");
    await until("the offline copy", () => document.documentElement.dataset.offline === "ready");
    return [all("arrangement-count")[0].textContent, document.documentElement.dataset.python];
"""

THE_BOARD = """
    await until("Python", () => document.documentElement.dataset.python === "ready");
    return all("tile").map(tile => tile.dataset.letter + tile.dataset.mark).join("");
"""

RUN_THE_CODE = """
    await sees("Code pasted");
    button("Run").click();
    await until("the verdict", () => all("code-error").length);
    return all("code-error")[0].innerText;
"""

# These drivers cannot see into a worker, so this starts one as the page does, and notes what it reports.
A_LATER_START = """
    while (!(await SNAPSHOTS).length) await new Promise(resolve => setTimeout(resolve, 200));
    const url = new URL("worker.js", document.querySelector("script[type=module]").src);
    const name = JSON.stringify({afresh: false, maxTouchPoints: 0});
    const worker = new Worker(url, {type: "module", name});
    const game = {variant: {}, rows: [{word: "mocha", marks: "ggggb"}]};
    const request = JSON.stringify({kind: "fit.fit", listing: {game}, limit: 1, shape_limit: 1});
    worker.postMessage({id: 0, request});
    const heard = {};
    await new Promise(resolve => {
        worker.onmessage = ({ data }) => (Object.assign(heard, data), (data.done || data.died) && resolve());
    });
    return [heard.restoring, heard.died ?? heard.value.count];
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
        assert run(A_LATER_START) == [True, "25"]
        runtime = [path for path, _ in host.sent if path.endswith((".wasm", ".zip", ".whl", ".code"))]
        assert len(runtime) == len(set(runtime)) == 4 + len(PARTS)
        share = choosing("CRANE 🟩⬛🟨⬛⬛".encode("utf-16"))
        assert run(f"{share} await sees('Board imported'); {THE_BOARD}") == "cgrbaynbeb"

        host.stop()
        visit(host.url)
        assert run(THE_BOARD) == "cgrbaynbeb"
        picture = choosing(screenshot_of("mocha:bygbb")["buffer"], "image/png")
        assert run(f"{picture} await sees('Board imported'); {THE_BOARD}") == "mboycghbab"
        test = choosing(b'"aa"\n["aa"]\n3') + "await sees('Words in the list');"
        for body, cause in ("while True: pass", "endless loop"), ("bytearray(10**9)", "too much memory"):
            assert cause in run(test + choosing(doing(body).encode()) + RUN_THE_CODE)
