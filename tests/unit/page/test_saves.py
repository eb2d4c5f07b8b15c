"""What any release saved opens whole, and a backup takes nothing away."""

import json

import pytest

from clutch.page.door import Door
from tests.shared_data import FIXTURES
from tests.unit.page.player import BOARD, WON, Player


def fixture(name):
    return (FIXTURES / "saved" / f"{name}.json").read_text(encoding="utf-8")


def opened(name):
    player = Player(json.loads(fixture(name)))
    assert player.page and player.parts["version"] == 3
    return player


@pytest.mark.parametrize("name", ["version-1", "version-2", "version-3"])
def test_every_released_document_opens_whole(name):
    player = opened(name)
    game, _, _, fallout, leetcode, shelf, preferences, looks, _ = player.state.document
    assert (player.rows, player.count, game.day) == (f"{BOARD},mo:bbbbb", 136, "2026-12-25")
    assert [(row.doubts, row.preset, row.uncoloured) for row in game.rows[1:]] == [
        ((3,), False, False),
        ((), True, False),
        ((), False, True),
    ]
    assert game.boards[0][2:] == (("mocha",), ("aobhc",), None)
    assert game.variant.hard and game.variant.answers.words == ("mocha", "nacho", "woken")
    assert (fallout.terminal.clues, fallout.terminal.struck) == ((("rambo", 3),), ("tanks",))
    assert (leetcode.play.secret, leetcode.play.guesses) == ("acckzz", ("ccbazz",))
    assert (shelf[0].wordle.rows[0].word, shelf[1].test.secret, shelf[2].play.secret) == (
        "crane",
        "plates",
        "khaled",
    )
    assert preferences.rules.hard and preferences.lists["5"].guesses.words == ("slate",)
    assert looks == ("dark", True)
    assert player.tap("Menu", "Enter known letters").count == 132


def test_what_the_second_release_added_opens_too():
    *_, shelf, preferences, _, seen = opened("version-2").state.document
    assert preferences.lists["5"].past == (("cigar", "rebut"), "2026-12-20", "2021-06-20")
    assert preferences.lists["6"].answers[1:3] == ((3, 1), "palabras.csv")
    assert (preferences.rules.refused, seen.asked) == (("jumby",), {"acckzz 4 acckzz": ("ccbazz",)})
    assert shelf[0].wordle.guest and shelf[0].wordle.boards[0].pencil.letters == "_a___"
    assert (shelf[3].wordle.rows[0].word, shelf[3].wordle.kept) == ("añejos", "2026-12-24")


def test_a_released_history_opens_whole():
    history = json.loads(fixture("backup-1"))["history"]
    player = Player(history=history)
    assert [(entry.answer, entry.won) for entry in player.history] == [
        ("mocha", True),
        ("round", False),
        ("sueños", True),
    ]
    assert player.parts["history"]["games"][:2] == history["games"][:2]


def test_a_finished_game_of_the_second_release_is_the_one_in_its_history():
    backup = json.loads(fixture("backup-1"))
    rows = [dict(zip(("word", "marks"), row.split(":"), strict=True)) for row in WON.split(",")]
    backup["document"]["wordle"] |= {"rows": rows, "day": "2026-12-24", "started": 1798099200000}
    player = Player(backup["document"], backup["history"])
    assert [entry.assessment.score for entry in player.history[:2]] == [63, 97]


def test_a_new_phone_takes_all_of_a_released_backup(player):
    player.pick(fixture("backup-1"))
    assert len(player.history) == 3
    assert player.state.document == opened("version-2").state.document


def test_restoring_keeps_what_the_phone_has_and_says_what_it_took(player):
    player.tap("Menu", "Light", "Close").enter("crane:bbbbb").pick(fixture("backup-1"))
    assert (player.rows, player.state.document.looks.theme) == ("crane:bbbbb", "light")
    assert "Games added: 3." in player.said and "hard mode" in player.said
    before = player.state.document
    assert "Games added: 0." in player.pick(fixture("backup-1")).said
    assert player.state.document == before


@pytest.mark.parametrize("own", [None, "print('mine')"])
def test_restoring_keeps_the_code_of_both(player, own):
    backup = Player().edit({"leetcode": {"code": "print('saved')"}}).backup()
    document = player.edit({"leetcode": {"code": own}}).pick(backup).state.document
    assert {document.leetcode.code, *(each.code for each in document.shelf)} == {own, "print('saved')"} - {
        None
    }


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"won": true', '"won": ', "damaged"),
        ('"marks": "bbybb"', '"marks": 7', "damaged"),
        ('"version": 2', '"version": 9', "newer"),
    ],
)
def test_a_damaged_backup_is_refused_whole(player, old, new, cause):
    before = player.enter(BOARD).state.document
    assert cause in player.pick(fixture("backup-1").replace(old, new)).said
    assert (player.state.document, player.history) == (before, ())


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("version-1", '"rows": [', '"rows": [7, '),
        ("version-2", '"answers": 0', '"answers": 7'),
        ("version-3", '"bbybb"', '"bbxbb"'),
        ("version-3", '"length": 5', '"length": 50'),
    ],
)
def test_the_shell_is_told_of_a_damaged_document(name, old, new):
    parts = {part: json.dumps(value) for part, value in json.loads(fixture(name).replace(old, new)).items()}
    [reply] = Door().answer('{"kind": "draw", "moment": {}}', json.dumps(parts))
    assert json.loads(reply) == {"unreadable": "document"}
