"""Redraws the home-screen icons from icon.svg, and the README's screenshot from the real page."""

import base64
import re
import tempfile
from pathlib import Path
from threading import Thread

from playwright.sync_api import Browser, sync_playwright

from tools.browser import launch_options
from tools.downloads import ROOT
from tools.server import SiteServer
from tools.site import build_site

_ICONS = ROOT / "static/icons"
_EXAMPLE = "#rows=slate:bbybb,chair:yyybb,bunch:bbbyy"
_TAPS = {
    "fits": (),
    "nudge": ("Nudge", "Next:", "Card 1", "Card 2"),
    "best guess": ("Best guess", "Show the best guess"),
}


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        draw_icons(browser)
        draw_screenshot(browser)


def draw_icons(browser: Browser) -> None:
    tile = (_ICONS / "icon.svg").read_text()
    # Phones cut their own outline, so these fill the square and keep the letter well inside it.
    full = re.sub(r'd="[^"]+"', 'd="M-9-9h82v82H-9z"', tile, count=1).replace("0 0 64 64", "-6 -6 76 76")
    icons = {"icon-192": tile, "icon-512": tile, "maskable-512": full, "apple-180": full}
    for name, svg in icons.items():
        size = int(name[-3:])
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f'<body style="margin:0;line-height:0">{svg}')
        page.screenshot(path=_ICONS / f"{name}.png", omit_background=True)


def draw_screenshot(browser: Browser) -> None:
    with tempfile.TemporaryDirectory() as scratch, SiteServer(Path(scratch)) as server:
        build_site(Path(scratch))
        Thread(target=server.serve_forever, daemon=True).start()
        shots = [_phone_shot(browser, server.url, view) for view in _TAPS]
        server.shutdown()
    style = "width:360px;margin:6px;border:1px solid #8886;border-radius:18px"
    images = (
        f'<img style="{style}" src="data:image/png;base64,{base64.b64encode(shot).decode()}">'
        for shot in shots
    )
    page = browser.new_page(viewport={"width": 1122, "height": 654}, device_scale_factor=1.5)
    page.set_content(f'<body style="margin:0;display:flex">{"".join(images)}')
    page.screenshot(path=ROOT / "docs/screenshot.png", omit_background=True)


def _phone_shot(browser: Browser, url: str, view: str) -> bytes:
    page = browser.new_page(
        viewport={"width": 360, "height": 640},
        device_scale_factor=1.5,
        color_scheme="dark" if view == "best guess" else "light",
        service_workers="block",
    )
    page.goto(url + _EXAMPLE)
    page.get_by_test_id("arrangement").first.wait_for()
    for name in _TAPS[view]:
        page.get_by_role("button", name=name).first.click()
    page.locator("html:not([data-busy])").wait_for()
    page.mouse.move(0, 0)
    return page.screenshot(animations="disabled")


if __name__ == "__main__":
    main()
