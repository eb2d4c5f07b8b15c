"""The first visit's weight, a later visit's start beside plain Pyodide's, and the answer to a tap."""

import json
import os
import random
import re
import subprocess
import sys
from collections import Counter
from itertools import chain, takewhile
from pathlib import Path
from statistics import median

from tests.bench.bench_released import package_at
from tests.bench.page import hosted_page, percentile, worker_megabytes
from tests.browser.host import Host
from tests.browser.player import BOARD, Player
from tests.histories import simulated_history
from tools.archives import files_under, write_files
from tools.downloads import CACHE, pypi_wheel
from tools.node import unpacked
from tools.pins import MICROPIP

PLAIN_PAGE = b"""<!doctype html><script>
const worker = new Worker("worker.js", {type: "module"});
worker.onmessage = () => { document.documentElement.dataset.python = "ready"; };
</script>"""
PLAIN_WORKER = f"""import {{ loadPyodide }} from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("{MICROPIP.filename}", location).href);
pyodide.pyimport("micropip");
postMessage(0);""".encode()

STOPWATCH = """
window.moments = {};
new MutationObserver(() => {
    if (document.documentElement?.dataset.python === "ready") moments.python ??= performance.now();
    if (document.querySelector("[data-testid=arrangement]")) moments.results ??= performance.now();
}).observe(document, {subtree: true, childList: true, attributes: true});
window.longTasks = [];
new PerformanceObserver(list => longTasks.push(...list.getEntries().map(task => task.duration)))
    .observe({type: "longtask"});
"""

LAST_RELEASE = "5950eda"

