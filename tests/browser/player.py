"""The page as a player uses it."""

import io
import json
import os
import random
import string
import time
from urllib.parse import urlsplit

from playwright.sync_api import expect

from clutch.wordle.rules import rows_on_boards
from tests.drawn_boards import draw_board

BOARD = "slate:bbybb,chair:yyybb,poach:bgyyy"
EIGHT = ("cigar", "rebut", "sissy", "humph", "awake", "blush", "focal", "evade")
TERMINAL = "rambo dumbo mamba brick tanks"
RHYMES = [f"{letter}ight" for letter in "eflmrst"]
SAVED = "clutch:document"
SNAPSHOT_CACHE = 'caches.open(`clutch:${new URL(".", location).pathname}:snapshot`)'
SNAPSHOTS = f"{SNAPSHOT_CACHE}.then(cache => cache.keys())"
PATIENCE_MS = int(os.environ.get("CLUTCH_PATIENCE_MS", 60_000))
LAG_MS = int(os.environ.get("CLUTCH_LAG_MS", 0))
HOLD_BACK_REQUESTS = f"""{{
    const [post, later] = [Worker.prototype.postMessage, setTimeout];
    Worker.prototype.postMessage = function (...message) {{
        later(() => post.apply(this, message), {LAG_MS});
    }};
}}"""
# The page times the second tap, since a busy machine could send it after the guard has ended.
REPEAT_THE_NEXT_TAP = """() => {
    window.isRepeated = false;
    const repeat = first => {
        document.elementFromPoint(first.x, first.y).dispatchEvent(new MouseEvent("click", first));
        window.isRepeated = true;
    };
    addEventListener("click", first => setTimeout(repeat, 120, first), {capture: true, once: true});
}"""

expect.set_options(timeout=PATIENCE_MS)


def screenshot_of(rows):
    file = io.BytesIO()
    draw_board(rows.split(",")).save(file, "PNG")
    return {"name": "board.png", "mimeType": "image/png", "buffer": file.getvalue()}


def rows_of(answers, *guesses):
    return ",".join(map(str, rows_on_boards(guesses, answers)))


def random_words(count):
    rng = random.Random(1)
    return ["".join(rng.choices(string.ascii_lowercase, k=6)) for _ in range(count)]


def text_file(text, encoding="utf-8"):
    return {"name": "words.txt", "mimeType": "text/plain", "buffer": text.encode(encoding)}


