"""The first visit's weight, a later visit's start beside plain Pyodide's, and the answer to a tap."""

import json
import random
import re
import sys
from collections import Counter
from statistics import median

from tests.bench.page import hosted_page, percentile, worker_megabytes
from tests.browser.host import Host
from tests.browser.player import BOARD
from tools.archives import files_under, write_files
from tools.node import unpacked
from tools.runtime import MICROPIP_WHEEL, published_micropip

PLAIN_PAGE = b"""<!doctype html><script>
const worker = new Worker("worker.js", {type: "module"});
worker.onmessage = () => { document.documentElement.dataset.python = "ready"; };
</script>"""
PLAIN_WORKER = f"""import {{ loadPyodide }} from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("{MICROPIP_WHEEL}", location).href);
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
    player.open(BOARD).wait("offline", "ready")
    page = (host.folder / "index.html").read_text()
    needed = ("/", *re.findall(r'(?:src|href)="([^"]+\.(?:js|css))"', page))
    sizes, times = dict(host.sent), Counter(path for path, _ in host.sent)
    print(f"first visit: {sum(size for _, size in host.sent) / 1e6:.2f} MB (at most 4.7)")
    print(f"  fetched twice: {[path for path in times if times[path] > 1] or 'nothing'}")
    shell = sum(sizes[path] for path in sizes if path.endswith(needed))
    print(f"  to paint and type: {shell / 1e3:.1f} kB (at most 50)")


def later_visits(player, host, rounds):
    plain = host.folder.with_name("plain")
    extras = {"index.html": PLAIN_PAGE, "worker.js": PLAIN_WORKER, MICROPIP_WHEEL: published_micropip()}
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
    print(f"  ratio {clutch / pyodide:.2f} (at most 0.5)")
    print(f"  saved results on screen after {median(each['results'] for each in ours):.0f} ms")


def taps(player, count, searching):
    rng = random.Random(1)
    player.open("crane:bbbbb" if searching else "slate:bbbbb,round:bbbbb")
    if searching:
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


def main():
    quick = "--quick" in sys.argv
    with hosted_page() as (player, host):
        player.page.add_init_script(STOPWATCH)
        first_visit(player, host)
        later_visits(player, host, 3 if quick else 9)
        for searching in (False, True):
            taps(player, 40 if quick else 200, searching)


if __name__ == "__main__":
    main()