# From the tap until the frame that shows what it asked for.
TIMED_BUTTON = """async ([control, result]) => {
    const start = performance.now();
    document.querySelector(control).click();
    await new Promise(resolve => new MutationObserver((_, observer) => {
        if (document.querySelector(result)) resolve(observer.disconnect());
    }).observe(document.body, {subtree: true, childList: true, attributes: true}));
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""

CHOICES = [
    *(f"[data-testid=tab-{name}]" for name in ("nudge", "best", "fits")),
    *(f".summary .segments button:{which}-child" for which in ("last", "first")),
]
CLOSE = ("[aria-label=Close]", "dialog:not([open])")
SHEETS = [("[aria-label=Menu]", "dialog[open]"), CLOSE, ("[data-testid=game]", "dialog[open]"), CLOSE]
PLACES = [f"nav button:nth-child({place})" for place in (2, 3, 1)]
EVERY_KIND = [
    *((each, f"{each}[aria-pressed=true]") for each in CHOICES),
    *SHEETS,
    *((each, f"{each}[aria-current]") for each in PLACES),
]

# From the tap until the frame that shows its count and first page.
TIMED_TAP = """async index => {
    const start = performance.now();
    const results = document.querySelector(".results");
    document.querySelectorAll("[data-testid=tile]")[index].click();
    await new Promise(resolve => new MutationObserver((_, observer) => {
        if (results.ariaBusy === "false") resolve(observer.disconnect());
    }).observe(results, {attributes: true, attributeFilter: ["aria-busy"]}));
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""


def first_visit(player, host):
    player.open(BOARD).wait("offline", "ready").wait_for_snapshot()
    page = (host.folder / "index.html").read_text()
    needed = ("/", *re.findall(r'(?:src|href)="([^"]+\.(?:js|css))"', page))
    sizes, times = dict(host.sent), Counter(path for path, _ in host.sent)
    print(f"first visit: {sum(size for _, size in host.sent) / 1e6:.2f} MB (at most 6)")
    print(f"  fetched twice: {[path for path in times if times[path] > 1] or 'nothing'}")
    before_worker = takewhile(lambda sent: not sent[0].endswith("/sw.js"), host.sent)
    print(f"  for the first answer: {sum(size for _, size in before_worker) / 1e6:.2f} MB (at most 4.5)")
    shell = sum(sizes[path] for path in sizes if path.endswith(needed))
    print(f"  to paint and type: {shell / 1e3:.1f} kB (at most 60)")


def later_visits(player, host, rounds):
    plain = host.folder.with_name("plain")
    extras = {"index.html": PLAIN_PAGE, "worker.js": PLAIN_WORKER, MICROPIP.filename: pypi_wheel(MICROPIP)}
    write_files(plain, files_under(unpacked()) | extras)

    def visit(url):
        player.page.goto("about:blank")
        player.page.wait_for_timeout(500)
        player.page.goto(url)
        return player.until("moments.python && moments")

    with Host(plain) as other:
        visit(other.url)
        ours, theirs = zip(*((visit(host.url), visit(other.url)) for _ in range(rounds)), strict=True)
    clutch, pyodide = (median(each["python"] for each in side) for side in (ours, theirs))
    print(f"later visit, median of {rounds}: first answer {clutch:.0f} ms, plain Pyodide {pyodide:.0f} ms")
    print(f"  ratio {clutch / pyodide:.2f} (at most 0.25)")
    print(f"  saved results on screen after {median(each['results'] for each in ours):.0f} ms")


def spread(times):
    return f"median {median(times):.0f} ms, 95th percentile {percentile(times, 0.95):.0f} ms"


def tile_taps(player, count, seed=1):
    rng, times = random.Random(seed), []
    player.page.goto("about:blank")
    player.open("slate:bbbbb,round:bbbbb").page.wait_for_timeout(1500)
    for _ in range(count):
        times.append(player.page.evaluate(TIMED_TAP, rng.randrange(10)))
        player.page.wait_for_timeout(120)
    return times


def beside_the_last_release(player, count):
    with package_at(LAST_RELEASE, ".") as folder:
        environment = os.environ | {"CLUTCH_CACHE": str(CACHE), "PYTHONPATH": ""}
        subprocess.run(
            [sys.executable, "build.py"], cwd=folder, env=environment, check=True, capture_output=True
        )
        with Host(Path(folder, "dist")) as host:
            released = Player(player.page, host.url).open().wait("offline", "ready").wait_for_snapshot()
            rounds = [[tile_taps(each, count // 4, seed) for each in (player, released)] for seed in range(4)]
    ours, theirs = (list(chain(*side)) for side in zip(*rounds, strict=True))
    print(f"{count} tile taps, to the new count: {spread(ours)}")
    print(f"  {LAST_RELEASE}: {spread(theirs)}; ratio {median(ours) / median(theirs):.2f} (at most 1.5)")


def drawn_taps(player, name, taps, count):
    """Closing a sheet is the shell's own work, so it is not counted."""
    player.page.evaluate("longTasks.length = 0")
    times = []
    for tap in taps * (count // len(taps)):
        time = player.page.evaluate(TIMED_BUTTON, tap)
        times += [time] * (tap != CLOSE)
        player.page.wait_for_timeout(120)
    print(f"{name}: {spread(times)} (at most 50 and 100)")
    print(f"  main-thread tasks over 50 ms: {json.dumps(player.page.evaluate('longTasks'))}")


def taps_that_python_draws(player, count):
    player.page.goto("about:blank")
    player.open("slate:bbybb,chair:yyybb").settled()
    drawn_taps(player, "Tabs, switches, sheets and places", EVERY_KIND, count)
    player.until("!history.state")
    player.open("fuzzy:bbbbb").press("Best guess", "Show the best guess").settled()
    player.page.locator(".opener").click()
    player.press("Search further")
    drawn_taps(player, "Sheets, while Best guess searches", SHEETS, 40)
    assert player.page.locator("html[data-busy]").count(), "the search ended before the taps did"
    print(f"  worker's memory: {worker_megabytes(player):.0f} MB")


def long_history(player, count):
    """With five years of games, whose answers are then past ones too."""
    player.page.evaluate("text => localStorage['clutch:history'] = text", json.dumps(simulated_history(1826)))
    print(f"With five years of games, a tile tap: {spread(tile_taps(player, count))}")
    player.press("Menu").settled()
    opening = ("[data-action*=history_sheet]", "[data-testid=totals]")
    print(f"  History opens in {player.page.evaluate(TIMED_BUTTON, opening):.0f} ms")


def main():
    quick = "--quick" in sys.argv
    count = 40 if quick else 200
    with hosted_page() as (player, host):
        player.page.add_init_script(STOPWATCH)
        first_visit(player, host)
        later_visits(player, host, 3 if quick else 9)
        beside_the_last_release(player, count)
        taps_that_python_draws(player, count)
        long_history(player, count // 2)


if __name__ == "__main__":
    main()
