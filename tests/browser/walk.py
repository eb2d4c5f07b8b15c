"""A seeded random walk over the page, checked against Python's own answers as it goes."""

import random
import re
from itertools import takewhile

from playwright.sync_api import expect

import clutch
from tests.browser.player import BOARD, TERMINAL

PASTES = [
    BOARD,
    "crane bbybb\nfloat bbbyb",
    "⬛⬛🟨⬛⬛\n🟩🟩🟩🟩🟩",
    TERMINAL,
    "[['O', 2]][['N', 3]]'QWE'",
    "<b>?</b>",
]

# Any button that is on show, but for those that hand things to the system.
TAP_ANYTHING = """chance => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const offered = [...scope.querySelectorAll("button:enabled")].filter(
        each => each.checkVisibility() && !/Choose a|Save|Share|^Copy$/.test(each.textContent.trim()));
    const others = offered.filter(each => !each.matches(".key, .arrangement"));
    const pool = chance[0] < 0.3 ? offered : others;
    pool[Math.floor(chance[1] * pool.length)]?.click();
}"""


def walk(player, seed, steps, restarts=True):
    """Yields after each step."""
    rng = random.Random(seed)
    moves = {_tap: 60, _guess: 10, _paste: 5, _undo: 8, _check: 12}
    if restarts:
        moves |= {_reload: 0.6, _kill_worker: 0.4}
    for move in rng.choices(list(moves), list(moves.values()), k=steps):
        move(player, rng)
        yield
    _check(player, rng)


def _tap(player, rng):
    player.page.evaluate(TAP_ANYTHING, [rng.random(), rng.random()])


def _guess(player, rng):
    player.page.evaluate("document.activeElement.blur()")
    player.page.keyboard.type(rng.choice(["slate", "chair", "geese", "fuzzy", "qq", "7"]))


def _paste(player, rng):
    player.paste(rng.choice(PASTES))


def _undo(player, _):
    player.page.keyboard.press("Control+z")


def _settle(player):
    player.wait("python", "ready")
    expect(
        player.page.get_by_role("button", name="Cancel").and_(player.page.locator(".toast *, .sheet *"))
    ).to_have_count(0)


def _reload(player, _):
    _settle(player)
    player.until("Boolean(history.state) === Boolean(document.querySelector('dialog[open]'))")
    before = player.saved(), player.rows()
    player.reload()
    assert (player.saved(), player.rows()) == before


def _kill_worker(player, _):
    _settle(player)
    with player.page.expect_worker():
        player.in_worker("void setTimeout(() => { throw new Error('on purpose'); })")
    _reload(player, _)


def _check(player, _):
    """What is on screen is what is saved, and the count belongs to it."""
    _settle(player)
    assert player.page.get_by_text("Something went wrong").count() == 0
    saved = player.saved()
    if not saved or saved["game"] != "wordle":
        return
    board = saved["board"]
    if board["entry"] == "known":
        known = board["known"]
        green, yellow = (
            ",".join(f"{letter}{slot}" for slot, box in enumerate(known[colour], 1) for letter in box)
            for colour in ("green", "yellow")
        )
        clues = clutch.known_letters(green, yellow, known["unguessed"])
    else:
        assert "".join(player.tiles.all_text_contents()) == "".join(row["word"] for row in board["rows"])
        full = takewhile(lambda row: len(row["word"]) == 5, board["rows"])
        clues = [f"{row['word']}:{row['marks']}" for row in full]
    try:
        player.counts(clutch.arrangements(clues).count)
    except clutch.ContradictionError:
        expect(player.page.locator(".summary")).to_contain_text(re.compile("clash|while you colour"))
