"""The Import sheet, for a Wordle board."""

import htpy as h

from clutch.page.actions import command, on_named
from clutch.page.icons import icon
from clutch.page.searches import Searches
from clutch.page.sheets import Sheet
from clutch.page.state import State
from clutch.page.widgets import button, text_box


def import_sheet(state: State, searches: Searches) -> Sheet:
    body = [
        button([icon("image"), "Choose a screenshot"], command("pick", "image"), "primary"),
        h.form(on_named("importing.reader.take"), class_="stack")[
            text_box("Or paste share text, a link, your guesses, or rows like SLATE\u00a0bbybb", rows=5),
            h.label(class_="tick")[
                h.input(type="checkbox", name="zero_based"), "Known letters count slots from 0"
            ],
            h.div(class_="buttons")[
                h.button(class_="button")["Import text"], button("Choose a file", command("pick", "file"))
            ],
        ],
    ]
    return Sheet("Import", body)
