"""A seeded random walk in the browser. The page's laws have their own walk, in tests/unit/page."""

import random

from playwright.sync_api import expect

from tests.unit.page.player import Player as PythonAlone
from tests.unit.page.test_walk import PASTES

# Any button that is on show, but for those that hand things to the system or run for long.
PICK_ANYTHING = """chance => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const offered = [...scope.querySelectorAll("button:enabled")].filter(
        each => each.checkVisibility({visibilityProperty: true})
            && !each.matches("[data-do=pick], [data-do^=save], [data-do^=share], [data-do^=copy]"));
    const others = offered.filter(each => !each.matches(".key, .arrangement, .index *"));
    const pool = chance[0] < 0.3 ? offered : others;
    return pool[Math.floor(chance[1] * pool.length)];
}"""

AIM = f"""chance => {{
    const button = ({PICK_ANYTHING})(chance);
    if (!button) return null;
    button.scrollIntoView({{block: "center", inline: "center"}});
    const {{ x, y, width, height }} = button.getBoundingClientRect();
    if (!window.taps) {{
        const note = ({{ target }}) => taps.push([performance.now(), target.closest("button")?.outerHTML]);
        addEventListener("click", note, true);
    }}
    window.taps = [];
    return {{x: x + width / 2, y: y + height / 2, repeats: button.matches("[data-repeat]")}};
}}"""


def walk(player, seed, steps, restarts=True):
    """Yields the name of each move once it is made."""
    rng = random.Random(seed)
    usual = {_tap: 60, _tap_twice: 5, _guess: 12, _paste: 6, _undo: 7, _check: 10}
    moves = rng.choices(list(usual), list(usual.values()), k=steps)
    # These are slow, so they are few; and they are placed rather than drawn, so that no walk lacks them.
    for index, place in enumerate(rng.sample(range(steps), max(2, steps // 100) * restarts)):
        moves[place] = (_reload, _kill_worker)[index % 2]
    for move in [*moves, _check]:
        move(player, rng)
        yield move.__name__


def _tap(player, rng):
    player.page.evaluate(f"chance => ({PICK_ANYTHING})(chance)?.click()", [rng.random(), rng.random()])


def _tap_twice(player, rng):
    """Unless the control is one that repeats, only the first tap reaches a control."""
    expect(player.settled().page.locator(".shield")).to_have_count(0)
    if target := player.page.evaluate(AIM, [rng.random(), rng.random()]):
        for _ in range(2):
            player.page.touchscreen.tap(target["x"], target["y"])
        [(first, _), *others] = player.page.evaluate("taps")
        # A busy machine may space the two taps out, and then the second is meant.
        assert target["repeats"] or not [name for time, name in others if name and time - first < 350]


def _guess(player, rng):
    player.page.evaluate("document.activeElement.blur()")
    player.page.keyboard.type(rng.choice(["mocha2", "poach2234\n", "chair123", "qq", "?"]))


def _paste(player, rng):
    player.paste(rng.choice(PASTES))


def _undo(player, _):
    player.page.keyboard.press("Control+z")


def _reload(player, _):
    player.settled().until("Boolean(history.state) === Boolean(document.querySelector('dialog[open]'))")
    before = player.saved()
    assert player.reload().settled().saved() == before


def _kill_worker(player, rng):
    with player.settled().page.expect_worker(lambda worker: worker.url.endswith("/worker.js")):
        player.in_worker("void setTimeout(() => { throw new Error('on purpose'); })")
    _check(player, rng)
    _reload(player, rng)


def _check(player, _):
    """Nothing has failed, and the count on screen belongs to what is saved."""
    assert player.settled().page.get_by_text("Something went wrong").count() == 0
    assert player.page.get_by_text("could not be read").count() == 0
    if player.count.count():
        alone = PythonAlone(player.saved())
        alone.most_drawings = 1
        player.counts(alone.count)
