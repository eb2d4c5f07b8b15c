"""The History sheet."""

import clutch
from tests.histories import backup_of, simulated_history
from tests.unit.page.player import BOARD, WON, Player


def test_an_empty_history_still_offers_the_backup(player):
    assert "Each game that you finish is kept here." in player.tap("Menu", "History").text
    assert player.tap("Save a backup").effects[-1]["name"] == "saveBackup"
    player.pick(backup_of(player.parts, simulated_history(3)), "backup-file")
    assert len(player.history) == 3


def test_the_figures_and_their_footnote_are_those_of_the_command():
    history = simulated_history(40)
    history["games"][0] |= {"par": None, "won": True}
    player, stats = (
        Player(history=history).tap("Menu", "History"),
        clutch.history(backup_of({}, history).encode()),
    )
    wins = stats.played - stats.lost
    assert player.one("guesses").text == f"{stats.mean:.2f} guesses"
    assert f"the mean of your {wins} wins. On the {wins - 1} that Clutch has won too" in player.text
    assert stats.habit.sentence in player.one("habit").text
    assert (len(player.all("played")), len(player.tap("Show more").all("played"))) == (20, 40)


def test_games_scored_by_an_earlier_release_gain_their_costs_and_keep_their_scores():
    game = {"variant": {}, "rows": WON, "won": True, "answer": "mocha", "score": 12, "par": 5}
    games = [game | {"started": day, "day": f"2026-01-0{day}"} for day in range(5, 0, -1)]
    player = Player(history={"version": 1, "games": games, "lists": []})
    assert player.history[0].assessment.costs is None
    assert "going against known clues" in player.tap("Menu", "History").one("habit").text
    assert {entry.assessment[:2] for entry in player.history} == {(12, 5)}


def test_a_game_in_another_language_than_its_words_gets_no_score(player):
    assert player.enter("noite:bybyy,termo:ggggg").history[0].assessment[:2] == (None, None)


def test_opening_a_game_keeps_the_unfinished_one(player):
    history = player.enter(WON).new_game().enter(BOARD).history
    player.tap("Menu", "History", "MOCHA")
    assert (player.rows, player.history, len(player.all("turn"))) == (WON, history, 4)
    assert player.tap("Menu", "SLATE CHAIR POACH").rows == BOARD


def test_a_deleted_game_stays_deleted_though_it_is_on_the_board(player):
    history = player.enter(WON).history
    assert player.tap("Menu", "History", "Delete MOCHA").history == ()
    assert player.undo().history == history
    assert player.redo().reload().history == ()
    assert len(player.tap("Menu", "History", "Add the game on screen").history) == 1


def test_each_kind_of_game_has_its_own_figures(player):
    player.enter(WON).follow("#rows=tale:gggg").tap("Add to my history", "Menu", "History")
    assert player.one("played").text.startswith("TALE 1/6")
    assert player.choose("Games", "5 letters").one("played").text.startswith("MOCHA 4/6")
