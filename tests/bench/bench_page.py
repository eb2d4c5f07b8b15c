"""The first visit's weight, a later visit's start beside plain Pyodide's, and the answer to a tap."""

import json
import random
import re
import sys
from collections import Counter
from itertools import cycle, islice, takewhile
from statistics import median

from tests.bench.page import hosted_page, percentile, worker_megabytes
from tests.browser.host import Host
from tests.browser.player import BOARD
from tests.histories import simulated_history
from tools.archives import files_under, write_files
from tools.browser import PHONE
from tools.downloads import pypi_wheel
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

OPENERS = ("crane:bbybb", "adieu:ybbbb", "slate:bbbbb")
TIMED_HELP = """async ([tab, text, result]) => {
    const buttons = document.getElementsByTagName("button");
    const button = name => [...buttons].find(each => each.textContent.trim().startsWith(name));
    const until = async found => { while (!found()) await new Promise(resolve => setTimeout(resolve)); };
    const start = performance.now();
    for (const name of [tab, text].filter(Boolean)) {
        await until(() => button(name));
        button(name).click();
    }
    await until(() => document.querySelector(`[data-testid=${result}]`));
    return performance.now() - start;
}"""
TIME_THE_RESTART = """() => {
    let start;
    new MutationObserver(() => {
        if (document.documentElement.dataset.python !== "ready") start ??= performance.now();
        else if (start) window.restart ??= performance.now() - start;
    }).observe(document.documentElement, {attributes: true});
}"""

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
    print(f"first visit: {sum(size for _, size in host.sent) / 1e6:.2f} MB (at most 5.5)")
    print(f"  fetched twice: {[path for path in times if times[path] > 1] or 'nothing'}")
    before_worker = takewhile(lambda sent: not sent[0].endswith("/sw.js"), host.sent)
    print(f"  for the first answer: {sum(size for _, size in before_worker) / 1e6:.2f} MB (at most 4.55)")
    shell = sum(sizes[path] for path in sizes if path.endswith(needed))
    print(f"  to paint and type: {shell / 1e3:.1f} kB (at most 50)")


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


def first_help(player, rounds):
    """Each tab's first result in a visit, and a replaced worker's first answer."""
    tabs = {
        "Words": ("Show the words", "word"),
        "Hints": ("How many are left", "hint"),
        "Best guess": ("Find the best guess", "best-guess"),
    }
    for tab, (button, result) in tabs.items():
        times = []
        for opener in islice(cycle(OPENERS), rounds):
            player.page.goto("about:blank")
            player.open(opener).until("document.querySelector('.results').ariaBusy === 'false'")
            times.append(player.page.evaluate(TIMED_HELP, [tab, button, result]))
        print(f"  first {tab}: median {median(times):.0f} ms (at most 200), most {max(times):.0f}")
    times = []
    for _ in range(rounds):
        player.page.goto("about:blank")
        player.open(BOARD).page.evaluate(TIME_THE_RESTART)
        player.in_worker("void setTimeout(() => { throw new Error('on purpose'); })")
        times.append(player.until("window.restart"))
    print(f"  a replaced worker is back after {median(times):.0f} ms")


def taps(player, count, searching):
    rng = random.Random(1)
    player.open("crane:bbbbb" if searching else "slate:bbbbb,round:bbbbb")
    if searching:
        # Only a wide screen shows the board's tiles beside Best guess.
        player.page.set_viewport_size({"width": 1280, "height": 800})
        player.press("Best guess", "Find the best guess")
    player.page.wait_for_timeout(1500)
    player.page.evaluate("longTasks.length = 0")
    times = []
    for _ in range(count):
        times.append(player.page.evaluate(TIMED_TAP, rng.randrange(5 if searching else 10)))
        player.page.wait_for_timeout(120)
    print(f"{count} taps{' while Best guess searches' * searching}: median {median(times):.0f} ms, ", end="")
    print(f"95th percentile {percentile(times, 0.95):.0f} ms{' (at most 50)' * (not searching)}")
    print(f"  main-thread tasks over 50 ms: {json.dumps(player.page.evaluate('longTasks'))} (none)")
    print(f"  worker's memory: {worker_megabytes(player):.0f} MB")


def long_history(player, count):
    """With five years of games, whose answers are then past ones too."""
    player.page.set_viewport_size(PHONE["viewport"])
    player.page.evaluate("text => localStorage['clutch:history'] = text", json.dumps(simulated_history(1826)))
    player.page.goto("about:blank")
    player.open(BOARD).press("Menu")
    print("With five years of games:")
    print(f"  History opens in {player.page.evaluate(TIMED_HELP, [None, 'History', 'totals']):.0f} ms")
    player.page.goto("about:blank")
    taps(player, count, searching=False)


def main():
    quick = "--quick" in sys.argv
    with hosted_page() as (player, host):
        player.page.add_init_script(STOPWATCH)
        first_visit(player, host)
        later_visits(player, host, 3 if quick else 9)
        first_help(player, 3 if quick else 9)
        for searching in (False, True):
            taps(player, 40 if quick else 200, searching)
        long_history(player, 40 if quick else 200)


if __name__ == "__main__":
    main()
