"""The main job in the two other engines."""

import json

import pytest

from tests.browser.other_browsers import firefox, webkit

MAIN_JOB = """(async () => {
    const all = id => [...document.querySelectorAll(`[data-testid=${id}]`)];
    const until = async (what, holds) => {
        for (let tries = 0; !holds(); tries++) {
            if (tries > 900) throw new Error(`never saw ${what}: ${document.body.innerText}`);
            await new Promise(resolve => setTimeout(resolve, 100));
        }
    };
    await until("the empty board", () => all("arrangement")[0]?.textContent === "aaaaa");
    document.querySelector("endless-list .scroller").scrollTop = 1e8;
    await until("the last arrangement", () => all("arrangement").at(-1)?.textContent === "zzzzz");
    for (const letter of "slatechairpoach") await all(`key-${letter}`)[0].click();
    for (const tile of [2, 5, 6, 7, 11, 11, 12, 13, 14]) await all("tile")[tile].click();
    await until("the list", () => all("arrangement")[0]?.textContent === "aobhc");
    await until("the offline copy", () => document.documentElement.dataset.offline === "ready");
    return JSON.stringify([all("arrangement-count")[0].textContent, document.documentElement.dataset.python]);
})()"""


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_the_main_job(engine, host, tmp_path):
    with engine(host.url, tmp_path) as evaluate:
        assert json.loads(evaluate(MAIN_JOB)) == ["136", "ready"]
    runtime = [path for path, _ in host.sent if path.endswith((".wasm", ".zip", ".whl"))]
    assert len(runtime) == len(set(runtime)) == 4
