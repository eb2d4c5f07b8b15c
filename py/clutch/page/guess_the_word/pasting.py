"""The sheets for what comes from elsewhere: a list as text, and code that the page cannot run."""

import htpy as h
from htpy import Node

from clutch.master.judging.source import SUFFIXES, how_to_judge, judging_command
from clutch.page.actions import command, on_named
from clutch.page.guess_the_word.places import game_in, is_fallout
from clutch.page.icons import icon
from clutch.page.searches import Searches
from clutch.page.sheets import Sheet
from clutch.page.state import State
from clutch.page.widgets import button, text_box


def picture_buttons(state: State, style: str = "") -> Node:
    """Only a phone's or a tablet's browser opens the camera for a file. `style` is that of the first."""
    touch = state.moment.touch
    return [
        button([icon("camera"), "Take a photo"], command("pick", "photo"), style) if touch else None,
        button([icon("image"), "Choose a picture"], command("pick", "image"), "" if touch else style),
    ]


def paste_sheet(state: State, searches: Searches) -> Sheet:
    words, label = " ".join(game_in(state).words), "Paste a test as LeetCode gives it, or just the words"
    if is_fallout(state):
        words, label = words.upper(), "Or paste the passwords, or the terminal’s text"
    body = [
        h.div(class_="buttons")[picture_buttons(state)] if is_fallout(state) else None,
        h.form(on_named("importing.reader.take"), class_="stack")[
            text_box(label, rows=5, text=words),
            h.div(class_="buttons")[
                h.button(class_="button primary")["Use these words"],
                button("Choose a file", command("pick", "file")),
            ],
        ],
    ]
    return Sheet("Import", body)


def language_sheet(state: State, searches: Searches, language: str) -> Sheet:
    copy = language in SUFFIXES and button("Copy the command", command("copy", judging_command(language)))
    return Sheet("The page runs only Python", [h.p[how_to_judge(language)], copy])
