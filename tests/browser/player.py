"""The page as a player uses it."""

import io
import json
import os

from playwright.sync_api import expect

from tests.drawn_boards import draw_board

BOARD = "slate:bbybb,chair:yyybb,poach:bgyyy"
TERMINAL = "rambo dumbo mamba brick tanks"
SAVED = "clutch:document"
PATIENCE_MS = int(os.environ.get("CLUTCH_PATIENCE_MS", 60_000))

expect.set_options(timeout=PATIENCE_MS)


def screenshot_of(rows):
    file = io.BytesIO()
    draw_board(rows.split(",")).save(file, "PNG")
    return {"name": "board.png", "mimeType": "image/png", "buffer": file.getvalue()}


class Player:
    def __init__(self, page, url):
        self.page, self.url, self.taps = page, url, 0
        self.errors, self.requests = [], []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.context.on("request", lambda request: self.requests.append(request.url))
        self.count = page.get_by_test_id("arrangement-count")
        self.tiles = page.get_by_test_id("tile")
        self.arrangements = page.get_by_test_id("arrangement")
        self.dialog = page.get_by_role("dialog")

    def open(self, rows=None, wait=True):
        self.page.goto(self.url + (f"#rows={rows}" if rows else ""))
        return self.wait("python", "ready") if wait else self

    def reload(self):
        self.page.reload()
        return self.wait("python", "ready")

    def wait(self, attribute, value):
        expect(self.page.locator("html")).to_have_attribute(f"data-{attribute}", value)
        return self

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

    def switch(self, name):
        self.page.get_by_role("switch", name=name).click()

    def choose(self, text):
        """A line in a menu, by the start of its text."""
        self.page.get_by_role("button", name=text).last.click()

    def tap(self, locator):
        self.taps += 1
        locator.tap()

    def type(self, letters):
        for letter in letters:
            self.tap(self.page.get_by_test_id(f"key-{letter}"))

    def colour(self, index, marks):
        for slot, mark in enumerate(marks):
            for _ in range("byg".index(mark)):
                self.tap(self.tiles.nth(index * 5 + slot))

    def enter(self, rows, first=0):
        for index, row in enumerate(rows.split(","), first):
            self.type(row[:5])
            self.colour(index, row[6:])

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
        expect(self.page.locator(".results")).to_have_attribute("aria-busy", "false")
        expect(self.count).to_have_text(f"{number:,}")

    def rows(self):
        tiles = self.tiles.evaluate_all(
            "tiles => tiles.map(tile => [tile.dataset.letter, tile.dataset.mark])"
        )
        rows = [zip(*tiles[start : start + 5], strict=True) for start in range(0, len(tiles), 5)]
        return ",".join(text for row in rows if (text := ":".join(map("".join, row))) != ":")

    def read_list(self, length):
        """Scroll through the arrangements as a finger would, reading each."""
        seen = {}
        scroller = self.page.locator("endless-list .scroller")
        for _ in range(length):
            expect(self.page.locator(".cells > span")).to_have_count(0)
            seen |= dict.fromkeys(self.arrangements.all_text_contents())
            if len(seen) >= length:
                break
            scroller.evaluate("list => { list.scrollTop += 100; return new Promise(requestAnimationFrame); }")
        return list(seen)

    def word(self, word):
        return self.page.locator(f"[data-word={word}]")

    def saved(self):
        return json.loads(self.page.evaluate("key => localStorage.getItem(key)", SAVED) or "null")

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n")

    def in_worker(self, script):
        return self.page.workers[-1].evaluate(script)

    def skip_ahead(self, seconds):
        """Needs the page's clock to have been installed."""
        self.page.clock.run_for(seconds * 1000)