class Player:
    def __init__(self, page, url):
        self.page, self.url, self.taps = page, url, 0
        self.errors, self.requests = [], []
        page.set_default_timeout(PATIENCE_MS)
        if LAG_MS:
            page.add_init_script(HOLD_BACK_REQUESTS)
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.context.on("request", lambda request: self.requests.append(request.url))
        self.count = page.get_by_test_id("arrangement-count")
        self.tiles = page.get_by_test_id("tile")
        self.arrangements = page.get_by_test_id("arrangement")
        self.scroller = page.locator(".list .scroller")
        self.dialog = page.get_by_role("dialog")

    def assert_unharmed(self):
        """Whatever a test does, no player may meet an uncaught error or be sent to another site."""
        assert self.errors == []
        web = {urlsplit(url).netloc for url in self.requests if url.startswith(("http", "ws"))}
        assert web <= {urlsplit(self.url).netloc}

    def open(self, rows=None, wait=True):
        self.page.goto(self.url + (f"#rows={rows}" if rows else ""))
        if rows and wait:
            self.until("!location.hash")
        return self.settled() if wait else self

    def reload(self):
        self.page.reload()
        return self.wait("python", "ready")

    def wait(self, attribute, value):
        expect(self.page.locator("html")).to_have_attribute(f"data-{attribute}", value)
        return self

    def settled(self):
        """Until Python has answered everything and finished its searches."""
        expect(self.page.locator("html[data-python=ready]:not([data-busy])")).to_have_count(1)
        return self

    def _answered(self):
        """Until then, what is on show is from before the last tap. A Python that is not up owes no answer."""
        expect(self.page.locator("html[data-python=ready][data-busy]")).to_have_count(0)

    def until(self, expression):
        """Playwright's own wait uses eval, which the page's policy forbids."""
        for _ in range(PATIENCE_MS // 100):
            if value := self.page.evaluate(expression):
                return value
            self.page.wait_for_timeout(100)
        raise TimeoutError(expression)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    def press(self, *names):
        for name in names:
            self.button(name).click()
        return self

    def close_sheet(self):
        """A sheet has an entry in the browser's history, which would race with a link opened at once."""
        self.press("Close").until("!history.state")

    def switch(self, name):
        self.page.get_by_role("switch", name=name).click()

    def choose(self, text):
        """A line in a menu, by the start of its text."""
        self.page.get_by_role("button", name=text).last.click()

    def menu(self, text):
        self.press("Menu")
        self.choose(text)

    def to_board(self):
        """From reading to entering."""
        self.page.locator(".entry .tile").first.click()
        expect(self.page.get_by_test_id("key-q")).to_be_visible()

    def tap_twice(self, locator):
        """As a finger does: on the same spot, whatever is there by then."""
        self._answered()
        locator.scroll_into_view_if_needed()
        expect(self.page.locator(".shield")).to_have_count(0)
        box = locator.bounding_box()
        self.page.evaluate(REPEAT_THE_NEXT_TAP)
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.until("window.isRepeated")

    def tap(self, locator):
        self.taps += 1
        locator.tap()

    def type(self, letters):
        for letter in letters:
            self.tap(self.page.get_by_test_id(f"key-{letter}"))

    def colour(self, index, marks):
        for slot, mark in enumerate(marks):
            tile = self.tiles.nth(index * len(marks) + slot)
            for _ in range(("byg".index(mark) - "byg".index(tile.get_attribute("data-mark"))) % 3):
                self.tap(tile)

    def enter(self, rows, first=0):
        for index, row in enumerate(rows.split(","), first):
            word, marks = row.split(":")
            self.type(word)
            self.colour(index, marks)
            if self.page.locator("[data-uncoloured]").count():
                self.tap(self.page.locator(".remark button").first)

    def paste(self, text):
        self.page.evaluate(
            """text => {
                const clipboardData = new DataTransfer();
                clipboardData.setData("text/plain", text);
                document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
            }""",
            text,
        )

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def counts(self, number):
        self._answered()
        expect(self.page.locator(".results")).to_have_attribute("aria-busy", "false")
        expect(self.count).to_have_text(f"{number:,}")

    def rows(self):
        self._answered()
        rows = self.page.locator(".row:has([data-testid=tile])").evaluate_all(
            """rows => rows.map(row => ["letter", "mark"].map(
                part => [...row.querySelectorAll(".tile")].map(tile => tile.dataset[part]).join("")
            ).join(":"))"""
        )
        return ",".join(row for row in rows if row != ":")

    def read_list(self, length):
        """Scroll through the arrangements as a finger would, reading each."""
        seen = {}
        for _ in range(length):
            expect(self.page.locator(".cells > span")).to_have_count(0)
            seen |= dict.fromkeys(map(str.lower, self.arrangements.all_text_contents()))
            if len(seen) >= length:
                break
            self.scroller.evaluate(
                "list => { list.scrollTop += 100; return new Promise(requestAnimationFrame); }"
            )
        return list(seen)

    def word(self, word):
        return self.page.locator(f"[data-word={word}]")

    def saved(self):
        self._answered()
        return json.loads(self.page.evaluate("key => localStorage.getItem(key)", SAVED) or "null")

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n")

    def in_worker(self, script):
        return self.worker.evaluate(script)

    def snapshots(self):
        return self.page.evaluate(f"{SNAPSHOTS}.then(each => each.map(request => request.url))")

    def wait_for_snapshot(self):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not self.snapshots():
            assert time.monotonic() < deadline, "no snapshot was made"
            self.page.wait_for_timeout(200)
        return self

    @property
    def worker(self):
        return [each for each in self.page.workers if each.url.endswith("/worker.js")][-1]

    def skip_ahead(self, seconds):
        """Needs the page's clock to have been installed."""
        self.page.clock.run_for(seconds * 1000)
