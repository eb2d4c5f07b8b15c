"""About Clutch, and the sheet for text that the browser would not copy."""

import htpy as h

from clutch.page.actions import command
from clutch.page.searches import Searches
from clutch.page.sheets import Sheet
from clutch.page.state import State
from clutch.page.widgets import button, island

_TIPS = (
    "Tap a tile to change its colour. Green tiles have a bar under the letter, and yellow ones a dot.",
    "Tap an arrangement to cross it out, and again to star it.",
    "Paste or drop a screenshot or share text anywhere on the page.",
    "On a real keyboard, 1 to 5 colour the last row, and Enter says that the rest are grey.",
    "Safari may forget your board after a week away, unless you use Clutch from your home screen.",
    "On an iPhone or iPad, the home-screen copy starts empty. A backup brings your games along.",
)


def about(state: State, searches: Searches) -> Sheet:
    body = [
        h.p["Clutch lists every arrangement that fits your clues, and spoils nothing until you ask."],
        h.ul[[h.li[tip] for tip in _TIPS]],
        h.p(class_="soft")[
            "Everything happens on this device. Clutch is not affiliated with The New York Times, "
            "LeetCode or Bethesda, who own the games it helps with."
        ],
        button("Word data and licences", command("licences")),
        island("licences"),
    ]
    return Sheet("About Clutch", body)


def copy_by_hand(state: State, searches: Searches, text: str) -> Sheet:
    body = [
        h.p(class_="soft")["This browser would not let Clutch copy it for you."],
        h.textarea(readonly=True, rows=4, aria_label="Text to copy", data_focus=True)[text],
    ]
    return Sheet("Copy this", body)
